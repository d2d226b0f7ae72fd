// Follows fighters whose ids have changed.
import { type Fight, findFighter } from "../rules/common/fight";
import type { Entry } from "./ledger";

type Ids = ReadonlyMap<string, string>;

/** An answer's key has the fighter's id after its step. */
const renamedKey = (key: string, ids: Ids): string =>
  key.replace(/(?<=\/)[^/]+$/, (id: string): string => ids.get(id) ?? id);

/** A copy of plain data with some fighters' ids replaced wherever they stand. */
export function renamed<T>(data: T, ids: Ids): T {
  if (typeof data === "string") return (ids.get(data) ?? data) as T;
  if (Array.isArray(data)) return data.map((each: unknown) => renamed(each, ids)) as T;
  if (typeof data !== "object" || data === null) return data;
  const fields = Object.entries(data).map(([key, value]) => [renamedKey(key, ids), renamed(value, ids)]);
  return Object.fromEntries(fields) as T;
}

/** A fighter who was removed and added again has a new id, but is the same actor. */
export function withPresentIds(entries: Entry[], fight: Fight): Entry[] {
  const ids = new Map<string, string>();
  for (const { id, uuid } of entries.flatMap(({ receipt }) => receipt?.cast ?? [])) {
    const again = findFighter(fight, id) ? undefined : fight.fighters.find((each) => each.uuid === uuid);
    if (again) ids.set(id, again.id);
  }
  return ids.size > 0 ? renamed(entries, ids) : entries;
}
