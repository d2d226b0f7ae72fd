import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { labelOf } from "../../src/exchange/labels";
import { readPalette } from "../../src/exchange/palette-lines";
import { namesOn } from "../../src/exchange/sheet-names";
import { assignable } from "../../src/exchange/targets";
import { GAMES } from "../../src/rules/common/games";
import { en, ja } from "../translators";
import { file, linesOf, pasted, pieceOf, pieceText, read, sheetOf } from "./read";

const exported = (game: any, actor: any, t = ja) => JSON.parse(pieceOf(t, game, actor)).data;
const imported = async (game: any, data: object, role: any = "character") =>
  (await read(pieceText(data), game, role)).actors[0];

/** A piece of the game as people make them: labels of ours, synonyms and their own, with any kind of value. */
function piecesOf(game: (typeof GAMES)[number]) {
  const ours = assignable(game, []).flatMap((target) => [ja, en].map((t) => labelOf(t, game, target)));
  const usual = [
    "HP",
    "ＨＰ",
    "MP",
    "AP",
    "最大HP",
    "器用度",
    "DEX",
    "力",
    "武器",
    "攻撃力",
    "CL",
    "DB",
    "メモ",
    "名前",
  ];
  const own = ["幸運", "SAN", "矢", "", "__proto__", "<b>", "弾 数", "initiative"];
  const label = fc.oneof(
    fc.constantFrom(...ours),
    fc.constantFrom(...usual),
    fc.constantFrom(...usual, ...own),
    fc.constantFrom(...own),
  );
  const small = fc.integer({ min: 0, max: 12 });
  const odd = fc.constantFrom(-3, 1.5, 100_000);
  const status = fc.record({
    label,
    value: fc.oneof(small, small, small, odd),
    max: fc.oneof(small, small, small, odd),
  });
  const text = fc.constantFrom(
    "",
    "-",
    "２５",
    "{DEX}+1",
    "{幸運}*2",
    "3+4",
    "2d6+3",
    "剣",
    "後衛",
    "火×2・氷×0",
    "3/4",
    "a\nb",
  );
  const param = fc.record({ label, value: fc.oneof(small.map(String), text) });
  const line = fc.oneof(
    fc.constantFrom(
      "",
      "  1d100+{器用度}　命中 ",
      "//修正=2",
      "CC<=50",
      ":HP-{修正}",
      "1D100+20 回避",
      "「こんにちは」",
    ),
    fc.string({ unit: "grapheme" }).filter((each) => !/[\r\n]/.test(each)),
  );
  return fc.record({
    name: fc.constantFrom("花子", "試作　花子", "<i>Rat</i>"),
    memo: fc.constantFrom("旅人\n  二行目 ", "<b>"),
    initiative: fc.constantFrom(2.5, 7, -1),
    externalUrl: fc.constant("https://example.com/sheet"),
    color: fc.constantFrom("#ff8800", "#888888"),
    secret: fc.boolean(),
    status: fc.array(status, { maxLength: 7 }),
    params: fc.array(param, { maxLength: 10 }),
    commands: fc.array(line, { minLength: 1, maxLength: 6 }).map((lines) => `1D6\n${lines.join("\n")}`),
  });
}

const unsigned = (piece: any) => ({ ...piece, params: piece.params.slice(0, -1) });

/** Ours come after the piece's own. A pool that had no maximum has the sheet's. */
function expectNothingLost({ status, params, commands, ...rest }: any, back: any) {
  expect(back).toMatchObject(rest);
  const statuses = status.map((each: any) => (each.max === 0 ? { ...each, max: expect.any(Number) } : each));
  expect(back.status.slice(0, status.length)).toEqual(statuses);
  expect(back.params.slice(0, params.length)).toEqual(params);
  expect(back.commands.startsWith(`${commands}\n`), back.commands).toBe(true);
}

describe.each(GAMES)("%s", (game) => {
  const roles = fc.constantFrom("character", "monster");

  it("piece → sheet → piece loses nothing, and a second trip changes nothing", async () => {
    const property = fc.asyncProperty(piecesOf(game), roles, fc.constantFrom(ja, en), async (piece, role, t) => {
      const actor = await imported(game, piece, role);
      const back = exported(game, actor, t);
      expectNothingLost(piece, back);
      const again = await imported(game, back, role);
      expect(unsigned(exported(game, again, t))).toEqual(unsigned(back));
      const countersOf = ({ system }: any) => system.counters.map(({ id, ...counter }: any) => counter);
      expect([countersOf(again), again.items]).toEqual([countersOf(actor), actor.items]);
    });
    await fc.assert(property, { seed: 17, numRuns: 300 });
  });

  it("loses nothing through a paste into a sheet that is in use either", async () => {
    const [actor] = (await read(file(game === "d100" ? "monsters-d100.csv" : "monsters-d6.tsv"), game, "character"))
      .actors;
    const property = fc.asyncProperty(piecesOf(game), async (piece) => {
      const after = await pasted(game, actor, pieceText(piece));
      expectNothingLost(piece, exported(game, after));
      const twice = await pasted(game, after, pieceText(piece));
      expect([twice.system, twice.items, exported(game, twice)]).toEqual([
        after.system,
        after.items,
        exported(game, after),
      ]);
    });
    await fc.assert(property, { seed: 17, numRuns: 150 });
  });

  it("brings each counter back as one, whatever it is called", async () => {
    const actor = await imported(game, { name: "A" });
    const names = ["HP", "攻撃力", "レベル", "所持金", "矢", "矢"];
    actor.system.counters = names.map((name, i) => ({ id: `c${i}`, name, value: i, max: i % 2 ? null : 9 }));
    const again = await imported(game, exported(game, actor));
    expect(again.system.counters).toMatchObject(actor.system.counters.map(({ id, ...counter }: any) => counter));
    expect([again.system.hp.value, again.items]).toEqual([actor.system.hp.value, []]);
  });
});

it("sends the piece's own labels out with the numbers that the sheet has now", async () => {
  const actor = await imported("d100", JSON.parse(file("piece.json")).data);
  Object.assign(actor.system.hp, { value: 4, max: 30 });
  actor.system.stats.dexterity = 30;
  actor.system.counters[0].value = 8;
  actor.items[0].system.power = 9;
  actor.items.unshift({ ...actor.items[0], name: "短剣", system: { ...actor.items[0].system, power: 1 } });
  const { status, params, commands } = exported("d100", actor);
  expect(status.slice(0, 3)).toEqual([
    { label: "ＨＰ", value: 4, max: 30 },
    { label: "MP", value: 6, max: 6 },
    { label: "幸運", value: 8, max: 9 },
  ]);
  const values = Object.fromEntries(params.map(({ label, value }: any) => [label, value]));
  expect(values).toMatchObject({
    器用度: "30",
    武器: "仕込み杖",
    攻撃力: "9",
    "武器1 名前": "短剣",
    "武器1 攻撃力": "1",
  });
  expect([values.器用, commands]).toEqual([undefined, expect.stringContaining("1D100+{器用度}>=")]);
});

it.each([
  ["幸運", "幸運"],
  ["DEX", "器用度"],
])("reads {%s} past a blank param, to %s, on the way in and on the sheet alike", async (blank, filled) => {
  const params = [
    { label: "HP", value: `{${blank}}*2` },
    { label: blank, value: "" },
    { label: filled, value: "7" },
    { label: "称号", value: "" },
  ];
  const actor = await imported("d100", { name: "A", params });
  const { lookup } = namesOn(sheetOf("d100", actor));
  expect([actor.system.hp.value, lookup(blank), lookup("称号")]).toEqual([14, "7", ""]);
  expect(exported("d100", actor).params.slice(0, params.length)).toEqual(params);
});

it.each(["3/4", "100000"])("works nothing out from a stat of %s, which was refused", async (value) => {
  const params = [
    { label: "器用度", value },
    { label: "筋力", value: "{DEX}*0+7" },
  ];
  const actor = await imported("d100", { name: "A", params });
  expect(actor.system.notes).toContain("筋力: {DEX}*0+7");
  expect(exported("d100", actor).params.slice(0, params.length)).toEqual(params);
});

it("remembers a label that was assigned by hand, and ignores a signature that names no field", async () => {
  const actor = await imported("d100", { name: "A", params: [{ label: "腕っぷし", value: "7" }] });
  actor.flags.senretsu.palette.values[0].target = "stats.strength";
  actor.system.stats.strength = 9;
  const piece = exported("d100", actor);
  expect((await imported("d100", piece)).system.stats.strength).toBe(9);
  for (const target of ["__proto__", "d6Attack/1/level", "d100Weapon/x/power"]) {
    const edited = JSON.parse(JSON.stringify(piece).replace("=stats.strength", `=${target}`));
    expect(await imported("d100", edited)).toMatchObject({ items: [], system: { notes: "<p>腕っぷし: 9</p>" } });
  }
});

it("gives Ccfolia a param for each label of a line that was typed on the sheet", async () => {
  const actor = await imported("d100", { name: "A", status: [{ label: "HP", value: 5, max: 9 }] });
  actor.flags.senretsu.palette.text = "1D100+{戦闘}+{修正}\n:HP={最大HP}\n//修正=1";
  expect(exported("d100", actor).params.slice(-3, -1)).toEqual([
    { label: "戦闘", value: "0" },
    { label: "最大HP", value: "9" },
  ]);
});

it("makes our own lines afresh, and keeps one that was edited or added elsewhere", async () => {
  const [actor] = (await read(file("monsters-d100.csv"), "d100")).actors;
  const piece = exported("d100", actor, en);
  expect(piece.commands).toContain("1D100+20 牙: hit");
  piece.commands = `${piece.commands.replace("1D100+25 Evasion", "1D100+99 Evasion")}\n2D6 mine`;
  const again = await imported("d100", piece);
  again.system.stats.dexterity += 7;
  again.items[0].name = "大牙";

  const lines = exported("d100", again, ja).commands.split("\n");
  expect(lines.slice(0, 3)).toEqual(["1D100+99 Evasion", "2D6 mine", "1D100+27 大牙：命中"]);
  expect(lines.filter((line: string) => line.includes("hit"))).toEqual([]);
  const sheet = sheetOf("d100", again);
  expect([sheet.palette.hasOurLines, readPalette(sheet, linesOf(en, sheet)).rollable[2]]).toMatchObject([
    true,
    { text: "1D100+27", comment: "大牙: hit" },
  ]);
});
