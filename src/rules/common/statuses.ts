// The ids of statuses. Each game narrows them to its own.
import type { KeyUnder } from "./keys";

export const OWN_CONDITION = "own-";

/** The id of a condition that the GM has made. */
export type OwnStatus = `${typeof OWN_CONDITION}${string}`;

/** Every status of a game has a name, so the language file lists them all. */
export type StatusId = Exclude<KeyUnder<"Status">, "deleted"> | OwnStatus;

export type Statuses<Id extends StatusId = StatusId> = Partial<Record<Id, boolean>>;

export const isOwnStatus = (status: string): status is OwnStatus => status.startsWith(OWN_CONDITION);

export function hasAnyStatus(statuses: Statuses): boolean {
  for (const status in statuses) if (statuses[status as StatusId]) return true;
  return false;
}

/** The statuses that hold. */
export const heldStatuses = (statuses: Statuses): StatusId[] =>
  (Object.keys(statuses) as StatusId[]).filter((status) => statuses[status]);

export function statusesOf(held: readonly StatusId[]): Statuses {
  const statuses: Statuses = {};
  for (const status of held) statuses[status] = true;
  return statuses;
}
