// An action that has waited lands on those it was rolled against.
import { note } from "./effects";
import { type Fight, type Fighter, finderOf } from "./fight";
import type { Reason } from "./rule-set";

/** Those of them who are still there, in their first order. Undefined for an action that has not waited. */
export function struckIn<F extends Fighter>(fight: Fight<F>): F[] | undefined {
  if (!fight.struck) return undefined;
  const find = finderOf(fight);
  return fight.struck.flatMap((id) => find(id) ?? []);
}

export const noneStruck = (fight: Fight): Reason | null => (struckIn(fight)?.length ? null : { key: "targetGone" });

/** The targets without those who have died while the action waited, of whom the card says so. */
export function stillAlive<F extends Fighter>(fight: Fight<F>, targets: F[], isDead: (target: F) => boolean): F[] {
  if (!fight.struck) return targets;
  for (const { id } of targets.filter(isDead)) note(fight, "deadAlready", { who: id });
  return targets.filter((target) => !isDead(target));
}
