import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, it, onTestFinished } from "vitest";
import { readPalette } from "../../src/exchange/palette-lines";
import { file, read, refusal, sheetOf } from "./read";
import { type Cell, workbookOf, zipOf } from "./workbook";

const XML = file("udonarium.xml");
const CSV = file("monsters-d100.csv");
const ROWS = Papa.parse<Cell[]>(CSV.trim(), { dynamicTyping: true }).data;
const MEGABYTE = 1024 * 1024;

const said = (given: string | Uint8Array) => refusal(() => read(given, "d100"));

it("reads a Udonarium character, with its palette", async () => {
  const { actors, messages, unmatched } = await read(XML, "d100");
  expect([messages, unmatched, actors[0].name]).toEqual([[], [], "旅の剣士 & 犬"]);
  expect(actors[0].system).toMatchObject({
    hp: { value: 17, max: 21 },
    mp: { value: 6, max: 6 },
    counters: [{ name: "矢", value: 3, max: 12 }],
    stats: { dexterity: 25, agility: 10 },
    fixed: { evasion: 15 },
    notes: "<p>一行目<br>&#60;二行目&#62;</p>",
  });
  const { rollable } = readPalette(sheetOf("d100", actors[0]));
  expect(rollable.map(({ text }) => text)).toEqual(["1D100+25+2+3>=50", ":矢-1"]);
});

it.each(["data.xml", "fly_data.xml", "剣士/剣士.xml"])(
  "finds it in a zip as %s, past a large picture",
  async (name) => {
    const zip = zipOf({ "a.png": new Uint8Array(6 * MEGABYTE), "imagetag.xml": "<list/>", [name]: XML });
    expect(await read(zip, "d100")).toEqual(await read(XML, "d100"));
  },
);

it("reads every character of a saved room, and not its chat", async () => {
  const character = XML.replace(/^<\?.*/, "");
  const room = `<room><game-table/>${character}<card/>${character.replace("旅の剣士", "別の剣士")}</room>`;
  const { actors } = await read(zipOf({ "data.xml": room, "chat.xml": "x".repeat(6 * MEGABYTE) }), "d100");
  expect(actors.map(({ name }) => name)).toEqual(["旅の剣士 & 犬", "別の剣士 & 犬"]);
});

it("reads a workbook as it does the same CSV, from the sheet that has the labels", async () => {
  const titled = [["魔物の一覧"], [], ...ROWS.map((row) => [null, ...row])];
  const { messages, ...rest } = await read(workbookOf({ 表紙: [["第一話"]], 魔物: titled, 空: [] }), "d100");
  expect({ ...rest, messages: [] }).toEqual(await read(CSV, "d100"));
  expect(messages).toEqual([expect.stringMatching(/“魔物” is read, and not: 表紙\./)]);
});

it("takes a formula's result, and reports an error, a date or a formula without one with its cell", async () => {
  const rows: Cell[][] = [
    ["名前", "HP"],
    ["A", { xml: "><f>0.1*30</f><v>3.0000000000000004</v>" }],
    ["B", { xml: 't="e"><f>X1</f><v>#REF!</v>' }],
    ["C", { xml: 's="1"><v>46376</v>' }],
    ["D", { xml: 's="0"><f>B2*2</f><v />' }],
  ];
  const { actors, messages } = await read(workbookOf({ 魔物: rows }), "d100");
  expect(actors).toMatchObject([{ name: "A", system: { hp: { value: 3, max: 3 } } }]);
  expect(messages).toEqual([
    'Row 3, column B: HP: "#REF!" is not a number.',
    'Row 4, column B: HP: "2026-12-20" is not a number.',
    'Row 5, column B: HP: "=B2*2" is not a number.',
  ]);
});

it("holds its limits against what a zip unpacks to", async () => {
  const padding = " ".repeat(3 * MEGABYTE);
  expect(await said(zipOf({ "a.xml": XML + padding, "b.xml": XML + padding }))).toContain(
    "Unpacked, its data is over 5 MB",
  );
  expect(await said(workbookOf({ a: padding + padding }))).toContain("Unpacked, its data is over 5 MB");
  expect(await said(workbookOf({ a: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }))).toContain("very far");
  expect(await said(workbookOf({ a: [["名前"], ...Array(2001).fill(["A"])] }))).toContain("over 2000 rows");
});

it.each([
  [".xls", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0xa1)],
  ["PDF", Buffer.from("%PDF-1.7")],
  ["picture", Uint8Array.of(0x89, 0x50, 0x4e, 0x47)],
  [".ods", zipOf({ "META-INF/manifest.xml": "<a/>", "content.xml": "<a/>" })],
  ["Word", zipOf({ "word/document.xml": "<a/>" })],
  ["Ccfolia room", zipOf({ "__data.json": "{}" })],
  ["zip, but holds no Udonarium character", zipOf({ "a.csv": CSV })],
  ["zip is damaged", zipOf({ "data.xml": XML }).slice(0, 99)],
  ["workbook is damaged", zipOf({ "xl/workbook.xml": CSV })],
  ["HTML", "<!DOCTYPE html><table><tr><td>名前"],
  ["XML, but holds no Udonarium character", '<?xml version="1.0"?><card-stack/>'],
  ["not valid XML", XML.slice(0, 400)],
  ["not valid XML", XML.replace('17" name="HP">', `$&${"<data>".repeat(20_000)}${"</data>".repeat(20_000)}`)],
  ["Foundry actor", '{"name":"A","type":"d6Monster","system":{}}'],
])("names what it does not read: %s", async (name, given) => {
  expect(await said(given)).toContain(name);
});

it("imports a workbook and a Udonarium zip from the command", async () => {
  const folder = mkdtempSync(join(tmpdir(), "senretsu-import-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (name: string, bytes: Uint8Array) => {
    writeFileSync(join(folder, name), bytes);
    const args = ["dist/cli/senretsu.js", "import", join(folder, name), "--game", "d100"];
    return JSON.parse(spawnSync(process.execPath, args, { encoding: "utf8", env: { LANG: "en" } }).stdout);
  };
  expect(run("a.xlsx", workbookOf({ 魔物: ROWS }))).toEqual((await read(CSV, "d100")).actors);
  expect(run("a.zip", zipOf({ "data.xml": XML }))).toEqual((await read(XML, "d100", "character")).actors);
});
