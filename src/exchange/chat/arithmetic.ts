// The grammar of an expression: sums of products of signed terms, some of which are dice.
import { readNumber } from "../../text/numbers";
import { type Cursor, normalized, parseWith, Stuck } from "./cursor";
import { BY_ZERO_IN_SUMS, diceIn, type Expression, type Filter, type Rounding, topValueOf } from "./expression";

/** The sides of `2D`. */
const USUAL_SIDES = 6;
/** In characters. It also bounds how deep brackets go. */
export const MAX_FORMULA = 500;
const STARTS_TERM = /^[\d(]/;

const ROUNDINGS: Record<string, Rounding> = { U: "U", C: "U", R: "R" };

const numberOf = (value: number): Expression => ({ kind: "number", value });

/** For the places where dice may not stand. */
export function constantOf(expression: Expression, byZero: number): number {
  if (diceIn(expression).length > 0) throw new Stuck();
  return topValueOf(expression, byZero);
}

/** A number, or anything in brackets. */
export function readTerm(cursor: Cursor): Expression {
  if (!cursor.take(/^\(/)) return numberOf(Number(cursor.need(/^\d+/)));
  const inner = readSum(cursor);
  cursor.need(/^\)/);
  return inner;
}

const optionalNumber = (cursor: Cursor, usual: number): number =>
  cursor.sees(STARTS_TERM) ? constantOf(readTerm(cursor), BY_ZERO_IN_SUMS) : usual;

function readFilter(cursor: Cursor): Filter | null {
  const extreme = cursor.take(/^(MAX|MIN)/);
  if (extreme) return { action: "keep", end: extreme === "MAX" ? "highest" : "lowest", count: 1 };
  const [action, end] = cursor.take(/^[KD][HL]/);
  if (!action) return null;
  const count = optionalNumber(cursor, 1);
  if (count < 0) throw new Stuck();
  return { action: action === "K" ? "keep" : "drop", end: end === "H" ? "highest" : "lowest", count };
}

function readDice(cursor: Cursor): Expression {
  // A bare D66 is a command of its own, whose dice can be sorted.
  const first = cursor.sees(/^D(?!0*66(?!\d))[\d(]/) ? numberOf(1) : readTerm(cursor);
  if (!cursor.take(/^D/)) return first;
  const count = constantOf(first, BY_ZERO_IN_SUMS);
  const sides = optionalNumber(cursor, USUAL_SIDES);
  return { kind: "dice", count, sides, filter: readFilter(cursor) };
}

function readSigned(cursor: Cursor): Expression {
  const sign = cursor.take(/^[+-]/);
  if (!sign) return readDice(cursor);
  const right = readSigned(cursor);
  return sign === "+" ? right : { kind: "operation", operator: "-", left: numberOf(0), right };
}

function readProduct(cursor: Cursor): Expression {
  let left = readSigned(cursor);
  while (cursor.sees(/^[*/]/)) {
    const isDivision = cursor.take(/^./) === "/";
    const right = readSigned(cursor);
    const operator = isDivision ? (ROUNDINGS[cursor.take(/^[UCRF]/)] ?? "F") : "*";
    left = { kind: "operation", operator, left, right };
  }
  return left;
}

export function readSum(cursor: Cursor): Expression {
  let left = readProduct(cursor);
  while (cursor.sees(/^[+-]/)) {
    const operator = cursor.take(/^./) === "+" ? "+" : "-";
    left = { kind: "operation", operator, left, right: readProduct(cursor) };
  }
  return left;
}

/** The value of a text such as `12` or `(15 + 3) / 2`. Null if it is anything else, or has dice. */
export function calculated(text: string): number | null {
  if (text.length > MAX_FORMULA) return null;
  const grammar = (cursor: Cursor): number => constantOf(readSum(cursor), NaN);
  const { value, rest } = parseWith(grammar, normalized(text).replace(/\s*([-+*/()])\s*/g, "$1"));
  return readNumber(text) ?? (rest === "" && Number.isSafeInteger(value) ? value : null);
}
