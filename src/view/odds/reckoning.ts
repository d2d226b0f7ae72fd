// What each game has to work out for the odds of an action.
import type { Fight, Fighter } from "../../rules/common/fight";
import type { Memo, Odds, OwnOdds } from "../../rules/common/odds";
import type { Action } from "../../rules/common/rule-set";
import type { Viewer } from "../viewer";

/** One game's odds of an attack or a spell against one target. */
export interface Reckoning {
  /** The id of what is used, whose triggers the odds leave out. */
  item: string;
  full(): Odds | null;
  /** From the numbers of whoever acts alone, for a viewer who may not know the target's. */
  own(): OwnOdds | null;
  /** The target may still choose a reaction, which the odds leave out. */
  unanswered: boolean;
}

/** A talent does all by its triggers, so only its roll has odds. */
export interface TalentReckoning extends Pick<Reckoning, "unanswered"> {
  chance: number;
  /** It follows from the user's numbers alone. */
  isOwn: boolean;
}

export interface Reckoner<T extends Fight = Fight, A extends Action = Action> {
  /** Null for an action that has no odds. */
  reckon(fight: T, viewer: Viewer, action: A, targetId: string, memo: Memo): Reckoning | TalentReckoning | null;
}

/** The fight as someone would take it to be who does not know these fields of one combatant. */
export function withCombatant<T extends Fight>(
  fight: T,
  id: string,
  combatant: Partial<T["fighters"][number]["combatant"]>,
): T {
  const change = (each: Fighter): Fighter =>
    each.id === id ? { ...each, combatant: { ...each.combatant, ...combatant } } : each;
  return { ...fight, fighters: fight.fighters.map(change) };
}
