// Reads a line such as `:HP-5`, `:MP+2`, `:HP=10` or `:HP-2D6:MP-1 fireball`.
import type { PoolId } from "../../rules/common/pools";
import { MAX_CHANGES, MAX_TEXT } from "../../rules/common/schemas";
import type { Problem } from "../problems";
import { readSum } from "./arithmetic";
import { continuesFormula, normalized, parseWith, whyLeftOver } from "./cursor";
import { diceIn, type Expression, topValueOf } from "./expression";
import { type Throw, whyUnthrowable } from "./throws";

/** The pool that a name means on the speaker's sheet. */
export type PoolFinder = (name: string) => PoolId | undefined;

export interface TypedChange {
  pool: PoolId;
  /** As it was typed, such as `HP-2D6`. */
  text: string;
  /** The amount is the new value, and not a difference. */
  sets: boolean;
  amount: Throw;
  /** Udonarium Lily's `L`, and any roll: a pool that has too little is emptied. */
  stopsAtZero: boolean;
  /** Udonarium Lily's `Z`: the sign that the amount keeps, so that armour never turns a loss into a gain. */
  keptSign: -1 | 0 | 1;
}

/** What the change comes to, once its dice have given this total. */
export const amountFrom = ({ keptSign }: TypedChange, total: number): number => (total * keptSign < 0 ? 0 : total);

export interface ChangeCommand {
  changes: TypedChange[];
  comment: string;
  isSecret: boolean;
}

export type ChangeReading =
  { kind: "changes"; command: ChangeCommand; hint?: Problem } | { kind: "miss"; problem: Problem };

const OPENING = /^([sSｓＳ]?)[:：]/;
const COLON = /^\s*[:：](?=\S)/;
const SIGNS = /[-+=＋－＝−ー‐‑‒–—―]/gu;

/** A name, a sign and an amount. `:)` and `:e-mail:` have none. */
const MEANT_AS_CHANGE = /^\s*\d*\p{L}[^\s:]*?\s*[-+=*/]\s*(?:[\d({]|D\d)/u;

/** Spaces may stand round a sign. One before anything else starts the comment. */
const AMOUNT = /^\s*[^\s:：]*(?:\s+[-+*/＋－＊／]\s+[^\s:：]+)*/;

/** A name can hold a sign too, as パワー does, so each is tried as the end of the name. */
function splitName(text: string, poolOf: PoolFinder): { pool: PoolId; name: string } | null {
  for (const { index } of [...text.slice(0, MAX_TEXT).matchAll(SIGNS)].reverse()) {
    const name = text.slice(0, index);
    const pool = /[:：]\s*$/.test(name) ? undefined : poolOf(name.trim());
    if (pool && !/[-+=＋－＝]$/.test(name)) return { pool, name };
  }
  return null;
}

function whyNoName(text: string, poolOf: PoolFinder): Problem | null {
  const [, name = ""] = /^\s*([^-+=*/＋－＝＊／−\s\d０-９]*)/.exec(text) ?? [];
  if (name && poolOf(name)) return /^[:：]/.test(text.slice(name.length)) ? null : { key: "Chat.changeHow" };
  return MEANT_AS_CHANGE.test(normalized(text)) ? { key: "Chat.noPool", data: { name } } : null;
}

function amountOf(expression: Expression): Throw {
  if (diceIn(expression).length > 0) return { kind: "sum", expression, test: null };
  return { kind: "calculation", value: topValueOf(expression, NaN) };
}

/** `text` starts with the name. The sign is part of the arithmetic: `-5+2` takes 3. */
function readChange(text: string, pool: PoolId, name: string): { change: TypedChange; rest: string } | Problem {
  const afterSign = text.slice(name.length + 1);
  const [typed = ""] = AMOUNT.exec(afterSign) ?? [];
  const written = normalized(text.charAt(name.length) + typed).replace(/\s/g, "");
  const [, formula = "", options = ""] = /^(.*?)([LZ]{0,2})$/.exec(written) ?? [];
  const sets = formula.startsWith("=");
  if (formula.length > MAX_TEXT) return { key: "Chat.tooLong", data: { max: MAX_TEXT } };
  // With a 0 before it, `-7/2` takes 3, as it does from the pool itself.
  const { value, rest } = parseWith(readSum, sets ? formula.slice(1) : `0${formula}`);
  if (!value || rest) return rest ? whyLeftOver(value !== null, rest) : { key: "Chat.changeHow" };
  const amount = amountOf(value);
  const sign = formula.startsWith("-") ? -1 : 1;
  const change: TypedChange = {
    pool,
    text: name.trim() + written,
    sets,
    amount,
    stopsAtZero: amount.kind === "sum" || options.includes("L"),
    keptSign: options.includes("Z") ? sign : 0,
  };
  return whyUnthrowable(amount) ?? { change, rest: afterSign.slice(typed.length) };
}

function lacksColon(comment: string, poolOf: PoolFinder): boolean {
  const named = splitName(comment, poolOf);
  return named !== null && !("key" in readChange(comment, named.pool, named.name));
}

/** Half of what was meant would look as if it had all been done. */
function whyNotWhole({ changes, comment }: ChangeCommand, poolOf: PoolFinder): Problem | null {
  if (changes.length > MAX_CHANGES) return { key: "Chat.tooManyChanges", data: { max: MAX_CHANGES } };
  if (comment.length > MAX_TEXT) return { key: "Chat.longComment", data: { max: MAX_TEXT } };
  return continuesFormula(comment) || lacksColon(comment, poolOf) ? { key: "Chat.changeGoesOn" } : null;
}

/** Null if the line is not meant as a change. It has its labels filled in. */
export function readChangeLine(typed: string, poolOf: PoolFinder): ChangeReading | null {
  const line = typed.trim();
  const [opening, secret] = OPENING.exec(line) ?? [];
  if (!opening) return null;
  const changes: TypedChange[] = [];
  let rest = line.slice(secret?.length);
  while (COLON.test(rest) || changes.length === 0) {
    const text = rest.replace(/^\s*[:：]/, "");
    const named = splitName(text, poolOf);
    const read = named ? readChange(text, named.pool, named.name) : whyNoName(text, poolOf);
    if (!read) break;
    if ("key" in read) return { kind: "miss", problem: read };
    changes.push(read.change);
    rest = read.rest;
  }
  if (changes.length === 0) return null;
  const command = { changes, comment: rest.trim(), isSecret: Boolean(secret) };
  const problem = whyNotWhole(command, poolOf);
  if (problem) return { kind: "miss", problem };
  // Some tables' tools would subtract the whole of `2D6+3`.
  const isDoubtful = changes.some(({ text }) => /-\d*D\d*\+/.test(text));
  return isDoubtful
    ? { kind: "changes", command, hint: { key: "Chat.minusTakesFirst" } }
    : { kind: "changes", command };
}
