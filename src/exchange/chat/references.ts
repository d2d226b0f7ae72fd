// Fills in `{label}`, whose value can hold labels too. It is done as text, so `{a}*2` with `1+2` is `1+2*2`.
import { readNumber } from "../../text/numbers";
import type { Problem } from "../problems";

const LABEL = /[{｛]([^{}｛｝]*)[}｝]/g;

/** Values that each use the next one twice would otherwise double without end. */
const MAX_FILLINGS = 500;
const MAX_FILLED = 5000;

/** The text that a label stands for, which may hold other labels. */
export type Lookup = (label: string) => string | undefined;

export interface Filled {
  text: string;
  /** The labels without a value, which stay as they were typed. */
  missing: string[];
}

class Unfillable extends Error {
  constructor(readonly problem: Problem) {
    super(problem.key);
  }
}

export const labelsIn = (text: string): string[] => [...text.matchAll(LABEL)].map(([, label = ""]) => label);

export const replaceLabels = (text: string, by: (label: string, whole: string) => string): string =>
  text.replace(LABEL, (whole, label: string) => by(label, whole));

export function fillLabels(text: string, lookup: Lookup): Filled | Problem {
  const missing: string[] = [];
  let fillings = 0;

  function valueOf(label: string, whole: string, within: readonly string[]): string {
    const value = lookup(label);
    if (value === undefined) {
      missing.push(label);
      return whole;
    }
    const path = [...within, label];
    // Another spelling of the same label comes round as itself one turn later.
    if (within.includes(label)) throw new Unfillable({ key: "Chat.circle", data: { labels: path.join(" → ") } });
    const isTooMuch = ++fillings > MAX_FILLINGS || value.length > MAX_FILLED;
    if (isTooMuch) throw new Unfillable({ key: "Chat.tooManyLabels" });
    return String(readNumber(value) ?? fill(value, path));
  }

  function fill(source: string, within: readonly string[]): string {
    return replaceLabels(source, (label, whole) => valueOf(label, whole, within));
  }

  try {
    return { text: fill(text, []), missing };
  } catch (error) {
    if (error instanceof Unfillable) return error.problem;
    throw error;
  }
}
