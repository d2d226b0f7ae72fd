// C5: what a condition can do besides changing rolls, and the ready-made ones that both games have.
import { setStatus } from "./effects";
import type { Fight, Fighter } from "./fight";
import type { Reason } from "./rule-set";
import { hasAnyStatus, type StatusId } from "./statuses";
import type { Trigger } from "./trigger-fields";

/** `magic` is 能力 in the d6 game, and `reaction` is evading in the d100 game. */
export const FORBIDDABLE = ["action", "move", "magic", "reaction"] as const;
export type Forbiddable = (typeof FORBIDDABLE)[number];

export interface Traits {
  id: StatusId;
  forbids?: readonly Forbiddable[];
  /** Added to 敏捷 or 速さ, from the next round on. */
  haste?: number;
  /** Added to its bearer's attacks. */
  element?: string;
  endsWhenHurt?: boolean;
  triggers?: readonly Trigger[];
}

export const READY_MADE_STATUSES = [
  "paralysed",
  "asleep",
  "silenced",
  "bound",
  "hasted",
  "slowed",
  "regenerating",
] as const;

/** Each game says how much haste and slowness change, and regeneration is a trigger. */
export const READY_MADE: readonly Traits[] = [
  { id: "paralysed", forbids: ["action", "move", "reaction"] },
  { id: "asleep", forbids: ["action", "move", "reaction"], endsWhenHurt: true },
  { id: "silenced", forbids: ["magic"] },
  { id: "bound", forbids: ["move", "reaction"] },
];

/** The ready-made conditions and the GM's own that hold. */
export function conditionsOn({ statuses, conditions }: Fighter): Traits[] {
  const held: Traits[] = [];
  if (!hasAnyStatus(statuses)) return held;
  for (const each of READY_MADE) if (statuses[each.id]) held.push(each);
  if (conditions) for (const each of conditions) if (statuses[each.id]) held.push(each);
  return held;
}

export function whyForbidden(fighter: Fighter, what: Forbiddable): Reason | null {
  for (const { id, forbids } of conditionsOn(fighter)) {
    if (forbids?.includes(what)) return { key: `forbids.${what}`, rule: "C5", status: id };
  }
  return null;
}

/** What the fighter's conditions add to 敏捷 or 速さ. A round takes it over as it opens. `step` is that of 加速. */
export function hasteOf(fighter: Fighter, step: number): number {
  const { hasted = false, slowed = false } = fighter.statuses;
  let haste = (Number(hasted) - Number(slowed)) * step;
  for (const each of conditionsOn(fighter)) haste += each.haste ?? 0;
  return haste + 0;
}

export function endOnBeingHurt(fight: Fight, fighter: Fighter): void {
  for (const { id, endsWhenHurt } of conditionsOn(fighter)) if (endsWhenHurt) setStatus(fight, fighter, id, false);
}
