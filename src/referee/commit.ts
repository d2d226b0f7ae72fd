import type { Fight } from "../rules/common/fight";
import type { Reason } from "../rules/common/rule-set";
import { type Change, fightersIn, isOnActor, reversed, same, valueOf, withChanges } from "./changes";
import { isWaiting } from "./job";
import { type Commit, Ledger, type Pages } from "./ledger";
import { firm, WORLD } from "./requests";
import { ledgerIn, type Store } from "./store";

/** An encounter's undo list reaches back to its start. The world's never ends, so it has a length. */
const WORLD_REACH = 30;

const reachOf = (place: string): number => (place === WORLD ? WORLD_REACH : Infinity);

const ledgerRefused = (place: string): Reason => firm(place === WORLD ? "refused.world" : "refused.encounter");

/** Each write below gives the reason if it was refused. */
async function save(store: Store, place: string, pages: Pages, fight?: Fight): Promise<Reason | null> {
  await store.save(place, pages, fight);
  const stored = store.pages(place);
  const hasLanded = Object.entries(pages).every(([key, text]) => (stored[key] ?? null) === text);
  return hasLanded ? null : ledgerRefused(place);
}

/** The changes that are still to be made. A field that someone has edited meanwhile keeps their value. */
const dueIn = (fight: Fight, changes: readonly Change[]): Change[] =>
  changes.filter((change) => same(valueOf(fight, change), change.before));

/** Gives the first change that was refused. */
async function writeActors(store: Store, place: string, fight: Fight, changes: Change[]): Promise<Change | undefined> {
  if (changes.length === 0 || (await store.writeActors(fight, changes)) === "unseen") return undefined;
  const written = store.load(place, fight.game, fightersIn(changes));
  return written ? dueIn(written, changes)[0] : undefined;
}

async function close(store: Store, place: string, commit: Commit): Promise<Reason | null> {
  const ledger = ledgerIn(store, place);
  const fight = store.load(place, commit.game, []);
  if (!fight) return null;
  const pages = { ...ledger.finishing(commit, reachOf(place)), ...ledger.remembering(commit) };
  const ownChanges = commit.changes.filter((change) => !isOnActor(change));
  return save(store, place, pages, withChanges(fight, ownChanges));
}

export const abandonCommit = (store: Store, place: string, commit: Commit): Promise<Reason | null> =>
  save(store, place, ledgerIn(store, place).abandoning(commit));

/** The ledger still says what each card showed before the commit. */
async function restoreCards(store: Store, place: string, commit: Commit, wereWritten: boolean): Promise<void> {
  const ledger = ledgerIn(store, place);
  const { shows, marks, suspense } = commit;
  const touched = wereWritten ? marks.map(({ card }) => card) : [];
  if (shows && (wereWritten || suspense)) touched.push(shows.id);
  for (const card of touched) {
    const earlier = ledger.jobs.find((job) => job.id === card && isWaiting(job)) ?? ledger.since(card).at(-1);
    if (earlier) await store.showCard(place, earlier, isWaiting(earlier) ? "waiting" : "done");
    // Modules have heard of a finished card, so they must hear that it is undone.
    else if (card === shows?.id) await store.markCard(card, wereWritten && commit.entry ? "undone" : "cancelled");
  }
}

/** Puts back whatever a commit had written when one of its writes was refused. */
async function takeBack(
  store: Store,
  place: string,
  commit: Commit,
  { reason, cardsWereWritten = false }: { reason: Reason; cardsWereWritten?: boolean },
): Promise<Reason | null> {
  const fight = store.load(place, commit.game, fightersIn(commit.changes));
  // Nothing was refused: the encounter has just been deleted.
  if (!fight) return null;
  const stuck = await writeActors(store, place, fight, dueIn(fight, commit.changes.filter(isOnActor).map(reversed)));
  await restoreCards(store, place, commit, cardsWereWritten);
  await abandonCommit(store, place, commit);
  return stuck?.fighter ? firm("refused.takingBack", stuck.fighter) : reason;
}

/** Carries out a saved commit, or else takes it back. Every step can be repeated, so this is also the recovery. */
export async function finishCommit(store: Store, place: string, commit: Commit): Promise<Reason | null> {
  const { shows, changes, retry } = commit;
  if (shows && commit.suspense) await store.showCard(place, shows, "rolling");

  const fight = store.load(place, commit.game, fightersIn(changes));
  if (!fight) {
    if (shows) await store.markCard(shows.id, "cancelled");
    return null;
  }
  const onActors = changes.filter(isOnActor);
  const due = dueIn(fight, onActors);
  const begun = dueIn(fight, onActors.map(reversed)).length > 0;
  if (!begun && due.length < onActors.length) {
    // A correction rests on an undo, which an edit may now be in the way of.
    const reason = retry ? await save(store, place, Ledger.retrying(retry)) : firm("editedMeanwhile");
    return reason && takeBack(store, place, commit, { reason });
  }

  // Statuses come last, so that nobody is marked dead of damage that is refused.
  for (const areStatuses of [false, true]) {
    const part = due.filter(({ group }) => (group === "statuses") === areStatuses);
    const refused = await writeActors(store, place, fight, part);
    const key = areStatuses ? "refused.status" : "refused.actor";
    if (refused?.fighter) return takeBack(store, place, commit, { reason: firm(key, refused.fighter) });
  }

  for (const { card, state } of commit.marks) await store.markCard(card, state);
  if (shows) await store.showCard(place, shows, isWaiting(shows) ? "waiting" : "done");
  const reason = await close(store, place, commit);
  return reason && takeBack(store, place, commit, { reason, cardsWereWritten: true });
}

export async function makeCommit(store: Store, place: string, commit: Commit): Promise<Reason | null> {
  const isOneWrite = !commit.shows && commit.marks.length === 0 && !commit.changes.some(isOnActor);
  if (isOneWrite) return close(store, place, commit);
  return (await save(store, place, ledgerIn(store, place).beginning(commit))) ?? finishCommit(store, place, commit);
}
