// Reads a line as one of BCDice's common commands, and tells a near miss from talk.
import type { Problem } from "../problems";
import { MAX_FORMULA } from "./arithmetic";
import { parseChoice } from "./choice";
import { continuesFormula, normalized, type Parsed, whyLeftOver } from "./cursor";
import { parseFormula } from "./formulas";
import { type Throw, whyUnthrowable } from "./throws";
import { narrowed } from "./typing";

const MAX_REPEATS = 100;

export interface DiceCommand {
  /** Without its `S` and its repeat. */
  text: string;
  comment: string;
  isSecret: boolean;
  times: number;
  thrown: Throw;
}

/** A `hint` tells the sender why a line was taken as it was. A `miss` is not posted at all. */
export type DiceReading =
  | { kind: "dice"; command: DiceCommand; hint?: Problem }
  | { kind: "talk"; hint?: Problem }
  | { kind: "miss"; problem: Problem };

const TALK: DiceReading = { kind: "talk" };

const miss = (problem: Problem): DiceReading => ({ kind: "miss", problem });

const REPEAT = /^(?:REPEAT|REP|X|×)(\d+)\s+(?=\S)/;

/** Words that nobody types but to roll: `2D6`, `2D+`, `D100<=`, `3B6>=`, `C(1`. */
const MEANT_AS_DICE = /^[-+*/()\d]*(?:[\d)]D[\d(]|[\d)]D[-+*<>=](?![A-Z])|D\d+[-+*/<>=]|[\d)]B\d+[-+<>=])|^C\([-(]*\d/;

/** BCDice has these too, some for other games. */
const OTHER_COMMANDS = /^(?:CCB?[-(\d)]*<=|K\d+[+[@]|\d+D[XMA][-+@<>=\d]|\d+(?:R|U|T[YZ])\d+(?![A-Z]))/;

/** These are also ordinary words, and may be the subject of an English sentence: "d100 is fun". */
const SUBJECT = /^(?:D\d+|\d+D|\d+B\d+|CHOICE)\s+(?:(?:[A-Z]+\s+)?(?:IS|ARE|WAS|WERE)|HAS|OR|AND|OF)\s/;

/** What follows a formula in a sentence: a particle, a mark, or words that are added to it. */
const isSentence = ({ value, rest }: Parsed<Throw>): boolean =>
  /^(?:[ぁ-ゖ、。…?!]|[,.](?!\d))/.test(rest) || (!value && /[ぁ-ゖ]/.test(rest));

function whyUnread(word: string, { value, rest }: Parsed<Throw>): Problem {
  if (OTHER_COMMANDS.test(word)) return { key: "Chat.otherCommand" };
  if (rest === "") return { key: "Chat.unfinished" };
  return whyLeftOver(value !== null, rest);
}

/** What was meant to be secret is never posted. Nor is a slip that holds no words. */
function nearMiss(word: string, parsed: Parsed<Throw>, isSecret: boolean): DiceReading {
  const startsAsSecret = isSecret && parsed.value !== null;
  if (!startsAsSecret && !MEANT_AS_DICE.test(word) && !OTHER_COMMANDS.test(word)) return TALK;
  const problem = whyUnread(word, parsed);
  if (isSecret) return miss(problem);
  if (isSentence(parsed)) return TALK;
  return /\p{L}/u.test(parsed.rest) ? { kind: "talk", hint: problem } : miss(problem);
}

function readWord(line: string, isSecret: boolean): DiceReading {
  const [typed = ""] = line.split(/\s/, 1);
  const text = normalized(typed.slice(0, MAX_FORMULA + 1));
  const parsed = parseFormula(text);
  if (text.length > MAX_FORMULA && parsed.rest === "") return miss({ key: "Chat.tooLong", data: { max: MAX_FORMULA } });
  if (!parsed.value || parsed.rest !== "") return nearMiss(text, parsed, isSecret);
  const comment = line.slice(typed.length).trim();
  const command = { text, comment, isSecret, times: 1, thrown: parsed.value };
  return continuesFormula(comment)
    ? { kind: "dice", command, hint: { key: "Chat.spaceInFormula" } }
    : { kind: "dice", command };
}

function readOnce(line: string, isSecret: boolean): DiceReading {
  if (!isSecret && SUBJECT.test(narrowed(line))) return TALK;
  const choice = parseChoice(line);
  if (!choice) return readWord(line, isSecret);
  return "key" in choice ? miss(choice) : { kind: "dice", command: { ...choice, isSecret, times: 1 } };
}

function withoutSecret(line: string): [rest: string, isSecret: boolean] {
  const isSecret = narrowed(line).startsWith("S");
  return [isSecret ? line.slice(1).trimStart() : line, isSecret];
}

function readRepeated(line: string, times: number, isSecret: boolean): DiceReading {
  const [inner, isSecretToo] = withoutSecret(line);
  if (REPEAT.test(narrowed(inner))) return miss({ key: "Chat.repeatedRepeat" });
  const reading = readOnce(inner, isSecret || isSecretToo);
  const wasMeantToRun = isSecret || narrowed(inner).startsWith(":");
  if (reading.kind === "talk" && wasMeantToRun) return miss(reading.hint ?? { key: "Chat.notDice" });
  if (reading.kind !== "dice") return reading;
  if (times < 1 || times > MAX_REPEATS) return miss({ key: "Chat.repeats", data: { max: MAX_REPEATS } });
  return { ...reading, command: { ...reading.command, times } };
}

/** The line has its labels filled in. */
export function readDiceLine(typed: string): DiceReading {
  const [line, isSecret] = withoutSecret(typed.trim());
  const [repeat, times] = REPEAT.exec(narrowed(line)) ?? [];
  const reading = repeat ? readRepeated(line.slice(repeat.length), Number(times), isSecret) : readOnce(line, isSecret);
  const problem = reading.kind === "dice" && whyUnthrowable(reading.command.thrown, reading.command.times);
  return problem ? miss(problem) : reading;
}
