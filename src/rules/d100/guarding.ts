// A12: one fighter stands in the way of blows that are meant for another.
import { findFighter, isRunning, RANKS } from "../common/fight";
import type { Reason } from "../common/rule-set";
import type { Plan } from "./actions";
import { areApart, CLOSE, leadOf, type Spot } from "./positions";
import { endOf, goTo, isRetreat } from "./ranks";
import type { D100Fight, D100Fighter } from "./state";

/** A27: while the lines are apart, a guard steps as many metres as lie between any two neighbouring ranks. */
const longestStep = ({ encounter }: D100Fight): number => Math.max(CLOSE, encounter.middleGap, encounter.backGap);

function isBeside(fight: D100Fight, one: Spot, other: Spot): boolean {
  if (!areApart(fight)) return Math.abs(RANKS.indexOf(one.rank) - RANKS.indexOf(other.rank)) <= 1;
  return Math.abs(leadOf(fight.encounter, one) - leadOf(fight.encounter, other)) <= longestStep(fight);
}

function wardTooFar(fight: D100Fight, { id: who }: D100Fighter): Reason {
  if (!areApart(fight)) return { key: "wardTooFar", rule: "A12", who };
  return { key: "wardTooFarOff", rule: "A27", who, data: { range: longestStep(fight) } };
}

export const wardIn = ({ activity, targets }: Pick<Plan, "activity" | "targets">): string | null =>
  activity === "guard" ? (targets[0] ?? null) : null;

const wardIsGuard = (who: string): Reason => ({ key: "wardIsGuard", rule: "A12", who });

/** A guard cannot be guarded, whichever of the two came first: one of them would protect nobody. */
export function whyGuardsClash(fight: D100Fight, guard: D100Fighter, ward: D100Fighter): Reason | null {
  // An enemy's plans are secret.
  if (ward.combatant.side !== guard.combatant.side) return null;
  if (ward.combatant.guarding !== null) return wardIsGuard(ward.id);
  const keeper = fight.fighters.find(({ combatant }) => combatant.guarding === guard.id);
  return keeper ? { key: "guardIsWard", rule: "A12", who: keeper.id } : null;
}

/** The same among plans that are declared together. */
export function whyPlansClash(
  plans: readonly (Pick<Plan, "activity" | "targets"> & { fighter: string })[],
): Reason | null {
  for (const plan of plans) {
    const isWardToo = wardIn(plan) && plans.some((other) => other !== plan && wardIn(other) === plan.fighter);
    if (isWardToo) return wardIsGuard(plan.fighter);
  }
  return null;
}

/** A declared guard holds before its fighter has moved, so it can come with no move but the step to its ward. */
export function whyNoGuard(fight: D100Fight, guard: D100Fighter, plan: Plan, ward: D100Fighter): Reason | null {
  if (!isRunning(fight)) return { key: "notRunning" };
  if (ward.statuses.dead) return { key: "targetDead", who: ward.id };
  if (ward.combatant.side !== guard.combatant.side) return { key: "alliesOnly", rule: "A12" };
  const declares = fight.encounter.phase === "declare";
  const from = declares ? guard.combatant : endOf(fight, guard, plan);
  if (!isBeside(fight, from, ward.combatant)) return wardTooFar(fight, ward);
  const movesAway = (plan.to !== null && plan.to !== ward.combatant.rank) || Boolean(plan.advance);
  return declares && movesAway ? { key: "guardMovesAway", rule: "A12", who: ward.id } : null;
}

/**
 * A guard steps up to its ward as soon as its side's plans are open, so blows meet it there. It steps back only on its
 * own turn, as that is a retreat (A15). Two ranks between them end the guard, unless the GM allowed that.
 */
export function followWard(fight: D100Fight, guard: D100Fighter): void {
  const { combatant } = guard;
  if (combatant.guarding === null || fight.encounter.declaring.includes(combatant.side)) return;
  const ward = findFighter(fight, combatant.guarding)?.combatant;
  if (!ward || !(isBeside(fight, combatant, ward) || combatant.plan?.force)) combatant.guarding = null;
  else if (isRetreat(fight, ward, combatant)) goTo(fight, guard, ward);
}
