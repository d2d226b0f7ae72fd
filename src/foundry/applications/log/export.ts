// Turns the chat into a session log, as HTML or as text.
import { cardView } from "../../../view/cards/card";
import { cardLines } from "../../../view/cards/text";
import { type LogEntry, logReader, logText, logView, type LogView, mayLog } from "../../../view/log/log";
import { readLogOptions } from "../../../view/log/options";
import type { Viewer } from "../../../view/viewer";
import { t, viewer, world } from "../../core/system";
import { cardData, receiptIn } from "../../store/cards";
import { template } from "../shared/templates";
import { linesOf, parseInert } from "./html-text";

type Message = ChatMessage.Implementation;

const LOG = template<LogView>("log/log");

const isPrivate = (message: Message): boolean => message.whisper.length > 0 || message.blind;

/** The reader's `isGM` says whether secrets are wanted. */
function bodyOf(message: Message, reader: Viewer): Pick<LogEntry, "kind" | "heading" | "lines"> {
  const card = cardData(message);
  if (card) {
    const [heading = "", ...lines] = cardLines(cardView(receiptIn(card), card.state, reader));
    return { kind: `card ${card.state}`, heading, lines };
  }
  const heading = message.flavor ? linesOf(parseInert(message.flavor), reader.isGM).join(" ") : "";
  const content = parseInert(message.content);
  // Core draws the rolls only in place of content that has no markup.
  if (message.isRoll && content.childElementCount === 0)
    return { kind: "card", heading, lines: message.rolls.map(({ formula, total }) => `${formula} = ${total}`) };
  const kind = message.style === CONST.CHAT_MESSAGE_STYLES.EMOTE ? "emote" : "chat";
  return { kind, heading, lines: linesOf(content, reader.isGM) };
}

/** `options` come from a macro or from the dialog, and are checked here. */
export async function buildLog(options: unknown): Promise<string> {
  const request = readLogOptions(t, options);
  if ("error" in request) throw new Error(request.error);
  const { messages, i18n } = world();
  const reader = logReader(viewer(), request.secrets);
  const entries = messages.contents.flatMap((message): LogEntry[] => {
    const timestamp = Number(message.timestamp);
    if (timestamp < request.from || timestamp > request.to) return [];
    if (!message.isContentVisible || !mayLog(reader, isPrivate(message))) return [];
    const body = bodyOf(message, reader);
    if (!body.heading && body.lines.length === 0) return [];
    return [{ timestamp, speaker: message.alias, isPrivate: isPrivate(message), ...body }];
  });
  const view = logView(t, entries, { title: world().world.title, lang: i18n.lang, secrets: reader.isGM });
  return request.format === "text" ? logText(view) : LOG.render(view);
}
