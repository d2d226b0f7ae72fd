// The chat log that a user saves, sorted into days, for its template or as plain text.
import type { Translate } from "../../text/translate";
import type { Viewer } from "../viewer";

export interface LogEntry {
  timestamp: number;
  speaker: string;
  /** Its classes in the HTML: "chat", "emote", or "card" with its state. */
  kind: string;
  isPrivate: boolean;
  heading: string;
  lines: string[];
}

export interface LogEntryView extends LogEntry {
  time: string;
  /** Says that it was private. */
  mark: string;
  /** Of the speaker's colour. */
  hue: number;
}

export interface LogView {
  title: string;
  notes: string[];
  days: { date: string; entries: LogEntryView[] }[];
}

/** Each new speaker's colour is as far as it can be from those before. */
const [FIRST_HUE, GOLDEN_ANGLE] = [210, 137];

export function logView(
  t: Translate,
  entries: LogEntry[],
  { title, lang, secrets }: { title: string; lang: string; secrets: boolean },
): LogView {
  const dates = new Intl.DateTimeFormat(lang, { dateStyle: "long" });
  const times = new Intl.DateTimeFormat(lang, { timeStyle: "short" });
  const days: LogView["days"] = [];
  const hues = new Map<string, number>();
  for (const entry of entries.toSorted((a, b) => a.timestamp - b.timestamp)) {
    const date = dates.format(entry.timestamp);
    if (days.at(-1)?.date !== date) days.push({ date, entries: [] });
    const mark = entry.isPrivate ? t("Log.private") : "";
    const hue = hues.get(entry.speaker) ?? (FIRST_HUE + hues.size * GOLDEN_ANGLE) % 360;
    hues.set(entry.speaker, hue);
    days.at(-1)?.entries.push({ ...entry, time: times.format(entry.timestamp), mark, hue });
  }
  const period = [...new Set([days[0]?.date, days.at(-1)?.date])].join(" – ") || t("Log.empty");
  return { title, notes: [t("Log.title"), period, ...(secrets ? [t("Log.withSecrets")] : [])], days };
}

/** What was said is indented, so that it cannot pass for another speaker's entry. */
function entryText({ time, speaker, mark, heading, lines }: LogEntryView): string {
  const opening = mark ? `[${time}] ${speaker} (${mark})` : `[${time}] ${speaker}`;
  const body = heading ? [heading, ...lines] : lines;
  return [opening, ...body].join("\n").replaceAll("\n", "\n  ");
}

export function logText({ title, notes, days }: LogView): string {
  const top = [title, ...notes].join("\n");
  const blocks = days.flatMap(({ date, entries }) => [`== ${date} ==`, ...entries.map(entryText)]);
  return `${[top, ...blocks].join("\n\n")}\n`;
}

/** A log is published, so it is read as an onlooker who owns nobody, unless a GM asks for the secrets too. */
export function logReader(exporter: Viewer, wantsSecrets: boolean): Viewer {
  return wantsSecrets && exporter.isGM ? exporter : { ...exporter, isGM: false, owns: () => false };
}

/** A whisper or a blind roll is left out even for the player who can read it in the chat. */
export const mayLog = (reader: Viewer, isPrivate: boolean): boolean => reader.isGM || !isPrivate;
