// Which field a change is about. Every seat reads that in a ledger, while only a referee makes changes.
import { ACTOR_GROUPS } from "../rules/common/fight";
import type { Change } from "./changes";

export const GROUPS = [...ACTOR_GROUPS, "goods", "claimed", "combatant", "encounter"] as const;

export const isOnActor = ({ group }: Change): boolean => group !== "combatant" && group !== "encounter";

/** HP, statuses and form decide each other, so they count as one field. */
export const HEALTH = "health";

export const isHp = ({ group, key }: Pick<Change, "group" | "key">): boolean => group === "pools" && key === "hp";

export function fieldOf(change: Pick<Change, "group" | "key">): string {
  const { group, key } = change;
  if (group === "statuses" || group === "shape" || isHp(change)) return HEALTH;
  // A pile and how many are in it count as one too.
  return `${group === "goods" ? "stock" : group}/${key}`;
}
