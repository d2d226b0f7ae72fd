// A8: fighters of equal 敏捷 act at once, each as it stood when the first of them began.
import { heldStatuses, statusesOf } from "../common/statuses";
import { isMidTurn } from "./several-actions";
import type { D100Fight, D100Fighter, Opening } from "./state";

export const openingOf = ({ id, pools, statuses, combatant }: D100Fighter): Opening => ({
  id,
  hp: pools.hp,
  statuses: heldStatuses(statuses),
  rank: combatant.rank,
  advanced: combatant.advanced,
  engaged: combatant.engaged,
  fellIn: combatant.fellIn,
});

export const isInGroup = (fight: D100Fight, fighter: D100Fighter): boolean =>
  fight.encounter.group.some((member) => member.id === fighter.id);

/** A8: the fighter as it acts and defends. For reading only: wounds go to the fighter itself. */
export function asItStood(fight: D100Fight, fighter: D100Fighter): D100Fighter {
  const opening = fight.encounter.group.find((member) => member.id === fighter.id);
  if (!opening) return fighter;
  const { hp, statuses, rank, advanced = 0, engaged, fellIn } = opening;
  return {
    ...fighter,
    pools: { ...fighter.pools, hp },
    statuses: statusesOf(statuses),
    combatant: { ...fighter.combatant, rank, advanced, engaged, fellIn },
  };
}

/** C8: the same for the one who acts, whose later actions start where its first has left it. */
export function asItActs(fight: D100Fight, fighter: D100Fighter): D100Fighter {
  const stood = asItStood(fight, fighter);
  if (stood === fighter || !isMidTurn(fighter)) return stood;
  return { ...stood, combatant: { ...fighter.combatant, fellIn: stood.combatant.fellIn } };
}

/** A8: one who dies in the same instant is still struck. */
export const wasDead = (fight: D100Fight, fighter: D100Fighter): boolean =>
  Boolean(asItStood(fight, fighter).statuses.dead);
