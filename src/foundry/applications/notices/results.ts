// Sees to it that this seat learns each result, although core shows one tab and floats nothing on a narrow window.
import { isOnStage } from "../battlefield/mode";
import { copiesOf, isOnScreen, notifyAgain } from "../cards/chat-log";
import { diceStopped } from "../cards/dice-stopped";
import { mayRead } from "../cards/message-content";
import type * as ResultNotices from "./notices";
import { isCheckCard } from "../self-check/fixture-ids";
import { inBackground, world } from "../../core/system";
import { cardData, UNANNOUNCED } from "../../store/cards";

type Message = ChatMessage.Implementation;

/** Long enough for core to draw a card and fade it in. */
const LOOK_AFTER_MS = 500;

let notices: typeof ResultNotices | undefined;

/** The newest change of each message that is being looked for. */
const newest = new Map<Message, symbol>();

function hasResult(message: Message): boolean {
  const card = cardData(message);
  const isResult = card ? card.state !== "rolling" : message.content.includes("sr-dice");
  return isResult && mayRead(message) && !isCheckCard(message);
}

/** The battlefield tells its own fight's results, and a notice would only cover it. */
function isSeen(message: Message): boolean {
  const fightId = cardData(message)?.fightId;
  return (fightId !== undefined && isOnStage(fightId)) || copiesOf(message).some(isOnScreen);
}

async function tellUnlessSeen(message: Message): Promise<void> {
  const change = Symbol();
  newest.set(message, change);
  await new Promise((resolve) => setTimeout(resolve, LOOK_AFTER_MS));
  await diceStopped(message, false);
  const isStillDue = (): boolean => newest.get(message) === change;
  if (isStillDue() && !isSeen(message)) {
    notices ??= await import("./notices");
    await notices.showNotice(message, isStillDue);
  }
  if (isStillDue()) newest.delete(message);
}

function forget(message: Message): void {
  newest.delete(message);
  notices?.removeNotice(message);
}

export function registerResults(): void {
  Hooks.on("createChatMessage", (message) => {
    if (hasResult(message)) inBackground(tellUnlessSeen(message));
  });
  Hooks.on("updateChatMessage", (message, changed, options) => {
    if (!("system" in changed || "whisper" in changed)) return;
    if (UNANNOUNCED in options && !world().user.isGM) return;
    forget(message);
    if (!hasResult(message)) return;
    notifyAgain(message);
    inBackground(tellUnlessSeen(message));
  });
  Hooks.on("deleteChatMessage", forget);
}
