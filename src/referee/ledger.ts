import type * as v from "valibot";
import type { GameId } from "../rules/common/fight";
import { readStored } from "../rules/common/stored";
import { type Change, fieldOf, isOnActor } from "./changes";
import type { Job } from "./job";
import type { CardState } from "./receipt";
import { WORLD } from "./requests";
import { entrySchema, PAGE_SCHEMAS } from "./stored";

/** A finished action, with what undoing it must take back. */
export interface Entry extends Job {
  changes: Change[];
  /** The round in which it began. */
  round: number;
  /** What has followed from edits by hand since, and would be wrong once this is undone. */
  followed?: Change[];
}

/** Whether the oldest of these entries, listed newest first, has been followed by someone's card. */
export const isOvertaken = (entries: readonly Entry[]): boolean =>
  entries.slice(0, -1).some((entry) => entry.receipt && !entry.automatic);

/** What undoing the entry takes back, newest first. */
export const changesOf = ({ followed = [], changes }: Entry): Change[] => [...followed, ...changes];

const fieldsOf = (changes: readonly Change[]): string[] =>
  changes.filter(isOnActor).map((change) => `${change.fighter}/${fieldOf(change)}`);

/** A wrap-up or growth always counts: an item or a level that it gave can be used without being changed. */
function isBuiltOn({ action, changes }: Entry, later: readonly Entry[]): boolean {
  if (action.type === "wrapUp" || changes.some(({ group }) => group === "history")) return true;
  const fields = new Set(fieldsOf(changes));
  return later.some((entry) => fieldsOf(entry.changes).some((field) => fields.has(field)));
}

/** Everything that one step will write. It is saved first, so that whoever comes next can finish it. */
export interface Commit {
  game: GameId;
  /** The card to show, if the step has one. */
  shows: Job | null;
  /** Whether there are new dice for the outcome to wait for. */
  suspense: boolean;
  marks: { card: string; state: CardState }[];
  changes: Change[];
  /** The queue and the undo list afterwards. */
  jobs: Job[];
  keep: number;
  entry: Entry | null;
  /** The id of an entry that is undone from under later ones. */
  lifted?: string;
  /** The queue to go back to if HP is edited before anything is written. */
  retry: Job[] | null;
  /** The id of the request that it carries out. */
  request?: string;
}

/**
 * Stored as JSON texts by key. A write then sends only the keys that changed, however long the undo list is,
 * and Foundry neither merges the values nor expands the dots in them.
 */
export type Pages = Readonly<Record<string, string | null | undefined>>;

const REMEMBERED_REQUESTS = 100;

const ENTRY_KEY = /^entry(\d+)$/;

/** The queue, the unfinished commit and the undo list of one place. A damaged page reads as an empty one. */
export class Ledger {
  constructor(private readonly pages: Pages) {}

  get jobs(): Job[] {
    return readStored(PAGE_SCHEMAS.jobs, this.pages.jobs) ?? [];
  }

  get commit(): Commit | null {
    return readStored(PAGE_SCHEMAS.commit, this.pages.commit);
  }

  /** How many actions have been done and not undone. */
  get depth(): number {
    return readStored(PAGE_SCHEMAS.depth, this.pages.depth) ?? this.countEntries();
  }

  private countEntries(): number {
    const held = Object.keys(this.pages).filter((key) => this.pages[key]);
    return Math.max(-1, ...held.map((key) => Number(ENTRY_KEY.exec(key)?.[1] ?? -1))) + 1;
  }

  private get seen(): string[] {
    return readStored(PAGE_SCHEMAS.seen, this.pages.seen) ?? [];
  }

  hasSeen(requestId: string): boolean {
    return this.seen.includes(requestId);
  }

  /** The keys of the pages that cannot be read. */
  damaged(): string[] {
    const schemas: Record<string, v.GenericSchema | undefined> = PAGE_SCHEMAS;
    return Object.keys(this.pages).filter((key) => {
      const schema = ENTRY_KEY.test(key) ? entrySchema : schemas[key];
      return schema && this.pages[key] && readStored(schema, this.pages[key]) === null;
    });
  }

  /** Newest first. An undo cannot reach past a damaged one. */
  *entries(): Generator<Entry> {
    for (let index = this.depth - 1; index >= 0; index--) {
      const entry = readStored(entrySchema, this.pages[`entry${index}`]);
      if (!entry) return;
      yield entry;
    }
  }

  /** The entry of `card` and all that followed it, newest first; empty if it is not in the list. */
  since(card: string): Entry[] {
    const entries: Entry[] = [];
    for (const entry of this.entries()) {
      entries.push(entry);
      if (entry.id === card) return entries;
    }
    return [];
  }

  /** Outside an encounter an action is undone alone, unless later ones may have built on it. */
  undoneWith(card: string, place: string): Entry[] {
    const entries = this.since(card);
    const oldest = entries.at(-1);
    return oldest && place === WORLD && !isBuiltOn(oldest, entries.slice(0, -1)) ? [oldest] : entries;
  }

  remembering({ request }: Commit): Pages {
    if (!request || this.hasSeen(request)) return {};
    return { seen: JSON.stringify([...this.seen, request].slice(-REMEMBERED_REQUESTS)) };
  }

  beginning(commit: Commit): Pages {
    return { commit: JSON.stringify(commit), ...this.remembering(commit) };
  }

  /** As if the commit had never been begun, so that a repeat of its request is not told that it was carried out. */
  abandoning({ request }: Commit): Pages {
    return { commit: null, seen: JSON.stringify(this.seen.filter((id) => id !== request)) };
  }

  static retrying(jobs: Job[]): Pages {
    return { commit: null, jobs: JSON.stringify(jobs) };
  }

  /** `age` counts back from the newest entry. */
  replacing(age: number, entry: Entry): Pages {
    return { [`entry${this.depth - 1 - age}`]: JSON.stringify(entry) };
  }

  /** `reach` is how many entries the place keeps. */
  finishing({ jobs, keep, entry, lifted }: Commit, reach: number): Pages {
    const pages: Record<string, string | null> = { commit: null, jobs: JSON.stringify(jobs) };
    const { depth } = this;
    for (let index = keep; index < depth; index++) pages[`entry${index}`] = null;
    const later = lifted ? this.since(lifted).slice(0, -1) : [];
    later.forEach((each, i) => (pages[`entry${keep - 1 - i}`] = JSON.stringify(each)));
    if (entry) pages[`entry${keep}`] = JSON.stringify(entry);
    if (entry && keep >= reach) pages[`entry${keep - reach}`] = null;
    pages.depth = String(keep + (entry ? 1 : 0));
    return pages;
  }
}
