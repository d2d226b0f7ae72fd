// A27: the charge that an attack would make by itself, so that its button can say so.
import type { Plan } from "../../rules/d100/actions";
import { closingIn } from "../../rules/d100/closing-in";
import { isLegal } from "../../rules/d100/plan-checks";
import { areApart } from "../../rules/d100/positions";
import { distance } from "../../rules/d100/ranks";
import { isConscious } from "../../rules/d100/state";
import { sees } from "../viewer";
import { type D100Context, selectedPlan, standingPlan } from "./plans";
import { isLaterAction } from "./several-actions";

/** The plan that an activity comes to against the nearest enemy in sight. One that is declared stays as it is. */
export function likelyPlan(context: D100Context, fixed: Pick<Plan, "activity" | "item">): Plan {
  const { fight, fighter, viewer } = context;
  const declared = standingPlan(context);
  if (declared) return declared;
  const selected = selectedPlan(context);
  if (!areApart(fight) || isLaterAction(context)) return selected;
  const [nearest] = fight.fighters
    .filter((each) => each.combatant.side !== fighter.combatant.side && isConscious(each) && sees(viewer, each))
    .sort((a, b) => distance(fight, fighter, a) - distance(fight, fighter, b));
  const charge = nearest && closingIn(fight, fighter, { ...selected, ...fixed, targets: [nearest.id] });
  return charge && isLegal(fight, fighter, charge) ? charge : selected;
}
