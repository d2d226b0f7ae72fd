// What this user is in the middle of. All their screens share it, and it is never stored.
import type { Values } from "../../../view/forms";
import { type Selections, NO_SELECTIONS } from "../../../view/offers/selections";
import { SYSTEM } from "../../core/system";
import { isOpen } from "./open";

export interface Aiming {
  fightId: string;
  fighter: string;
  offer: string;
  values: Values;
  /** Where the target is to be picked, and whether the focus has been moved to one there. */
  screen: "battlefield" | "tracker";
  shown?: boolean;
}

interface UserState {
  aiming: Aiming | null;
  /** The chip that the user picked. It holds while the table waits for the same fighters. */
  picked: { fighter: string; during: string } | null;
  /** The fighter whose token is under the pointer. */
  hovered: string | null;
}

export const userState: UserState = { aiming: null, picked: null, hovered: null };

const selectionsByFighter = new Map<string, Selections>();

export const selectionsOf = (fighter: string): Selections => selectionsByFighter.get(fighter) ?? NO_SELECTIONS;

/** Draws nothing. */
export function noteSelections(fighter: string, changes: Partial<Selections>): void {
  selectionsByFighter.set(fighter, { ...selectionsOf(fighter), ...changes });
}

export function setSelections(fighter: string, changes: Partial<Selections>): void {
  noteSelections(fighter, changes);
  redraw();
}

export function aim(aiming: Aiming | null): void {
  userState.aiming = aiming;
  redraw();
}

const redrawListeners: (() => void)[] = [];

export const onRedraw = (listener: () => void): void => void redrawListeners.push(listener);

let scheduled = false;

/** Sheets show turns and penalties too, which change without their actor. Many changes at once draw once. */
export function redraw(): void {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    void ui.combat?.render();
    for (const listener of redrawListeners) listener();
    for (const app of foundry.applications.instances.values()) {
      if (isOpen(app) && app.options.classes.includes(`${SYSTEM}-actor`)) void app.render();
    }
  });
}
