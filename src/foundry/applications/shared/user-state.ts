// What this user is in the middle of. All their screens share it, and it is never stored.
import type { Values } from "../../../view/forms";
import { type Selections, NO_SELECTIONS } from "../../../view/offers/selections";
import { redraw, redrawAfterWrites, redrawFight } from "./redraws";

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
  /** The fighter that is being dragged. A browser hides a drag's data until the drop, and the preview needs it before. */
  dragged: string | null;
}

export const userState: UserState = { aiming: null, picked: null, hovered: null, dragged: null };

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

/** Once the action that they were for has been taken. */
export function clearSelections(fighter: string): void {
  if (selectionsByFighter.delete(fighter)) redrawAfterWrites();
}

export function aim(aiming: Aiming | null): void {
  userState.aiming = aiming;
  redrawFight();
}
