// What a card shows of an action.
import type { Fight, Fighter } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import { kindOf } from "../rules/common/kinds";
import type { Line, TitleLine } from "../rules/common/lines";
import type { Prompt } from "../rules/common/questions";

export const RECEIPT_VERSION = 1;

export interface CastMember {
  id: string;
  uuid: string;
  name: string;
  img: string;
  pc: boolean;
  ally?: boolean;
  /** That of a monster. */
  kind?: string;
  hidden: boolean;
}

/** All that a card shows. It is a stored format, and is drawn without looking at any document. */
export interface Receipt {
  version: number;
  game: GameId;
  cast: CastMember[];
  lines: Line[];
  /** The choices that are still open. */
  prompts: Prompt[];
  edited: boolean;
  forced: boolean;
}

export const CARD_STATES = ["rolling", "waiting", "done", "undone", "cancelled"] as const;
export type CardState = (typeof CARD_STATES)[number];

function namedIn(line: Line): (string | undefined)[] {
  if (line.type === "roll") return [line.first.who, line.second?.who, line.whom];
  if (line.type === "title") return [line.who, ...line.whom];
  return line.type === "note" ? [line.who, line.whom, ...(line.listed ?? [])] : [line.who];
}

/** The name that a fighter began the action with, if it has taken another form since. */
function formerName(log: readonly Line[], id: string): string | undefined {
  const change = log.find((line) => line.type === "note" && line.key === "transforms" && line.who === id);
  return change?.type === "note" ? change.data?.before?.toString() : undefined;
}

function memberOf(log: readonly Line[], fighter: Fighter): CastMember {
  const { id, uuid, img, pc, ally, hidden } = fighter;
  const former = formerName(log, id);
  // The card has the numbers of two forms, which the revealing of one must not open.
  const kind = former === undefined && kindOf(fighter);
  return { id, uuid, name: former ?? fighter.name, img, pc, hidden, ...(ally && { ally }), ...(kind && { kind }) };
}

/** Null for an action that has nothing to show. */
export function receiptOf(fight: Fight, prompts: Prompt[], stamps: Pick<Receipt, "edited" | "forced">): Receipt | null {
  if (!fight.log.some((line) => line.type === "title")) return null;
  const { log } = fight;
  const named = new Set([
    ...log.flatMap((line) => [...namedIn(line), line.cause?.bearer]),
    ...prompts.map(({ who }) => who),
  ]);
  const cast = fight.fighters.filter(({ id }) => named.has(id)).map((fighter) => memberOf(log, fighter));
  return { version: RECEIPT_VERSION, game: fight.game, cast, lines: fight.log, prompts, ...stamps };
}

export const titleOf = ({ lines }: Receipt): TitleLine | undefined => lines.find((line) => line.type === "title");

export const isRecap = (receipt: Receipt | null): boolean => Boolean(receipt && titleOf(receipt)?.recap);
