// A fighter's turn: who may act, what a plan commits it to, and carrying the plan out.
import { title } from "../common/effects";
import { same } from "../common/equality";
import { findFighter, getFighter, isRunning, isSurprised } from "../common/fight";
import { notRunning } from "../common/handlers";
import type { Rule } from "../common/questions";
import type { Handlers, Reason } from "../common/rule-set";
import type { Act, ActionOf, Plan } from "./actions";
import { ACTIVITIES } from "./activities";
import { openingOf } from "./group";
import { wardIn } from "./guarding";
import { upNow } from "./order";
import { planForbidden, planImpossible, planOutOfReach, whyNotAsDeclared } from "./plan-checks";
import type { Spot } from "./positions";
import { endOf, goesAnywhere, goTo, isRetreat } from "./ranks";
import { whyUnable } from "./situation";
import type { D100Combatant, D100Fight, D100Fighter } from "./state";

function whyNotUp(fight: D100Fight, fighter: D100Fighter): Reason | null {
  if (!isRunning(fight) || upNow(fight).includes(fighter)) return null;
  if (isSurprised(fight, fighter)) return { key: "surprised" };
  if (fight.encounter.phase === "declare") return { key: "stillDeclaring", rule: "A10" };
  return whyUnable(fight, fighter) ?? { key: fighter.combatant.done ? "alreadyActed" : "notYourTurn", rule: "A8" };
}

function actForbidden(fight: D100Fight, act: Act): Reason | null {
  const fighter = getFighter(fight, act.fighter);
  const declared = fighter.combatant.plan;
  const blocked = whyNotUp(fight, fighter) ?? (declared && whyNotAsDeclared(fight, fighter, declared, act));
  if (blocked) return blocked;
  // What the GM allowed when it was declared stays allowed, though a guard still stands in the way.
  const isAimedAsDeclared = declared?.targets[0] === act.targets[0] && same(declared?.spared, act.spared);
  const allowed = declared?.force && isAimedAsDeclared;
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

/** A8: the first of a simultaneous group to act fixes how they all stand. */
export function spendTurn(fight: D100Fight, fighter: D100Fighter): void {
  if (!isRunning(fight)) return;
  const up = upNow(fight);
  if (fight.encounter.group.length === 0 && up.length > 1 && up.includes(fighter))
    fight.encounter.group = up.map(openingOf);
  fighter.combatant.done = true;
}

/** A choice made on one's own turn is its own declaration. Says whether it has put the fighter's turn off. */
function declareOnTurn(fight: D100Fight, fighter: D100Fighter, act: Act): boolean {
  const { type: _type, fighter: _fighter, ruled: _ruled, ...plan } = act;
  const { combatant } = fighter;
  const wasDelayed = combatant.delayed;
  const wasUp = upNow(fight).includes(fighter);
  adopt(fight, fighter, { ...plan, delay: plan.delay || wasDelayed });
  const goesLater = combatant.retreat === "engaged" || combatant.delayed !== wasDelayed;
  if (!wasUp || !goesLater) return false;
  leaveGroup(fight, fighter);
  return !upNow(fight).includes(fighter);
}

function* carryOut(fight: D100Fight, act: Act): Rule {
  const fighter = getFighter(fight, act.fighter);
  const who = fighter.id;
  if (isRunning(fight) && !fighter.combatant.plan && declareOnTurn(fight, fighter, act)) {
    return title(fight, "actsLast", { who });
  }
  spendTurn(fight, fighter);
  const goal = goalOf(fight, fighter, act);
  fighter.combatant.guarding = wardIn(act);
  // The ward may have fallen back since the guard was declared.
  if (act.activity === "guard") fighter.combatant.retreat ??= retreatTo(fight, fighter, goal);
  if (goal) goTo(fight, fighter, goal);
  const rule = ACTIVITIES[act.activity].perform(fight, fighter, act);
  if (rule) yield* rule;
}

export const turnHandlers: Handlers<D100Fight, ActionOf<"act" | "pass" | "delay">> = {
  act: {
    turn: true,
    impossible: (fight, act) => planImpossible(fight, getFighter(fight, act.fighter), act),
    forbidden: actForbidden,
    outOfReach: (fight, act) => planOutOfReach(fight, getFighter(fight, act.fighter), act),
    perform: carryOut,
  },
  pass: {
    turn: true,
    impossible: notRunning,
    forbidden: (fight, { fighter }) => whyNotUp(fight, getFighter(fight, fighter)),
    perform(fight, action) {
      const fighter = getFighter(fight, action.fighter);
      title(fight, fighter.combatant.plan ? "cancel" : "pass", { who: fighter.id });
      spendTurn(fight, fighter);
      fighter.combatant.guarding = null;
    },
  },
  delay: {
    turn: true,
    impossible: notRunning,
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
