// What the rules need to know of one thing that a fighter can do with its turn.
import type { Rule } from "../../common/questions";
import type { Reason } from "../../common/rule-set";
import type { Act, Plan } from "../actions";
import type { D100Fight, D100Fighter } from "../state";

/** The rules of an activity's target. Each check gives its reason, or null if it has nothing against the plan. */
export interface Targeting {
  /** Whether the fighter can be its own target. */
  allowsSelf: boolean;
  allowsSeveral?(fighter: D100Fighter, plan: Plan): boolean;
  impossible?(fight: D100Fight, fighter: D100Fighter, target: D100Fighter): Reason | null;
  /** The fighter and its target are as they stood when their group began (A8). */
  outOfReach(fight: D100Fight, fighter: D100Fighter, plan: Plan, target: D100Fighter): Reason | null;
  /** A11: whether it may leave its declared target for that of `plan`, with no leave from the GM. */
  mayRetarget?(fight: D100Fight, fighter: D100Fighter, plan: Plan, declared: D100Fighter): boolean;
}

export interface Activity {
  /** Null if it takes no target. */
  targeting: Targeting | null;
  /** What makes it meaningless, such as a weapon that is gone. */
  impossible?(fighter: D100Fighter, plan: Plan): Reason | null;
  /** What the rules forbid whoever the target is. The GM can allow it. */
  forbidden?(fight: D100Fight, fighter: D100Fighter, plan: Plan): Reason | null;
  /** C8: the fighter once it has paid for the plan, for reading only. Its later plans must do with what is left. */
  afterPaying?(fighter: D100Fighter, plan: Plan): D100Fighter;
  /** The turn is spent, and the move made, before this runs. A generator if it needs dice or a choice. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- most rules return nothing
  perform(fight: D100Fight, fighter: D100Fighter, act: Act): Rule | void;
}
