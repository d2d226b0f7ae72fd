import { expect, it } from "vitest";
import { pastePreview } from "../../src/exchange/fighter-preview";
import { en } from "../translators";
import { file, pasted, pieceOf, pieceText, read, sheetOf } from "./read";

const newCharacter = async (game: "d100" | "d6", data: object) =>
  (await read(pieceText({ name: "A", ...data }), game, "character")).actors[0];

const statuses = (...all: [string, number, number][]) => all.map(([label, value, max]) => ({ label, value, max }));

it("changes only what is given, and adds no note twice", async () => {
  const actor = await newCharacter("d6", {});
  actor.system.notes = "<p>好物: &lt;飴&gt;</p>";
  const after = await pasted("d6", actor, "name,HP,体力,好物\nA,10/15,5,<飴>");
  const system = sheetOf("d6", actor).stored;
  const parameters = { ...system.parameters, stamina: 5 };
  expect(after.system).toEqual({ ...system, parameters, hp: { value: 10, max: null, bonus: 0 } });
});

it("leaves a d6 character's maxima following their formulas, with any difference as a bonus", async () => {
  const status = statuses(["HP", 18, 20], ["AP", 1, 3], ["精神値", 8, 8], ["行動値", 6, 9]);
  const after = await pasted("d6", await newCharacter("d6", {}), pieceText({ status }));
  expect(after.system).toMatchObject({
    hp: { value: 18, max: null, bonus: 7 },
    ap: { value: 1, max: null, bonus: 0 },
    mind: { value: 8, max: null, bonus: -2 },
    vigour: { value: 6, max: null, bonus: 3 },
  });
  after.system.parameters.stamina += 1;
  expect(sheetOf("d6", after).system.hp.max).toBe(21);
});

it.each(["character", "monster"] as const)("changes nothing on a d6 %s that is given its own piece", async (role) => {
  const [actor] = (await read(file("monsters-d6.tsv"), "d6", role)).actors;
  actor.system.ap.bonus = 2;
  const after = await pasted("d6", actor, pieceOf(en, "d6", actor));
  expect([after.system, after.items]).toEqual([sheetOf("d6", actor).stored, actor.items]);
});

it.each(["d100", "d6"] as const)("%s: a status without a maximum leaves the sheet's", async (game) => {
  const actor = await newCharacter(game, { status: statuses(["HP", 13, 13], ["矢", 9, 12]) });
  const after = await pasted(game, actor, pieceText({ status: statuses(["HP", 4, 0], ["矢", 3, 0], ["石", 2, 0]) }));
  expect(sheetOf(game, after).system).toMatchObject({
    hp: { value: 4, max: 13 },
    counters: [
      { name: "矢", value: 3, max: 12 },
      { name: "石", value: 2, max: null },
    ],
  });
});

it("lets a new d6 character whose piece has no maximum follow the formula", async () => {
  const { system } = await newCharacter("d6", { status: statuses(["HP", 4, 0], ["AP", 9, 0]) });
  expect([system.hp, system.ap]).toMatchObject([
    { value: 4, max: null },
    { value: 9, max: 9 },
  ]);
});

it("keeps the sheet's palette when the piece has none", async () => {
  const actor = await newCharacter("d100", { params: [{ label: "幸運", value: "3" }], commands: "{幸運}D6" });
  const after = await pasted("d100", actor, pieceText({ status: statuses(["HP", 4, 9]) }));
  expect(after.flags.senretsu.palette).toMatchObject({
    text: "{幸運}D6",
    values: [{ label: "HP" }, { label: "幸運" }],
  });
});

it("shows before and after for stats, counters and items, and the palette lines that go", async () => {
  const actor = await newCharacter("d100", JSON.parse(file("piece.json")).data);
  const params = Object.entries({ 武器: "仕込み杖", 攻撃力: "9", CL: "10", 武器2: "弓", "武器2 攻撃力": "3" });
  const piece = {
    status: statuses(["HP", 5, 0], ["幸運", 4, 9], ["矢", 12, 0]),
    params: params.map(([label, value]) => ({ label, value })),
    commands: "{幸運}B6>=5 運試し\nCC<=50 目星\n1d3なし",
  };
  const [imported] = (await read(pieceText(piece), "d100")).importedActors;
  expect(pastePreview(en, imported!, sheetOf("d100", actor))).toMatchObject({
    stats: ["HP 17 → 5", "幸運 3/9 → 4/9 (counter)", "矢 None → 12 (counter)"],
    items: [
      { name: "仕込み杖", detail: "Attack power 7 → 9, Critical (CL) 10", isNew: false },
      { name: "弓", detail: "Attack power 3", isNew: true },
    ],
    lostLines: ["1D100+{器用度}+{戦闘}*10 命中", "1D6+{謎} 不明"],
  });
});

it("takes a blank HP as nothing, and warns of one that is 0", async () => {
  const actor = await newCharacter("d100", { status: statuses(["HP", 13, 13]) });
  const status = [{ label: "HP", value: "", max: "" }, { label: "矢" }];
  const { system } = await pasted("d100", actor, pieceText({ status }));
  expect(system).toMatchObject({ hp: { value: 13, max: 13 }, counters: [{ name: "矢", value: 0 }] });
  const { messages } = await read(pieceText({ name: "A", status: statuses(["HP", 0, 0]) }), "d100");
  expect(messages).toEqual([expect.stringContaining("HP is 0")]);
});
