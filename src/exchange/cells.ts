// The text of one cell as a value, and the way back.
import { choiceKey, type NumberSpec } from "../rules/common/fields";
import { MAX_TEXT } from "../rules/common/schemas";
import { readNumber } from "../text/numbers";
import type { Translate } from "../text/translate";
import { calculated } from "./chat/arithmetic";
import { fillLabels, labelsIn, type Lookup } from "./chat/references";
import type { Problem } from "./problems";
import type { Shape } from "./slots";
import { CHOICE_SYNONYMS } from "./synonyms";
import type { CellValue } from "./system-data";
import { fold, wordsFor } from "./words";

type CellReading = { value: CellValue } | { problem: Problem };

const QUOTED_LENGTH = 40;
/** A cell that is formatted so is saved so. */
const SCIENTIFIC = /^[+-]?\d+(\.\d+)?e[+-]?\d+$/i;
const YES = ["1", "true", "yes", "y", "はい", "あり", "○", "〇", "◯", "✓"];
const NO = ["0", "false", "no", "n", "いいえ", "×"];

export const saysNone = (text: string): boolean =>
  /^([-−ー‐–—―]+|なし|無し|none|null|n\/a)$/i.test(text.normalize("NFKC"));

/** `12/20`, as a value and its maximum. */
export function splitPool(text: string): [string, string?] {
  const [value = "", max, ...more] = text.split(/[/／]/);
  const isPair = max !== undefined && more.length === 0 && readNumber(value) !== null;
  return isPair ? [value.trim(), max.trim()] : [text];
}

/**
 * The number that a text such as `{敏捷}+1` comes to, as text, or the text itself if it is no arithmetic.
 * Without a label, only a piece's `15+2` is worked out: a `10-15` or a `3/4` is more likely a range or a pair.
 */
export function workedOut(text: string, lookup: Lookup, isPiece: boolean): string | Problem {
  const hasLabel = labelsIn(text).length > 0;
  if (text.length > MAX_TEXT || !(hasLabel || (isPiece && /.[+*＋＊×]/.test(text)))) return text;
  const filled = fillLabels(text, lookup);
  return "key" in filled ? filled : String(calculated(filled.text) ?? text);
}

const refused = (key: Problem["key"], data?: Problem["data"]): CellReading => ({ problem: { key, data } });

function readFlag(text: string): CellReading {
  if (YES.includes(fold(text))) return { value: true };
  return NO.includes(fold(text)) || saysNone(text) ? { value: false } : refused("Import.notAFlag");
}

function readChoice(shape: Shape & { kind: "choice" }, text: string): CellReading {
  const namesOf = (choice: string): string[] => wordsFor(choiceKey(shape, choice));
  const spellingsOf = (choice: string): string[] => [choice, ...namesOf(choice), ...(CHOICE_SYNONYMS[choice] ?? [])];
  const value = shape.choices.find((choice) => spellingsOf(choice).map(fold).includes(fold(text)));
  if (value !== undefined) return { value };
  const choices = shape.choices.map((choice) => namesOf(choice).join(" / ")).join(", ");
  return refused("Import.notAChoice", { choices });
}

function readNumberCell({ min, max, integer, nullable }: NumberSpec, text: string): CellReading {
  if (nullable && saysNone(text)) return { value: null };
  const value = SCIENTIFIC.test(text) ? Number(text) : readNumber(text);
  if (value === null) return refused("Input.notANumber");
  if (integer && !Number.isInteger(value)) return refused("Input.notWhole");
  return value < min || value > max ? refused("Import.outOfRange", { min, max }) : { value };
}

function readAs(shape: Shape, text: string): CellReading {
  if (text.length > MAX_TEXT) return refused("Input.tooLong", { max: MAX_TEXT });
  switch (shape.kind) {
    case "text":
      return { value: text.replace(/\p{Cc}+/gu, " ").trim() };
    case "flag":
      return readFlag(text);
    case "choice":
      return readChoice(shape, text);
    case "number":
      return readNumberCell(shape, text);
    case "list": {
      const value = shape.read(text);
      return value === null ? { problem: shape.problem } : { value };
    }
  }
}

/** Nothing is rounded, clamped or guessed: a cell gives its value, or a problem that quotes it. */
export function readCell(shape: Shape, label: string, text: string): CellReading {
  const reading = readAs(shape, text);
  if ("value" in reading) return reading;
  const { key, data } = reading.problem;
  const quoted = text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
  return refused(key, { label, text: quoted, ...data });
}

/** The text that `readCell` reads as this value. */
export function cellText(t: Translate, shape: Shape | undefined, value: unknown): string {
  if (value === null) return t("Common.none");
  if (typeof value === "boolean") return value ? "○" : "×";
  if (shape?.kind === "list" && Array.isArray(value)) return shape.write(value) || t("Common.none");
  return shape?.kind === "choice" ? t(choiceKey(shape, String(value))) : String(value);
}
