// Reads an .xlsx workbook: the sheet whose labels fit best.
import { strFromU8, strToU8, type Unzipped, zipSync } from "fflate";
import readWorkbook, { type Sheet } from "read-excel-file/universal";
import type { GameId } from "../../rules/common/games";
import { MAX_LABELS, MAX_ROWS, Unreadable } from "../problems";
import type { ImportSource, SourceRow } from "./source";
import { candidatesIn, likeliest, tableSource } from "./table";

/** The library fills the whole rectangle up to the last value, so one stray cell could take all the memory. */
const MAX_AREA = 10 * MAX_ROWS * MAX_LABELS;
const FILLED_CELL = /<(?:\w+:)?c\s[^<>]{0,200}?\br="([A-Z]+)(\d+)"[^<>]{0,200}(?<!\/)>/g;
const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]{0,200}?\bt=)"e"/g;
const FORMULA_ALONE = /<c r="(\w+)"(?: s="\d+")?><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g;

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);

function areaOf(xml: string): number {
  let [columns, rows] = [0, 0];
  for (const [, letters = "", row] of xml.matchAll(FILLED_CELL)) {
    columns = Math.max(columns, columnNumber(letters));
    rows = Math.max(rows, Number(row));
  }
  return columns * rows;
}

/**
 * The library reads an error such as #REF! as an empty cell, and so a formula that a program has saved without its
 * result. Either would silently take a default. As text, they are reported.
 */
const withFaultsAsText = (xml: string): string =>
  xml.replace(ERROR_TYPE, '$1"str"').replace(FORMULA_ALONE, '<c r="$1" t="str"><v>=$2</v></c>');

function repacked(parts: Unzipped): Uint8Array {
  const mended: Unzipped = {};
  let area = 0;
  for (const [path, bytes] of Object.entries(parts)) {
    const xml = strFromU8(bytes);
    area += areaOf(xml);
    mended[path] = strToU8(withFaultsAsText(xml));
  }
  if (area > MAX_AREA) throw new Unreadable({ key: "Import.strayCell" });
  return zipSync(mended, { level: 0 });
}

/** As the spreadsheet shows it: a sum such as 0.1 + 0.2 is stored with more digits. */
function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "";
  return typeof value === "number" ? String(Number(value.toPrecision(15))) : String(value ?? "").trim();
}

function rowsOf({ data }: Sheet): SourceRow[] {
  const filled = [...data.entries()].filter(([, row]) => row.some((value) => value !== null));
  return filled.map(([index, row]) => ({ number: index + 1, cells: row.map(cellText) }));
}

async function sheetsOf(parts: Unzipped): Promise<Sheet[]> {
  const workbook = repacked(parts);
  try {
    return await readWorkbook(workbook.buffer as ArrayBuffer);
  } catch (error) {
    throw new Unreadable({ key: "Import.badWorkbook", data: { cause: (error as Error).message } });
  }
}

/** `parts` are the XML files of the zip. */
export async function readXlsx(parts: Unzipped, game: GameId): Promise<ImportSource> {
  const sheets = (await sheetsOf(parts)).map((each) => ({ name: each.sheet, rows: rowsOf(each) }));
  const candidates = sheets.flatMap((sheet) => candidatesIn(game, sheet, sheet.rows));
  const best = likeliest(candidates);
  const source = tableSource(game, best, best.from.rows);
  const others = sheets.filter((sheet) => sheet !== best.from && sheet.rows.length > 0).map(({ name }) => name);
  const data = { name: best.from.name, others: others.join(", ") };
  return others.length > 0 ? { ...source, warnings: [{ key: "Import.otherSheets", data }] } : source;
}
