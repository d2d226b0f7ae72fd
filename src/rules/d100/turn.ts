// A fighter's turn: who may act, what a plan commits it to, and carrying the plan out.
import { title } from "../common/effects";
import { same } from "../common/equality";
import { findFighter, getFighter, isRunning, isSurprised } from "../common/fight";
import { notRunning } from "../common/handlers";
import type { Rule } from "../common/questions";
import type { Handlers, Reason } from "../common/rule-set";
import { type Act, type ActionOf, type Plan, planOf } from "./actions";
import { ACTIVITIES } from "./activities";
import { openingOf } from "./group";
import { wardIn } from "./guarding";
import { upNow } from "./order";
import { planForbidden, planImpossible, planOutOfReach, whyNotAsDeclared } from "./plan-checks";
import type { Spot } from "./positions";
import { endOf, goesAnywhere, goTo, isRetreat } from "./ranks";
import { hasNoActionLeft, inPlace, isMidTurn, plansLeft, whyNotLater } from "./several-actions";
import { whyUnable } from "./situation";
import type { D100Combatant, D100Fight, D100Fighter } from "./state";

function whyNotUp(fight: D100Fight, fighter: D100Fighter): Reason | null {
  if (!isRunning(fight) || upNow(fight).includes(fighter)) return null;
  if (isSurprised(fight, fighter)) return { key: "surprised" };
  if (fight.encounter.phase === "declare") return { key: "stillDeclaring", rule: "A10" };
  return whyUnable(fight, fighter) ?? { key: fighter.combatant.done ? "alreadyActed" : "notYourTurn", rule: "A8" };
}

/** C8: a later action that is chosen on the turn keeps to the move of the first. */
function whyNotInPlace(fight: D100Fight, fighter: D100Fighter, act: Act): Reason | null {
  const { plan } = fighter.combatant;
  const moves = plan && whyNotAsDeclared(fight, fighter, inPlace(plan, act), act);
  return moves && { key: "movesOnce", rule: "C8" };
}

function actImpossible(fight: D100Fight, act: Act): Reason | null {
  const fighter = getFighter(fight, act.fighter);
  return (isMidTurn(fighter) ? whyNotLater(act) : null) ?? planImpossible(fight, fighter, act);
}

function actForbidden(fight: D100Fight, act: Act): Reason | null {
  const fighter = getFighter(fight, act.fighter);
  const [declared] = plansLeft(fighter);
  const blocked =
    whyNotUp(fight, fighter) ??
    (declared ? whyNotAsDeclared(fight, fighter, declared, act) : whyNotInPlace(fight, fighter, act));
  if (blocked) return blocked;
  // What the GM allowed when it was declared stays allowed, though a guard still stands in the way.
  const allowed = declared?.force && declared.targets[0] === act.targets[0] && same(declared.spared, act.spared);
  const reason = planForbidden(fight, fighter, act);
  return allowed && reason?.key !== "guarded" ? null : reason;
}

/** A12: a guard ends where its ward stands. */
const goalOf = (fight: D100Fight, fighter: D100Fighter, plan: Plan): Spot | null =>
  findFighter(fight, wardIn(plan))?.combatant ?? (goesAnywhere(plan) ? endOf(fight, fighter, plan) : null);

/** A15: a move to the rear is a retreat, which costs more from an engagement. */
function retreatTo(fight: D100Fight, { combatant }: D100Fighter, goal: Spot | null): D100Combatant["retreat"] {
  if (goal === null || !isRetreat(fight, combatant, goal)) return null;
  return combatant.engaged.length > 0 ? "engaged" : "free";
}

/** A12, A15: a plan's guard and penalties hold from this moment. */
export function adopt(fight: D100Fight, fighter: D100Fighter, plan: Plan): void {
  const { combatant } = fighter;
  combatant.plan = plan;
  combatant.delayed = plan.delay;
  combatant.retreat = retreatTo(fight, fighter, goalOf(fight, fighter, plan));
  combatant.guarding = wardIn(plan);
}

/** A9: one who goes last leaves the group that it would have acted with. */
function leaveGroup({ encounter }: D100Fight, fighter: D100Fighter): void {
  encounter.group = encounter.group.filter((member) => member.id !== fighter.id);
}

/** The turn ends with its last action (C8). A8: the first of a simultaneous group to act fixes how they all stand. */
export function spendTurn(fight: D100Fight, fighter: D100Fighter): void {
  if (!isRunning(fight)) return;
  const up = fight.encounter.group.length === 0 ? upNow(fight) : [];
  if (up.length > 1 && up.includes(fighter)) fight.encounter.group = up.map(openingOf);
  fighter.combatant.spent++;
  if (hasNoActionLeft(fighter)) fighter.combatant.done = true;
}

/** A choice made on one's own turn is its own declaration. Says whether it has put the fighter's turn off. */
function declareOnTurn(fight: D100Fight, fighter: D100Fighter, act: Act): boolean {
  const plan = planOf(act, act.force);
  const { combatant } = fighter;
  const wasDelayed = combatant.delayed;
  const wasUp = upNow(fight).includes(fighter);
  adopt(fight, fighter, { ...plan, delay: plan.delay || wasDelayed });
  const goesLater = combatant.retreat === "engaged" || combatant.delayed !== wasDelayed;
  if (!wasUp || !goesLater) return false;
  leaveGroup(fight, fighter);
  return !upNow(fight).includes(fighter);
}

/** C8: the same for a later action. */
function recordLater(fighter: D100Fighter, act: Act): void {
  const { combatant } = fighter;
  if (combatant.plan && plansLeft(fighter).length === 0)
    combatant.laterPlans = [...combatant.laterPlans, inPlace(combatant.plan, act)];
}

/** A11, C8: the next declared action comes to nothing, and so does the move or guard that goes with it. */
function cancelOne(fight: D100Fight, fighter: D100Fighter): void {
  title(fight, plansLeft(fighter).length > 0 ? "cancel" : "pass", { who: fighter.id });
  if (!isMidTurn(fighter)) fighter.combatant.guarding = null;
  spendTurn(fight, fighter);
}

function* carryOut(fight: D100Fight, act: Act): Rule {
  const fighter = getFighter(fight, act.fighter);
  const who = fighter.id;
  if (isRunning(fight) && !fighter.combatant.plan && declareOnTurn(fight, fighter, act)) {
    return title(fight, "actsLast", { who });
  }
  // C8: a guard that began with the first action lasts through the later ones.
  if (isMidTurn(fighter)) recordLater(fighter, act);
  else fighter.combatant.guarding = wardIn(act);
  spendTurn(fight, fighter);
  const goal = goalOf(fight, fighter, act);
  // The ward may have fallen back since the guard was declared.
  if (act.activity === "guard") fighter.combatant.retreat ??= retreatTo(fight, fighter, goal);
  if (goal) goTo(fight, fighter, goal);
  const rule = ACTIVITIES[act.activity].perform(fight, fighter, act);
  if (rule) yield* rule;
}

export const turnHandlers: Handlers<D100Fight, ActionOf<"act" | "cancel" | "pass" | "delay">> = {
  act: {
    turn: true,
    impossible: actImpossible,
    forbidden: actForbidden,
    outOfReach: (fight, act) => planOutOfReach(fight, getFighter(fight, act.fighter), act),
    perform: carryOut,
  },
  cancel: {
    turn: true,
    impossible: (fight, { fighter }) =>
      notRunning(fight) ??
      (plansLeft(getFighter(fight, fighter)).length > 0 ? null : { key: "noSuchAction", rule: "C8" }),
    forbidden: (fight, { fighter }) => whyNotUp(fight, getFighter(fight, fighter)),
    perform: (fight, { fighter }) => cancelOne(fight, getFighter(fight, fighter)),
  },
  pass: {
    turn: true,
    impossible: notRunning,
    forbidden: (fight, { fighter }) => whyNotUp(fight, getFighter(fight, fighter)),
    perform(fight, action) {
      const fighter = getFighter(fight, action.fighter);
      cancelOne(fight, fighter);
      // C8: it gives up all the actions that it has left.
      fighter.combatant.done = true;
    },
  },
  delay: {
    turn: true,
    impossible: (fight, { fighter }) =>
      notRunning(fight) ?? (isMidTurn(getFighter(fight, fighter)) ? { key: "turnHasBegun", rule: "C8" } : null),
    forbidden(fight, action) {
      const fighter = getFighter(fight, action.fighter);
      return whyNotUp(fight, fighter) ?? (fighter.combatant.delayed ? { key: "alreadyDelayed", rule: "A9" } : null);
    },
    perform(fight, action) {
      const fighter = getFighter(fight, action.fighter);
      title(fight, "delay", { who: fighter.id });
      fighter.combatant.delayed = true;
      leaveGroup(fight, fighter);
    },
  },
};
