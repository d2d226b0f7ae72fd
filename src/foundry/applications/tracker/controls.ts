// The buttons and listeners that the tracker and the battlefield both have. Most are drawn only for a fight, and load with its views.
import { openRehearsal } from "../rehearsal/open";
import type { Click } from "../shared/actions";
import { selectNumbers, supportKeyboard } from "../shared/dom";
import { views } from "../shared/lazy-views";
import { panelClicks } from "../shared/panel";
import { watchPresses } from "../shared/presses";
import { aim } from "../shared/user-state";
import { attachDrops } from "./drops";

export const FIGHT_CLICKS = {
  ...panelClicks(() => views().currentContext()),
  addFighters: async () => (await import("./add-fighters")).addFighters(),
  bringIn: (data) => views().bringIn(data),
  chip: (data) => views().clickChip(data),
  encounterOffer: (data) => views().takeEncounterOffer(data),
  openSheet: () => views().openSheet(),
  peer: (data) => views().togglePeer(data),
  rehearse: () => openRehearsal(ui.combat?.viewed),
  remove: () => views().removeFighter(),
  stopAiming: () => aim(null),
} satisfies Record<string, Click<unknown>>;

/** Those of a fight are in fight-listeners.ts. */
export function attachScreenListeners(root: HTMLElement): void {
  watchPresses(root);
  supportKeyboard(root);
  selectNumbers(root);
  attachDrops(root);
}
