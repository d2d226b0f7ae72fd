// Declarations that repeat earlier ones: last round's, or a fighter's latest for the rest of its actions.
import { findFighter } from "../../rules/common/fight";
import type { D100Input, Plan } from "../../rules/d100/actions";
import { closingIn } from "../../rules/d100/closing-in";
import { isLegalAfter } from "../../rules/d100/later-plans";
import { undeclared } from "../../rules/d100/order";
import { goesAnywhere } from "../../rules/d100/ranks";
import { plansOf, unplanned } from "../../rules/d100/several-actions";
import { type D100Fight, type D100Fighter, isConscious } from "../../rules/d100/state";
import type { Offer } from "../offers/offer";
import { controls, type Viewer } from "../viewer";
import { type Declaration, declaration, ticked } from "./declaring";
import type { D100Context } from "./plans";

/** C8: `wanted` for the actions that have no plan yet, up to the first that the rules refuse. */
function following(fight: D100Fight, fighter: D100Fighter, wanted: readonly Plan[]): Declaration[] {
  const plans = plansOf(fighter);
  const declarations: Declaration[] = [];
  for (const plan of wanted) {
    if (!isLegalAfter(fight, fighter, plans, plan)) break;
    declarations.push(declaration(fighter, plans.length, plan));
    plans.push(plan);
  }
  return declarations;
}

/** A move that has been made, or a blow at someone who is down by now, is not what anyone means to repeat. */
function isOutworn(fight: D100Fight, fighter: D100Fighter, plan: Plan): boolean {
  if (plan.activity === "move") return goesAnywhere(plan) || plan.move !== "still";
  const target = findFighter(fight, plan.targets[0]);
  return target !== undefined && target.combatant.side !== fighter.combatant.side && !isConscious(target);
}

function lastRoundOf(fight: D100Fight, fighter: D100Fighter): Plan[] {
  const { lastPlan, lastLaterPlans } = fighter.combatant;
  const last = lastPlan ? [lastPlan, ...lastLaterPlans].slice(plansOf(fighter).length) : [];
  const outworn = last.findIndex((plan) => isOutworn(fight, fighter, plan));
  return last
    .slice(0, outworn < 0 ? undefined : outworn)
    .map(({ advance: _advance, ...kept }) =>
      closingIn(fight, fighter, { ...kept, to: null, move: "still", spared: [], modifiers: [] }),
    );
}

/** Last round's plans that can be declared again, without their moves. */
export const repeatablePlans = (fight: D100Fight, viewer: Viewer): Declaration[] =>
  undeclared(fight)
    .filter((fighter) => controls(viewer, fighter))
    .flatMap((fighter) => following(fight, fighter, lastRoundOf(fight, fighter)));

function latestAgain(fight: D100Fight, fighter: D100Fighter): Declaration[] {
  const latest = plansOf(fighter).at(-1);
  return latest ? following(fight, fighter, Array<Plan>(unplanned(fighter)).fill(latest)) : [];
}

/** C8: one click for a monster that does the same with every action. */
export function againOffers(context: D100Context): Offer[] {
  const { fight, fighter, viewer } = context;
  const own = fight.encounter.phase === "declare" ? latestAgain(fight, fighter) : [];
  if (own.length === 0) return [];
  const plans = [...own, ...ticked(context).flatMap((each) => latestAgain(fight, each))];
  const build = (): D100Input => ({ type: "declare", plans });
  return [{ id: "again", label: viewer.t("Offer.again"), group: "minor", build }];
}
