// Whether a plan can be declared or carried out. What is particular to one activity is in its own file.
import { findFighter, getFighter } from "../common/fight";
import { noFirstTarget, notRunning } from "../common/handlers";
import type { Reason } from "../common/rule-set";
import { noneStruck } from "../common/struck";
import { whyForbidden } from "../common/traits";
import type { Plan } from "./actions";
import { ACTIVITIES } from "./activities";
import { asItActs, asItStood } from "./group";
import { whyNotApart } from "./meeting";
import { oncoming } from "./oncoming";
import { isBehind, isOnTheWay, metresOf, moveRange, ranksOf } from "./ranks";
import { whyUnable } from "./situation";
import type { D100Fight, D100Fighter } from "./state";

/** A27. What has been rolled keeps its advance, whatever has become of the gap. */
function whyNoAdvance(fight: D100Fight, { combatant }: D100Fighter, { to, advance }: Plan): Reason | null {
  if (!advance || fight.struck) return null;
  const retreats = to !== null && isBehind(to, combatant.rank);
  return notRunning(fight) ?? whyNotApart(fight) ?? (retreats ? { key: "advancesToRear", rule: "A27" } : null);
}

export function planImpossible(fight: D100Fight, fighter: D100Fighter, plan: Plan): Reason | null {
  const { to, targets } = plan;
  if (to !== null && !fight.struck && !ranksOf(fight).includes(to)) return { key: "noSuchRank" };
  const { targeting, impossible } = ACTIVITIES[plan.activity];
  const reason = whyNoAdvance(fight, fighter, plan) ?? impossible?.(fighter, plan) ?? null;
  if (reason || !targeting) return reason;
  if (fight.struck) return noneStruck(fight);
  if (targets[0] === fighter.id && !targeting.allowsSelf) return { key: "notOneself" };
  if (targets.length > 1 && !targeting.allowsSeveral?.(fighter, plan)) return { key: "oneTarget" };
  const missing = noFirstTarget(fight, targets);
  return missing ?? targeting.impossible?.(fight, fighter, getFighter(fight, targets[0])) ?? null;
}

/** A14: the kind of move must cover the metres of its route. */
function whyNoMove(fight: D100Fight, fighter: D100Fighter, plan: Plan): Reason | null {
  const metres = metresOf(fight, fighter, plan);
  const held = plan.move !== "still" || metres > 0 ? whyForbidden(fighter, "move") : null;
  if (held) return held;
  const range = moveRange(fighter, plan.move);
  return metres > range ? { key: "tooFar", rule: "A14", data: { metres, range } } : null;
}

export function planOutOfReach(fight: D100Fight, fighter: D100Fighter, plan: Plan): Reason | null {
  const { targeting } = ACTIVITIES[plan.activity];
  if (!targeting) return null;
  const target = asItStood(fight, getFighter(fight, plan.targets[0]));
  const stood = asItActs(fight, fighter);
  const reason = targeting.outOfReach(fight, stood, plan, target);
  const arrived = reason && oncoming(fight, stood, plan, target);
  return arrived ? targeting.outOfReach(fight, stood, plan, arrived) : reason;
}

export function planForbidden(fight: D100Fight, fighter: D100Fighter, plan: Plan): Reason | null {
  const stood = asItActs(fight, fighter);
  return (
    whyUnable(fight, stood) ??
    whyNoMove(fight, stood, plan) ??
    ACTIVITIES[plan.activity].forbidden?.(fight, stood, plan) ??
    planOutOfReach(fight, fighter, plan)
  );
}

export const isLegal = (fight: D100Fight, fighter: D100Fighter, plan: Plan): boolean =>
  (planImpossible(fight, fighter, plan) ?? planForbidden(fight, fighter, plan)) === null;

/** A11: the ways in which what is carried out may differ from what was declared. */
export function whyNotAsDeclared(fight: D100Fight, fighter: D100Fighter, declared: Plan, plan: Plan): Reason | null {
  const differs: Reason = { key: "notDeclared", rule: "A11" };
  const from = fighter.combatant.rank;
  if (plan.move !== declared.move || !isOnTheWay(from, declared.to ?? from, plan.to ?? from)) return differs;
  if ((plan.advance ?? 0) > (declared.advance ?? 0)) return differs;
  // Anything can be dropped in favour of the move alone.
  if (plan.activity === "move") return null;
  if (plan.activity !== declared.activity || plan.item !== declared.item) return differs;
  const meant = findFighter(fight, declared.targets[0]);
  if (!meant || meant.id === plan.targets[0]) return null;
  const mayRetarget = ACTIVITIES[plan.activity].targeting?.mayRetarget?.(fight, fighter, plan, meant);
  return mayRetarget ? null : { key: "newTargetNeedsGm", rule: "A11" };
}
