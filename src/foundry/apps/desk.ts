import type { Values } from "../../view/forms";
import { type Draft, EMPTY_DRAFT } from "../../view/offers";
import { SYSTEM } from "../system";
import { isOpen } from "./open";

// What this user is in the middle of. It is shared by the tracker, its popout and the sheets, and never stored.

export interface Aiming {
  place: string;
  fighter: string;
  offer: string;
  values: Values;
  /** Whether the tracker has moved the focus to a target. */
  shown?: boolean;
}

export const desk: {
  aiming: Aiming | null;
  /** The chip that the user picked. It holds while the table waits for the same fighters. */
  picked: { fighter: string; during: string } | null;
  /** The fighter whose token is under the pointer. */
  hovered: string | null;
} = { aiming: null, picked: null, hovered: null };

const drafts = new Map<string, Draft>();

export const draftOf = (fighter: string): Draft => drafts.get(fighter) ?? EMPTY_DRAFT;

export function setDraft(fighter: string, changes: Partial<Draft>): void {
  drafts.set(fighter, { ...draftOf(fighter), ...changes });
  redraw();
}

export function aim(aiming: Aiming | null): void {
  desk.aiming = aiming;
  redraw();
}

let scheduled = false;

/** Sheets show turns and penalties too, which change without their actor. Many changes at once draw once. */
export function redraw(): void {
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    void ui.combat?.render();
    for (const app of foundry.applications.instances.values()) {
      if (isOpen(app) && app.options.classes.includes(`${SYSTEM}-actor`)) void app.render();
    }
  });
}
