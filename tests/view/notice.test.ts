import { expect, it } from "vitest";
import { briefCard } from "../../src/view/cards/brief";
import { briefText } from "../../src/view/cards/brief-text";
import { noticeView } from "../../src/view/cards/notice";
import { slash, startedTable, sword } from "../referee/table";
import { en } from "../translators";
import { gm, player } from "./viewers";

async function noticeOf(game: "d100" | "d6", action: (ids: string[]) => object, dice: number[] = []) {
  const { store, act } = await startedTable(game);
  const { id } = await act(action(store.fight.fighters.map((fighter) => fighter.id)), dice);
  const { receipt, state } = store.cards.get(id)!;
  return (viewer = gm, as = state) => {
    const card = briefCard(receipt!, as, viewer);
    const view = noticeView(en, card, { inEncounter: true });
    const [, ...lines] = briefText(en, { ...card, lead: view.lead, prompts: null }).split("\n");
    return { ...view, lines };
  };
}

it("tells an attack's outcome and damage, and a monster's numbers only to the GM", async () => {
  const notice = await noticeOf("d100", () => slash, [60, 10, 45, 42]);
  expect(notice(gm).lines).toEqual(["Orc: Hit, 9 damage (Hit 104 vs Evade 25, HP 30 → 21)"]);
  expect(notice(player).lines).toEqual(["Orc: Hit, 9 damage (Hit 104 vs Evade 10+?)"]);
  expect(notice(player, "undone")).toMatchObject({ stamps: ["Undone"], lines: [] });
});

it("asks whoever must answer, and tells the rest who that is", async () => {
  const notice = await noticeOf("d6", () => sword, [2, 2, 3, 6, 1]);
  expect(notice(gm).questions).toEqual([expect.stringContaining("Golem may react")]);
  expect(notice(player).questions).toEqual([]);
  expect([notice(player).lines.at(-1), notice(player).waitingFor]).toEqual(["Damage 6", "Waiting for Golem…"]);
});

it("keeps the damage when a card is too long, and counts what it leaves out", async () => {
  const notice = await noticeOf("d6", (targets) => ({ type: "damage", targets, amount: 1 }));
  expect(notice(gm).lines).toEqual(Array(6).fill(expect.stringMatching(/: 1 damage/)));
  expect([notice(gm).more, notice(player).more]).toEqual(["More lines in the chat: 2", "More lines in the chat: 2"]);
});
