// A10, A11: the sides declare their plans before anyone acts.
import { getFighter, isSurprised } from "../common/fight";
import { GM_MOVES_ON } from "../common/handlers";
import type { Handlers, Reason } from "../common/rule-set";
import type { ActionOf } from "./actions";
import { recapDeclarations } from "./declarations-card";
import { whyPlansClash } from "./guarding";
import { planForbidden, planImpossible } from "./plan-checks";
import { commitReadySides, commitSide } from "./round";
import type { D100Fight } from "./state";
import { adopt } from "./turn";

const notDeclaring = ({ encounter }: D100Fight): Reason | null =>
  encounter.phase === "declare" ? null : { key: "notDeclaring", rule: "A10" };

function firstReason<T>(list: readonly T[], check: (each: T) => Reason | null): Reason | null {
  for (const each of list) {
    const reason = check(each);
    if (reason) return reason;
  }
  return null;
}

type Declared = ActionOf<"declare">["plans"][number];

function declaredImpossible(fight: D100Fight, declared: Declared): Reason | null {
  return planImpossible(fight, getFighter(fight, declared.fighter), { ...declared, force: false });
}

function declaredForbidden(fight: D100Fight, declared: Declared): Reason | null {
  const fighter = getFighter(fight, declared.fighter);
  if (isSurprised(fight, fighter)) return { key: "surprised" };
  if (fighter.combatant.side !== fight.encounter.declaring[0]) return { key: "otherSideDeclares", rule: "A10" };
  return planForbidden(fight, fighter, { ...declared, force: false });
}

function declare(fight: D100Fight, { plans, force }: ActionOf<"declare">): void {
  for (const { fighter: id, ...plan } of plans) {
    const fighter = getFighter(fight, id);
    // Leave to declare out of turn, or for another of these fighters, waives nothing when this one acts.
    const isWaived = force && planForbidden(fight, fighter, { ...plan, force }) !== null;
    adopt(fight, fighter, { ...plan, force: isWaived });
    fighter.combatant.done = false;
  }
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
      notDeclaring(fight) ?? whyPlansClash(plans) ?? firstReason(plans, (each) => declaredImpossible(fight, each)),
    forbidden: (fight, { plans }) => firstReason(plans, (each) => declaredForbidden(fight, each)),
    perform: declare,
  },
  commit: { ...GM_MOVES_ON, impossible: notDeclaring, perform: commit },
};
