// Reads the cells of one row into an actor, cell by cell.
import { same } from "../rules/common/equality";
import type { GameId } from "../rules/common/games";
import { MAX_TEXT } from "../rules/common/schemas";
import { letters, readNumber } from "../text/numbers";
import { readCell, saysNone, splitPool, workedOut } from "./cells";
import type { Lookup } from "./chat/references";
import { COUNTER_NUMBER, COUNTERS } from "./counters";
import { FORMATS } from "./games";
import type { ImportedActor } from "./imported-actors";
import { matchLabel } from "./labels";
import type { Problem } from "./problems";
import type { Shape, Slot } from "./slots";
import { INITIATIVE } from "./sources/pieces";
import type { SourceRow } from "./sources/source";
import type { CellValue, FieldValues } from "./system-data";
import { type NthItem, slotOf, type Target, targetOf } from "./targets";

/** A row while it is read. `imported`, `problems`, `unmatched` and `diverted` are added to. */
export interface RowInProgress {
  game: GameId;
  row: SourceRow;
  /** A target id for each column. */
  assigned: readonly string[];
  /** For a cell that refers to others. */
  lookup: Lookup;
  imported: ImportedActor;
  problems: Problem[];
  /** The columns that were not understood, in any row. */
  unmatched: Set<number>;
  /** The columns of this row that did not go where they were assigned, with the target id of where they did, if any. */
  diverted: Map<number, string>;
}

interface Cell {
  column: number;
  label: string;
  text: string;
}

function report({ row, problems }: RowInProgress, { column }: Cell, problem: Problem): void {
  problems.push({ ...problem, at: { row: row.number, isPiece: Boolean(row.piece), column: letters(column) } });
}

function keepAsNote({ imported, diverted }: RowInProgress, { column, label, text }: Cell): void {
  imported.notes.push(label ? `${label}: ${text}` : text);
  diverted.set(column, "");
}

/** A row is left out, since its file can be mended. A piece was made for another tool, and only loses the value. */
function refuse(reading: RowInProgress, cell: Cell, problem: Problem): void {
  const isPiece = Boolean(reading.row.piece);
  report(reading, cell, { ...problem, isError: !isPiece, isNoted: isPiece });
  keepAsNote(reading, cell);
}

/** Null if the cell was refused. */
function valuesIn(reading: RowInProgress, cell: Cell, parts: [Shape, string][]): CellValue[] | null {
  const values: CellValue[] = [];
  for (const [shape, part] of parts) {
    const text = shape.kind === "number" ? workedOut(part, reading.lookup, Boolean(reading.row.piece)) : part;
    const read = typeof text === "string" ? readCell(shape, cell.label, text) : { problem: text };
    if ("problem" in read) {
      refuse(reading, cell, read.problem);
      return null;
    }
    values.push(read.value);
  }
  return values;
}

const heldBy = ({ imported }: RowInProgress, item: NthItem | undefined): FieldValues | undefined =>
  item ? imported.items.find(({ type, n }) => type === item.type && n === item.n)?.fields : imported.fields;

/** An item comes into being with its first value. */
function store(reading: RowInProgress, cell: Cell, item: NthItem | undefined, given: FieldValues): void {
  const held = heldBy(reading, item);
  const contradicts = Object.entries(given).some(([path, value]) => held && path in held && !same(held[path], value));
  if (contradicts) refuse(reading, cell, { key: "Import.twice", data: { label: cell.label } });
  else if (held) Object.assign(held, given);
  else if (item) reading.imported.items.push({ ...item, fields: given });
}

/** The stat that the cell only says again, as an exported piece's initiative does, or a second label for it. */
function repeatedPath(
  { game, row, imported, lookup }: RowInProgress,
  { column, label, text }: Cell,
): string | undefined {
  const isInitiative = label === INITIATIVE && row.piece?.entries.every((entry) => entry.column !== column);
  const target: Target | null = isInitiative ? { path: FORMATS[game].orderStat } : matchLabel(game, label);
  const plain = workedOut(text, lookup, Boolean(row.piece));
  const number = typeof plain === "string" ? readNumber(plain) : null;
  return target && !target.item && number !== null && imported.fields[target.path] === number ? target.path : undefined;
}

function readUnmatched(reading: RowInProgress, cell: Cell): void {
  const repeated = repeatedPath(reading, cell);
  if (repeated) return void reading.diverted.set(cell.column, repeated);
  reading.unmatched.add(cell.column);
  keepAsNote(reading, cell);
}

function readCounter(reading: RowInProgress, cell: Cell): void {
  const name = cell.label;
  if (name.length > MAX_TEXT) return readUnmatched(reading, cell);
  const parts = splitPool(cell.text).map((part): [Shape, string] => [COUNTER_NUMBER, part ?? ""]);
  const [value, max] = (valuesIn(reading, cell, parts) ?? []) as (number | undefined)[];
  if (value !== undefined) reading.imported.counters.push({ name, value, max });
}

/** A pool's cell can hold its maximum too. A status can give any number a maximum, which the sheet has no place for. */
function readValue(reading: RowInProgress, cell: Cell, { path, item }: Target, slot: Slot): void {
  const isPool = path.endsWith(".value");
  const isStatus = reading.row.piece?.entries.some(({ column, max }) => column === cell.column && max);
  const [text, max] = slot.kind === "number" && (isPool || isStatus) ? splitPool(cell.text) : [cell.text];
  const parts: [path: string, text: string][] = [[path, text]];
  if (isPool && max !== undefined) parts.push([path.replace(/value$/, "max"), max]);
  const shaped = parts.map(([at, part]): [Shape, string] => [slotOf(reading.game, { path: at, item }) ?? slot, part]);
  const values = valuesIn(reading, cell, shaped);
  if (values) store(reading, cell, item, Object.fromEntries(parts.map(([at], index) => [at, values[index] ?? null])));
}

/** Dashes fill the columns of an attack that a monster lacks. */
function hasItem({ row, assigned }: RowInProgress, { type, n }: NthItem): boolean {
  const ofItem = row.cells.filter((_, column) => assigned[column]?.startsWith(`${type}/${n}/`));
  return ofItem.some((text) => text !== "" && !saysNone(text));
}

/** A dash, or the word for none. Where it can stand for no value, it counts as an empty cell. */
function readNone(reading: RowInProgress, cell: Cell, target: Target, slot: Slot): void {
  const { column, label, text } = cell;
  const isMeant = !target.item || hasItem(reading, target.item);
  if (isMeant && slot.kind === "choice" && slot.choices.includes("none"))
    return readValue(reading, { ...cell, text: "none" }, target, slot);
  // A piece that has no maximum says nothing of the sheet's.
  const isPiecesMaximum = reading.row.piece !== undefined && target.path.endsWith(".max");
  const canBeBlank = slot.kind === "number" && slot.nullable && !isPiecesMaximum;
  if (isMeant && (slot.kind === "flag" || canBeBlank)) return readValue(reading, cell, target, slot);
  if (isMeant && slot.kind === "number") report(reading, cell, { key: "Import.dash", data: { label, text } });
  reading.diverted.set(column, "");
}

function readMatched(reading: RowInProgress, cell: Cell, target: Target, slot: Slot): void {
  const { label, text } = cell;
  if (target.path === "notes") return keepAsNote(reading, { ...cell, label: "" });
  if (target.path === COUNTERS) return saysNone(text) && !reading.row.piece ? undefined : readCounter(reading, cell);
  const isName = target.path === "name";
  if (isName && target.item && readNumber(text) !== null) {
    report(reading, cell, { key: "Import.numberAsName", data: { label, text } });
    return keepAsNote(reading, cell);
  }
  // An actor may well be called "None".
  const isActorName = isName && !target.item;
  if (saysNone(text) && !isActorName) readNone(reading, cell, target, slot);
  else readValue(reading, cell, target, slot);
}

/** A piece is read in its own order, though its columns are shared. */
function columnsOf({ cells, piece }: SourceRow): number[] {
  return [...new Set([...(piece?.entries.map(({ column }) => column) ?? []), ...cells.keys()])];
}

export function readCells(reading: RowInProgress, labels: readonly string[]): void {
  for (const column of columnsOf(reading.row).filter((each) => each < labels.length)) {
    const cell = { column, label: labels[column] ?? "", text: reading.row.cells[column] ?? "" };
    if (cell.text === "") continue;
    const target = targetOf(reading.assigned[column] ?? "");
    const slot = target && slotOf(reading.game, target);
    if (target && slot) readMatched(reading, cell, target, slot);
    else readUnmatched(reading, cell);
  }
}
