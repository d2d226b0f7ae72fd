// Whether healing or a cure would do a fighter any good.
import type { ConditionEffect } from "./conditions";
import type { Fighter } from "./fight";

export const isUnhurt = ({ pools, statBlock }: Fighter): boolean => pools.hp >= statBlock.maxHp;

/** A status that is given again can still last longer. */
export const wouldChange = ({ status, removes }: Partial<ConditionEffect>, { statuses }: Fighter): boolean =>
  status ? !removes || Boolean(statuses[status]) : false;
