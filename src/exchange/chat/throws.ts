// One throw of a dice command: the dice that it needs, and what it makes of them.
import { sumOf } from "../../rules/common/parts";
import type { DiceGroup } from "../../rules/common/questions";
import type { Problem } from "../problems";
import { BY_ZERO_IN_SUMS, diceIn, type Expression, type ShownDie, topValueOf, type Tray, valueOf } from "./expression";

const COMPARISONS = {
  ">=": (value: number, goal: number): boolean => value >= goal,
  "<=": (value: number, goal: number): boolean => value <= goal,
  "<>": (value: number, goal: number): boolean => value !== goal,
  ">": (value: number, goal: number): boolean => value > goal,
  "<": (value: number, goal: number): boolean => value < goal,
  "=": (value: number, goal: number): boolean => value === goal,
};

export interface Test {
  comparison: keyof typeof COMPARISONS;
  goal: number;
}

export type Throw =
  | { kind: "sum"; expression: Expression; test: Test | null }
  | { kind: "calculation"; value: number }
  | { kind: "count"; groups: DiceGroup[]; test: Test | null }
  | { kind: "d66"; order: "thrown" | "rising" | "falling" }
  | { kind: "choice"; items: string[]; takes: number };

export interface Outcome {
  dice: ShownDie[];
  /** The sum, or how many dice passed. Null for a choice, and for dice that are only listed. */
  total: number | null;
  success: boolean | null;
  chosen: string[];
}

/** In the order in which they are read. */
export function diceOf(thrown: Throw): DiceGroup[] {
  switch (thrown.kind) {
    case "sum":
      return diceIn(thrown.expression);
    case "calculation":
      return [];
    case "count":
      return thrown.groups;
    case "d66":
      return [[2, 6]];
    case "choice":
      return Array.from({ length: thrown.takes }, (_, taken) => [1, thrown.items.length - taken]);
  }
}

const passes = (value: number, { comparison, goal }: Test): boolean => COMPARISONS[comparison](value, goal);

const NO_OUTCOME: Outcome = { dice: [], total: null, success: null, chosen: [] };

function sumOutcome(expression: Expression, test: Test | null, faces: readonly number[]): Outcome {
  const left = [...faces];
  const tray: Tray = { next: () => left.shift() ?? 0, shown: [] };
  const total = valueOf(expression, tray, BY_ZERO_IN_SUMS);
  return { ...NO_OUTCOME, dice: tray.shown, total, success: test && passes(total, test) };
}

function countOutcome(test: Test | null, faces: readonly number[]): Outcome {
  const dice = faces.map((face) => ({ face, passes: test !== null && passes(face, test) }));
  return { ...NO_OUTCOME, dice, total: test && dice.filter((die) => die.passes).length };
}

function d66Outcome(order: (Throw & { kind: "d66" })["order"], faces: readonly number[]): Outcome {
  const direction = { thrown: 0, rising: 1, falling: -1 }[order];
  const [tens = 0, units = 0] = faces.toSorted((a, b) => direction * (a - b));
  return { ...NO_OUTCOME, dice: faces.map((face) => ({ face })), total: 10 * tens + units };
}

function choiceOutcome(items: readonly string[], faces: readonly number[]): Outcome {
  const left = [...items];
  return { ...NO_OUTCOME, chosen: faces.flatMap((face) => left.splice(face - 1, 1)) };
}

/** `faces` has one for each die of `diceOf`. */
export function outcomeOf(thrown: Throw, faces: readonly number[]): Outcome {
  switch (thrown.kind) {
    case "sum":
      return sumOutcome(thrown.expression, thrown.test, faces);
    case "calculation":
      return { ...NO_OUTCOME, total: thrown.value };
    case "count":
      return countOutcome(thrown.test, faces);
    case "d66":
      return d66Outcome(thrown.order, faces);
    case "choice":
      return choiceOutcome(thrown.items, faces);
  }
}

/** The first two are BCDice's own. */
const MAX_IN_GROUP = 200;
const MAX_SIDES = 10_000;
const MAX_IN_LINE = 1000;

/** The numbers that the throw is sure to work with. */
function numbersOf(thrown: Throw): number[] {
  if (thrown.kind === "calculation") return [thrown.value];
  const goals = "test" in thrown && thrown.test ? [thrown.test.goal] : [];
  if (thrown.kind === "sum") return [...goals, topValueOf(thrown.expression, BY_ZERO_IN_SUMS)];
  return goals;
}

const DICE_LIMITS: Problem = {
  key: "Chat.limits",
  data: { dice: MAX_IN_GROUP, sides: MAX_SIDES, all: MAX_IN_LINE },
};

/** Why it cannot be thrown so many times, or null. */
export function whyUnthrowable(thrown: Throw, times = 1): Problem | null {
  const groups = diceOf(thrown);
  if (groups.flat().some(Number.isNaN)) return { key: "Chat.byZero" };
  const fits = ([count, sides]: DiceGroup): boolean =>
    count >= 0 && count <= MAX_IN_GROUP && sides >= 1 && sides <= MAX_SIDES;
  if (!groups.every(fits) || times * sumOf(groups.map(([count]) => count)) > MAX_IN_LINE) return DICE_LIMITS;
  const numbers = numbersOf(thrown);
  if (numbers.some(Number.isNaN)) return { key: "Chat.byZero" };
  return numbers.every(Number.isSafeInteger) ? null : { key: "Chat.tooLarge" };
}
