// Reads Ccfolia's pieces.
import * as v from "valibot";
import { readNumber } from "../../text/numbers";
import type { Extras } from "../palette";
import { checkShape, Unreadable } from "../problems";
import type { Piece } from "./pieces";

// Character sheet sites write numbers as strings, strings as numbers, and null for either.
const lines = v.pipe(
  v.nullish(v.union([v.string(), v.number(), v.boolean()]), ""),
  v.transform((value) => String(value).replace(/\r\n?/g, "\n")),
);
const text = v.pipe(lines, v.trim());
const entries = v.nullish(v.array(v.object({ label: text, value: text, max: text })), []);
const PIECE = v.object({
  kind: v.pipe(text, v.toLowerCase(), v.value("character")),
  data: v.looseObject({
    name: text,
    memo: lines,
    externalUrl: text,
    commands: lines,
    initiative: text,
    status: entries,
    params: entries,
  }),
});

type PieceData = v.InferOutput<typeof PIECE>["data"];

/** Kept as they are. Its place, its owner and its pictures belong to one room, and stay behind. */
const KEPT_FIELDS = ["memo", "externalUrl", "color", "secret", "invisible", "hideStatus", "width", "height"];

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
  const isActor = v.is(v.looseObject({ type: v.string(), system: v.looseObject({}) }), piece);
  if (isActor) throw new Unreadable({ key: "Import.format.foundry" });
  const path = v.getDotPath(result.issues[0]) ?? "kind";
  throw new Unreadable({ key: "Import.notAPiece", data: { path }, at: { row, isPiece: true } });
}

function extrasIn(data: PieceData): Extras {
  const extras: Extras = {};
  const initiative = readNumber(data.initiative) ?? data.initiative;
  if (initiative) extras.initiative = initiative;
  for (const field of KEPT_FIELDS) {
    const value = data[field];
    const isPlain = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
    if (isPlain && value !== "") extras[field] = value;
  }
  return extras;
}

/** Ccfolia's clipboard JSON: one piece, or a list of them. */
export function readCcfolia(json: string): Piece[] {
  const given = parsed(json);
  const pieces: unknown[] = Array.isArray(given) ? given : [given];
  checkShape(pieces.length, 0);
  return pieces.map((piece, index) => {
    const data = dataOf(piece, index + 1);
    const { name, status, params, commands } = data;
    return { name, statuses: status, params, commands, extras: extrasIn(data) };
  });
}
