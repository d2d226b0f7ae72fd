// Reads the chat's messages as the entries of a log.
import { type LogEntry, mayLog } from "../../../view/log/log";
import type { LogRequest } from "../../../view/log/options";
import type { Viewer } from "../../../view/viewer";
import { world } from "../../core/system";
import { cardData, receiptIn } from "../../store/cards";
import { speakerLook } from "../../store/speakers";
import { linesOf, parseInert } from "./html-text";

type Message = ChatMessage.Implementation;

const isPrivate = (message: Message): boolean => message.whisper.length > 0 || message.blind;

function talkKind({ style, speaker, alias, author, isRoll }: Message): LogEntry["kind"] {
  const { EMOTE, OOC } = CONST.CHAT_MESSAGE_STYLES;
  if (isRoll) return "roll";
  if (style === EMOTE) return "emote";
  const isOwnVoice = style === OOC || (!speaker.actor && alias === author?.name);
  if (!isOwnVoice) return "talk";
  return author?.isGM ? "narration" : "chatter";
}

/** The reader's `isGM` says whether secrets are wanted. */
function bodyOf(message: Message, reader: Viewer): Pick<LogEntry, "kind" | "heading" | "lines" | "card"> {
  const data = cardData(message);
  if (data) {
    const card = { fightId: data.fightId, state: data.state, receipt: receiptIn(data) };
    return { kind: "card", heading: "", lines: [], card };
  }
  const heading = message.flavor ? linesOf(parseInert(message.flavor), reader.isGM).join(" ") : "";
  const content = parseInert(message.content);
  // Core draws the rolls only in place of content that has no markup.
  const isDrawnByCore = message.isRoll && content.childElementCount === 0;
  const lines = isDrawnByCore
    ? message.rolls.map(({ formula, total }) => `${formula} = ${total}`)
    : linesOf(content, reader.isGM);
  return { kind: talkKind(message), heading, lines, card: null };
}

/** One who speaks under another name must not be put in the cast by it. */
function speakingActor({ speaker, alias }: Message): string | null {
  const actor = world().actors.get(speaker.actor ?? "");
  return actor?.name === alias ? actor.uuid : null;
}

/** All that the reader may read of the period, oldest first. */
export function logEntries({ from, to }: LogRequest, reader: Viewer): LogEntry[] {
  const entries = world().messages.contents.flatMap((message): LogEntry[] => {
    const timestamp = Number(message.timestamp);
    if (timestamp < from || timestamp > to) return [];
    if (!message.isContentVisible || !mayLog(reader, isPrivate(message))) return [];
    const body = bodyOf(message, reader);
    if (!body.card && !body.heading && body.lines.length === 0) return [];
    const voice = { speaker: message.alias, actor: speakingActor(message), ...speakerLook(message) };
    return [{ id: message.id ?? "", timestamp, isPrivate: isPrivate(message), ...voice, ...body }];
  });
  return entries.sort((a, b) => a.timestamp - b.timestamp);
}
