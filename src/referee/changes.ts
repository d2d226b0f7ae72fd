import { type Fight, findFighter } from "../rules/common/fight";

const ACTOR_GROUPS = ["pools", "statuses", "stock", "levels", "history", "carried"] as const;

/** One field, with absolute values, so that writing it twice does no harm. */
export interface Change {
  group: (typeof ACTOR_GROUPS)[number] | "post" | "stage";
  /** Null for the encounter's own fields. */
  fighter: string | null;
  key: string;
  before: unknown;
  after: unknown;
}

type Fields = Record<string, unknown>;

export const isOnActor = ({ group }: Change): boolean => group !== "post" && group !== "stage";

export const same = (one: unknown, other: unknown): boolean =>
  one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other));

function fieldsOf(fight: Fight, { group, fighter }: Pick<Change, "group" | "fighter">): Fields | undefined {
  const fields: object | undefined = group === "stage" ? fight.stage : findFighter(fight, fighter)?.[group];
  return fields as Fields | undefined;
}

const read = (fields: Fields, group: Change["group"], key: string): unknown =>
  group === "statuses" ? Boolean(fields[key]) : group === "history" ? (fields[key] ?? "") : fields[key];

/** What the field holds now; undefined if its fighter or item is gone. */
export function valueOf(fight: Fight, change: Change): unknown {
  const fields = fieldsOf(fight, change);
  return fields && read(fields, change.group, change.key);
}

export function assign(fight: Fight, change: Change, value: unknown): void {
  const fields = fieldsOf(fight, change);
  if (fields && valueOf(fight, change) !== undefined) fields[change.key] = value;
}

/** `draft` must have been made from `original`. */
export function changesBetween(original: Fight, draft: Fight): Change[] {
  const changes: Change[] = [];
  const compare = (group: Change["group"], fighter: string | null, old: object, fresh: object): void => {
    for (const key of Object.keys(fresh)) {
      const [before, after] = [read(old as Fields, group, key), read(fresh as Fields, group, key)];
      if (!same(before, after)) changes.push({ group, fighter, key, before, after });
    }
  };
  original.fighters.forEach((fighter, i) => {
    for (const group of [...ACTOR_GROUPS, "post"] as const) {
      compare(group, fighter.id, fighter[group] ?? {}, draft.fighters[i]?.[group] ?? {});
    }
  });
  compare("stage", null, original.stage, draft.stage);
  return changes;
}

export const fightersIn = (changes: readonly Change[]): string[] => changes.flatMap(({ fighter }) => fighter ?? []);
