// What the trigger editor must know of the thing that it edits, and of the world.
import type { GameId } from "../../rules/common/games";
import type { Choice } from "../forms";
import type { Wording } from "./wording";

/** The item or condition whose triggers are edited. */
export interface Edited extends Wording {
  /** A condition serves every game that the world offers, and is worded in the first. */
  games: readonly GameId[];
  /** It is used as an action, and is no attack. */
  isUsed: boolean;
}

/** What there is to pick from, of all that this user may know of. */
export interface Pickable {
  elements: readonly string[];
  pools: readonly Choice[];
  statuses: readonly Choice[];
  /** By uuid. A label can say more than the name. */
  monsters: readonly (Choice & { name: string })[];
  /** The uuids of monsters and the ids of conditions that triggers name, and that no longer exist. */
  gone: readonly string[];
}

/** What a trigger holds stays listed, even if it could not be picked anew. */
export const withHeld = (choices: readonly Choice[], held: Choice): Choice[] =>
  choices.some(({ value }) => value === held.value) ? [...choices] : [held, ...choices];
