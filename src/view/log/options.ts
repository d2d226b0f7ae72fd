// Reads which part of the chat log to save, from a form or from a macro.
import type { Translate } from "../../text/translate";

export const LOG_FORMATS = ["html", "text"] as const;

export interface LogOptions {
  format?: (typeof LOG_FORMATS)[number];
  from?: string | number | Date | null;
  to?: string | number | Date | null;
  secrets?: boolean;
  title?: string;
  undone?: boolean;
  chatter?: boolean;
  omit?: string[];
}

export interface LogRequest {
  format: (typeof LOG_FORMATS)[number];
  /** Both ends are included. */
  from: number;
  to: number;
  secrets: boolean;
  /** Blank means the world's. */
  title: string;
  /** Whether undone and cancelled cards are kept, and whether players' talk out of character is. */
  undone: boolean;
  chatter: boolean;
  /** The ids of single messages to leave out. */
  omit: string[];
}

type Unchecked<T> = { [Name in keyof T]?: unknown };

const DAY = /^(?:(\d{4}) ?[/.年-] ?)?(\d{1,2}) ?[/.月-] ?(\d{1,2}) ?日?/;
const TIME = /^[ T]?(\d{1,2})[:時](?:(\d{1,2})分?)?$/;

/** Without what a Japanese keyboard or a pasted date adds: wide characters, other dashes, the weekday. */
const tidied = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/[ー−‐–—]/g, "-")
    .replaceAll("・", "/")
    .replace(/\([日月火水木金土]\)/, " ")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1/$2/$3");

/** The first and last millisecond of the local day or minute that was typed. */
function spanOf(typed: string, now: Date): [number, number] | null {
  const text = tidied(typed);
  const date = DAY.exec(text);
  if (!date) return null;
  const [year, month, day] = [Number(date[1] ?? now.getFullYear()), Number(date[2]) - 1, Number(date[3])];
  const start = new Date(year, month, day);
  if (start.getMonth() !== month || start.getDate() !== day) return null;
  if (date[0] === text) return [start.getTime(), new Date(year, month, day + 1).getTime() - 1];
  const time = TIME.exec(text.slice(date[0].length));
  const [hour, minute] = [Number(time?.[1]), Number(time?.[2] ?? 0)];
  // Tables that play past midnight write 25:00.
  if (!time || hour > 29 || minute > 59) return null;
  const moment = new Date(year, month, day, hour, minute).getTime();
  return [moment, moment + 59_999];
}

/** One end of the period, or else a sentence on what is wrong with it. Left blank, it is open. */
function readEnd(t: Translate, end: "from" | "to", given: unknown, now: Date): number | string {
  const isStart = end === "from";
  const isBlank = given === undefined || given === null || (typeof given === "string" && !given.trim());
  if (isBlank) return isStart ? -Infinity : Infinity;
  if ((typeof given === "number" || given instanceof Date) && Number.isFinite(Number(given))) return Number(given);
  const text = typeof given === "string" || typeof given === "number" ? String(given) : typeof given;
  return spanOf(text, now)?.[isStart ? 0 : 1] ?? t("Log.badDate", { label: t(`Log.${end}`), text });
}

type Editing = Pick<LogRequest, "title" | "undone" | "chatter" | "omit">;

function readEditing(t: Translate, options: Unchecked<Editing>): Editing | { error: string } {
  const { title = "", undone = true, chatter = true, omit = [], ...rest } = options;
  if (Object.keys(rest).length > 0) return { error: t("Log.badOptions") };
  if (typeof title !== "string") return { error: t("Log.badTitle") };
  if (typeof undone !== "boolean") return { error: t("Log.badSwitch", { name: "undone" }) };
  if (typeof chatter !== "boolean") return { error: t("Log.badSwitch", { name: "chatter" }) };
  if (!Array.isArray(omit) || !omit.every((id) => typeof id === "string")) return { error: t("Log.badOmit") };
  return { title: title.trim(), undone, chatter, omit };
}

/** `options` can come from a macro, so nothing about it is taken on trust. */
export function readLogOptions(t: Translate, options: unknown, now = new Date()): LogRequest | { error: string } {
  if (typeof options !== "object" || !options) return { error: t("Log.badOptions") };
  const { format: named = "html", from: start, to: end, secrets = false, ...rest } = options as Unchecked<LogOptions>;
  const editing = readEditing(t, rest);
  if ("error" in editing) return editing;
  const format = LOG_FORMATS.find((each) => each === named);
  if (!format) return { error: t("Log.badFormat") };
  if (typeof secrets !== "boolean") return { error: t("Log.badSecrets") };
  const [from, to] = [readEnd(t, "from", start, now), readEnd(t, "to", end, now)];
  if (typeof from === "string") return { error: from };
  if (typeof to === "string") return { error: to };
  return from > to ? { error: t("Log.backwards") } : { format, from, to, secrets, ...editing };
}
