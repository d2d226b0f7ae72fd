// Walks along the text of a command.
import type { Problem } from "../problems";
import { narrowed } from "./typing";

/** One spelling for each letter and sign. */
export function normalized(command: string): string {
  return narrowed(command)
    .replace(/[−ー‐‑‒–—―]/gu, "-")
    .replaceAll("×", "*")
    .replaceAll("÷", "/")
    .replaceAll("≧", ">=")
    .replaceAll("≦", "<=")
    .replaceAll("≠", "<>");
}

/** The text does not follow the grammar. */
export class Stuck extends Error {}

export class Cursor {
  private at = 0;

  constructor(private readonly text: string) {}

  get rest(): string {
    return this.text.slice(this.at);
  }

  /** `pattern` starts with `^`. */
  sees(pattern: RegExp): boolean {
    return pattern.test(this.rest);
  }

  /** Moves past what matches, and gives it. Empty if nothing does. */
  take(pattern: RegExp): string {
    const [found = ""] = pattern.exec(this.rest) ?? [];
    this.at += found.length;
    return found;
  }

  need(pattern: RegExp): string {
    const found = this.take(pattern);
    if (!found) throw new Stuck();
    return found;
  }
}

/** `rest` is what was left when the grammar ended or got stuck. */
export interface Parsed<T> {
  value: T | null;
  rest: string;
}

export function parseWith<T>(grammar: (cursor: Cursor) => T, text: string): Parsed<T> {
  const cursor = new Cursor(text);
  try {
    return { value: grammar(cursor), rest: cursor.rest };
  } catch (error) {
    if (error instanceof Stuck) return { value: null, rest: cursor.rest };
    throw error;
  }
}

/** After a whole formula, words are a comment that lacks its space. Anything else is a fault in the formula. */
export function whyLeftOver(isWhole: boolean, rest: string): Problem {
  const isComment = isWhole && !/^(?:[-+*/)<>=.,\d]|\([\d(]|[A-Z]{1,2}\d)/.test(rest);
  return { key: isComment ? "Chat.needsSpace" : "Chat.unreadable", data: { rest: rest.slice(0, 20) } };
}

/** Whether what follows a formula's space was probably meant as more of it. */
export const continuesFormula = (comment: string): boolean => /^[-+*/<>=]+\s*[\d(]/.test(normalized(comment));
