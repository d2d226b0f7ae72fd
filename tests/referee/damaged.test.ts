import { describe, expect, it } from "vitest";
import { readReceipt } from "../../src/referee/stored";
import { historyLineOf } from "../../src/rules/common/history";
import { cardView } from "../../src/view/cards/card";
import { historyView } from "../../src/view/history";
import { GM, startedTable, sword } from "./table";

const t = (key: string) => key;
const viewer = { ...GM, openNumbers: true, t };
const DAMAGE = ["[{oops", "null", '"text"', '{"a":1}', "[{}]", "-1.5"];

describe.each([
  { game: "d100", target: "Orc" },
  { game: "d6", target: "Golem" },
] as const)("$game", ({ game, target }) => {
  const hurt = { type: "damage", targets: [target], amount: 1 };

  it.each(["jobs", "commit", "seen", "depth", "entry0"])("names a damaged page %s, and goes on", async (page) => {
    const { store, act, send, state } = await startedTable(game);
    expect(store.ledger.damaged()).toEqual([]);
    for (const text of DAMAGE) {
      const before = state();
      store.encounterLedgerJson = { ...store.encounterLedgerJson, [page]: text };
      expect(store.ledger.damaged()).toEqual([page]);
      const { id, refused } = await act(hurt);
      expect([refused, (await send({ kind: "undo", card: id })).refused]).toEqual([undefined, undefined]);
      expect(state()).toBe(before);
    }
  });

  it("finds the length of the undo list again, and undoes as far as a damaged entry", async () => {
    const { store, act, send } = await startedTable(game);
    const [first, , third] = [await act(hurt), await act(hurt), await act(hurt)];
    const { depth } = store.ledger;
    store.encounterLedgerJson = { ...store.encounterLedgerJson, depth: "?", [`entry${depth - 2}`]: "?" };
    expect((await send({ kind: "undo", card: first.id })).refused).toBe("cannotUndo");
    expect([(await send({ kind: "undo", card: third.id })).refused, store.ledger.depth]).toEqual([
      undefined,
      depth - 1,
    ]);
  });

  it("shows a damaged line of a history as such, beside the others", async () => {
    const { store, fighter } = await startedTable(game);
    const stored = { 1: '{"date":"2026-04-01","text":"Ruins"}', 2: "[{oops", 3: "", 4: '{"date":"","items":[7]}' };
    const history = Object.fromEntries(Object.entries(stored).map(([line, text]) => [line, historyLineOf(text)]));
    const lines = historyView(store.fight, { ...fighter(target), history }, t);
    expect(lines).toMatchObject([{ text: "Damaged.line" }, { text: "Damaged.line" }, { text: "Ruins" }]);
  });
});

it("cancels a saved job that cannot be run, and tells the GM", async () => {
  const { store, referee, act } = await startedTable("d6");
  const { id } = await act({ ...sword, targets: ["Gou"], force: true }, [2, 2, 3, 6, 1]);
  const [job] = store.ledger.jobs;
  job.dice[0].faces = [];
  store.encounterLedgerJson = { ...store.encounterLedgerJson, jobs: JSON.stringify([job]) };
  await referee.recover("Combat.x");
  expect([store.cards.get(id)!.state, store.ledger.jobs]).toEqual(["cancelled", []]);
  expect(store.reports).toMatchObject([{ key: "jobFailed" }]);
});

it("reads a receipt whole or not at all, so that drawing it never throws", async () => {
  const { store, act } = await startedTable("d6");
  const { id } = await act({ ...sword, targets: ["Gou"], force: true }, [2, 2, 3, 6, 1]);
  const text = JSON.stringify(store.cards.get(id)!.receipt);
  expect(JSON.stringify(readReceipt(text))).toBe(text);
  for (const bad of DAMAGE) expect(cardView(readReceipt(bad), "done", viewer).what).toBe("Card.damaged");

  let fields = 0;
  JSON.parse(text, (_, value) => (fields++, value));
  for (let broken = 0; broken < fields; broken++) {
    for (const junk of [null, 7]) {
      let index = 0;
      const receipt = JSON.parse(text, (_, value) => (index++ === broken ? junk : value));
      expect(() => cardView(readReceipt(JSON.stringify(receipt)), "waiting", viewer)).not.toThrow();
    }
  }
});

it("does not take a later release's receipt for a damaged one", () => {
  const receipt = readReceipt('{"version":2,"game":"d6","lines":"another shape"}');
  expect(cardView(receipt, "done", viewer).what).toBe("Card.newer");
});
