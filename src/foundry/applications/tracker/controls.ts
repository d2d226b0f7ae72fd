// The buttons and listeners that the tracker and the battlefield both have.
import { cardClicks } from "../cards/clicks";
import { openRehearsal } from "../rehearsal/open";
import type { Click } from "../shared/actions";
import { closest, onClicks, selectNumbers, supportKeyboard } from "../shared/dom";
import { changeOption, panelClicks } from "../shared/panel";
import { watchPresses } from "../shared/presses";
import { aim } from "../shared/user-state";
import {
  bringIn,
  clickChip,
  openSheet,
  removeFighter,
  stopIfPanelIsStale,
  takeEncounterOffer,
  togglePeer,
  waitingCardAt,
} from "./clicks";
import { currentContext } from "./current-fighter";
import { attachDragging } from "./drag";

export const FIGHT_CLICKS = {
  ...panelClicks(currentContext),
  addFighters: async () => (await import("./add-fighters")).addFighters(),
  bringIn,
  chip: clickChip,
  encounterOffer: takeEncounterOffer,
  openSheet,
  peer: togglePeer,
  rehearse: () => openRehearsal(ui.combat?.viewed),
  remove: removeFighter,
  stopAiming: () => aim(null),
} satisfies Record<string, Click<unknown>>;

function onChange(event: Event): void {
  if (closest(event, ".sr-options")) changeOption(event, currentContext());
}

export function attachFightListeners(root: HTMLElement): void {
  watchPresses(root);
  for (const type of ["click", "change"]) root.addEventListener(type, stopIfPanelIsStale, true);
  // A waiting card has the same buttons here as in the chat.
  onClicks(root, cardClicks(waitingCardAt));
  supportKeyboard(root);
  selectNumbers(root);
  attachDragging(root);
  root.addEventListener("change", onChange);
}
