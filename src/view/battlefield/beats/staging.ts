// What each game tells the show, so that it need not know the game's weapons or its ways out of a fight.
import type { Fighter } from "../../../rules/common/fight";
import type { Action } from "../../../rules/common/rule-set";
import type { Motion } from "./beat";

export interface Staging<F extends Fighter = Fighter, A extends Action = Action> {
  /** Whether this action of the fighter's is an attack that flies to its target. */
  isRanged(fighter: F, action: A): boolean;
  /** Null unless the action is the use of one of its talents. */
  talentMotion(fighter: F, action: A): Motion | null;
  hasFled(fighter: F): boolean;
}
