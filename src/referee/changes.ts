import { draftOf, type Fight, findFighter } from "../rules/common/fight";

const ACTOR_GROUPS = ["pools", "statuses", "stock", "levels", "history", "carried"] as const;
export const GROUPS = [...ACTOR_GROUPS, "post", "stage"] as const;

/** One field, with absolute values, so that writing it twice does no harm. */
export interface Change {
  group: (typeof GROUPS)[number];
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

/** Takes one out of the list for each that is given. */
export function withoutEach<T>(list: readonly T[], taken: readonly T[]): T[] {
  const rest = [...list];
  for (const each of taken) {
    const index = rest.findIndex((other) => same(other, each));
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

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
  // Outside an encounter nothing stores a post or a stage.
  return original.stage.phase === "none" ? changes.filter(isOnActor) : changes;
}

export function withChanges(fight: Fight, changes: readonly Change[]): Fight {
  const draft = draftOf(fight);
  for (const change of changes) assign(draft, change, change.after);
  return draft;
}

export const reversed = (change: Change): Change => ({ ...change, before: change.after, after: change.before });

/** HP and statuses decide each other, so they count as one field. */
export const HEALTH = "health";

export const fieldOf = ({ group, key }: Pick<Change, "group" | "key">): string =>
  group === "statuses" || (group === "pools" && key === "hp") ? HEALTH : `${group}/${key}`;

export const fightersIn = (changes: readonly Change[]): string[] => changes.flatMap(({ fighter }) => fighter ?? []);
