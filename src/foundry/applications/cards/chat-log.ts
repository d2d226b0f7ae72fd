// What we ask of core's chat log.
import { isOpen } from "../shared/open";

/** The types package lacks these on v13, where released systems use them all the same. */
interface CoreChatLog {
  readonly element: HTMLElement;
  readonly state: number;
  readonly popout?: CoreChatLog;
  readonly isAtBottom: boolean;
  scrollBottom(): unknown;
  processMessage(typed: string, options: { speaker: ChatMessage.SpeakerData }): Promise<unknown>;
  updateMessage(message: ChatMessage.Implementation): Promise<void>;
  notify(message: ChatMessage.Implementation, options: { newMessage: boolean }): void;
}

export const coreChatLog = (): CoreChatLog | undefined => ui.chat as unknown as CoreChatLog | undefined;

function openLogs(): CoreChatLog[] {
  const log = coreChatLog();
  return [log, log?.popout].filter((each): each is CoreChatLog => isOpen(each));
}

/** Core scrolls for a new message, but not for one that grows. Call this just before core puts a card in place. */
export function followGrowth(): void {
  for (const log of openLogs()) if (log.isAtBottom) setTimeout(() => log.scrollBottom());
}

const copiesIn = (root: Element | null, { id }: ChatMessage.Implementation): HTMLElement[] => [
  ...(root?.querySelectorAll<HTMLElement>(`.chat-message[data-message-id="${id}"]`) ?? []),
];

const floatingCopies = (message: ChatMessage.Implementation): HTMLElement[] =>
  copiesIn(document.getElementById("chat-notifications"), message);

export const copiesOf = (message: ChatMessage.Implementation): HTMLElement[] => [
  ...openLogs().flatMap(({ element }) => copiesIn(element, message)),
  ...floatingCopies(message),
];

/** In every log, wherever it is popped out to, and among the floating copies. */
export function inChat(selector: string): Element[] {
  const roots = [...openLogs().map(({ element }) => element), document.getElementById("chat-notifications")];
  return roots.flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])]);
}

/** Core never notifies of an update. A copy that still floats would be doubled, and may be about to fade. */
export function notifyAgain(message: ChatMessage.Implementation): void {
  for (const copy of floatingCopies(message)) copy.remove();
  coreChatLog()?.notify(message, { newMessage: true });
}

/** Whether the user can see it: not scrolled away, in a closed tab, under a window or transparent. */
export function isOnScreen(copy: HTMLElement): boolean {
  // In a hidden tab a floating copy is gone before anyone looks.
  const isMissed = document.hidden && copy.closest("#chat-notifications") !== null;
  if (isMissed || getComputedStyle(copy).opacity === "0") return false;
  const { left, width, top, height } = copy.getBoundingClientRect();
  // A card can be taller than the log, which then shows its end.
  return [0.5, 0.85].some((down) =>
    copy.contains(copy.ownerDocument.elementFromPoint(left + width / 2, top + height * down)),
  );
}

/** Cards are drawn once, so those of a deleted encounter would go on offering what can no longer be done. */
export function registerCardTools(): void {
  Hooks.on("deleteCombat", ({ uuid }) => {
    for (const button of inChat(`.sr-card [data-fight-id="${uuid}"]`)) button.remove();
  });
}
