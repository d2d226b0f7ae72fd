import { configOf, ui } from "../core/config";
import { escapeHTML, parseHTML } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n, t } from "../core/i18n";
import { generation, session } from "../core/session";
import { MODE_SETTING } from "../core/settings";
import { Roll } from "../dice/roll";
import { ChatMessage } from "../documents/chat-message";

/** The mode that each roll command asks for. Null is the user's chosen one. */
const ROLL_COMMANDS = new Map<string, string | null>([
  ...["r", "roll"].map((name) => [name, null] as const),
  ...["pr", "publicroll"].map((name) => [name, "public"] as const),
  ...["gmr", "gmroll"].map((name) => [name, "gm"] as const),
  ...["br", "broll", "blindroll"].map((name) => [name, "blind"] as const),
  ...["sr", "selfroll"].map((name) => [name, "self"] as const),
]);

const say = (text: string, more: object = {}): Promise<unknown> =>
  configOf("ChatMessage").documentClass.create({ content: escapeHTML(text).replaceAll("\n", "<br>"), ...more });

/** `1d100 + 5 # flavour` */
function roll(typed: string, mode: string | null | undefined): Promise<unknown> {
  const [formula = "", ...flavor] = typed.split("#");
  if (!Roll.validate(formula)) throw new Error(i18n.format("PRACTICE.badFormula", { formula: formula.trim() }));
  const data = { speaker: ChatMessage.getSpeaker(), flavor: escapeHTML(flavor.join("#").trim()) };
  const options = mode ? { [MODE_SETTING]: generation === 13 ? `${mode}roll` : mode } : {};
  return Roll.create(formula.trim()).toMessage(data, options);
}

/** `name text`, or `[name, name] text` */
function whisper(typed: string): Promise<unknown> {
  const [, several, one, text] = /^(?:\[([^\]]+)\]\s*|(\S+)\s+)(\S.*)$/s.exec(typed) ?? [];
  if (!text) throw new Error(t("whisperHow"));
  const recipients = (several ?? one ?? "").split(",").flatMap((name) => {
    const found = ChatMessage.getWhisperRecipients(name.trim());
    if (found.length === 0) throw new Error(i18n.format("PRACTICE.noRecipient", { name: name.trim() }));
    return found.map(({ id }) => id);
  });
  return say(text, { whisper: [...new Set(recipients)] });
}

/** What the input sends: text on v13, and HTML on v14. It throws what the user should be told. */
export async function processMessage(sent: string, { speaker = ChatMessage.getSpeaker() } = {}): Promise<unknown> {
  const data = { user: session.userId, speaker };
  if (!Hooks.call("chatMessage", ui.chat, sent, data)) return undefined;
  const typed = generation >= 14 ? parseHTML(sent).textContent : sent;
  const [, name, rest = ""] = /^\/(\S+)\s*(.*)$/s.exec(typed) ?? [];
  const command = name?.toLowerCase();
  if (!command) return say(typed);
  if (ROLL_COMMANDS.has(command)) return roll(rest, ROLL_COMMANDS.get(command));
  if (command === "w" || command === "whisper") return whisper(rest);
  throw new Error(i18n.format("PRACTICE.badCommand", { command: name }));
}
