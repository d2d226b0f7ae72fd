// Arithmetic with dice in it, as BCDice works it out: whole numbers, with a rounding for each division.
import { sumOf } from "../../rules/common/parts";
import type { DiceGroup } from "../../rules/common/questions";

/** Down, up, or to the nearest with halves away from zero. */
export type Rounding = "F" | "U" | "R";

/** Which dice of a group count. */
export interface Filter {
  action: "keep" | "drop";
  end: "highest" | "lowest";
  count: number;
}

interface DiceTerm {
  kind: "dice";
  count: number;
  sides: number;
  filter: Filter | null;
}

interface Operation {
  kind: "operation";
  operator: "+" | "-" | "*" | Rounding;
  left: Expression;
  right: Expression;
}

export type Expression = { kind: "number"; value: number } | DiceTerm | Operation;

export interface ShownDie {
  face: number;
  /** It meets the test of a count. */
  passes?: boolean;
  isDropped?: boolean;
}

/** Where an expression gets its dice, and leaves them to be shown. */
export interface Tray {
  next(sides: number): number;
  shown: ShownDie[];
}

/** A "66-sided" die is two d6, read as tens and units. */
export const D66 = 66;

export function diceIn(expression: Expression): DiceGroup[] {
  switch (expression.kind) {
    case "number":
      return [];
    case "dice":
      return [expression.sides === D66 ? [2 * expression.count, 6] : [expression.count, expression.sides]];
    case "operation":
      return [...diceIn(expression.left), ...diceIn(expression.right)];
  }
}

function applyFilter(dice: ShownDie[], { action, end, count }: Filter): void {
  const fromThatEnd = dice.toSorted((a, b) => (end === "highest" ? b.face - a.face : a.face - b.face));
  const dropped = action === "drop" ? fromThatEnd.slice(0, count) : fromThatEnd.slice(count);
  for (const die of dropped) die.isDropped = true;
}

function throwTerm({ count, sides, filter }: DiceTerm, tray: Tray): number {
  const nextFace = (): number => (sides === D66 ? 10 * tray.next(6) + tray.next(6) : tray.next(sides));
  const dice = Array.from({ length: count }, (): ShownDie => ({ face: nextFace() }));
  if (filter) applyFilter(dice, filter);
  tray.shown.push(...dice);
  return sumOf(dice.filter(({ isDropped }) => !isDropped).map(({ face }) => face));
}

const OPERATIONS: Record<Operation["operator"], (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  F: (left, right) => Math.floor(left / right),
  U: (left, right) => Math.ceil(left / right),
  R: (left, right) => Math.sign(left / right) * Math.round(Math.abs(left / right)),
};

/** `byZero` is what a division by zero gives. */
export function valueOf(expression: Expression, tray: Tray, byZero: number): number {
  if (expression.kind === "number") return expression.value;
  if (expression.kind === "dice") return throwTerm(expression, tray);
  const { operator } = expression;
  const left = valueOf(expression.left, tray, byZero);
  const right = valueOf(expression.right, tray, byZero);
  const isDivision = operator === "F" || operator === "U" || operator === "R";
  // Adding 0 turns −0 into 0.
  return isDivision && right === 0 ? byZero : OPERATIONS[operator](left, right) + 0;
}

/** The value with every die on its top face. For an expression without dice, that is its value. */
export const topValueOf = (expression: Expression, byZero: number): number =>
  valueOf(expression, { next: (sides) => sides, shown: [] }, byZero);

/** In a sum of dice, BCDice takes a division by zero as 1. Anywhere else it has no value. */
export const BY_ZERO_IN_SUMS = 1;
