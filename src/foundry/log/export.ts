import { cardView } from "../../view/card";
import { cardLines } from "../../view/card-text";
import { type LogEntry, logText, logView } from "../../view/log";
import { readLogOptions } from "../../view/log-options";
import type { Viewer } from "../../view/viewer";
import { renderTemplate, t, viewer, world } from "../system";
import { cardData, receiptIn } from "../table/cards";
import { linesOf, parseInert } from "./html-text";

type Message = ChatMessage.Implementation;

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

export async function buildLog(options: unknown): Promise<string> {
  const request = readLogOptions(t, options);
  if ("error" in request) throw new Error(request.error);
  const { user, messages, i18n } = world();
  const secrets = request.secrets && user.isGM;
  // A log is published, so it is read as an onlooker who owns nobody.
  const reader = secrets ? viewer() : { ...viewer(), isGM: false, owns: (): boolean => false };
  const entries = messages.contents.flatMap((message): LogEntry[] => {
    const timestamp = Number(message.timestamp);
    if (timestamp < request.from || timestamp > request.to) return [];
    if (!message.isContentVisible || (isPrivate(message) && !secrets)) return [];
    const body = bodyOf(message, reader);
    if (!body.heading && body.lines.length === 0) return [];
    return [{ timestamp, speaker: message.alias, isPrivate: isPrivate(message), ...body }];
  });
  const view = logView(t, entries, { title: world().world.title, lang: i18n.lang, secrets });
  return request.format === "text" ? logText(view) : renderTemplate("log", view);
}
