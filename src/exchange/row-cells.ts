// Reads the cells of one row into an actor, cell by cell.
import type { GameId } from "../rules/common/games";
import { letters, readNumber } from "../text/numbers";
import { readCell, saysNone, splitPool } from "./cells";
import { FORMATS } from "./games";
import type { ImportedActor } from "./imported-actors";
import { INITIATIVE } from "./pieces";
import type { Problem } from "./problems";
import type { Slot } from "./slots";
import type { SourceRow } from "./source";
import type { FieldValues } from "./system-data";
import { type NthItem, slotOf, type Target, targetOf } from "./targets";

/** A row while it is read. `imported`, `problems` and `unmatched` are added to. */
export interface RowInProgress {
  game: GameId;
  row: SourceRow;
  isPiece: boolean;
  /** A target id for each column. */
  assigned: readonly string[];
  imported: ImportedActor;
  problems: Problem[];
  unmatched: Set<number>;
}

interface Cell {
  column: number;
  label: string;
  text: string;
}

function report({ row, isPiece, problems }: RowInProgress, { column }: Cell, problem: Problem): void {
  problems.push({ ...problem, at: { row: row.number, isPiece, column: letters(column) } });
}

function keepAsNote({ imported }: RowInProgress, { label, text }: Cell): void {
  imported.notes.push(label ? `${label}: ${text}` : text);
}

/** An item comes into being with its first value. */
function valuesOf(imported: ImportedActor, item: NthItem | undefined): FieldValues {
  if (!item) return imported.fields;
  const known = imported.items.find(({ type, n }) => type === item.type && n === item.n);
  if (known) return known.fields;
  const fields: FieldValues = {};
  imported.items.push({ ...item, fields });
  return fields;
}

function store(reading: RowInProgress, cell: Cell, { path, item }: Target, slot: Slot): void {
  const values = valuesOf(reading.imported, item);
  const read = readCell(slot, cell.label, cell.text);
  if ("problem" in read) return report(reading, cell, { ...read.problem, isError: true });
  const contradicts = path in values && values[path] !== read.value;
  if (contradicts) return report(reading, cell, { key: "Import.twice", data: { label: cell.label }, isError: true });
  values[path] = read.value;
}

function readUnmatched(reading: RowInProgress, cell: Cell): void {
  const { game, isPiece, imported, unmatched } = reading;
  // An exported piece's initiative only repeats a stat.
  const isInitiative = isPiece && cell.label === INITIATIVE;
  if (isInitiative && readNumber(cell.text) === imported.fields[FORMATS[game].orderStat]) return;
  unmatched.add(cell.column);
  keepAsNote(reading, cell);
}

/** Dashes fill the columns of an attack that a monster lacks. */
function hasItem({ row, assigned }: RowInProgress, { type, n }: NthItem): boolean {
  const ofItem = row.cells.filter((_, column) => assigned[column]?.startsWith(`${type}/${n}/`));
  return ofItem.some((text) => text !== "" && !saysNone(text));
}

/** A dash, or the word for none. Where it can stand for no value, it counts as an empty cell. */
function readNone(reading: RowInProgress, cell: Cell, target: Target, slot: Slot): void {
  if (target.item && !hasItem(reading, target.item)) return;
  const { label, text } = cell;
  if (slot.kind === "choice" && slot.choices.includes("none")) store(reading, { ...cell, text: "none" }, target, slot);
  else if (slot.kind === "flag" || (slot.kind === "number" && slot.nullable)) store(reading, cell, target, slot);
  else if (slot.kind === "number") report(reading, cell, { key: "Import.dash", data: { label, text } });
}

/** A pool's cell can hold its maximum too. A piece can give any number a maximum, which is then dropped. */
function readValue(reading: RowInProgress, cell: Cell, target: Target, slot: Slot): void {
  const isPool = target.path.endsWith(".value");
  const mayBePair = slot.kind === "number" && (isPool || reading.isPiece);
  const [value, max] = mayBePair ? splitPool(cell.text) : [cell.text];
  store(reading, { ...cell, text: value }, target, slot);
  if (!isPool || max === undefined) return;
  const ofMaximum = { ...target, path: target.path.replace(/value$/, "max") };
  store(reading, { ...cell, text: max }, ofMaximum, slotOf(reading.game, ofMaximum) ?? slot);
}

function readFilled(reading: RowInProgress, cell: Cell): void {
  const { label, text } = cell;
  const target = targetOf(reading.assigned[cell.column] ?? "");
  const slot = target && slotOf(reading.game, target);
  if (!target || !slot) return readUnmatched(reading, cell);
  if (target.path === "notes") return keepAsNote(reading, { ...cell, label: "" });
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

export function readCells(reading: RowInProgress, labels: readonly string[]): void {
  for (const [column, label] of labels.entries()) {
    const text = reading.row.cells[column] ?? "";
    if (text !== "") readFilled(reading, { column, label, text });
  }
}
