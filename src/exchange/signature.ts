// A param that an exported piece carries, by which we know its parts again when it comes back. It has a short mark
// for each line that we made, and `mark=target` for each status or param whose label alone would be misread.
import { stableId } from "../rules/common/stable-id";
import type { PieceValue } from "./palette";

export const SIGNATURE = "senretsu";

/** In place of a target: it was added for a palette line's sake, and is added afresh each time. */
export const ADDED = "-";

const MARK_LENGTH = 5;

/** A status or a param. */
export type Entry = Pick<PieceValue, "label" | "text" | "max">;

/** With the id of the target that it stands for. */
export type Targeted = Entry & Pick<PieceValue, "target">;

const markOf = (text: string): string => stableId(text).slice(0, MARK_LENGTH);

/** Entries that are alike are told apart by their order. */
function marksOf(entries: readonly Entry[], keyOf: (entry: Entry) => unknown[]): string[] {
  const counts = new Map<string, number>();
  return entries.map((entry) => {
    const key = JSON.stringify(keyOf(entry));
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return markOf(`${key}${counts.get(key)}`);
  });
}

/** What went to a field goes there again, whatever it holds by then. */
const labelMarks = (entries: readonly Entry[]): string[] =>
  marksOf(entries, ({ label, max }) => [label, max === undefined]);

/** What went to none is read anew once it has been edited, as is a line. */
const valueMarks = (entries: readonly Entry[]): string[] =>
  marksOf(entries, ({ label, text, max }) => [label, text, max]);

/** `understood` has the target that each entry's label would be given. */
export function signatureOf(
  entries: readonly Targeted[],
  understood: readonly string[],
  ourLines: readonly string[],
): string {
  const [byLabel, byValue] = [labelMarks(entries), valueMarks(entries)];
  const exceptions = entries.flatMap(({ target }, index) => {
    const marks = target === "" || target === ADDED ? byValue : byLabel;
    return target === understood[index] ? [] : `${marks[index]}=${target}`;
  });
  return [...exceptions, ...ourLines.map(markOf)].join(" ");
}

export class Signature {
  /** A line's mark has no target. */
  private readonly targets: Map<string, string | undefined>;

  constructor(text: string) {
    const parts = text.split(" ").filter(Boolean);
    this.targets = new Map(parts.map((part) => part.split("=")).map(([mark = "", target]) => [mark, target]));
  }

  isOurLine(line: string): boolean {
    return this.targets.size > 0 && this.targets.has(markOf(line.trim()));
  }

  /** Undefined for an entry that goes by its label. */
  targetsOf(entries: readonly Entry[]): (string | undefined)[] {
    if (this.targets.size === 0) return [];
    const byValue = valueMarks(entries);
    return labelMarks(entries).map((mark, index) => this.targets.get(byValue[index] ?? "") ?? this.targets.get(mark));
  }
}
