// The BCDice commands that these games use: a sum of dice and numbers, or a count of dice, against a number.
import { MAX_DICE } from "../rules/common/fight";
import { sumOf } from "../rules/common/parts";
import { MAX_NUMBER } from "../rules/common/schemas";
import { readNumber } from "../text/numbers";
import { splitCommand } from "./command";
import type { Problem } from "./problems";

const MAX_SIDES = 1000;
const MAX_LINE = 500;
const LABEL = /[{｛]([^{}｛｝]*)[}｝]/g;

const TESTS: Record<string, (value: number, goal: number) => boolean> = {
  ">=": (value, goal) => value >= goal,
  "<=": (value, goal) => value <= goal,
  "<>": (value, goal) => value !== goal,
  ">": (value, goal) => value > goal,
  "<": (value, goal) => value < goal,
  "=": (value, goal) => value === goal,
};

export interface DiceCommand {
  /** With its labels filled in. */
  text: string;
  comment: string;
  diceGroups: { sign: number; count: number; sides: number }[];
  flat: number;
  /** `3B6>=5` counts the dice that pass the test. */
  counts: boolean;
  test: { operator: string; goal: number } | null;
}

export type Lookup = (label: string) => string | undefined;

const NOT_DICE: Problem = { key: "Palette.notDice" };

/** Two minuses make a plus. */
const signOf = (signs: string): number => (signs.split("-").length % 2 ? 1 : -1);

/** Each term but the first starts with its sign. */
const termsOf = (sum: string): string[] => sum.split(/(?<=\d)(?=[+-])/);

const factorOf = (text: string): number => (/^[+-]*\d+$/.test(text) ? signOf(text) * Number(/\d+/.exec(text)) : NaN);

/** Division rounds down. */
function productOf(term: string): number {
  const [first = "", ...rest] = term.split(/(?=[*/])/);
  let value = factorOf(first);
  for (const next of rest) {
    const factor = factorOf(next.slice(1));
    value = next.startsWith("*") ? value * factor : Math.floor(value / factor);
  }
  return value;
}

/** Products and quotients go first, before the sign that joins them to the sum. NaN if it is not arithmetic. */
function constantOf(sum: string): number {
  const [first = "", ...rest] = termsOf(sum);
  return sumOf([productOf(first), ...rest.map((term) => signOf(term.charAt(0)) * productOf(term.slice(1)))]);
}

function withoutBrackets(formula: string): string {
  const next = formula.replace(/(?<![\d)])\(([^()DB]*)\)(?![\d(])/, (_, sum: string) => String(constantOf(sum)));
  return next === formula ? formula : withoutBrackets(next);
}

/** The dice and the number on the left of a test. Only dice that are added can be counted. */
function parseSum(sum: string, counts: boolean): Pick<DiceCommand, "diceGroups" | "flat"> | null {
  const terms = termsOf(sum);
  const diceGroups: DiceCommand["diceGroups"] = [];
  let numbers = "0";
  for (const term of terms) {
    const [, signs = "", count, letter, sides] = /^([+-]*)(\d+)([DB])(\d+)$/.exec(term) ?? [];
    if (counts && (letter !== "B" || signs.includes("-"))) return null;
    if (letter) diceGroups.push({ sign: signOf(signs), count: Number(count), sides: Number(sides) });
    else numbers += term === terms[0] ? `+${term}` : term;
  }
  const flat = constantOf(numbers);
  return diceGroups.length > 0 && Math.abs(flat) <= MAX_NUMBER ? { diceGroups, flat } : null;
}

function parse(text: string, comment: string): DiceCommand | null {
  const [left = "", operator, right = "", ...more] = withoutBrackets(text).split(/([<>=]+)/);
  if (more.length > 0) return null;
  const test = operator ? { operator, goal: constantOf(right) } : null;
  if (test && !(test.operator in TESTS && Number.isFinite(test.goal))) return null;
  const counts = left.includes("B");
  if (counts && !test) return null;
  const sum = parseSum(left, counts);
  return sum ? { text, comment, ...sum, counts, test } : null;
}

/** One spelling for each sign and letter. */
const normalized = (command: string): string =>
  command
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\s/g, "")
    .replace(/[−ー]/g, "-")
    .replace(/≧|=>/g, ">=")
    .replace(/≦|=</g, "<=");

function isWithinLimits({ diceGroups }: DiceCommand): boolean {
  const isThrowable = diceGroups.every(({ count, sides }) => count >= 1 && sides >= 1 && sides <= MAX_SIDES);
  return isThrowable && sumOf(diceGroups.map(({ count }) => count)) <= MAX_DICE;
}

/** A line of a palette or of chat as a roll, or why it is none. */
export function readCommand(line: string, lookup: Lookup): DiceCommand | Problem {
  const split = line.length <= MAX_LINE ? splitCommand(line) : null;
  if (!split) return NOT_DICE;
  const [typed, comment] = split;
  const missing = [...typed.matchAll(LABEL)].find(([, label = ""]) => lookup(label) === undefined);
  if (missing) return { key: "Palette.noLabel", data: { label: missing[1] ?? "" } };

  const asText = (whole: string, label: string): string => lookup(label) ?? whole;
  const asNumber = (whole: string, label: string): string => {
    const value = asText(whole, label);
    return String(readNumber(value) ?? value);
  };
  const text = normalized(typed.replace(LABEL, asNumber));
  const command = text.length <= MAX_LINE ? parse(text, comment.replace(LABEL, asText)) : null;
  if (!command) return NOT_DICE;
  return isWithinLimits(command) ? command : { key: "Palette.limits", data: { dice: MAX_DICE, sides: MAX_SIDES } };
}

/** For Foundry's Roll. Tests and counts are ours, from the faces. */
export function formulaOf({ diceGroups, flat }: DiceCommand): string {
  const signText = (value: number): string => (value < 0 ? "-" : "+");
  const terms = diceGroups.map(({ sign, count, sides }) => `${signText(sign)} ${count}d${sides}`);
  if (flat !== 0) terms.push(`${signText(flat)} ${Math.abs(flat)}`);
  const formula = terms.join(" ");
  return formula.startsWith("+") ? formula.slice(2) : `0 ${formula}`;
}

export interface CommandResult {
  /** The sum, or how many dice passed. */
  total: number;
  success: boolean | null;
  dice: { face: number; passes: boolean }[];
}

/** `faces` holds the dice of each group. */
export function outcomeOf({ diceGroups, flat, counts, test }: DiceCommand, faces: readonly number[][]): CommandResult {
  const passes = (value: number): boolean => test !== null && TESTS[test.operator]?.(value, test.goal) === true;
  const dice = faces.flat().map((face) => ({ face, passes: counts && passes(face) }));
  if (counts) return { total: dice.filter((die) => die.passes).length, success: null, dice };
  const total = flat + sumOf(diceGroups.map(({ sign }, i) => sign * sumOf(faces[i] ?? [])));
  return { total, success: test ? passes(total) : null, dice };
}
