// What each game tells the show, so that it need not know the game's weapons or its ways out of a fight.
import type { Fighter } from "../../../rules/common/fight";
import type { Action } from "../../../rules/common/rule-set";

export interface Staging<F extends Fighter = Fighter, A extends Action = Action> {
  /** Whether this action of the fighter's is an attack that flies to its target. */
  isRanged(fighter: F, action: A): boolean;
  hasFled(fighter: F): boolean;
}
