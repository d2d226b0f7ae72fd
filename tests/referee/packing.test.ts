import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { ENTRY_PRIMER } from "../../src/referee/entry-primer";
import { REACH, unpacked } from "../../src/referee/packed";
import { packed } from "../../src/referee/packing";

const AWKWARD = ["~", "~###", "'", '"', "\\", "\\~", "\\u007e", "ゴブリン", "🐉🐉🐉", "🐲", "\ud83d", "\n", '"who":"'];

const word = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "binary" }));

/** Few words, often repeated, so that there is something to pack. */
const repetitive = fc
  .array(word, { minLength: 1, maxLength: 6 })
  .chain((words) => fc.array(fc.array(fc.constantFrom(...words), { maxLength: 30 }), { maxLength: 20 }))
  .map((rows) => rows.map((row) => ({ who: row.join("") })));

const throughPacking = (data: unknown, primer?: string) =>
  JSON.parse(unpacked(packed(JSON.stringify(data), primer), primer) as string);

it.each(["", ENTRY_PRIMER])("gives back whatever was packed, with primer %#", (primer) => {
  const holds = fc.property(repetitive, (data) => void expect(throughPacking(data, primer)).toEqual(data));
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

it("gives back a text that repeats itself at the very end of the reach, and beyond it", () => {
  const filler = (length: number) => Array.from({ length }, (_, i) => String.fromCharCode(0x4e00 + i)).join("");
  for (const distance of [REACH - 1, REACH, REACH + 1]) {
    const data = filler(distance).repeat(3);
    expect([throughPacking(data) === data, packed(JSON.stringify(data)).startsWith("~")]).toEqual([
      true,
      distance <= REACH,
    ]);
  }
});

it("leaves alone what is short, and never stores half an emoji", () => {
  expect([packed("[]"), unpacked("[]"), unpacked(null)]).toEqual(["[]", "[]", null]);
  const text = packed(JSON.stringify(["a dragon 🐉", "a dragon 🐲", "a dragon 🐉"].map((name) => name.repeat(9))));
  expect(text).toMatch(/^~[ -~]+$/);
});

it("reads what this release has stored, and keeps the primer as it is", () => {
  const stored = "~{~I&O~6o*Ren\"s \\u007esword~#.), ~#<:'}";
  expect(JSON.parse(unpacked(stored, ENTRY_PRIMER) as string)).toEqual({
    action: { type: "endRound", force: false },
    name: "Ren's ~sword~, Ren's ~sword~",
  });
  expect(createHash("sha256").update(ENTRY_PRIMER).digest("hex").slice(0, 16)).toBe("fec87042458facf9");
});
