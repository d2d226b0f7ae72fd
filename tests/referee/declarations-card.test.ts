import { expect, it } from "vitest";
import { briefCard } from "../../src/view/cards/brief";
import { briefText } from "../../src/view/cards/brief-text";
import { modeOf, readersOf } from "../../src/view/cards/secrets";
import type { Viewer } from "../../src/view/viewer";
import { gm, stranger, trusted } from "../view/viewers";
import { refereedTable } from "./table";

const AXE = { fighter: "Orc", activity: "attack", item: "Battle axe", targets: ["Aoi"] };
const idle = (...names: string[]) => names.map((fighter) => ({ fighter, activity: "other", text: "Plots" }));
const PARTY = idle("Aoi", "Hayate", "Shion", "Koharu");

/** The foes declare first, and all but the orc have. */
async function declaring() {
  const table = await refereedTable("d100");
  const { store, send } = table;
  const act = (action: object, mode = "public") => send({ kind: "act", game: "d100", action, mode });
  const declare = (plans: object[], mode?: string) => act({ type: "declare", plans }, mode);
  await act({ type: "start" });
  const early = await declare(idle("Goblin", "Wolf", "Shaman"));
  const read = (id: string, viewer: Viewer) =>
    briefText(viewer.t, briefCard(store.cards.get(id)!.receipt, "done", viewer)).split("\n");
  return { ...table, act, declare, early, read, encounter: store.fight.encounter as any };
}

it("comes only once a side is committed, and tells players what a glance would show", async () => {
  const { store, declare, early, read } = await declaring();
  expect(store.cards.has(early.id)).toBe(false);
  const { id } = await declare([{ ...AXE, delay: true }]);
  expect(read(id, stranger)).toEqual([
    "The foes declare (round 1)",
    "Goblin: does something",
    "Wolf: does something",
    "Orc: goes for Aoi (delayed)",
    "Shaman: does something",
    "Knowledge: party 19, foes ? → the foes declare first",
  ]);
  expect(read(id, gm)).toContain("Orc: Battle axe → Aoi (delayed)");
  for (const viewer of [gm, trusted]) expect(read(id, viewer).at(-1)).toContain("party 19, foes 12");
  const party = read((await declare(PARTY)).id, stranger);
  expect(party).toEqual(expect.arrayContaining(["The party declares (round 1)", "Aoi: Plots"]));
  expect(party.at(-1)).toContain("the foes declare first");
});

it("comes when the GM closes a side, unless nobody on it has declared", async () => {
  const { store, act, read } = await declaring();
  expect(read((await act({ type: "commit" })).id, gm).join()).toMatch(/Goblin: Plots.*Shaman: Plots/);
  expect(store.cards.has((await act({ type: "commit" })).id)).toBe(false);
});

it("leaves out a hidden planner, and is for GMs alone if all are hidden", async () => {
  const { store, send, declare, read, fighter } = await declaring();
  const newest = () => [...store.ledger.entries()][0];
  fighter("Orc").hidden = true;
  const { id } = await declare([AXE]);
  expect(read(id, trusted).join()).not.toMatch(/Orc|Someone|Aoi/);
  expect(modeOf(newest())).toBe("public");
  await send({ kind: "undo", card: id });
  for (const name of ["Goblin", "Wolf", "Shaman"]) fighter(name).hidden = true;
  await declare([AXE]);
  expect(readersOf(newest(), ["gm"])).toEqual(["gm"]);
});

it.each(["gm", "blind", "self"])("is public though the last to declare rolls in the mode %s", async (mode) => {
  const { store, declare } = await declaring();
  await declare([AXE], mode);
  const [entry] = store.ledger.entries();
  expect([entry.mode, modeOf(entry), readersOf(entry, ["gm"])]).toEqual([mode, "public", []]);
});

it("opens its side again when it is undone, and the other side's plans stand", async () => {
  const { store, send, declare, read, encounter } = await declaring();
  const cards = [await declare([AXE]), await declare(PARTY)].map(({ id }) => id);
  expect((await send({ kind: "undo", card: cards[0], accepted: [] })).refused).toBeUndefined();
  expect(encounter.declaring).toEqual(["foes", "party"]);
  expect(cards.map((id) => store.cards.get(id)!.state)).toEqual(["undone", "undone"]);
  const both = read((await declare([AXE])).id, stranger);
  expect(both).toEqual(expect.arrayContaining(["Both sides declare (round 1)", "Orc: goes for Aoi", "Aoi: Plots"]));
  expect(encounter.phase).toBe("act");
});

it("does not stand in the way of correcting the card before it, and stands again afterwards", async () => {
  const { store, send, act, declare, fighter, encounter } = await declaring();
  const blow = await act({ type: "damage", targets: ["Orc"], amount: 5 });
  const { id } = await declare([AXE]);
  expect(
    (await send({ kind: "correct", card: blow.id, inputs: { targets: ["Wolf"] }, accepted: [] })).refused,
  ).toBeUndefined();
  expect([fighter("Orc").pools.hp, encounter.declaring, store.cards.get(id)!.state]).toEqual([30, ["party"], "done"]);
});
