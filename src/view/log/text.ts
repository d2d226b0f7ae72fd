// The log as plain text, sorted into days.
import { cardView } from "../cards/card";
import { cardLines } from "../cards/text";
import type { Viewer } from "../viewer";
import { Clock, type LogEntry, type LogHead } from "./log";

function bodyOf({ card, heading, lines }: LogEntry, reader: Viewer): string[] {
  if (card) return cardLines(cardView(card.receipt, card.state, reader));
  return heading ? [heading, ...lines] : lines;
}

/** What was said is indented, so that it cannot pass for another speaker's entry. */
function entryText(entry: LogEntry, reader: Viewer, clock: Clock): string {
  const mark = entry.isPrivate ? ` (${reader.t("Log.private")})` : "";
  const opening = `[${clock.time(entry)}] ${entry.speaker}${mark}`;
  return [opening, ...bodyOf(entry, reader)].join("\n").replaceAll("\n", "\n  ");
}

export function logText(entries: readonly LogEntry[], reader: Viewer, { title, lang }: LogHead): string {
  const { t, isGM } = reader;
  const clock = new Clock(lang);
  const notes = [t("Log.title"), clock.period(entries) || t("Log.empty"), ...(isGM ? [t("Log.withSecrets")] : [])];
  const blocks = [[title, ...notes].join("\n")];
  let day = "";
  for (const entry of entries) {
    const date = clock.date(entry);
    if (date !== day) blocks.push(`== ${date} ==`);
    day = date;
    blocks.push(entryText(entry, reader, clock));
  }
  return `${blocks.join("\n\n")}\n`;
}
