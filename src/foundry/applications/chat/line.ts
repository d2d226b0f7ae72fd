// Acts on a line of the chat or of a palette.
import { type Names, readLine } from "../../../exchange/chat/line";
import { withCoreCommandNarrowed, withLabelsFilled } from "../../../exchange/chat/talk";
import { type Problem, problemText } from "../../../exchange/problems";
import { notify, t } from "../../core/system";
import { postWithoutRolls } from "../shared/post";
import { changeSheet } from "./changes";
import { rollCommand } from "./dice";
import { namesOf } from "./labels";
import { type Speaking, speakingAs, speakingInChat } from "./speaker";

const QUOTED_LENGTH = 80;

const escaped = (text: string): string => foundry.utils.escapeHTML(text);

/** These come of having no sheet to look in. */
const NAME_PROBLEMS: Problem["key"][] = ["Chat.noPool", "Chat.noLabel"];

function tell(level: "info" | "warn", line: string, problem: Problem): void {
  const quoted = line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}…` : line;
  notify(level, t("Chat.aboutLine", { line: quoted, problem: problemText(t, problem) }));
}

/** False if the line is talk, which is left to the caller. */
async function runLine(line: string, { speaker, actor }: Speaking, names: Names): Promise<boolean> {
  const reading = readLine(line, names);
  if (reading.kind === "miss") {
    const lacksSheet = !actor && NAME_PROBLEMS.includes(reading.problem.key);
    tell("warn", line, lacksSheet ? { key: "Chat.noSpeaker" } : reading.problem);
    return true;
  }
  if (reading.hint) tell(reading.kind === "talk" ? "warn" : "info", line, reading.hint);
  if (reading.kind === "dice") await rollCommand(reading.command, speaker);
  if (reading.kind === "changes" && actor) await changeSheet(reading.command, actor, speaker);
  return reading.kind !== "talk";
}

export async function runPaletteLine(line: string, actor: Actor.Implementation): Promise<void> {
  const speaking = speakingAs(actor);
  const names = namesOf(speaking);
  if (await runLine(line, speaking, names)) return;
  const content = escaped(withLabelsFilled(line, names.lookup, String));
  await postWithoutRolls({ speaker: speaking.speaker, content });
}

interface ChatLine {
  /** As core gave it: text on v13, and HTML on v14. */
  typed: string;
  line: string;
  speaker: ChatMessage.SpeakerData;
}

/** Gives what core is to post, or null if nothing is left for it to do. */
export async function takeChatLine({ typed, line, speaker }: ChatLine): Promise<string | null> {
  const speaking = speakingInChat(speaker);
  const names = namesOf(speaking);
  if (await runLine(line, speaking, names)) return null;
  return withLabelsFilled(withCoreCommandNarrowed(typed, line), names.lookup, escaped);
}
