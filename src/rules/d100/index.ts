// The d100 game, as the referee knows it.
import { findFighter, RANKS, SCOPES } from "../common/fight";
import { beatenSide } from "../common/handlers";
import { handlerOf, passOrEndRound, type RuleSet } from "../common/rule-set";
import { statusesWithTimers } from "../common/timers";
import { actionSchema, type D100Action } from "./actions";
import { D100_POOLS } from "./character";
import { figuresOf } from "./figures";
import { HANDLERS, SPENDABLE } from "./handlers";
import { actingOrder, upNow } from "./order";
import { HASTE_STEP, ROUND_SECONDS, settle } from "./round";
import { agilityOf, type D100Fight, isConscious, newCombatant, newEncounter } from "./state";
import { D100_STATUSES } from "./statuses";
import { D100_TRIGGERS } from "./triggers";

export const d100: RuleSet<D100Fight, D100Action> = {
  id: "d100",
  ranks: RANKS,
  statuses: D100_STATUSES,
  derivedStatuses: [],
  pools: D100_POOLS,
  spendable: SPENDABLE,
  scopes: SCOPES,
  phaseFields: ["declaring", "phase"],
  roundSeconds: ROUND_SECONDS,
  hasteStep: HASTE_STEP,
  triggers: D100_TRIGGERS,
  schema: actionSchema,
  handler: (action) => handlerOf(HANDLERS, action),
  newEncounter,
  newCombatant,
  order: actingOrder,
  current: (fight) => upNow(fight).map(({ id }) => id),
  nextTurn(fight, preferred) {
    if (fight.encounter.phase === "declare") return { type: "commit", force: false };
    return passOrEndRound(upNow(fight), preferred);
  },
  countedStatuses: statusesWithTimers,
  initiative: agilityOf,
  stamp(fight, action) {
    const { round, phase, declaring } = fight.encounter;
    const combatant = "fighter" in action ? findFighter(fight, action.fighter)?.combatant : undefined;
    const turn = [combatant?.done, combatant?.spent, combatant?.delayed, combatant?.retreat];
    return [round, phase, declaring.length, ...turn].join("/");
  },
  figures: figuresOf,
  beaten: (fight) => beatenSide(fight, (fighter) => !isConscious(fighter)),
  settle,
};
