// A10, A27: a declaration may count on an enemy's charge, so that one can stand and meet it.
import type { Plan } from "./actions";
import { paceOf } from "./order";
import { areApart, roomAhead } from "./positions";
import { afterMove } from "./ranks";
import type { D100Fight, D100Fighter } from "./state";

/** The enemy where its charge will end, if that is plain to see and comes before the fighter's turn. */
export function oncoming(
  fight: D100Fight,
  fighter: D100Fighter,
  { delay }: Plan,
  enemy: D100Fighter,
): D100Fighter | null {
  const { phase, declaring } = fight.encounter;
  const { side, plan, delayed } = enemy.combatant;
  if (!areApart(fight) || phase !== "declare" || declaring.includes(side) || side === fighter.combatant.side)
    return null;
  const comesFirst = !delayed && (delay || paceOf(enemy) > paceOf(fighter));
  if (!comesFirst || plan?.activity !== "attack" || !plan.advance) return null;
  const arrived = afterMove(fight, enemy, plan);
  return roomAhead(fight, arrived.combatant) === 0 ? arrived : null;
}
