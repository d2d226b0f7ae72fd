// The hooks that tell modules of a finished or undone action, as docs/api.md describes them.
import { isRecap } from "../../referee/receipt";
import { callAllHooks } from "../core/hook-calls";
import { SYSTEM } from "../core/system";
import { cardData, receiptIn } from "../store/cards";

/** A card is finished last, so by then the actors hold the result on every seat. */
function announce(message: ChatMessage.Implementation): void {
  const data = cardData(message);
  if (data?.state !== "done" && data?.state !== "undone") return;
  const hook = data.state === "done" ? "action" : "undo";
  const receipt = receiptIn(data);
  if (receipt && !isRecap(receipt)) callAllHooks(`${SYSTEM}.${hook}`, receipt, { message, place: data.fightId });
}

export function registerApiHooks(): void {
  Hooks.on("createChatMessage", announce);
  Hooks.on("updateChatMessage", (message, changed) => void ("system" in changed && announce(message)));
}
