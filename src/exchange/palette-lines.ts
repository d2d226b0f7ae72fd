// The lines of a palette as its sheet shows them: those that a click runs or says, and the rest with the reason.
import { type LineReading, readLine } from "./chat/line";
import { isSpeech } from "./chat/talk";
import { commandLinesIn } from "./palette";
import type { Problem } from "./problems";
import type { Sheet } from "./sheet";
import { namesOn } from "./sheet-names";

export interface RunnableLine {
  line: string;
  /** The command with its labels filled in. */
  text: string;
  comment: string;
}

export interface PaletteLines {
  rollable: RunnableLine[];
  /** Lines of speech. */
  spoken: string[];
  unrollable: { line: string; problem: Problem }[];
}

function textOf({ kind, command }: LineReading & { kind: "dice" | "changes" }): string {
  const secret = command.isSecret ? "S" : "";
  if (kind === "changes") return secret + command.changes.map(({ text }) => `:${text}`).join("");
  return `${command.times > 1 ? `x${command.times} ` : ""}${secret}${command.text}`;
}

/** `ours` are shown after the palette's own. */
export function readPalette(sheet: Sheet, ours: readonly string[] = []): PaletteLines {
  const names = namesOn(sheet);
  const own = commandLinesIn(sheet.palette.text);
  const lines: PaletteLines = { rollable: [], spoken: [], unrollable: [] };
  for (const line of [...own, ...ours.filter((each) => !own.includes(each))]) {
    const reading = readLine(line, names);
    if (reading.kind === "miss") lines.unrollable.push({ line, problem: reading.problem });
    else if (reading.kind === "talk" && !reading.hint && isSpeech(line)) lines.spoken.push(line);
    else if (reading.kind === "talk") lines.unrollable.push({ line, problem: reading.hint ?? { key: "Chat.notDice" } });
    else lines.rollable.push({ line, text: textOf(reading), comment: reading.command.comment });
  }
  return lines;
}
