import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Ledger } from "../../src/referee/ledger";
import { unpacked } from "../../src/referee/packing";
import { fromStored, toStored } from "../../src/referee/spelling";

const growth = { date: "2026-04-01", xp: 3 };

/** As format 1 spells a commit. */
const stored = {
  game: "d100",
  shows: null,
  suspense: true,
  marks: [{ card: "a", state: "undone" }],
  changes: [
    { group: "post", fighter: "f", key: "plan", before: null, after: { deed: "guard" } },
    { group: "stage", fighter: null, key: "group", before: [], after: [{ id: "f" }] },
    { group: "pools", fighter: "f", key: "hp", before: 5, after: 2 },
    { group: "history", fighter: "f", key: "1", before: "", after: JSON.stringify(growth) },
  ],
  jobs: [],
  keep: 2,
  lifted: "a",
  entry: null,
  retry: null,
};

it("reads a commit that format 1 has left unfinished, and writes it back to the letter", () => {
  const ledger = new Ledger({ commit: JSON.stringify(stored) });
  expect(ledger.commit).toEqual({
    game: "d100",
    shownJob: null,
    hasNewDice: true,
    cardStates: [{ card: "a", state: "undone" }],
    changes: [
      { group: "combatant", fighter: "f", key: "plan", before: null, after: { activity: "guard" } },
      { group: "encounter", fighter: null, key: "group", before: [], after: [{ id: "f" }] },
      { group: "pools", fighter: "f", key: "hp", before: 5, after: 2 },
      { group: "history", fighter: "f", key: "1", before: null, after: growth },
    ],
    jobs: [],
    entriesKept: 2,
    undoneAlone: "a",
    entry: null,
    retry: null,
  });
  expect(unpacked(ledger.beginning(ledger.commit!).commit)).toBe(JSON.stringify(stored));
});

/** Every object in a saved world that has this key. */
function holding(key: string, data: any): any[] {
  if (typeof data !== "object" || data === null) return [];
  return key in data ? [data] : Object.values(data).flatMap((each) => holding(key, each));
}

it("carries the ledgers and combatants of a saved format 1 world across the border and back unchanged", () => {
  const encounters = holding("posts", JSON.parse(readFileSync("tests/worlds/format-1.json", "utf8")));
  const texts = encounters
    .flatMap(({ ledger, posts }) => [...Object.values<string>(ledger), JSON.stringify(posts)])
    .filter(Boolean);
  const inCode = texts.map((text) => fromStored(JSON.parse(text)));
  expect(texts.join()).toMatch(/"deed":/);
  expect(JSON.stringify(inCode)).not.toMatch(/"(deed|pools)":|"group":"(post|stage)"/);
  expect(inCode.map((data) => JSON.stringify(toStored(data)))).toEqual(texts);
});
