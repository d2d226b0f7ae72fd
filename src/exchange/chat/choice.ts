// `choice[a,b]`, `choice(a,b)` and `choice a b`, with `choice2` for two and `choice[1-6]` for a range.
import type { Problem } from "../problems";
import type { Throw } from "./throws";
import { narrowed } from "./typing";

const MAX_ITEMS = 100;
const OPENING = /^CHOICE(\d*)([[(\s「]|$)/;
const CLOSINGS: Record<string, string> = { "[": "]", "(": ")", "「": "」" };

export interface Choice {
  thrown: Throw;
  /** The command as it was typed, and what follows it. */
  text: string;
  comment: string;
}

const rangeOf = (first: number, last: number): number[] =>
  Array.from({ length: Math.min(last - first, MAX_ITEMS) + 1 }, (_, i) => first + i);

/** One item is a choice only if it is a range. */
function expanded(item: string): string[] {
  const text = item.normalize("NFKC");
  const [, low, high] = /^(\d+)-(\d+)$/.exec(text) ?? [];
  if (low) return rangeOf(Number(low), Number(high)).map(String);
  if (!/^([a-z]-[a-z]|[A-Z]-[A-Z])$/.test(text)) return [];
  return rangeOf(text.charCodeAt(0), text.charCodeAt(2)).map((code) => String.fromCharCode(code));
}

/** An item can hold brackets of its own, so the list ends at the first closing one that has no opening. */
function endOfList(list: string, opening: string, closing: string): number {
  let depth = 1;
  for (let at = 0; at < list.length; at++) {
    if (list[at] === opening) depth++;
    if (list[at] === closing && --depth === 0) return at;
  }
  return list.lastIndexOf(closing);
}

/** Japanese commas separate only in a list that has no plain one. */
const splitList = (list: string): string[] => list.split(list.includes(",") ? "," : /[，、]/);

/** Null if the line is no choice. */
export function parseChoice(line: string): Choice | Problem | null {
  const [head, count, opening = ""] = OPENING.exec(narrowed(line)) ?? [];
  if (!head) return null;
  const body = line.slice(head.length);
  const closing = CLOSINGS[opening];
  if (!closing && !body.trim()) return null;
  const end = closing ? endOfList(narrowed(body), opening, closing) : body.length;
  if (end < 0) return { key: "Chat.choiceUnclosed", data: { closing: closing ?? "" } };

  const list = body.slice(0, end);
  const listed = (closing ? splitList(list) : list.split(/\s/)).map((item) => item.trim()).filter(Boolean);
  const items = listed.length === 1 ? expanded(listed[0] ?? "") : listed;
  const takes = Number(count || 1);
  if (items.length > MAX_ITEMS) return { key: "Chat.choiceTooLong", data: { max: MAX_ITEMS } };
  if (takes < 1 || items.length < takes) return { key: "Chat.choiceTooShort" };
  const text = line.slice(0, head.length + end + 1);
  return { thrown: { kind: "choice", items, takes }, text, comment: body.slice(end + 1).trim() };
}
