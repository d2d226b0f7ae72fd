// Takes what is typed into the chat as at other tables: dice without `/r`, `:HP-5` and `{label}`.
import { mayBeCommand } from "../../exchange/chat/typing";
import { coreChatLog } from "../applications/cards/chat-log";
import { notify, t } from "../core/system";

/** Lines that we have read and given back to core. They come through the hook again. */
const givenBack = new Set<string>();

async function giveBack(typed: string, speaker: ChatMessage.SpeakerData, line: string): Promise<void> {
  givenBack.add(typed);
  try {
    await coreChatLog()?.processMessage(typed, { speaker });
  } catch (error) {
    // Core throws what its own input would have told the user, such as an unknown recipient.
    notify("error", t("Chat.aboutLine", { line, problem: (error as Error).message }));
  } finally {
    givenBack.delete(typed);
  }
}

async function take(typed: string, line: string, speaker: ChatMessage.SpeakerData): Promise<void> {
  try {
    const { takeChatLine } = await import("../applications/chat/line");
    const talk = await takeChatLine({ typed, line, speaker });
    if (talk !== null) await giveBack(talk, speaker, line);
  } catch (error) {
    // The input is empty by now. The line is not posted in its place, since it may be a secret.
    console.error(error);
    notify("error", t("Chat.aboutLine", { line, problem: t("Reason.failed") }));
  }
}

export function registerChatLines(): void {
  Hooks.on("chatMessage", (_log, typed, { speaker }) => {
    if (givenBack.delete(typed)) return true;
    // v14 sends HTML. In v13's plain text, the `<` of `1D6<=4` opens no tag, so it is read the same.
    const { body } = new DOMParser().parseFromString(typed.replace(/<br|<\/p/g, "\n$&"), "text/html");
    const line = (body.textContent ?? "").trim();
    if (!mayBeCommand(line)) return true;
    void take(typed, line, speaker);
    return false;
  });
}
