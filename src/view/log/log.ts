// The chat as a log has it: its entries, who reads them, and which of them are kept.
import type { CardState, Receipt } from "../../referee/receipt";
import type { Viewer } from "../viewer";
import type { LogRequest } from "./options";

export interface LoggedCard {
  fightId: string;
  state: CardState;
  /** Null if it is damaged. */
  receipt: Receipt | null;
}

/** One message that the log's reader may read. */
export interface LogEntry {
  id: string;
  timestamp: number;
  /** `narration` is a GM's own voice, and `chatter` a player's. */
  kind: "talk" | "emote" | "narration" | "chatter" | "roll" | "card";
  speaker: string;
  shortName: string;
  /** A picture's path, or blank. */
  face: string;
  /** The uuid of the actor that speaks under its own name. */
  actor: string | null;
  isPrivate: boolean;
  /** Both are empty on a card, which is worded for its reader. */
  heading: string;
  lines: string[];
  card: LoggedCard | null;
}

/** What the top of a log says, in either format. */
export interface LogHead {
  title: string;
  lang: string;
}

/** A log is published, so it is read as an onlooker who owns nobody, unless a GM asks for the secrets too. */
export function logReader(exporter: Viewer, wantsSecrets: boolean): Viewer {
  return wantsSecrets && exporter.isGM ? exporter : { ...exporter, isGM: false, owns: () => false };
}

/** A whisper or a blind roll is left out even for the player who can read it in the chat. */
export const mayLog = (reader: Viewer, isPrivate: boolean): boolean => reader.isGM || !isPrivate;

export const isTakenBack = ({ card }: LogEntry): boolean => card?.state === "undone" || card?.state === "cancelled";

/** Without the kinds of message that the request leaves out. */
export const ofWantedKinds = (entries: readonly LogEntry[], { undone, chatter }: LogRequest): LogEntry[] =>
  entries.filter((entry) => (undone || !isTakenBack(entry)) && (chatter || entry.kind !== "chatter"));

export function withoutOmitted(entries: readonly LogEntry[], omit: Iterable<string>): LogEntry[] {
  const omitted = new Set(omit);
  return entries.filter(({ id }) => !omitted.has(id));
}

/** Dates and times in the log's language. */
export class Clock {
  private readonly dates: Intl.DateTimeFormat;
  private readonly times: Intl.DateTimeFormat;

  constructor(lang: string) {
    this.dates = new Intl.DateTimeFormat(lang, { dateStyle: "long" });
    this.times = new Intl.DateTimeFormat(lang, { timeStyle: "short" });
  }

  date({ timestamp }: LogEntry): string {
    return this.dates.format(timestamp);
  }

  time({ timestamp }: LogEntry): string {
    return this.times.format(timestamp);
  }

  /** Blank if there are none. */
  period(entries: readonly LogEntry[]): string {
    const ends = [entries[0], entries.at(-1)].flatMap((entry) => (entry ? this.date(entry) : []));
    return [...new Set(ends)].join(" – ");
  }
}
