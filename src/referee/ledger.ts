import type { GameId } from "../rules/common/fight";
import type { Change } from "./changes";
import type { Job } from "./job";
import type { CardState } from "./receipt";
import { WORLD } from "./requests";

/** A finished action, with what undoing it must take back. */
export interface Entry extends Job {
  changes: Change[];
  /** The round in which it began. */
  round: number;
}

/** Whether the oldest of these entries, listed newest first, has been followed by someone's card. */
export const isOvertaken = (entries: readonly Entry[]): boolean =>
  entries.slice(0, -1).some((entry) => entry.receipt && !entry.automatic);

/** HP and statuses decide each other, so they count as one field. */
const fieldOf = ({ fighter, group, key }: Change): string =>
  group === "statuses" || (group === "pools" && key === "hp") ? `${fighter}/health` : `${fighter}/${group}/${key}`;

/** A wrap-up or growth always counts: an item or a level that it gave can be used without being changed. */
function isBuiltOn({ action, changes }: Entry, later: readonly Entry[]): boolean {
  if (action.type === "wrapUp" || changes.some(({ group }) => group === "history")) return true;
  const fields = new Set(changes.map(fieldOf));
  return later.some((entry) => entry.changes.some((change) => fields.has(fieldOf(change))));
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
}

/**
 * Stored as JSON texts by key. A write then sends only the keys that changed, however long the undo list is,
 * and Foundry neither merges the values nor expands the dots in them.
 */
export type Pages = Readonly<Record<string, string | null | undefined>>;

const REMEMBERED_REQUESTS = 100;

/** The queue, the unfinished commit and the undo list of one place. */
export class Ledger {
  constructor(private readonly pages: Pages) {}

  private read<T>(key: string, empty: T): T {
    const text = this.pages[key];
    return text ? (JSON.parse(text) as T) : empty;
  }

  get jobs(): Job[] {
    return this.read("jobs", []);
  }

  get commit(): Commit | null {
    return this.read("commit", null);
  }

  /** How many actions have been done and not undone. */
  get depth(): number {
    return this.read("depth", 0);
  }

  hasSeen(requestId: string): boolean {
    return this.read<string[]>("seen", []).includes(requestId);
  }

  /** Newest first. */
  *entries(): Generator<Entry> {
    for (let index = this.depth - 1; index >= 0; index--) {
      const entry = this.read<Entry | null>(`entry${index}`, null);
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

  remembering(requestId: string | null): Pages {
    if (requestId === null) return {};
    return { seen: JSON.stringify([...this.read<string[]>("seen", []), requestId].slice(-REMEMBERED_REQUESTS)) };
  }

  static beginning(commit: Commit): Pages {
    return { commit: JSON.stringify(commit) };
  }

  static abandoning(jobs: Job[]): Pages {
    return { commit: null, jobs: JSON.stringify(jobs) };
  }

  /** `reach` is how many entries the place keeps. */
  finishing({ jobs, keep, entry, lifted }: Commit, reach: number): Pages {
    const pages: Record<string, string | null> = { commit: null, jobs: JSON.stringify(jobs) };
    for (let index = keep; index < this.depth; index++) pages[`entry${index}`] = null;
    const later = lifted ? this.since(lifted).slice(0, -1) : [];
    later.forEach((each, i) => (pages[`entry${keep - 1 - i}`] = JSON.stringify(each)));
    if (entry) pages[`entry${keep}`] = JSON.stringify(entry);
    if (entry && keep >= reach) pages[`entry${keep - reach}`] = null;
    pages.depth = String(keep + (entry ? 1 : 0));
    return pages;
  }
}
