// A27: the advance that a plan needs to reach its target, and the slowest move that covers it.
import { isRunning } from "../common/fight";
import type { Reason } from "../common/rule-set";
import { MOVES, type Plan } from "./actions";
import { ACTIVITIES } from "./activities";
import { asItStood } from "./group";
import { planImpossible, planOutOfReach } from "./plan-checks";
import { areApart } from "./positions";
import { isBehind, metresOf, moveRange } from "./ranks";
import { isMidTurn } from "./several-actions";
import type { D100Fight, D100Fighter } from "./state";

/** The metres by which a blow or a touch falls short. */
const shortOfReach = ({ key, data }: Reason): number => (key === "fallsShort" ? Number(data?.metres) : 0);

/** The same, or those by which a shot or a spell does. */
export const shortOfRange = (reason: Reason): number =>
  reason.key === "outOfRange" ? Number(reason.data?.metres) - Number(reason.data?.range) : shortOfReach(reason);

/** 0 if the plan reaches its target, if advancing would not help, or if the turn's one move is made (C8). */
export function metresLacking(fight: D100Fight, fighter: D100Fighter, plan: Plan, shortOf = shortOfReach): number {
  if (!areApart(fight) || !isRunning(fight) || isMidTurn(fighter) || planImpossible(fight, fighter, plan)) return 0;
  const reason = planOutOfReach(fight, fighter, plan);
  return reason ? shortOf(reason) : 0;
}

/** If no move that goes with the activity is enough, it gives the longest, so that a refusal says what is left over. */
export function closingIn(fight: D100Fight, fighter: D100Fighter, plan: Plan, shortOf = shortOfReach): Plan {
  const lacking = metresLacking(fight, fighter, plan, shortOf);
  if (lacking === 0 || (plan.to && isBehind(plan.to, fighter.combatant.rank))) return plan;
  const stood = asItStood(fight, fighter);
  const advance = (plan.advance ?? 0) + lacking;
  const metres = metresOf(fight, stood, { ...plan, advance });
  const moves = MOVES.slice(MOVES.indexOf(plan.move)).filter(
    (move) => !ACTIVITIES[plan.activity].forbidden?.(fight, stood, { ...plan, move }),
  );
  const move = moves.find((each) => moveRange(stood, each) >= metres) ?? moves.at(-1);
  if (!move) return plan;
  const beyond = Math.max(0, metres - moveRange(stood, move));
  return { ...plan, move, advance: Math.max(0, advance - beyond) };
}
