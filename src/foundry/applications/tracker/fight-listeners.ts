// The listeners of the tracker and the battlefield that are needed only once a fight is drawn there.
import { cardClicks } from "../cards/clicks";
import { closest, onClicks } from "../shared/dom";
import { changeOption } from "../shared/panel";
import { stopIfPanelIsStale, waitingCardAt } from "./clicks";
import { currentContext } from "./current-fighter";
import { attachDragging } from "./drag";

function onChange(event: Event): void {
  if (closest(event, ".sr-options")) changeOption(event, currentContext());
}

const listening = new WeakSet<HTMLElement>();

/** Does nothing the second time. */
export function attachFightListeners(root: HTMLElement): void {
  if (listening.has(root)) return;
  listening.add(root);
  for (const type of ["click", "change"]) root.addEventListener(type, stopIfPanelIsStale, true);
  // A waiting card has the same buttons here as in the chat.
  onClicks(root, cardClicks(waitingCardAt));
  attachDragging(root);
  root.addEventListener("change", onChange);
}
