import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { LEDGER_PRIMER } from "../../src/referee/ledger-primer";
import { packed, unpacked } from "../../src/referee/packing";

const AWKWARD = ["~", "~###", "'", '"', "\\", "\\~", "\\u007e", "ゴブリン", "🐉🐉🐉", "🐲", "\ud83d", "\n", '"who":"'];

const word = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary" }));

/** Few words, often repeated, so that there is something to pack. */
const repetitive = fc
  .array(word, { minLength: 1, maxLength: 6 })
  .chain((words) => fc.array(fc.array(fc.constantFrom(...words), { maxLength: 30 }), { maxLength: 20 }))
  .map((rows) => rows.map((row) => ({ who: row.join("") })));

/** Another text comes between, so that this one is really unpacked and not remembered. */
function throughPacking(json: string) {
  const text = packed(json);
  packed(LEDGER_PRIMER);
  return unpacked(text);
}

it("gives back whatever was packed", () => {
  const holds = fc.property(repetitive, (data) => {
    expect(JSON.parse(throughPacking(JSON.stringify(data)) as string)).toEqual(data);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

it("gives back a text far longer than DEFLATE looks back", () => {
  const json = JSON.stringify(Array.from({ length: 20_000 }, (_, i) => ({ who: `ゴブリン${(i * i) % 9973}` })));
  expect(packed(json)).toMatch(/^~[\w+/=]+$/);
  expect(throughPacking(json)).toBe(json);
});

it("leaves alone what is short or plain, and reads a damaged packing as nothing", () => {
  expect([packed("[]"), unpacked("[]"), unpacked(null)]).toEqual(["[]", "[]", null]);
  const text = packed(JSON.stringify(Array.from({ length: 200 }, (_, i) => `Goblin ${i}`)));
  expect([unpacked(text.slice(0, 81)), unpacked("~not Base64!")]).toEqual([null, null]);
});

it("reads what a release has stored, and keeps the primer as it is", () => {
  expect(JSON.parse(unpacked("~A1bJxHevoBXf4+Y1j5s3P25c97RzsVItAA==") as string)).toEqual({
    action: { type: "endRound", force: false },
    name: "レンの剣",
  });
  expect(createHash("sha256").update(LEDGER_PRIMER).digest("hex").slice(0, 16)).toBe("fec87042458facf9");
});
