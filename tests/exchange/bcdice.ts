import { DynamicLoader } from "bcdice";
import { expect } from "vitest";
import { readDiceLine } from "../../src/exchange/chat/dice-line";
import { diceOf, type Outcome, outcomeOf, type Throw } from "../../src/exchange/chat/throws";
import { sidesOf } from "../../src/rules/common/questions";
import { seededRandom } from "../../src/rules/common/random";

const DiceBot: any = await new DynamicLoader().dynamicLoad("DiceBot");

function theirs(line: string, seed: number) {
  const bot = new DiceBot(line);
  const random = seededRandom(seed);
  bot.randomizer.$random = (sides: number) => 1 + Math.floor(random() * sides);
  return bot.eval();
}

/** How BCDice's text ends for this outcome. */
function endingOf(thrown: Throw, { total, success, dice, chosen }: Outcome, line: string): string {
  if (thrown.kind === "choice") return chosen.join(/choice\d*\s/i.test(line) ? " " : ", ");
  if (thrown.kind === "count") return total === null ? dice.map(({ face }) => face).join() : `成功数${total}`;
  return success === null ? String(total) : `${total} ＞ ${success ? "成功" : "失敗"}`;
}

/** False if the line does not roll here. Otherwise BCDice must ask for the same dice, and make the same of them. */
export function expectAgreement(line: string, seed = 1): boolean {
  const reading = readDiceLine(line);
  if (reading.kind !== "dice") return false;
  const { thrown, times, isSecret } = reading.command;
  const result = theirs(line, seed);
  expect(result?.secret, line).toBe(isSecret);
  const sides = sidesOf(diceOf(thrown));
  const rands: number[][] = result.rands;
  expect(
    rands.map(([, each]) => each),
    line,
  ).toEqual(Array.from({ length: times }, () => sides).flat());
  const texts: string[] = result.text.replaceAll("-0.0", "0").split("\n\n");
  expect(texts, line).toHaveLength(times);
  for (const text of texts) {
    const faces = rands.splice(0, sides.length).map(([face]) => face!);
    const ending = ` ＞ ${endingOf(thrown, outcomeOf(thrown, faces), line)}`;
    expect(text.slice(-ending.length), line).toBe(ending);
  }
  return true;
}

export function rollsInBcdice(line: string): boolean {
  try {
    return Boolean(theirs(line, 1));
  } catch {
    return false;
  }
}
