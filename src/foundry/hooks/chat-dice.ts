// Rolls a dice command that is typed into the chat without `/r`.
import { isChatDice } from "../../exchange/command";
import { inBackground } from "../core/system";

export function registerChatDice(): void {
  Hooks.on("chatMessage", (_log, typed) => {
    // v14 sends HTML. In v13's plain text, the `<` of `1D6<=4` opens no tag, so it is read the same.
    const { body } = new DOMParser().parseFromString(typed.replace(/<br|<\/p/g, "\n$&"), "text/html");
    const line = body.textContent ?? "";
    if (!isChatDice(line)) return true;
    inBackground(import("../applications/palette/roll").then(({ rollLine }) => rollLine(line)));
    return false;
  });
}
