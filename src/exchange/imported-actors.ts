// The rows of a source as actors, with what is wrong in each.
import { RULE_SETS } from "../rules";
import type { GameId } from "../rules/common/games";
import { letters } from "../text/numbers";
import type { ImportedCounter } from "./counters";
import { FORMATS } from "./games";
import type { Palette } from "./palette";
import type { Problem } from "./problems";
import { readCells, type RowInProgress } from "./row-cells";
import { lookupIn } from "./row-lookup";
import type { ImportSource, PieceParts, SourceRow } from "./sources/source";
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
  counters: ImportedCounter[];
  /** Plain text. */
  notes: string[];
  /** Only a piece has one. */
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

function checkPools({ game, row, imported: { fields }, problems }: RowInProgress): void {
  for (const pool of RULE_SETS[game].pools) {
    const value = fields[`${pool}.value`];
    const max = fields[`${pool}.max`];
    if (typeof value === "number" && typeof max === "number" && value > max)
      problems.push({ key: "Import.overMax", data: { value, max }, at: positionOf(row) });
  }
  if (row.piece && fields["hp.value"] === 0) problems.push({ key: "Import.noHpLeft", at: positionOf(row) });
}

const positionOf = ({ number, piece }: SourceRow): NonNullable<Problem["at"]> => ({
  row: number,
  isPiece: Boolean(piece),
});

/** What is wrong with the row as a whole. */
function checkRow({ row, assigned, imported, problems }: RowInProgress, labelCount: number): void {
  const at = positionOf(row);
  const extra = row.cells.findIndex((cell, column) => cell !== "" && column >= labelCount);
  if (extra >= 0) problems.push({ key: "Import.extraCell", at: { ...at, column: letters(extra) }, isError: true });
  const isBare = Object.keys(imported.fields).length === 0 && problems.length === 0;
  if (!row.cells[assigned.indexOf("name")]) problems.push({ key: "Import.noName", at, isError: !row.piece });
  else if (isBare) problems.push({ key: "Import.noStats", at });
}

function inItemOrder(game: GameId, items: readonly ImportedItem[]): ImportedItem[] {
  const types = FORMATS[game].items.map(({ type }) => type);
  return items.toSorted((a, b) => types.indexOf(a.type) - types.indexOf(b.type) || a.n - b.n);
}

function paletteOf(
  { assigned, diverted }: RowInProgress,
  { entries, commands, hasOurLines, extras }: PieceParts,
): Palette {
  const values = entries.map(({ column, ...entry }) => ({
    ...entry,
    target: diverted.get(column) ?? assigned[column] ?? "",
  }));
  return { text: commands, values, hasOurLines, extras: JSON.stringify(extras) };
}

function readRow(reading: RowInProgress, labels: readonly string[]): void {
  const { game, row, imported } = reading;
  readCells(reading, labels);
  const { name = "", ...fields } = imported.fields;
  imported.name = String(name);
  imported.fields = fields;
  imported.items = inItemOrder(game, imported.items);
  if (row.piece) imported.palette = paletteOf(reading, row.piece);
  checkPools(reading);
  checkRow(reading, labels.length);
}

/** `assigned` holds a target id for each label. A spreadsheet's row with a bad cell is left out whole. */
export function readActors(source: ImportSource, game: GameId, assigned = source.suggested): ImportResult {
  const { labels, rows, warnings } = source;
  const nameColumn = assigned.indexOf("name");
  const unmatched = new Set<number>();
  const result: ImportResult = { importedActors: [], problems: [...warnings], leftOut: 0, unmatched };
  if (nameColumn < 0 && source.kind === "spreadsheet")
    return { ...result, problems: [...warnings, { key: "Import.noNameColumn", isError: true }], leftOut: rows.length };
  for (const row of rows) {
    const name = row.cells[nameColumn] ?? "";
    if (!row.piece && TOTAL_ROW.test(fold(name))) {
      result.problems.push({ key: "Import.totalRow", data: { name }, at: { row: row.number } });
      continue;
    }
    const imported: ImportedActor = { name: "", fields: {}, items: [], counters: [], notes: [] };
    const problems: Problem[] = [];
    const lookup = lookupIn(game, row, labels, assigned);
    readRow({ game, row, assigned, lookup, imported, problems, unmatched, diverted: new Map() }, labels);
    result.problems.push(...problems);
    if (problems.some(({ isError }) => isError)) result.leftOut++;
    else result.importedActors.push(imported);
  }
  return result;
}
