// The grammars of the BCDice commands that are one word: sums, counts, D66 and calculations.
import type { DiceGroup } from "../../rules/common/questions";
import { constantOf, readSum, readTerm } from "./arithmetic";
import { type Cursor, type Parsed, parseWith, Stuck } from "./cursor";
import { BY_ZERO_IN_SUMS, diceIn } from "./expression";
import type { Test, Throw } from "./throws";

/** The first that fits is meant. */
const SPELLINGS: [RegExp, Test["comparison"]][] = [
  [/<=|=</, "<="],
  [/>=|=>/, ">="],
  [/<>|!=|=!/, "<>"],
  [/</, "<"],
  [/>/, ">"],
];

function readTest(cursor: Cursor, byZero: number): Test | null {
  const signs = cursor.take(/^!*[<>=][<>=!]*/);
  // `>=?` leaves the goal to the GM.
  if (!signs || cursor.take(/^\?/)) return null;
  const [, comparison = "="] = SPELLINGS.find(([pattern]) => pattern.test(signs)) ?? [];
  return { comparison, goal: constantOf(readSum(cursor), byZero) };
}

function readDiceSum(cursor: Cursor): Throw {
  const expression = readSum(cursor);
  if (diceIn(expression).length === 0) throw new Stuck();
  return { kind: "sum", expression, test: readTest(cursor, BY_ZERO_IN_SUMS) };
}

function readCount(cursor: Cursor): Throw {
  const groups: DiceGroup[] = [];
  do {
    const count = constantOf(readTerm(cursor), NaN);
    cursor.need(/^B/);
    groups.push([count, constantOf(readTerm(cursor), NaN)]);
  } while (cursor.take(/^\+/));
  return { kind: "count", groups, test: readTest(cursor, NaN) };
}

function readD66(cursor: Cursor): Throw {
  cursor.need(/^D66(?!\d)/);
  const suffix = cursor.take(/^[ASDN]/);
  if (suffix === "D") return { kind: "d66", order: "falling" };
  return { kind: "d66", order: suffix === "A" || suffix === "S" ? "rising" : "thrown" };
}

function readCalculation(cursor: Cursor): Throw {
  // A bare `C4` calculates nothing, and is more likely a name.
  cursor.need(/^C(?=\d*[-+*/(])/);
  return { kind: "calculation", value: constantOf(readSum(cursor), NaN) };
}

const GRAMMARS = [readDiceSum, readCount, readD66, readCalculation];

/** The reading that gets furthest into a normalized word. It is a command only if nothing is left. */
export function parseFormula(word: string): Parsed<Throw> {
  const readings = GRAMMARS.map((grammar) => parseWith(grammar, word));
  return readings.reduce((best, each) => {
    const gain = best.rest.length - each.rest.length;
    return gain > 0 || (gain === 0 && !best.value) ? each : best;
  });
}
