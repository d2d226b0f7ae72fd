import { spawnSync } from "node:child_process";
import Encoding from "encoding-japanese";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SPOILS_FIELDS } from "../../src/foundry/models/loot";
import { FIGURE_FIELDS } from "../../src/foundry/models/pictures";
import { PROFILE_FIELDS } from "../../src/foundry/models/profile";
import { initialsOf } from "../../src/rules/common/fields";
import { actorData } from "../../src/exchange/actors";
import { readActors } from "../../src/exchange/imported-actors";
import { labelOf, matchLabel } from "../../src/exchange/labels";
import { previewOf } from "../../src/exchange/preview";
import { readSource } from "../../src/exchange/sources";
import { assignable, idOf, slotOf } from "../../src/exchange/targets";
import { templateCsv } from "../../src/exchange/templates";
import { GAMES } from "../../src/rules/common/games";
import { en, ja } from "../translators";
import { file, MODELS, pieceText, read, refusal } from "./read";

const CSV = file("monsters-d100.csv");

const PRICED = ["d100Weapon", "d100Armour", "d6Attack"];

/** The models clamp, round and drop as they clean, so data that comes back the same was valid. */
function expectAccepted(actor: any) {
  expect(actor.name.trim()).not.toBe("");
  // No import sets these, so the model gives them their defaults.
  const unset = initialsOf({ ...FIGURE_FIELDS, ...PROFILE_FIELDS, ...SPOILS_FIELDS });
  expect(new MODELS.Actor[actor.type](structuredClone(actor.system)).toObject()).toEqual({ ...actor.system, ...unset });
  for (const { name, type, system } of actor.items) {
    expect(name.trim()).not.toBe("");
    expect(new MODELS.Item[type](structuredClone(system)).toObject()).toEqual({
      ...(PRICED.includes(type) && { price: 0 }),
      ...system,
    });
  }
}

describe.each(GAMES)("%s", (game) => {
  const targets = assignable(game, []);

  it("matches each of its own labels, in both languages", () => {
    for (const t of [ja, en])
      expect(targets.map((each) => idOf(matchLabel(game, labelOf(t, game, each))))).toEqual(targets.map(idOf));
  });

  it("has the ranges and choices of the data models", () => {
    for (const target of targets) {
      const slot = slotOf(game, target)!;
      const model = target.item ? MODELS.Item[target.item.type] : MODELS.Actor[`${game}Monster`];
      const field = target.path.split(".").reduce((parent: any, key) => parent.get(key), model.schema);
      const { min, max, nullable, choices } = field ?? {};
      if (slot.kind === "number") expect(slot, target.path).toMatchObject({ min, max, nullable });
      if (slot.kind === "choice" && target.path !== "status") expect(slot.choices, target.path).toEqual(choices);
    }
  });

  it("imports its template cleanly, and marks it as UTF-8 for Excel", async () => {
    for (const t of [ja, en]) {
      const bytes = new TextEncoder().encode(templateCsv(t, game));
      expect([...bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
      expect((await readSource(bytes, game)).suggested).not.toContain("");
      const { actors, messages } = await read(bytes, game);
      expect([actors.length, actors[0].items.length, messages]).toEqual([1, 1, []]);
      expectAccepted(actors[0]);
    }
  });

  it("gives fighters that the models accept, or a refusal, for any input", async () => {
    const label = fc.oneof(
      fc.constantFrom(...targets.map((each) => labelOf(ja, game, each))),
      fc.string(),
      fc.constantFrom("__proto__", "HP"),
    );
    const small = fc.integer({ min: -1, max: 11 }).map(String);
    const odd = fc.constantFrom(
      "",
      "-",
      "なし",
      "○",
      "99999",
      "100000",
      "1.5",
      "3/4",
      "前衛",
      "火×2",
      "<i>",
      '"',
      "５",
      "{HP}+1",
    );
    const cell = fc.oneof({ arbitrary: small, weight: 5 }, { arbitrary: odd, weight: 3 }, fc.string());
    const pairs = fc.array(fc.tuple(label, cell), { maxLength: 6 });
    const table = pairs.map((all) => `name,${all.map(([head]) => head)}\nA,${all.map(([, text]) => text)}`);
    const entries = pairs.map((all) => all.map(([label, value]) => ({ label, value })));
    const data = fc.record({
      name: fc.oneof(cell, fc.jsonValue()),
      status: entries,
      params: entries,
      commands: fc.string(),
    });
    const piece = data.map((data) => JSON.stringify({ kind: "character", data }));
    const bytes = fc.oneof(
      fc.uint8Array(),
      fc.oneof(table, table, piece, fc.json()).map((text) => new TextEncoder().encode(text)),
    );
    let made = 0;
    const property = fc.asyncProperty(
      bytes,
      fc.constantFrom("character" as const, "monster" as const),
      async (given, role) => {
        const said = await refusal(async () => {
          const source = await readSource(given, game);
          const assigned = source.suggested;
          const result = readActors(source, game, assigned);
          previewOf(ja, game, source, assigned, result);
          expect(result.importedActors.length + result.problems.length).toBeGreaterThan(0);
          for (const imported of result.importedActors) expectAccepted(actorData(en, imported, game, role));
          made += result.importedActors.length;
        });
        expect(said).not.toBe("");
      },
    );
    await fc.assert(property, { seed: 9, numRuns: 600 });
    expect(made).toBeGreaterThan(50);
  });
});

it("reads a fighter a row, with its attacks, and keeps the rest in the notes", async () => {
  const { actors, messages } = await read(CSV, "d100");
  expect(messages).toEqual([]);
  expect(
    actors.map(({ items }) => items.map(({ name, system }: any) => [name, system.power, system.critical])),
  ).toEqual([
    [
      ["牙", 4, 10],
      ["尻尾", 2, 10],
    ],
    [["爪, 大", 12, 9]],
    [
      ["Knife", 3, 8],
      ["Sling", 1, 10],
    ],
  ]);
  expect(actors[1].system).toMatchObject({
    hp: { value: 1200, max: 1250 },
    stats: { agility: -10, dexterity: 25, strength: 0 },
    warrior: 3,
    bonus: { defence: 6 },
    notes: "<p>生息地: 沼</p>",
  });
});

it("reads d6 monsters, and fills the pools that the file lacks", async () => {
  const [wisp] = (await read(file("monsters-d6.tsv"), "d6")).actors;
  expect(wisp.system).toMatchObject({
    hp: { value: 9, max: 9 },
    vigour: { value: 7, max: null },
    rank: "back",
    parameters: { speed: 5, special: 3 },
    affinities: [
      { element: "火", multiplier: 0 },
      { element: "水", multiplier: 1.5 },
    ],
  });
  expect(wisp.items).toMatchObject([{ name: "体当たり", system: { skill: "weapon", level: 3, bonusDice: 2 } }]);
});

const utf8 = (text: string) => new TextEncoder().encode(text);
const separated = (sign: string) => CSV.replace(/,(?! )/g, sign);
it.each(
  Object.entries({
    Shift_JIS: new Uint8Array(Encoding.convert(Encoding.stringToCode(CSV), { to: "SJIS", from: "UNICODE" })),
    "UTF-16": new Uint8Array(Buffer.from(`\uFEFF${separated("\t")}`, "utf16le")),
    "a BOM and CRLF": utf8(`\uFEFF${CSV.replaceAll("\n", "\r\n")}`),
    "semicolons under a title": utf8(`Monsters, by name\n\n${separated(";")}`),
    "a code block round it": utf8(`\`\`\`csv\n${CSV}\`\`\`\n`),
    "scientific numbers": utf8(CSV.replace("1250", "1.25E+03")),
    "its columns reversed": utf8(
      CSV.replace(/.+/g, (row) =>
        row
          .split(/,(?! )/)
          .reverse()
          .join(),
      ),
    ),
    "empty rows": utf8(CSV.replaceAll("\n", "\n,,,\n\n")),
    "a repeated header": utf8(`${CSV}${CSV.split("\n")[0]}`),
    "full-width text": utf8(
      CSV.replace("HP,最大HP", "ｈｐ,最大　ＨＰ").replace("1200,1250,-10", '１２００,"1,250",−１０'),
    ),
    "dashes for a missing attack": utf8(CSV.replace("9,,,沼", "9,-,-,沼")),
  }),
)("gives the same fighters from a file with %s", async (_, bytes) => {
  expect(await read(bytes, "d100")).toEqual(await read(CSV, "d100"));
});

it("takes an attack's labels that come again as the next attack's", async () => {
  const [{ items }] = (await read("name,weapon,damage,weapon,damage\nA,Axe,5,Bow,3", "d100")).actors;
  expect(items.map(({ name, system }: any) => [name, system.power])).toEqual([
    ["Axe", 5],
    ["Bow", 3],
  ]);
});

it("leaves out a row with a bad cell, and says where it is", async () => {
  const { actors, messages } = await read(
    "Title\n\nname,HP,CL\nA,lots,9\nB,5,11\nC,1.5,9\n,5,9\nD,5,9,7\nE,5,9",
    "d100",
  );
  expect(actors.map(({ name }) => name)).toEqual(["E"]);
  expect(messages).toEqual([
    'Row 4, column B: HP: "lots" is not a number.',
    'Row 5, column C: CL: "11" is outside 2 to 10.',
    'Row 6, column B: HP: "1.5" is not a whole number.',
    "Row 7: It has no name.",
    expect.stringMatching(/^Row 8, column D: There is a value beyond/),
  ]);
});

it("refuses what it cannot read, with the cause", async () => {
  const said = (given: string | Uint8Array) => refusal(() => read(given, "d100"));
  expect((await read(`name,HP\n${"A,1\n".repeat(2000)}`, "d100")).actors).toHaveLength(2000);
  expect(await said(`name,HP\n${"A,1\n".repeat(2001)}`)).toContain("over 2000 rows");
  expect(await said(new Uint8Array(5 * 1024 * 1024 + 1))).toContain("over 5 MB");
  expect(await said('name,HP\n"A,1\nB,2')).toContain("Row 2: A quotation mark");
  expect(await said('{"kind":"character","data":{')).toContain("not valid JSON");
  expect(await said('{"kind":"character","data":{"status":7}}')).toContain('"data.status"');
  expect(await said("name,HP")).toContain("a row for each fighter");
});

it("reads a piece with the quirks of real ones, and keeps its text as text", async () => {
  const [{ name, system, items }] = (await read(` ${file("piece.json")}`, "d100", "character")).actors;
  expect(name).toBe("試作　花子");
  expect(system).toMatchObject({
    hp: { value: 17, max: 21 },
    mp: { value: 6, max: 6 },
    stats: { dexterity: 25, agility: -5 },
    counters: [{ name: "幸運", value: 3, max: 9 }],
  });
  expect(system.notes).toBe("<p>1</p><p>initiative: 2.5</p><p>&#60;b&#62;旅人&#60;/b&#62; &#38; 薬売り<br>二行目</p>");
  expect(items).toMatchObject([{ name: "仕込み杖", system: { power: 7 } }]);
});

it("prints actors from the command, warns on standard error, and fails with the cause", async () => {
  const run = (...args: string[]) =>
    spawnSync(process.execPath, ["dist/cli/senretsu.js", "import", ...args], { encoding: "utf8", env: { LANG: "en" } });
  const good = run("tests/exchange/files/monsters-d100.csv", "--game", "d100");
  expect([good.status, JSON.parse(good.stdout)]).toEqual([0, (await read(CSV, "d100")).actors]);
  expect(good.stderr).toContain("生息地");
  expect(run("package.json", "--game", "d6")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("not a Ccfolia piece"),
  });
  expect(run("package.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("--game d100|d6") });
});

it.each(["d100", "d6"] as const)("takes either game's word for a rank in %s", async (game) => {
  const { actors } = await read("名前,列\nA,後衛\nB,後列\nC,前衛", game);
  expect(actors.map(({ system }) => system.rank)).toEqual(["back", "back", "front"]);
});

it.each([
  ["武器,攻撃力,武器,攻撃力,CL", "1 1 2 2 2"],
  ["武器,CL,武器,武器,CL", "1 1 2 3 3"],
  ["武器,攻撃力,CL,武器,攻撃力", "1 1 1 2 2"],
  ["武器,武器,攻撃力,攻撃力", "1 2 1 2"],
  ["攻撃力,武器,攻撃力,CL,武器", "1 1 2 2 2"],
  ["武器1,攻撃力,武器2,攻撃力,CL", "1 1 2 2 2"],
  ["武器,攻撃力,武器2,武器2 攻撃力,CL", "1 1 2 2 1"],
  ["武器,防具,攻撃力,武器,防具,CL", "1 1 1 2 2 2"],
])("gives each label of %s to the item that it stands with", async (labels, numbers) => {
  const { suggested } = await readSource(`名前,${labels}\nA`, "d100");
  expect(suggested.slice(1).map((id) => id.split("/")[1])).toEqual(numbers.split(" "));
});

it.each(["\t", ","])("keeps a quotation mark that only starts a cell, with %j between cells", async (sign) => {
  const rows = ["name|HP|メモ", '"Big" Bob|5|"a\n""b"""', 'Rat|6|"Eek," it says'.replace(",", sign === "," ? "" : ",")];
  const { actors, messages } = await read(rows.join("\n").replaceAll("|", sign), "d100");
  expect([messages, actors.map(({ name }) => name)]).toEqual([[], ['"Big" Bob', "Rat"]]);
  expect(actors[0].system.notes).toBe("<p>a<br>&#34;b&#34;</p>");
});

it("does not let a lone quotation mark in copied cells swallow the rows up to the next one", async () => {
  const { actors } = await read('name\tHP\n"Big\t5\nRat\t6\nWorm 12"\t7', "d100");
  expect(actors.map(({ name }) => name)).toEqual(['"Big', "Rat", 'Worm 12"']);
});

it("works out a value that refers to others, and keeps a piece whose value cannot be read", async () => {
  const params = {
    回避: "{敏捷}+1",
    命中: "{基本}*2",
    AGI: "15",
    筋力: "10+2",
    防御力: "2d6+{AGI}",
    器用: "{知識}",
    知識: "{器用}",
  };
  const data = { name: "A", params: Object.entries(params).map(([label, value]) => ({ label, value })) };
  const { actors, messages } = await read(pieceText({ ...data, commands: "//基本=({AGI}+5)" }), "d100");
  expect(actors[0].system).toMatchObject({
    fixed: { evasion: 16, hit: 40 },
    stats: { agility: 15, strength: 12, dexterity: 0 },
    notes: "<p>防御力: 2d6+{AGI}</p><p>器用: {知識}</p><p>知識: {器用}</p>",
  });
  expect(messages).toEqual([
    'Piece 1: 防御力: "2d6+{AGI}" is not a number. It is kept in the notes.',
    expect.stringContaining("circle: 知識 → 器用 → 知識"),
    expect.stringContaining("circle: 器用 → 知識 → 器用"),
  ]);
});

it("does not take a spreadsheet's range or pair for arithmetic", async () => {
  const { actors, messages } = await read("名前,筋力\nA,10-15\nB,3/4\nC,15+2", "d100");
  expect([actors, messages.length]).toEqual([[], 3]);
});

it("reads each piece of a list by its own labels", async () => {
  const piece = (dexterity: string, weapon: string) => ({
    kind: "character",
    data: {
      name: "A",
      params: [
        { label: dexterity, value: "7" },
        { label: weapon, value: "Axe" },
        { label: "CL", value: "9" },
      ],
    },
  });
  const { actors, unmatched } = await read(JSON.stringify([piece("器用度", "武器"), piece("DEX", "武器名")]), "d100");
  expect([unmatched, actors[1].system, actors[1].items]).toEqual([[], actors[0].system, actors[0].items]);
});

it.each([
  ["d6", "d100"],
  ["d100", "d6"],
] as const)("says that the %s template is being read as %s", async (game, other) => {
  for (const t of [ja, en]) {
    const { messages } = await read(templateCsv(t, game), other);
    expect(messages[0]).toContain(`fit the ${game} game better`);
  }
});

it("says that a table is lying on its side", async () => {
  const said = await refusal(() => read("名前,スライム,オーク\nHP,5,20\nMP,0,0\n筋力,1,9", "d100"));
  expect(said).toContain("run down the first column");
});

it("knows the labels of console games' monster lists", async () => {
  const { actors, unmatched } = await read("なまえ,HP,⚔️攻撃力,🛡️守備力,すばやさ,Ex,💰GOLD\nA,8,9,5,4,3,2", "d100");
  expect([unmatched, actors[0].items[0].system.power]).toEqual([[], 9]);
  expect(actors[0].system).toMatchObject({ bonus: { defence: 5 }, stats: { agility: 4 }, xp: 3, money: 2 });
});

it("takes numbers under Attack for its power", async () => {
  const { actors, messages } = await read("name,hp,attack\nA,5,16\nB,5,-", "d100");
  expect([messages, actors.map(({ items }) => items.map(({ system }: any) => system.power))]).toEqual([[], [[16], []]]);
});

it.each(GAMES)("%s: makes no attack of labels that may be about the fighter", async (game) => {
  const { actors, unmatched } = await read("名前,HP,属性,命中修正,射程,Lv3\nA,5,風,2,10,魔法拡大", game);
  expect([actors[0].items, unmatched]).toEqual([[], ["属性", "命中修正", "射程", "Lv3"]]);
});
