import type { D100Fight, D100Fighter, Opening } from "./state";

export const openingOf = ({ id, pools, statuses, post }: D100Fighter): Opening => ({
  id,
  hp: pools.hp,
  statuses: Object.keys(statuses).filter((status) => statuses[status]),
  rank: post.rank,
  engaged: post.engaged,
  fellIn: post.fellIn,
});

export const isInGroup = (fight: D100Fight, fighter: D100Fighter): boolean =>
  fight.stage.group.some((member) => member.id === fighter.id);

/** A8: the fighter as it acts and defends. For reading only: wounds go to the fighter itself. */
export function asItStood(fight: D100Fight, fighter: D100Fighter): D100Fighter {
  const opening = fight.stage.group.find((member) => member.id === fighter.id);
  if (!opening) return fighter;
  const { hp, statuses, rank, engaged, fellIn } = opening;
  return {
    ...fighter,
    pools: { ...fighter.pools, hp },
    statuses: Object.fromEntries(statuses.map((status) => [status, true])),
    post: { ...fighter.post, rank, engaged, fellIn },
  };
}

/** A8: one who dies in the same instant is still struck. */
export const wasDead = (fight: D100Fight, fighter: D100Fighter): boolean =>
  Boolean(asItStood(fight, fighter).statuses.dead);
