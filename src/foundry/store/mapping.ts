// What each game says of the way from an actor to a fighter, and of the way back.
import type { Change } from "../../referee/changes";
import type { RuleSettings } from "../../rules";
import type { Fighter } from "../../rules/common/fight";
import type { PoolId } from "../../rules/common/pools";

export interface OwnedItem {
  id: string;
  name: string;
  img: string;
  system: unknown;
}

/** The part of a fighter that an actor's `system` and items decide. */
export type FighterData = Pick<Fighter, "statBlock" | "pools" | "stock" | "levels" | "history" | "carried">;

/** One setting at a time, since a fight of 200 would otherwise read them all for each fighter. */
export type SettingReader = <Key extends keyof RuleSettings>(key: Key) => RuleSettings[Key];

export interface ActorMapping<System = unknown> {
  toFighter(system: System, items: readonly OwnedItem[], setting: SettingReader): FighterData;
  /** The way back: where under `system` each of the game's pools is written. */
  poolPaths: Partial<Record<PoolId, string>>;
}

/** The data of the items of one model, each with its id, name and image. */
export function dataOf<T extends object>(
  items: readonly OwnedItem[],
  model: abstract new (...args: never[]) => T,
): (T & Omit<OwnedItem, "system">)[] {
  return items.flatMap(({ id, name, img, system }) => (system instanceof model ? [{ ...system, id, name, img }] : []));
}

export const stockOf = (items: readonly { id: string; quantity: number }[]): Fighter["stock"] =>
  Object.fromEntries(items.map(({ id, quantity }) => [id, quantity]));

export const levelsOf = (items: readonly { id: string; level: number }[]): Fighter["levels"] =>
  Object.fromEntries(items.map(({ id, level }) => [id, level]));

/** The way back from `stockOf` and `levelsOf`. */
export function itemUpdateOf({ group, key, after }: Change): { _id: string; system: Record<string, unknown> } | null {
  if (group === "stock") return { _id: key, system: { quantity: after } };
  return group === "levels" ? { _id: key, system: { level: after } } : null;
}
