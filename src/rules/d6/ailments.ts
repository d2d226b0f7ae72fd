// C6: the ailments that the GM has listed come and go with 精神.
import { isKnownStatus } from "../common/conditions";
import { setStatus } from "../common/effects";
import { type D6Fight, type D6Fighter, isDead } from "./state";
import { afflict } from "./wounds";

/** The actor remembers which it owes to 精神, so that the same condition from another cause is left alone. */
export function followMind(fight: D6Fight, fighter: D6Fighter): void {
  const { carried, pools, statuses } = fighter;
  const { ailments = [] } = fight;
  const had = carried?.ailments ?? [];
  if (!carried || had.length + ailments.length === 0 || isDead(fighter)) return;
  const due = ailments.filter(({ mind, status }) => pools.mind <= mind && isKnownStatus(fighter, status));
  const kept = had.filter(({ status }) => due.some((each) => each.status === status));
  for (const each of had) if (!kept.includes(each)) setStatus(fight, fighter, each.status, false);
  for (const { status } of due) {
    const held: Partial<Record<string, boolean>> = statuses;
    if (held[status] || kept.some((each) => each.status === status)) continue;
    afflict(fight, fighter, { status });
    kept.push({ status });
  }
  carried.ailments = kept;
}
