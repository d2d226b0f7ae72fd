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

/** A group can be of hundreds, and is asked about each of them. Its list never changes, so its index holds. */
const INDICES = new WeakMap<readonly Opening[], Map<string, Opening>>();

function openingIn({ encounter: { group } }: D100Fight, { id }: D100Fighter): Opening | undefined {
  if (group.length === 0) return undefined;
  let index = INDICES.get(group);
  if (!index) INDICES.set(group, (index = new Map(group.map((member) => [member.id, member]))));
  return index.get(id);
}

export const isInGroup = (fight: D100Fight, fighter: D100Fighter): boolean => openingIn(fight, fighter) !== undefined;

/** A8: the fighter as it acts and defends. For reading only: wounds go to the fighter itself. */
export function asItStood(fight: D100Fight, fighter: D100Fighter): D100Fighter {
  const opening = openingIn(fight, fighter);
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
