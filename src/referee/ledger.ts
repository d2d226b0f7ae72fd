// What the referee remembers of one fight.
import type * as v from "valibot";
import type { GameId } from "../rules/common/games";
import { isAction } from "../rules/common/rule-set";
import { readStored } from "../rules/common/stored";
import { isTrade } from "../rules/common/trades";
import { fieldOf, isOnActor } from "./change-fields";
import type { Change } from "./changes";
import type { Job } from "./job";
import { packed, unpacked } from "./packing";
import { type CardState, isRecap } from "./receipt";
import { WORLD } from "./requests";
import { hasSeen, SEEN_PAGES } from "./seen-requests";
import { fromStored, toStored } from "./spelling";
import { entrySchema, LEDGER_SCHEMAS } from "./stored";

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
  entries.slice(0, -1).some((entry) => entry.receipt && !entry.automatic && !isRecap(entry.receipt));

/** What undoing the entry takes back, newest first. */
export const changesOf = ({ followed = [], changes }: Entry): Change[] => [...followed, ...changes];

const fieldsOf = (changes: readonly Change[]): string[] =>
  changes.filter(isOnActor).map((change) => `${change.fighter}/${fieldOf(change)}`);

/** A wrap-up or growth always counts: an item or a level that it gave can be used without being changed. */
function isBuiltOn({ action, changes }: Entry, later: readonly Entry[]): boolean {
  if (isAction(action, "wrapUp") || changes.some(({ group }) => group === "history")) return true;
  const fields = new Set(fieldsOf(changes));
  // A trade gives its difference back however the numbers have moved since, as long as its piles are there.
  const counted = (entry: Entry): Change[] =>
    entry.changes.filter(({ group }) => !isTrade(action) || group === "goods");
  return later.some((entry) => fieldsOf(counted(entry)).some((field) => fields.has(field)));
}

/** Everything that one step will write. It is saved first, so that whoever comes next can finish it. */
export interface Commit {
  game: GameId;
  /** The job whose card is posted or updated, if the step has one. */
  shownJob: Job | null;
  /** Whether there are new dice for the outcome to wait for. */
  hasNewDice: boolean;
  /** The earlier cards that become undone or cancelled. */
  cardStates: { card: string; state: CardState }[];
  changes: Change[];
  /** The queue afterwards. */
  jobs: Job[];
  /** How many entries of the undo list stay, and the one that is added after them. */
  entriesKept: number;
  entry: Entry | null;
  /** The id of an entry that is undone from under later ones. */
  undoneAlone?: string;
  /** The queue to go back to if HP is edited before anything is written. */
  retry: Job[] | null;
  /** The id of the request that it carries out. */
  request?: string;
}

/**
 * A ledger as it is stored: texts of JSON, plain or packed, by key. A write then sends only the keys that changed,
 * however long the undo list is, and Foundry neither merges the values nor expands the dots in them.
 */
export type LedgerJson = Readonly<Record<string, string | null | undefined>>;

const read = <T>(schema: v.GenericSchema<T, unknown>, text: unknown): T | null =>
  readStored(schema, unpacked(text), fromStored);
const textOf = (data: unknown): string => packed(JSON.stringify(toStored(data)));

/** With `SEEN_PAGES`, at least the last 100 requests are remembered, and a write sends few of them. */
const REQUESTS_ON_A_PAGE = 10;

const entryKey = (index: number): string => `entry${index}`;
const ENTRY_KEY = /^entry(\d+)$/;

/** Whether the text under this key stays as it is while other actions come and go. */
export const isSeldomWritten = (key: string): boolean => ENTRY_KEY.test(key) || SEEN_PAGES.includes(key);

function isDamaged(key: string, text: string): boolean {
  if (ENTRY_KEY.test(key)) return read(entrySchema, text) === null;
  const schemas: Record<string, v.GenericSchema | undefined> = LEDGER_SCHEMAS;
  const schema = schemas[SEEN_PAGES.includes(key) ? "seen" : key];
  return schema !== undefined && read(schema, text) === null;
}

/** The queue, the unfinished commit and the undo list of one fight. A damaged text reads as an empty one. */
export class Ledger {
  constructor(private readonly ledgerJson: LedgerJson) {}

  get jobs(): Job[] {
    return read(LEDGER_SCHEMAS.jobs, this.ledgerJson.jobs) ?? [];
  }

  get commit(): Commit | null {
    return read(LEDGER_SCHEMAS.commit, this.ledgerJson.commit);
  }

  /** How many actions have been done and not undone. */
  get depth(): number {
    return read(LEDGER_SCHEMAS.depth, this.ledgerJson.depth) ?? this.countEntries();
  }

  private countEntries(): number {
    const held = Object.keys(this.ledgerJson).filter((key) => ENTRY_KEY.test(key) && this.ledgerJson[key]);
    const indices = held.map((key) => Number(key.replace(ENTRY_KEY, "$1")));
    return Math.max(-1, ...indices) + 1;
  }

  private get seen(): string[] {
    return read(LEDGER_SCHEMAS.seen, this.ledgerJson.seen) ?? [];
  }

  hasSeen(requestId: string): boolean {
    return hasSeen(this.ledgerJson, requestId);
  }

  /** The keys of the texts that cannot be read. */
  damaged(): string[] {
    return Object.entries(this.ledgerJson).flatMap(([key, text]) => (text && isDamaged(key, text) ? key : []));
  }

  /** Newest first. An undo cannot reach past a damaged one. */
  *entries(): Generator<Entry> {
    for (let index = this.depth - 1; index >= 0; index--) {
      const entry = read(entrySchema, this.ledgerJson[entryKey(index)]);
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
  undoneWith(card: string, fightId: string): Entry[] {
    const entries = this.since(card);
    const oldest = entries.at(-1);
    if (!oldest || fightId !== WORLD) return entries;
    return isBuiltOn(oldest, entries.slice(0, -1)) ? entries : [oldest];
  }

  // Each method below gives the texts to merge into the stored ledger. A null deletes one.

  remembering({ request }: Commit): LedgerJson {
    if (!request || this.hasSeen(request)) return {};
    const { seen } = this;
    if (seen.length < REQUESTS_ON_A_PAGE) return { seen: JSON.stringify([...seen, request]) };
    const filled = read(LEDGER_SCHEMAS.pagesFilled, this.ledgerJson.pagesFilled) ?? 0;
    return {
      [`seen${filled % SEEN_PAGES.length}`]: JSON.stringify(seen),
      pagesFilled: String(filled + 1),
      seen: JSON.stringify([request]),
    };
  }

  beginning(commit: Commit): LedgerJson {
    return { commit: textOf(commit), ...this.remembering(commit) };
  }

  /** As if the commit had never been begun, so that a repeat of its request is not told that it was carried out. */
  abandoning({ request }: Commit): LedgerJson {
    return { commit: null, seen: JSON.stringify(this.seen.filter((id) => id !== request)) };
  }

  static retrying(jobs: Job[]): LedgerJson {
    return { commit: null, jobs: textOf(jobs) };
  }

  /** `age` counts back from the newest entry. */
  replacing(age: number, entry: Entry): LedgerJson {
    return { [entryKey(this.depth - 1 - age)]: textOf(entry) };
  }

  /** `reach` is how many entries the ledger keeps. */
  finishing(commit: Commit, reach: number): LedgerJson {
    const { jobs, entriesKept, entry } = commit;
    const depth = entry ? entriesKept + 1 : entriesKept;
    return {
      commit: null,
      jobs: textOf(jobs),
      ...this.droppingFrom(entriesKept),
      ...this.closingGap(commit),
      ...(entry && Ledger.adding(entry, entriesKept, reach)),
      depth: String(depth),
    };
  }

  private droppingFrom(first: number): LedgerJson {
    const dropped: Record<string, null> = {};
    const { depth } = this;
    for (let index = first; index < depth; index++) dropped[entryKey(index)] = null;
    return dropped;
  }

  /** The entries that followed one that is undone alone each move down by one. */
  private closingGap({ undoneAlone, entriesKept }: Commit): LedgerJson {
    if (!undoneAlone) return {};
    const { depth, ledgerJson } = this;
    const ages = [...this.since(undoneAlone).slice(0, -1).keys()];
    return Object.fromEntries(
      ages.map((age) => [entryKey(entriesKept - 1 - age), ledgerJson[entryKey(depth - 1 - age)]]),
    );
  }

  /** A full list loses its oldest entry. */
  private static adding(entry: Entry, index: number, reach: number): LedgerJson {
    const added = { [entryKey(index)]: textOf(entry) };
    return index < reach ? added : { ...added, [entryKey(index - reach)]: null };
  }
}
