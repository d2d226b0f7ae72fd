import type { ConditionEffect } from "./conditions";
import type { Fighter } from "./fight";

export const isUnhurt = ({ pools, sheet }: Fighter): boolean => pools.hp >= sheet.maxHp;

/** A status that is given again can still last longer. */
export const wouldChange = ({ status, removes }: Partial<ConditionEffect>, { statuses }: Fighter): boolean =>
  status ? !removes || Boolean(statuses[status]) : false;
