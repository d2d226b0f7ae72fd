// The difference that an action makes to a fight, field by field.
import { same } from "../rules/common/equality";
import {
  ACTOR_GROUPS,
  draftOf,
  type Fight,
  findFighter,
  getFighter,
  present,
  type Summoned,
} from "../rules/common/fight";
import { setForms } from "../rules/common/forms";
import { BAG, findHolder, type Holder, type Pile, pileOf, setPile } from "../rules/common/goods";
import { dismissAllBut } from "../rules/common/summons";
import { type GROUPS, isOnActor } from "./change-fields";

const BAG_GROUPS = ["pools", "stock", "claimed"] as const;

/** One field, with absolute values, so that writing it twice does no harm. */
export interface Change {
  group: (typeof GROUPS)[number];
  /** `BAG` for the party's bag, and null for the encounter's own fields. */
  fighter: string | null;
  key: string;
  before: unknown;
  after: unknown;
}

type Fields = Record<string, unknown>;

function fieldsOf(fight: Fight, { group, fighter }: Pick<Change, "group" | "fighter">): Fields | undefined {
  const groups: Partial<Record<Change["group"], object>> | undefined =
    group === "encounter" ? fight : findHolder(fight, fighter);
  return groups?.[group] as Fields | undefined;
}

/** A status, a revelation or a line of history that is not there has a value all the same. */
function read(fields: Fields, group: Change["group"], key: string): unknown {
  if (group === "statuses" || group === "revealed" || group === "claimed") return Boolean(fields[key]);
  return group === "history" ? (fields[key] ?? null) : fields[key];
}

/** What the field holds now; undefined if its fighter or item is gone. */
export function valueOf(fight: Fight, change: Change): unknown {
  const fields = fieldsOf(fight, change);
  // A change of goods only brings or removes a pile, which stays that pile however it is used or edited.
  if (fields && change.group === "goods") return fields[change.key] ? (change.before ?? change.after) : null;
  return fields && read(fields, change.group, change.key);
}

export function assign(fight: Fight, change: Change, value: unknown): void {
  const fields = fieldsOf(fight, change);
  if (!fields || valueOf(fight, change) === undefined) return;
  if (change.group === "shape") return setForms(fight, getFighter(fight, change.fighter ?? ""), value as string[]);
  if (change.group === "goods")
    return setPile(present(findHolder(fight, change.fighter)), change.key, value as Pile | null);
  if (change.group === "encounter" && change.key === "summoned") dismissAllBut(fight, value as Summoned[]);
  fields[change.key] = value;
}

/** The piles that have come or gone. How many are in one that stays is a change of `stock`. */
function pilesMoved(original: Holder, drafted: Holder | undefined): Change[] {
  if (!drafted || drafted.goods === original.goods) return [];
  return Object.keys(drafted.goods ?? {}).flatMap((key): Change[] => {
    const [before, after] = [pileOf(original, key), pileOf(drafted, key)];
    return Boolean(before) === Boolean(after) ? [] : [{ group: "goods", fighter: original.id, key, before, after }];
  });
}

/** `draft` must have been made from `original`. Those who have joined or left it have no changes of their own. */
export function changesBetween(original: Fight, draft: Fight): Change[] {
  const changes: Change[] = [];
  const compare = (group: Change["group"], fighter: string | null, old: object, fresh: object): void => {
    for (const key of Object.keys(fresh)) {
      const [before, after] = [read(old as Fields, group, key), read(fresh as Fields, group, key)];
      // A new pile, and the items that a new form brings, come with their numbers.
      const isBrought = before === undefined && (group === "stock" || group === "levels");
      if (!isBrought && !same(before, after)) changes.push({ group, fighter, key, before, after });
    }
  };
  original.fighters.forEach((fighter, i) => {
    const drafted = draft.fighters[i]?.id === fighter.id ? draft.fighters[i] : findFighter(draft, fighter.id);
    for (const group of [...ACTOR_GROUPS, "combatant"] as const) {
      compare(group, fighter.id, fighter[group] ?? {}, drafted?.[group] ?? {});
    }
    changes.push(...pilesMoved(fighter, drafted));
  });
  if (original.bag && draft.bag) {
    for (const group of BAG_GROUPS) compare(group, BAG, original.bag[group], draft.bag[group]);
    changes.push(...pilesMoved(original.bag, draft.bag));
  }
  compare("encounter", null, original.encounter, draft.encounter);
  // Outside an encounter nothing stores the state of a combatant or of the encounter.
  return original.encounter.phase === "none" ? changes.filter(isOnActor) : changes;
}

export function withChanges(fight: Fight, changes: readonly Change[]): Fight {
  const draft = draftOf(fight);
  for (const change of changes) assign(draft, change, change.after);
  return draft;
}

export const reversed = (change: Change): Change => ({ ...change, before: change.after, after: change.before });

export const fightersIn = (changes: readonly Change[]): string[] => changes.flatMap(({ fighter }) => fighter ?? []);
