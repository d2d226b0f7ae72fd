// Writes a commit in an order that is safe to repeat, and takes it back if a write is refused.
import { same } from "../rules/common/equality";
import type { Fight } from "../rules/common/fight";
import type { Reason } from "../rules/common/rule-set";
import { isOnActor } from "./change-fields";
import { type Change, fightersIn, reversed, valueOf, withChanges } from "./changes";
import { isWaiting } from "./job";
import { type Commit, Ledger, type LedgerJson } from "./ledger";
import { firm, WORLD } from "./requests";
import { ledgerIn, type Store } from "./store";

/** An encounter's undo list reaches back to its start. The world's never ends, so it has a length. */
const WORLD_REACH = 30;

const reachOf = (fightId: string): number => (fightId === WORLD ? WORLD_REACH : Infinity);

const ledgerRefused = (fightId: string): Reason => firm(fightId === WORLD ? "refused.world" : "refused.encounter");

/** Each write below gives the reason if it was refused. */
async function save(store: Store, fightId: string, ledgerJson: LedgerJson, fight?: Fight): Promise<Reason | null> {
  await store.save(fightId, ledgerJson, fight);
  const stored = store.ledgerJson(fightId);
  const hasLanded = Object.entries(ledgerJson).every(([key, text]) => (stored[key] ?? null) === text);
  return hasLanded ? null : ledgerRefused(fightId);
}

/** The changes that are still to be made. A field that someone has edited meanwhile keeps their value. */
const dueIn = (fight: Fight, changes: readonly Change[]): Change[] =>
  changes.filter((change) => same(valueOf(fight, change), change.before));

/** Gives the first change that was refused. */
async function writeActors(
  store: Store,
  fightId: string,
  fight: Fight,
  changes: Change[],
): Promise<Change | undefined> {
  if (changes.length === 0 || (await store.writeActors(fight, changes)) === "unseen") return undefined;
  const written = store.load(fightId, fight.game, fightersIn(changes));
  return written ? dueIn(written, changes)[0] : undefined;
}

async function close(store: Store, fightId: string, commit: Commit): Promise<Reason | null> {
  const ledger = ledgerIn(store, fightId);
  const fight = store.load(fightId, commit.game, []);
  if (!fight) return null;
  const ledgerJson = { ...ledger.finishing(commit, reachOf(fightId)), ...ledger.remembering(commit) };
  const ownChanges = commit.changes.filter((change) => !isOnActor(change));
  return save(store, fightId, ledgerJson, withChanges(fight, ownChanges));
}

export const abandonCommit = (store: Store, fightId: string, commit: Commit): Promise<Reason | null> =>
  save(store, fightId, ledgerIn(store, fightId).abandoning(commit));

/** The ledger still says what each card showed before the commit. */
async function restoreCards(store: Store, fightId: string, commit: Commit, wereWritten: boolean): Promise<void> {
  const ledger = ledgerIn(store, fightId);
  const { shownJob, cardStates, hasNewDice } = commit;
  const touched = wereWritten ? cardStates.map(({ card }) => card) : [];
  if (shownJob && (wereWritten || hasNewDice)) touched.push(shownJob.id);
  for (const card of touched) {
    const earlier = ledger.jobs.find((job) => job.id === card && isWaiting(job)) ?? ledger.since(card).at(-1);
    if (earlier) await store.showCard(fightId, earlier, isWaiting(earlier) ? "waiting" : "done");
    // Modules have heard of a finished card, so they must hear that it is undone.
    else if (card === shownJob?.id) await store.markCard(card, wereWritten && commit.entry ? "undone" : "cancelled");
  }
}

/** Puts back whatever a commit had written when one of its writes was refused. */
async function takeBack(
  store: Store,
  fightId: string,
  commit: Commit,
  { reason, cardsWereWritten = false }: { reason: Reason; cardsWereWritten?: boolean },
): Promise<Reason | null> {
  const fight = store.load(fightId, commit.game, fightersIn(commit.changes));
  // Nothing was refused: the encounter has just been deleted.
  if (!fight) return null;
  const stuck = await writeActors(store, fightId, fight, dueIn(fight, commit.changes.filter(isOnActor).map(reversed)));
  await restoreCards(store, fightId, commit, cardsWereWritten);
  await abandonCommit(store, fightId, commit);
  return stuck?.fighter ? firm("refused.takingBack", stuck.fighter) : reason;
}

/** Carries out a saved commit, or else takes it back. Every step can be repeated, so this is also the recovery. */
export async function finishCommit(store: Store, fightId: string, commit: Commit): Promise<Reason | null> {
  const { shownJob, changes, retry } = commit;
  if (shownJob && commit.hasNewDice) await store.showCard(fightId, shownJob, "rolling");

  const fight = store.load(fightId, commit.game, fightersIn(changes));
  if (!fight) {
    if (shownJob) await store.markCard(shownJob.id, "cancelled");
    return null;
  }
  const onActors = changes.filter(isOnActor);
  const due = dueIn(fight, onActors);
  const hasBegun = dueIn(fight, onActors.map(reversed)).length > 0;
  const wasEdited = !hasBegun && due.length < onActors.length;
  if (wasEdited) {
    // A correction rests on an undo, which an edit may now be in the way of.
    const reason = retry ? await save(store, fightId, Ledger.retrying(retry)) : firm("editedMeanwhile");
    return reason && takeBack(store, fightId, commit, { reason });
  }

  // Statuses come last, so that nobody is marked dead of damage that is refused.
  for (const areStatuses of [false, true]) {
    const part = due.filter(({ group }) => (group === "statuses") === areStatuses);
    const refused = await writeActors(store, fightId, fight, part);
    const key = areStatuses ? "refused.status" : "refused.actor";
    if (refused?.fighter) return takeBack(store, fightId, commit, { reason: firm(key, refused.fighter) });
  }

  for (const { card, state } of commit.cardStates) await store.markCard(card, state);
  // The documents can work out more from any other change, such as a maximum from a level.
  const known = due.every(({ group }) => group === "pools") ? withChanges(fight, due) : undefined;
  if (shownJob) await store.showCard(fightId, shownJob, isWaiting(shownJob) ? "waiting" : "done", known);
  const reason = await close(store, fightId, commit);
  return reason && takeBack(store, fightId, commit, { reason, cardsWereWritten: true });
}

export async function makeCommit(store: Store, fightId: string, commit: Commit): Promise<Reason | null> {
  const isOneWrite = !commit.shownJob && commit.cardStates.length === 0 && !commit.changes.some(isOnActor);
  if (isOneWrite) return close(store, fightId, commit);
  return (
    (await save(store, fightId, ledgerIn(store, fightId).beginning(commit))) ?? finishCommit(store, fightId, commit)
  );
}
