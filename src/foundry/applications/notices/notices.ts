// A card in brief, floated beside the sidebar for a user who cannot see it in the chat.
import "../../../styles/notices/notices.css";
import { WORLD } from "../../../referee/requests";
import { briefCard } from "../../../view/cards/brief";
import { type NoticeView, noticeView, plainNotice } from "../../../view/cards/notice";
import { SYSTEM, t, viewer, world } from "../../core/system";
import { cardData, receiptIn } from "../../store/cards";
import { copiesOf, isOnScreen } from "../cards/chat-log";
import { linesOf, parseInert } from "../log/html-text";
import { closest } from "../shared/dom";
import { htmlOrFailure } from "../shared/failure";
import { template } from "../shared/templates";

type Message = ChatMessage.Implementation;

const NOTICE = template<NoticeView>("notices/notice");

const LIST_ID = `${SYSTEM}-results`;
const RESULT_MS = 8000;
const QUESTION_MS = 30_000;
const SIDEBAR_SLIDE_MS = 400;

/** A notice fades while the user points at a window beneath it. */
function makeWay(list: HTMLElement, event: PointerEvent): void {
  for (const notice of list.children) {
    const { left, right, top, bottom } = notice.getBoundingClientRect();
    const isOver = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
    notice.classList.toggle("faded", isOver && closest(event, ".application") !== null);
  }
}

/** Once the user opens the chat, a card that they see there needs no notice. */
function removeSeen(list: HTMLElement): void {
  for (const notice of list.querySelectorAll<HTMLElement>("[data-notice]")) {
    const message = world().messages.get(notice.dataset.notice ?? "");
    if (message && copiesOf(message).some(isOnScreen)) notice.remove();
  }
}

/** The notices stand beside the sidebar, and move as it opens and closes. */
function createList(): HTMLElement {
  const list = document.createElement("div");
  list.id = LIST_ID;
  list.className = "sr-results";
  list.role = "log";
  const sidebar = ui.sidebar?.element;
  if (sidebar) {
    new ResizeObserver(() => {
      const { left, top } = sidebar.getBoundingClientRect();
      list.style.setProperty("--sr-sidebar", `${innerWidth - left}px`);
      list.style.setProperty("--sr-top", `${top}px`);
    }).observe(sidebar);
  }
  document.addEventListener("pointermove", (event) => makeWay(list, event));
  for (const hook of ["changeSidebarTab", "collapseSidebar"] as const)
    Hooks.on(hook, () => void setTimeout(() => removeSeen(list), SIDEBAR_SLIDE_MS));
  return document.body.appendChild(list);
}

function viewOf(message: Message): NoticeView {
  const card = cardData(message);
  if (!card) return plainNotice(message.alias, linesOf(parseInert(message.content), false));
  const view = briefCard(receiptIn(card), card.state, viewer());
  return noticeView(t, view, { inEncounter: card.fightId !== WORLD });
}

/** Its time starts only once somebody can see it. */
function removeLater(notice: Element, delay: number): void {
  if (document.hidden) document.addEventListener("visibilitychange", () => removeLater(notice, delay), { once: true });
  else setTimeout(() => notice.remove(), delay);
}

/** `isStillDue` turns false if the message changes while its notice is being drawn. */
export async function showNotice(message: Message, isStillDue = (): boolean => true): Promise<void> {
  const list = document.getElementById(LIST_ID) ?? createList();
  const notice = document.createElement("div");
  notice.dataset.notice = message.id ?? "";
  notice.innerHTML = await htmlOrFailure(() => NOTICE.render(viewOf(message)));
  if (!isStillDue()) return;
  list.prepend(notice);
  removeLater(notice, notice.querySelector(".sr-ask") ? QUESTION_MS : RESULT_MS);
}

export const noticeOf = ({ id }: Message): HTMLElement | null =>
  document.querySelector(`#${LIST_ID} > [data-notice="${id}"]`);

export const removeNotice = (message: Message): void => noticeOf(message)?.remove();
