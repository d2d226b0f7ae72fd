import { describe, expect, it } from "vitest";
import { Ledger } from "../../../src/referee/ledger";
import { receiptOf } from "../../../src/referee/receipt";
import type { Line } from "../../../src/rules/common/lines";
import { isBackstage, isBystander } from "../../../src/view/cards/secrets";
import { fightOf, hero, monster } from "../../rules/d6/build";
import { D6, damage, sceneOf } from "./scene";

/** A card among the hero `a`, the monster `m`, and the hidden monsters `x` and `y`. */
function receipt(title: object, ...lines: object[]) {
  const fighters = [hero("a"), monster("m"), monster("x", { hidden: true }), monster("y", { hidden: true })];
  const log = [{ type: "title", label: "attack", whom: [], ...title }, ...lines] as Line[];
  return receiptOf({ ...fightOf(fighters), log }, [], { edited: false, forced: false })!;
}

it.each([
  [{ type: "roll", first: { who: "a" }, second: { who: "m" }, whom: "x" }, ["a", "m", "x"]],
  [{ type: "note", who: "a", whom: "m" }, ["a", "m"]],
])("has in its cast everyone whom %j names", (line, ids) => {
  expect(receipt({}, line).cast.map(({ id }) => id)).toEqual(ids);
});

it.each([
  ["hidden among open targets", { who: "a", whom: ["m", "x"] }, "x", true],
  ["hidden beside a hidden target", { who: "a", whom: ["y"] }, "x", true],
  ["in sight", { who: "a", whom: ["x"] }, "m", false],
  ["hidden and acting", { who: "x", whom: ["a"] }, "x", false],
  ["among targets who are all hidden", { who: "a", whom: ["x", "y"] }, "x", false],
])("one who is %s (%j, %s) is a bystander: %s", (_, title, who, expected) => {
  expect(isBystander(receipt(title, { type: "note", who }), who)).toBe(expected);
});

it.each([
  [{ label: "damage", whom: ["x", "y"] }, true],
  [{ label: "damage", whom: ["m"] }, false],
  [{ label: "attack", who: "x", whom: ["y"] }, false],
  [{ label: "round" }, false],
])("%j is for the GM alone: %s", (title, expected) => {
  expect(isBackstage(receipt(title))).toBe(expected);
});

describe("a ledger", () => {
  it.each(["action", "changes"])("reads an entry without its %s as damaged", async (field) => {
    const { store, act } = await sceneOf(D6);
    await act(damage(1, "Gou"));
    const [entry] = store.ledger.entries();
    expect(new Ledger({ entry0: JSON.stringify({ ...entry, [field]: null }) }).damaged()).toEqual(["entry0"]);
  });

  it("leaves alone a page that it does not know, and counts no entry that has been undone", () => {
    const ledger = new Ledger({ later: "{}", depth: "oops", entry0: "{}", entry1: null });
    expect([ledger.damaged(), ledger.depth]).toEqual([["depth", "entry0"], 1]);
  });
});
