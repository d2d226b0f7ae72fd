// The d6 game, as the referee knows it.
import { findFighter, SCOPES } from "../common/fight";
import { beatenSide } from "../common/handlers";
import { handlerOf, passOrEndRound, type RuleSet } from "../common/rule-set";
import { statusesWithTimers } from "../common/timers";
import { actionSchema, type D6Action } from "./actions";
import { D6_POOLS } from "./character";
import { figuresOf } from "./figures";
import { HANDLERS, SPENDABLE } from "./handlers";
import { actingOrder, upNow } from "./order";
import { HASTE_STEP, settle } from "./round";
import { D6_RANKS, type D6Fight, newCombatant, newEncounter, speedOf, whyUnable } from "./state";
import { D6_STATUSES } from "./statuses";
import { D6_TRIGGERS } from "./triggers";

export const d6: RuleSet<D6Fight, D6Action> = {
  id: "d6",
  ranks: D6_RANKS,
  statuses: D6_STATUSES,
  derivedStatuses: ["dying"],
  pools: D6_POOLS,
  spendable: SPENDABLE,
  scopes: SCOPES.filter((scope) => scope !== "magic" && scope !== "survival"),
  phaseFields: [],
  roundSeconds: 0,
  hasteStep: HASTE_STEP,
  triggers: D6_TRIGGERS,
  schema: actionSchema,
  handler: (action) => handlerOf(HANDLERS, action),
  newEncounter,
  newCombatant,
  order: (fight) => actingOrder(fight).map(({ id }) => [id]),
  current(fight) {
    const up = upNow(fight);
    return up ? [up.id] : [];
  },
  nextTurn(fight, preferred) {
    const up = upNow(fight);
    return passOrEndRound(up ? [up] : [], preferred);
  },
  countedStatuses(combatant) {
    // B18: a stun has no timer, since it is counted in actions lost.
    const timed = statusesWithTimers(combatant);
    return combatant.stun ? [...timed, "stunned"] : timed;
  },
  initiative: speedOf,
  stamp(fight, action) {
    const combatant = "fighter" in action ? findFighter(fight, action.fighter)?.combatant : undefined;
    return [fight.encounter.round, fight.encounter.phase, combatant?.spent, combatant?.waited, combatant?.tie].join(
      "/",
    );
  },
  figures: figuresOf,
  beaten: (fight) => beatenSide(fight, (fighter) => whyUnable(fighter) !== null),
  settle,
};
