// Reads Ccfolia's pieces.
import * as v from "valibot";
import { readNumber } from "../text/numbers";
import { checkShape, Unreadable } from "./problems";
import type { ImportSource, SourceRow } from "./source";

// Character sheet sites write numbers as strings, strings as numbers, and null for either.
const text = v.pipe(
  v.nullish(v.union([v.string(), v.number(), v.boolean()]), ""),
  v.transform((value) => String(value).replace(/\r\n?/g, "\n").trim()),
);
const entries = v.nullish(v.array(v.object({ label: text, value: text, max: text })), []);
const PIECE = v.object({
  kind: v.pipe(text, v.toLowerCase(), v.value("character")),
  data: v.object({
    name: text,
    memo: text,
    externalUrl: text,
    commands: text,
    initiative: text,
    status: entries,
    params: entries,
  }),
});

type PieceData = v.InferOutput<typeof PIECE>["data"];

export const INITIATIVE = "initiative";

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Unreadable({ key: "Import.badJson", data: { cause: (error as Error).message } });
  }
}

function dataOf(piece: unknown, row: number): PieceData {
  const result = v.safeParse(PIECE, piece, { abortEarly: true });
  if (result.success) return result.output.data;
  const path = v.getDotPath(result.issues[0]) ?? "kind";
  throw new Unreadable({ key: "Import.notAPiece", data: { path }, at: { row, isPiece: true } });
}

/** Ccfolia writes a maximum of 0 for a status that has none. */
function cellOf({ value, max }: { value: string; max: string }): string {
  return max === "" || readNumber(max) === 0 ? value : `${value || max}/${max}`;
}

/** All that a piece says besides its name, without what is empty. */
function labelledCells(data: PieceData): [label: string, cell: string][] {
  const cells = [...data.status, ...data.params].map((entry): [string, string] => [entry.label, cellOf(entry)]);
  if (readNumber(data.initiative) !== 0) cells.push([INITIATIVE, data.initiative]);
  cells.push(["memo", data.memo], ["URL", data.externalUrl]);
  return cells.filter(([, cell]) => cell !== "");
}

/** The pieces of a list share their columns. `labels` gains one for each label that has no free column yet. */
function rowOf(data: PieceData, number: number, labels: string[]): SourceRow {
  const cells = [data.name];
  for (const [label, cell] of labelledCells(data)) {
    const free = labels.findIndex((each, column) => each === label && cells[column] === undefined);
    const column = free < 0 ? labels.length : free;
    labels[column] = label;
    cells[column] = cell;
    checkShape(0, labels.length);
  }
  return { number, cells: Array.from(cells, (cell) => cell ?? ""), palette: data.commands };
}

/** Ccfolia's clipboard JSON: one piece, or a list of them. */
export function readPieces(json: string): ImportSource {
  const given = parsed(json);
  const pieces: unknown[] = Array.isArray(given) ? given : [given];
  if (pieces.length === 0) throw new Unreadable({ key: "Import.empty" });
  checkShape(pieces.length, 0);
  const labels = ["name"];
  const rows = pieces.map((piece, index) => rowOf(dataOf(piece, index + 1), index + 1, labels));
  return { kind: "pieces", labels, rows };
}
