// How our cards get into core's chat messages.
import { world } from "../../core/system";
import { failureElement } from "../shared/failure";

/** What a message of ours shows on this seat. */
export interface OwnContent {
  html: string;
  /** It goes under what is stored, and replaces nothing. */
  isAdded?: boolean;
  /** `content` is the message's `.message-content`. */
  listen?(content: HTMLElement): void;
}

const prepared = new WeakMap<ChatMessage.Implementation, OwnContent | null>();

/** Core hides a blind message from its author only if it has rolls. */
export const mayRead = (message: ChatMessage.Implementation): boolean =>
  message.isContentVisible && (!message.blind || world().user.isGM);

/** Drawing takes time and a hook cannot wait, so the content is made ready before core draws the message. */
export async function prepareContent(
  message: ChatMessage.Implementation,
  draw: () => Promise<OwnContent | null>,
): Promise<void> {
  const failed = (error: unknown): OwnContent => ({ html: failureElement(error).outerHTML });
  prepared.set(message, mayRead(message) ? await draw().catch(failed) : null);
}

/** For `renderChatMessageHTML`. It replaces the placeholder alone, so whatever a module adds stays. */
export function insertContent(message: ChatMessage.Implementation, element: HTMLElement): void {
  const own = prepared.get(message);
  const content = element.querySelector<HTMLElement>(".message-content");
  if (!own || !content) return;
  // Older cards have a placeholder without the class.
  const stored = content.querySelector(".sr-placeholder") ?? content.querySelector(":scope > p:not([class])");
  if (own.isAdded) content.insertAdjacentHTML("beforeend", own.html);
  else if (stored) stored.outerHTML = own.html;
  else content.insertAdjacentHTML("afterbegin", own.html);
  own.listen?.(content);
}
