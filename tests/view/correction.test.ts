import { expect, it } from "vitest";
import { cardView } from "../../src/view/cards/card";
import { correctable, correctionForm, correctionOf } from "../../src/view/cards/correction";
import { defaultsOf, readField } from "../../src/view/forms";
import { askedIn, callOf } from "../../src/view/party/call";
import { GM, owner, slash, startedTable, sword } from "../referee/table";

const t = (key: string) => key;
const viewer = { ...GM, openNumbers: false, t };

async function formOf({ store }: Awaited<ReturnType<typeof startedTable>>, card: string) {
  const entries = store.ledger.since(card);
  const shown = await correctable(entries.at(-1)!, entries, store.fight);
  return { shown, form: correctionForm(shown, store.fight, viewer) };
}

it("takes 00 for 100, but not a bare 0, which could be a last digit", async () => {
  const table = await startedTable("d100");
  const { form } = await formOf(table, (await table.act(slash, [60, 10, 45, 42])).id);
  const read = (text: string) => readField(t, form.fields[0], text);
  expect(["00", " ００ ", "100", "05"].map(read)).toEqual([100, 100, 100, 5].map((value) => ({ value })));
  expect(["0", "constructor"].map(read)).toEqual([{ error: "Input.outOfRange" }, { error: "Input.notANumber" }]);
});

it("offers a reaction again, with the one that was chosen", async () => {
  const table = await startedTable("d6");
  const { id } = await table.act({ ...sword, targets: ["Gou"], force: true }, [2, 2, 3, 6, 1]);
  await table.send({ kind: "answer", card: id, answers: { "reaction/Gou": "defend" } });
  const { shown, form } = await formOf(table, id);
  const { name, value, choices } = form.fields.find(({ label }) => label === "Gou")!;
  expect([value, ...choices!.slice(0, 3).map((each) => each.value)]).toEqual(["defend", "take", "dodge", "defend"]);
  expect(correctionOf(shown, { ...defaultsOf(form), [name]: "take" }).choices).toEqual({ "reaction/Gou": "take" });
});

it.each([
  ["d100", "Aoi", "knowledge"],
  ["d6", "Ren", "insight"],
] as const)("%s: a corrected secret roll looks the same to its player", async (game, who, stat) => {
  const { store, act, send, fighter } = await startedTable(game);
  const members = [{ fight: store.fight, fighter: { ...fighter(who), uuid: who } }];
  const { id } = await act({
    ...(callOf(members, askedIn(game, { stat, secret: true }), t) as object),
    targets: [who],
  });
  store.script = [2];
  await send({ kind: "answer", card: id, answers: { [`call/${who}`]: "roll" } });
  const seenBy = (user: object) => cardView(store.cards.get(id)!.receipt, "done", { ...viewer, ...user });
  const before = seenBy(owner(who));
  const [{ question }] = store.ledger.since(id)[0].dice;
  await send({ kind: "correct", card: id, dice: { [`${question.step}/${who}/0`]: [6] } });
  expect([seenBy(owner(who)), seenBy(GM).stamps]).toEqual([before, ["Card.stamp.edited"]]);
});
