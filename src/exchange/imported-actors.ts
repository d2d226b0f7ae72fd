// The rows of a source as actors, with what is wrong in each.
import { RULE_SETS } from "../rules";
import type { GameId } from "../rules/common/games";
import { letters } from "../text/numbers";
import { splitPool } from "./cells";
import { FORMATS } from "./games";
import type { Palette } from "./palette";
import type { Problem } from "./problems";
import { readCells, type RowInProgress } from "./row-cells";
import type { ImportSource, SourceRow } from "./source";
import type { FieldValues } from "./system-data";
import type { NthItem } from "./targets";
import { fold } from "./words";

export interface ImportedItem extends NthItem {
  fields: FieldValues;
}

/** An actor as it was read, before any defaults. */
export interface ImportedActor {
  name: string;
  fields: FieldValues;
  items: ImportedItem[];
  /** Plain text. */
  notes: string[];
  palette?: Palette;
}

export interface ImportResult {
  importedActors: ImportedActor[];
  problems: Problem[];
  /** How many rows an error has kept out. */
  leftOut: number;
  /** The columns that were not understood, and have put something in the notes. */
  unmatched: Set<number>;
}

const TOTAL_ROW = /^(合計|総計|小計|平均|total|totals|subtotal|sum|average)$/;

/** A pool that is given one number is full. */
function completePools({ game, row, isPiece, imported: { fields }, problems }: RowInProgress): void {
  for (const pool of RULE_SETS[game].pools) {
    const value = fields[`${pool}.value`];
    const max = fields[`${pool}.max`];
    if (typeof value === "number" && max === undefined) fields[`${pool}.max`] = value;
    if (typeof max === "number" && value === undefined) fields[`${pool}.value`] = max;
    if (typeof value === "number" && typeof max === "number" && value > max)
      problems.push({ key: "Import.overMax", data: { value, max }, at: { row: row.number, isPiece } });
  }
}

/** What is wrong with the row as a whole. */
function checkRow({ row, isPiece, assigned, imported, problems }: RowInProgress, labelCount: number): void {
  const at = { row: row.number, isPiece };
  const extra = row.cells.findIndex((cell, column) => cell !== "" && column >= labelCount);
  if (extra >= 0) problems.push({ key: "Import.extraCell", at: { ...at, column: letters(extra) }, isError: true });
  const isBare = Object.keys(imported.fields).length === 0 && problems.length === 0;
  if (!row.cells[assigned.indexOf("name")]) problems.push({ key: "Import.noName", at, isError: !isPiece });
  else if (isBare) problems.push({ key: "Import.noStats", at });
}

function inItemOrder(game: GameId, items: readonly ImportedItem[]): ImportedItem[] {
  const types = FORMATS[game].items.map(({ type }) => type);
  return items.toSorted((a, b) => types.indexOf(a.type) - types.indexOf(b.type) || a.n - b.n);
}

function paletteOf(
  { cells, palette = "" }: SourceRow,
  labels: readonly string[],
  assigned: readonly string[],
): Palette {
  const values = labels.map((label, column) => {
    const [text] = splitPool(cells[column] ?? "");
    return { label, text, target: assigned[column] ?? "" };
  });
  return {
    text: palette,
    values: values.filter(({ text, target }) => text && target !== "notes" && target !== "name"),
  };
}

function readRow(reading: RowInProgress, labels: readonly string[]): void {
  const { game, row, assigned, imported } = reading;
  readCells(reading, labels);
  const { name = "", ...fields } = imported.fields;
  imported.name = String(name);
  imported.fields = fields;
  imported.items = inItemOrder(game, imported.items);
  if (row.palette) imported.palette = paletteOf(row, labels, assigned);
  completePools(reading);
  checkRow(reading, labels.length);
}

/** `assigned` holds a target id for each label. A row with a bad cell is left out whole. */
export function readActors(source: ImportSource, game: GameId, assigned: readonly string[]): ImportResult {
  const isPiece = source.kind === "pieces";
  const nameColumn = assigned.indexOf("name");
  const result: ImportResult = { importedActors: [], problems: [], leftOut: 0, unmatched: new Set() };
  if (nameColumn < 0 && !isPiece)
    return { ...result, problems: [{ key: "Import.noNameColumn", isError: true }], leftOut: source.rows.length };
  for (const row of source.rows) {
    const name = row.cells[nameColumn] ?? "";
    if (!isPiece && TOTAL_ROW.test(fold(name))) {
      result.problems.push({ key: "Import.totalRow", data: { name }, at: { row: row.number } });
      continue;
    }
    const imported: ImportedActor = { name: "", fields: {}, items: [], notes: [] };
    const problems: Problem[] = [];
    readRow({ game, row, isPiece, assigned, imported, problems, unmatched: result.unmatched }, source.labels);
    result.problems.push(...problems);
    if (problems.some(({ isError }) => isError)) result.leftOut++;
    else result.importedActors.push(imported);
  }
  return result;
}
