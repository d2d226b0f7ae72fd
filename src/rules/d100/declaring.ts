// A10, A11: the sides declare their plans before anyone acts.
import { draftOf, getFighter, isSurprised, present } from "../common/fight";
import { GM_MOVES_ON } from "../common/handlers";
import type { Handlers, Reason } from "../common/rule-set";
import { type ActionOf, planOf } from "./actions";
import { recapDeclarations } from "./declarations-card";
import { whyPlansClash } from "./guarding";
import { forbiddenAfter, plansBefore, slotImpossible, withPlan } from "./later-plans";
import { planImpossible } from "./plan-checks";
import { commitReadySides, commitSide } from "./round";
import type { D100Fight } from "./state";
import { adopt } from "./turn";

const notDeclaring = ({ encounter }: D100Fight): Reason | null =>
  encounter.phase === "declare" ? null : { key: "notDeclaring", rule: "A10" };

type Declared = ActionOf<"declare">["plans"][number];

function declaredImpossible(fight: D100Fight, declared: Declared): Reason | null {
  const [fighter, plan] = [getFighter(fight, declared.fighter), planOf(declared, false)];
  return slotImpossible(fighter, plansBefore(fighter, declared.slot), plan) ?? planImpossible(fight, fighter, plan);
}

function declaredForbidden(fight: D100Fight, declared: Declared): Reason | null {
  const fighter = getFighter(fight, declared.fighter);
  if (isSurprised(fight, fighter)) return { key: "surprised" };
  if (fighter.combatant.side !== fight.encounter.declaring[0]) return { key: "otherSideDeclares", rule: "A10" };
  return forbiddenAfter(fight, fighter, plansBefore(fighter, declared.slot), planOf(declared, false));
}

function declareOne(fight: D100Fight, declared: Declared, force: boolean): void {
  const { slot = 0 } = declared;
  const fighter = getFighter(fight, declared.fighter);
  // Leave to declare out of turn, or for another of these fighters, waives nothing when this one acts.
  const isWaived =
    force && forbiddenAfter(fight, fighter, plansBefore(fighter, slot), planOf(declared, false)) !== null;
  const [first, ...laterPlans] = withPlan(fight, fighter, slot, planOf(declared, isWaived));
  adopt(fight, fighter, present(first));
  fighter.combatant.laterPlans = laterPlans;
  fighter.combatant.spent = 0;
  fighter.combatant.done = false;
}

/** C8: a later plan is judged with the earlier ones declared, so those are tried out on a draft. */
function firstReason(
  fight: D100Fight,
  plans: readonly Declared[],
  check: (fight: D100Fight, declared: Declared) => Reason | null,
): Reason | null {
  const draft = plans.length > 1 && plans.some(({ slot }) => slot) ? draftOf(fight) : null;
  for (const declared of plans) {
    const reason = check(draft ?? fight, declared);
    if (reason) return reason;
    if (draft) declareOne(draft, declared, false);
  }
  return null;
}

function declare(fight: D100Fight, { plans, force }: ActionOf<"declare">): void {
  for (const declared of plans) declareOne(fight, declared, force);
  const wereOpen = fight.encounter.declaring;
  commitReadySides(fight);
  recapDeclarations(fight, wereOpen);
}

function commit(fight: D100Fight): void {
  const wereOpen = fight.encounter.declaring;
  commitSide(fight);
  commitReadySides(fight);
  recapDeclarations(fight, wereOpen);
}

export const declaringHandlers: Handlers<D100Fight, ActionOf<"declare" | "commit">> = {
  declare: {
    turn: true,
    // A correction can leave the other side with someone yet to declare, which is no reason to lose this side's plans.
    keptDespite: ["otherSideDeclares"],
    impossible: (fight, { plans }) =>
      notDeclaring(fight) ?? whyPlansClash(plans) ?? firstReason(fight, plans, declaredImpossible),
    forbidden: (fight, { plans }) => firstReason(fight, plans, declaredForbidden),
    perform: declare,
  },
  commit: { ...GM_MOVES_ON, impossible: notDeclaring, perform: commit },
};
