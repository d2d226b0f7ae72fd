// What a user has chosen on a fighter's panel, for its next action.
import type { Modifier } from "../../rules/common/fight";
import type { Values } from "../forms";

/** What a user has set up for a fighter's next action. It lives on that user's screen only. */
export interface Selections {
  options: Values;
  /** Those that a macro gives with an item, which count on both sides of that one action. */
  modifiers: Modifier[];
  /** Others who declare the same. */
  also: string[];
}

export const NO_SELECTIONS: Selections = { options: {}, modifiers: [], also: [] };
