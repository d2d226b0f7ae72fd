import { expect, test } from "vitest";
import { EMPTY_PALETTE } from "../../src/exchange/palette";
import {
  pasteBetween,
  pastesText,
  readPastes,
  type ActorSnapshot,
  undoPreview,
  undoWrites,
} from "../../src/exchange/paste-undo";
import { storedPalette } from "../../src/exchange/stored-palette";
import { en, ja } from "../translators";

const weapon = (id: string, power: number) => ({ id, name: id, type: "d100Weapon", img: "", system: { power } });
const sheet = (name: string, system: object, items: ActorSnapshot["items"] = []): ActorSnapshot => ({
  name,
  items,
  palette: EMPTY_PALETTE,
  system: { hp: { value: 20, max: 30 }, money: 5, notes: "", ...system },
});

const before = sheet("Aoi", {}, [weapon("Sword", 4)]);
const after = sheet("Hana", { hp: { value: 17, max: 21 }, notes: "<p>New</p>" }, [
  weapon("Sword", 7),
  weapon("Cane", 2),
]);
const paste = pasteBetween("d100", before, after)!;

test("an untouched paste goes back whole", () => {
  expect(undoPreview(en, "d100", paste, after)).toEqual({
    restored: ["Name Hana → Aoi", "Notes", "HP 17 → 20", "Max HP 21 → 30", "Sword: Attack power 7 → 4"],
    removed: ["Cane"],
    editedSince: [],
  });
  expect(undoWrites(paste, after)).toEqual({
    name: "Aoi",
    system: { hp: { value: 20, max: 30 }, notes: "" },
    itemUpdates: [{ _id: "Sword", system: { power: 4 } }],
    itemDeletions: ["Cane"],
  });
});

test("what was edited since is named, and what the paste never touched is left alone", () => {
  const items = [weapon("Sword", 9), weapon("Cane", 3), weapon("Axe", 8)];
  const now = sheet("Hana", { hp: { value: 12, max: 21 }, money: 99, notes: "<p>New</p><p>More</p>" }, items);
  expect(undoPreview(en, "d100", paste, now)).toEqual({
    restored: ["Name Hana → Aoi", "Max HP 21 → 30"],
    removed: [],
    editedSince: ["Notes", "HP 12 → 20", "Sword: Attack power 9 → 4", "Cane (is deleted)"],
  });
  expect(undoPreview(ja, "d100", paste, now).editedSince).toContain("Swordの攻撃力 9 → 4");
  expect(undoWrites(paste, now).itemDeletions).toEqual(["Cane"]);
  expect(undoWrites(paste, now).system).not.toHaveProperty("money");
});

test("items that have been deleted since are not written to", () => {
  expect(undoWrites(paste, { ...after, items: [] })).toMatchObject({ itemUpdates: [], itemDeletions: [] });
});

test("a pool that the paste left alone keeps its value, and a d6 maximum follows its formula again", () => {
  const lowered = sheet("Ren", { hp: { value: 20, max: 20 } });
  const done = pasteBetween("d6", sheet("Ren", { hp: { value: 20, max: null } }), lowered)!;
  expect(undoWrites(done, lowered).system).toEqual({ hp: { value: 20, max: null } });
  expect(undoWrites(done, sheet("Ren", { hp: { value: 3, max: 20 } })).system).toEqual({ hp: { max: null } });
});

test("a paste that changes nothing is not kept, the last five are, and damage is recognised", () => {
  expect(pasteBetween("d100", after, structuredClone(after))).toBeNull();
  const pastes = [1, 2, 3, 4, 5, 6].map((money) => pasteBetween("d100", before, sheet("Aoi", { money: money * 10 }))!);
  expect(readPastes(pastesText(pastes))).toEqual(pastes.slice(1));
  expect([pastesText([]), readPastes(undefined)]).toEqual(["", []]);
  for (const damaged of ["[{oops", '[{"edits":3}]', 7]) expect(readPastes(damaged)).toBeNull();
});

test("a palette that format 1 pasted does not count as edited since", () => {
  const [was, pasted] = ["", "1D6 + 1"].map((text) => ({ text, values: [] }));
  const edits = [{ item: null, path: "palette", before: was, after: pasted }];
  const [old] = readPastes(JSON.stringify([{ edits, held: [], made: [] }]))!;
  const now = { ...before, palette: storedPalette(pasted) };
  expect(undoPreview(en, "d100", old!, now)).toMatchObject({ restored: ["Chat palette"], editedSince: [] });
  expect(undoWrites(old!, now).palette).toEqual(EMPTY_PALETTE);
});
