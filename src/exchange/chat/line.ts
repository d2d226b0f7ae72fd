// Reads a line of chat or of a palette: a roll, a change to the speaker's sheet, a near miss, or talk.
import { type ChangeReading, type PoolFinder, readChangeLine } from "./change-line";
import { type DiceReading, readDiceLine } from "./dice-line";
import { fillLabels, type Lookup, replaceLabels } from "./references";

/** What the names in a line mean on the speaker's sheet. */
export interface Names {
  lookup: Lookup;
  poolOf: PoolFinder;
}

export type LineReading = DiceReading | ChangeReading;

export const NO_NAMES: Names = { lookup: () => undefined, poolOf: () => undefined };

const readFilled = (text: string, { poolOf }: Names): LineReading => readChangeLine(text, poolOf) ?? readDiceLine(text);

const isCommand = ({ kind }: LineReading): boolean => kind === "dice" || kind === "changes";

export function readLine(line: string, names: Names): LineReading {
  const filled = fillLabels(line, names.lookup);
  if ("key" in filled) return { kind: "miss", problem: filled };
  const reading = readFilled(filled.text, names);
  const [label] = filled.missing;
  if (label === undefined || isCommand(reading)) return reading;
  const withNumbers = readFilled(
    replaceLabels(filled.text, () => "1"),
    names,
  );
  return withNumbers.kind === "talk" ? reading : { kind: "miss", problem: { key: "Chat.noLabel", data: { label } } };
}
