import type { ChatMessage } from "../documents/chat-message";
import { isTabInView } from "./sidebar";

const FLOAT_MS = 5000;
const PIP_MS = 3000;
const FADE_IN_MS = 250;
/** The widest window on which nothing is known to float (foundryvtt#12458). */
const NARROW_WIDTH = 1512;

interface Float {
  messageId: string;
  card: HTMLElement;
  since: number;
}

const floats = new Set<Float>();
let pipTimer: ReturnType<typeof setTimeout> | undefined;

const floatsOf = (messageId: string): Float[] => [...floats].filter((float) => float.messageId === messageId);

function showPip(): void {
  const pip = document.querySelector("#sidebar-tabs [data-tab=chat] + .notification-pip");
  pip?.classList.add("active");
  clearTimeout(pipTimer);
  pipTimer = setTimeout(() => pip?.classList.remove("active"), PIP_MS);
}

function dismiss(float: Float): void {
  float.card.remove();
  floats.delete(float);
}

/** A message that floats already gets a second copy. */
export async function notifyOf(message: ChatMessage, isNew: boolean): Promise<void> {
  if (isTabInView("chat")) return;
  if (!isNew || innerWidth <= NARROW_WIDTH) return showPip();
  const float = { messageId: message.id, card: await message.renderHTML({ canDelete: false }), since: Date.now() };
  document.querySelector("#chat-notifications .chat-log")?.append(float.card);
  floats.add(float);
  setTimeout(() => dismiss(float), FLOAT_MS);
}

/** An update gives a floating message no more time, and one that is still fading in stays clear (foundryvtt#13257). */
export async function redrawFloats(message: ChatMessage): Promise<void> {
  for (const float of floatsOf(message.id)) {
    const card = await message.renderHTML({ canDelete: false });
    if (Date.now() - float.since < FADE_IN_MS || float.card.style.opacity === "0") card.style.opacity = "0";
    float.card.replaceWith(card);
    float.card = card;
  }
}

export const dismissFloats = (messageId: string): void => floatsOf(messageId).forEach(dismiss);

export const dismissAllFloats = (): void => floats.forEach(dismiss);
