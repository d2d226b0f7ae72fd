// Cuts a log into its fights and what lies between them, and finds the round of each card.
import { titleOf } from "../../referee/receipt";
import { WORLD } from "../../referee/requests";
import type { GameId } from "../../rules/common/games";
import { isTakenBack, type LogEntry } from "./log";
import { type RecordedCard, Recording } from "./recording";

export interface LoggedFight {
  id: string;
  game: GameId;
  /** From 1, in this log. */
  number: number;
  /** Two fights that are played at once take turns, and so have several. */
  chapters: Chapter[];
}

export interface Chapter {
  fight: LoggedFight | null;
  entries: LogEntry[];
}

function fightOf({ card }: LogEntry): Pick<LoggedFight, "id" | "game"> | null {
  return card?.receipt && card.fightId !== WORLD ? { id: card.fightId, game: card.receipt.game } : null;
}

/** A fight runs from its first card to its last, with all that is said meanwhile. One that was all undone is none. */
export function chaptersOf(entries: readonly LogEntry[]): Chapter[] {
  const lastCards = new Map(entries.map((entry, at) => [fightOf(entry)?.id, at]));
  const standing = new Set(entries.filter((entry) => !isTakenBack(entry)).map((entry) => fightOf(entry)?.id));
  const fights = new Map<string, LoggedFight>();
  const chapters: Chapter[] = [];
  let fight: LoggedFight | null = null;
  for (const [at, entry] of entries.entries()) {
    const own = fightOf(entry);
    if (own && standing.has(own.id)) {
      fight = fights.get(own.id) ?? { ...own, number: fights.size + 1, chapters: [] };
      fights.set(own.id, fight);
    }
    const open = chapters.at(-1);
    if (open?.fight === fight) {
      open.entries.push(entry);
    } else {
      const chapter = { fight, entries: [entry] };
      chapters.push(chapter);
      fight?.chapters.push(chapter);
    }
    if (fight && lastCards.get(fight.id) === at) fight = null;
  }
  return chapters;
}

/** The round that a card's own title names. That is all there is to go by for a card without a scene. */
function namedRound({ card }: LogEntry): number | undefined {
  const title = card?.receipt ? titleOf(card.receipt) : undefined;
  const round = title?.label === "start" ? 1 : title?.data?.round;
  return typeof round === "number" ? round : undefined;
}

/** The entries with which a round begins. `cards` are all that the fight has. */
export function roundOpenings(fight: LoggedFight, cards: readonly RecordedCard[]): Map<LogEntry, number> {
  const recording = new Recording();
  const recorded = new Map<string, number | undefined>();
  for (const card of cards) {
    recording.add(card);
    recorded.set(card.id, recording.field?.round);
  }
  const openings = new Map<LogEntry, number>();
  let present = 0;
  for (const entry of fight.chapters.flatMap(({ entries }) => entries)) {
    if (entry.card?.fightId !== fight.id || isTakenBack(entry)) continue;
    const round = namedRound(entry) ?? recorded.get(entry.id) ?? present;
    if (round > present) openings.set(entry, round);
    present = Math.max(present, round);
  }
  return openings;
}
