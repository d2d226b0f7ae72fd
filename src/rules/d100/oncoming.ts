// A27: an action may count on an enemy's coming nearer than it stands, or stood, when the action is judged.
import { getFighter } from "../common/fight";
import type { Plan } from "./actions";
import { paceOf } from "./order";
import { areApart, roomAhead } from "./positions";
import { afterMove } from "./ranks";
import { isMidTurn } from "./several-actions";
import type { D100Fight, D100Fighter } from "./state";

/** A10: where a charge will end, if that is plain to see and comes before the fighter's turn. One can stand and meet it. */
function afterCharge(fight: D100Fight, fighter: D100Fighter, { delay }: Plan, enemy: D100Fighter): D100Fighter | null {
  const { side, plan, delayed } = enemy.combatant;
  if (fight.encounter.phase !== "declare" || fight.encounter.declaring.includes(side)) return null;
  const comesFirst = !delayed && (delay || paceOf(enemy) > paceOf(fighter));
  if (!comesFirst || plan?.activity !== "attack" || !plan.advance) return null;
  const arrived = afterMove(fight, enemy, plan);
  return roomAhead(fight, arrived.combatant) === 0 ? arrived : null;
}

/** A8, C8: one who was met halfway in the same instant takes its later actions there. */
function whereItIs(fight: D100Fight, enemy: D100Fighter): D100Fighter {
  const { rank, advanced } = getFighter(fight, enemy.id).combatant;
  return { ...enemy, combatant: { ...enemy.combatant, rank, advanced } };
}

/** The target where it can also be reached, if there is such a place. */
export function oncoming(fight: D100Fight, fighter: D100Fighter, plan: Plan, target: D100Fighter): D100Fighter | null {
  if (!areApart(fight) || target.combatant.side === fighter.combatant.side) return null;
  return isMidTurn(fighter) ? whereItIs(fight, target) : afterCharge(fight, fighter, plan, target);
}
