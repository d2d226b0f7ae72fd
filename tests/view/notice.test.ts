import { expect, it } from "vitest";
import { cardView } from "../../src/view/cards/card";
import { noticeView } from "../../src/view/cards/notice";
import { slash, startedTable, sword } from "../referee/table";
import { en } from "../translators";
import { gm, player } from "./viewers";

async function noticeOf(game: "d100" | "d6", action: (ids: string[]) => object, dice: number[] = []) {
  const { store, act } = await startedTable(game);
  const { id } = await act(action(store.fight.fighters.map((fighter) => fighter.id)), dice);
  const { receipt, state } = store.cards.get(id)!;
  return (viewer = gm, as = state) => {
    const view = noticeView(en, cardView(receipt!, as, viewer), { inEncounter: true });
    return { ...view, lines: view.lines.map(({ text, figure }) => `${text} ${figure}`.trim()) };
  };
}

it("tells an attack's outcome and damage, and a monster's numbers only to the GM", async () => {
  const notice = await noticeOf("d100", () => slash, [60, 10, 45, 42]);
  expect(notice(gm).lines).toEqual(["Hit 104 / Orc Evade 25 Hit", "Damage to Orc 9", "Orc HP 30 → 21"]);
  expect(notice(player).lines).toEqual(["Hit 104 / Orc Evade 10 (die) Hit", "Damage to Orc 9"]);
  expect(notice(player, "undone")).toMatchObject({ stamps: ["Undone"], lines: [] });
});

it("asks whoever must answer, and tells the rest who that is", async () => {
  const notice = await noticeOf("d6", () => sword, [2, 2, 3, 6, 1]);
  expect(notice(gm).questions).toEqual([expect.stringContaining("Golem may react")]);
  expect(notice(player).questions).toEqual([]);
  expect(notice(player).lines.slice(-2)).toEqual(["Damage 6", "Waiting for Golem…"]);
});

it("keeps the damage when a card is too long, and counts what it leaves out", async () => {
  const notice = await noticeOf("d6", (targets) => ({ type: "damage", targets, amount: 1 }));
  expect(notice(gm).lines).toEqual(Array(6).fill(expect.stringMatching(/^Damage to .* 1$/)));
  expect([notice(gm).more, notice(player).more]).toEqual(["More lines in the chat: 10", "More lines in the chat: 6"]);
});
