import { spawnSync } from "node:child_process";
import Encoding from "encoding-japanese";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { actorData, actorUpdate } from "../../src/exchange/actors";
import { readActors } from "../../src/exchange/imported-actors";
import { labelOf, matchLabel, matchLabels } from "../../src/exchange/labels";
import { previewOf } from "../../src/exchange/preview";
import { problemText, Unreadable } from "../../src/exchange/problems";
import { readSource, textOf } from "../../src/exchange/source";
import { assignable, idOf, slotOf } from "../../src/exchange/targets";
import { templateCsv } from "../../src/exchange/templates";
import { GAMES } from "../../src/rules/common/games";
import { en, ja } from "../translators";
import { file, MODELS, read } from "./read";

const CSV = file("monsters-d100.csv");

/** The models clamp, round and drop as they clean, so data that comes back the same was valid. */
function expectAccepted(actor: any) {
  expect(actor.name.trim()).not.toBe("");
  // No import sets a figure, so the model gives it the default.
  const figure = { img: "", size: "medium", mirrored: false };
  expect(new MODELS.Actor[actor.type](structuredClone(actor.system)).toObject()).toEqual({ ...actor.system, figure });
  for (const { name, type, system } of actor.items) {
    expect(name.trim()).not.toBe("");
    expect(new MODELS.Item[type](structuredClone(system)).toObject()).toEqual(system);
  }
}

function refusal(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    if (error instanceof Unreadable) return problemText(en, error.problem);
    throw error;
  }
  return "not refused";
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

  it("imports its template cleanly, and marks it as UTF-8 for Excel", () => {
    for (const t of [ja, en]) {
      const bytes = new TextEncoder().encode(templateCsv(t, game));
      expect([...bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
      expect(matchLabels(game, readSource(textOf(bytes), game).labels)).not.toContain("");
      const { actors, messages } = read(textOf(bytes), game);
      expect([actors.length, actors[0].items.length, messages]).toEqual([1, 1, []]);
      expectAccepted(actors[0]);
    }
  });

  it("gives fighters that the models accept, or a refusal, for any input", () => {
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
    );
    const cell = fc.oneof({ arbitrary: small, weight: 5 }, { arbitrary: odd, weight: 3 }, fc.string());
    const pairs = fc.array(fc.tuple(label, cell), { maxLength: 6 });
    const table = pairs.map((all) => `name,${all.map(([head]) => head)}\nA,${all.map(([, text]) => text)}`);
    const entries = pairs.map((all) => all.map(([label, value]) => ({ label, value })));
    const data = fc.record({ name: fc.oneof(cell, fc.jsonValue()), params: entries, commands: fc.string() });
    const piece = data.map((data) => JSON.stringify({ kind: "character", data }));
    const bytes = fc.oneof(
      fc.uint8Array(),
      fc.oneof(table, table, piece, fc.json()).map((text) => new TextEncoder().encode(text)),
    );
    let made = 0;
    const property = fc.property(bytes, fc.constantFrom("character" as const, "monster" as const), (given, role) => {
      const said = refusal(() => {
        const source = readSource(textOf(given), game);
        const assigned = matchLabels(game, source.labels);
        const result = readActors(source, game, assigned);
        previewOf(ja, game, source, assigned, result);
        expect(result.importedActors.length + result.problems.length).toBeGreaterThan(0);
        for (const imported of result.importedActors) expectAccepted(actorData(en, imported, game, role));
        made += result.importedActors.length;
      });
      expect(said).not.toBe("");
    });
    fc.assert(property, { seed: 9, numRuns: 600 });
    expect(made).toBeGreaterThan(50);
  });
});

it("reads a fighter a row, with its attacks, and keeps the rest in the notes", () => {
  const { actors, messages } = read(CSV, "d100");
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

it("reads d6 monsters, and fills the pools that the file lacks", () => {
  const [wisp] = read(file("monsters-d6.tsv"), "d6").actors;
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
)("gives the same fighters from a file with %s", (_, bytes) => {
  expect(read(textOf(bytes), "d100")).toEqual(read(CSV, "d100"));
});

it("takes an attack's labels that come again as the next attack's", () => {
  const [{ items }] = read("name,weapon,damage,weapon,damage\nA,Axe,5,Bow,3", "d100").actors;
  expect(items.map(({ name, system }: any) => [name, system.power])).toEqual([
    ["Axe", 5],
    ["Bow", 3],
  ]);
});

it("leaves out a row with a bad cell, and says where it is", () => {
  const { actors, messages } = read("Title\n\nname,HP,CL\nA,lots,9\nB,5,11\nC,1.5,9\n,5,9\nD,5,9,7\nE,5,9", "d100");
  expect(actors.map(({ name }) => name)).toEqual(["E"]);
  expect(messages).toEqual([
    'Row 4, column B: HP: "lots" is not a number.',
    'Row 5, column C: CL: "11" is outside 2 to 10.',
    'Row 6, column B: HP: "1.5" is not a whole number.',
    "Row 7: It has no name.",
    expect.stringMatching(/^Row 8, column D: There is a value beyond/),
  ]);
});

it("refuses what it cannot read, with the cause", () => {
  const said = (text: string) => refusal(() => read(text, "d100"));
  expect(read(`name,HP\n${"A,1\n".repeat(2000)}`, "d100").actors).toHaveLength(2000);
  expect(said(`name,HP\n${"A,1\n".repeat(2001)}`)).toContain("over 2000 rows");
  expect(refusal(() => textOf(new Uint8Array(5 * 1024 * 1024 + 1)))).toContain("over 5 MB");
  expect(said('name,HP\n"A,1\nB,2')).toContain("Row 2: A quotation mark");
  expect(said('{"kind":"character","data":{')).toContain("not valid JSON");
  expect(said('{"kind":"character","data":{"status":7}}')).toContain('"data.status"');
  expect(said(textOf(zipSync({ "xl/workbook.xml": utf8(CSV) }, { mtime: "2020-01-01" })))).toContain(
    "Save a workbook as CSV",
  );
  expect(said("name,HP")).toContain("a row for each fighter");
});

it("reads a piece with the quirks of real ones, and keeps its text as text", () => {
  const [{ name, system, items }] = read(` ${file("piece.json")}`, "d100", "character").actors;
  expect(name).toBe("試作　花子");
  expect(system).toMatchObject({
    hp: { value: 17, max: 21 },
    mp: { value: 6, max: 6 },
    stats: { dexterity: 25, agility: -5 },
  });
  expect(system.notes).toBe(
    "<p>幸運: 3/9</p><p>1</p><p>initiative: 2.5</p><p>&#60;b&#62;旅人&#60;/b&#62; &#38; 薬売り<br>二行目</p>",
  );
  expect(items).toMatchObject([{ name: "仕込み杖", system: { power: 7 } }]);
});

it("updates a sheet with only what is given, and lets a d6 maximum follow its formula", () => {
  const [imported] = read("name,HP,体力,好物\nA,10/15,5,<飴>", "d6").importedActors;
  const stored = { ...new MODELS.Actor.d6Character({}).toObject(), notes: "<p>好物: &lt;飴&gt;</p>" };
  expect(actorUpdate(imported!, "d6", "character", stored)).toEqual({
    name: "A",
    flags: {},
    system: { hp: { value: 10, max: null }, parameters: { stamina: 5 }, notes: stored.notes },
  });
});

it("prints actors from the command, warns on standard error, and fails with the cause", () => {
  const run = (...args: string[]) =>
    spawnSync(process.execPath, ["dist/cli/senretsu.js", "import", ...args], { encoding: "utf8", env: { LANG: "en" } });
  const good = run("tests/exchange/files/monsters-d100.csv", "--game", "d100");
  expect([good.status, JSON.parse(good.stdout)]).toEqual([0, read(CSV, "d100").actors]);
  expect(good.stderr).toContain("生息地");
  expect(run("package.json", "--game", "d6")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("not a Ccfolia piece"),
  });
  expect(run("package.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("--game d100|d6") });
});

it.each(["d100", "d6"] as const)("takes either game's word for a rank in %s", (game) => {
  const { actors } = read("名前,列\nA,後衛\nB,後列\nC,前衛", game);
  expect(actors.map(({ system }) => system.rank)).toEqual(["back", "back", "front"]);
});
