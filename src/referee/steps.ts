// Makes the commit for one step of a job: running it as far as it goes, or cancelling it.
import { rulesOf } from "../rules";
import type { Fight } from "../rules/common/fight";
import { actionOf, isAction, isRoundSpent } from "../rules/common/rule-set";
import { entrantsOf } from "../rules/common/triggers/entering";
import { changesBetween } from "./changes";
import { isWaiting, type Job, newJob } from "./job";
import { runJob } from "./run";
import type { Commit, Ledger } from "./ledger";
import type { Store } from "./store";

/** What follows from an edit by hand is no action, and a modifier is its owner's to remove, not an undo's. */
const isUndoable = ({ action }: Job): boolean => !isAction(action, "reconcile", "carry", "drop");

/** A commit that changes nothing, to build on. */
export function emptyCommit(ledger: Ledger, game: Job["game"]): Commit {
  const { jobs, depth } = ledger;
  return {
    game,
    shownJob: null,
    hasNewDice: false,
    cardStates: [],
    changes: [],
    jobs,
    entriesKept: depth,
    entry: null,
    retry: null,
  };
}

export const without = (jobs: readonly Job[], job: Job): Job[] => jobs.filter(({ id }) => id !== job.id);

export function cancelling(ledger: Ledger, job: Job): Commit {
  const cardStates: Commit["cardStates"] = job.receipt ? [{ card: job.id, state: "cancelled" }] : [];
  return { ...emptyCommit(ledger, job.game), jobs: without(ledger.jobs, job), cardStates };
}

/** A job that nobody has asked for, unless the queue has its like. */
function automatically(store: Store, fight: Fight, type: "endRound" | "enter", queue: readonly Job[]): Job[] {
  if (queue.some(({ action }) => isAction(action, type))) return [];
  const action = actionOf(rulesOf(fight), { type });
  return [{ ...newJob({ id: store.newId(), game: fight.game, sender: "", mode: "public", action }), automatic: true }];
}

/** A beaten side leaves the round open, so that the GM can end the fight before poison or a new order is rolled. */
function roundEndAfter(store: Store, before: Fight, after: Fight, queue: readonly Job[]): Job[] {
  const rules = rulesOf(before);
  const due = isRoundSpent(rules, after) && !isRoundSpent(rules, before) && rules.beaten(after) === null;
  return due ? automatically(store, before, "endRound", queue) : [];
}

/** C3: those who have joined the fight by hand or as reinforcements fire their `start` triggers. */
export function withEntrance(store: Store, step: Commit, fight: Fight): Commit {
  if (entrantsOf(fight).length === 0) return step;
  return { ...step, jobs: [...step.jobs, ...automatically(store, fight, "enter", step.jobs)] };
}

/**
 * Runs a job on `start` and adds the result to `base`. `stored` is the fight as the documents hold it,
 * which differs from `start` when a correction first takes the old result back.
 */
export async function advancing(store: Store, base: Commit, job: Job, stored: Fight, start = stored): Promise<Commit> {
  const { job: ran, draft } = await runJob(job, start, (question) => store.roll(question));
  const others = without(base.jobs, job);
  const waits = isWaiting(ran);
  const changes = changesBetween(stored, waits ? start : draft);
  const hasNewDice = ran.dice.length > job.dice.length;
  const commit = { ...base, shownJob: ran.receipt && ran, hasNewDice, changes };
  if (waits) return { ...commit, jobs: [ran, ...others] };

  const own = start === stored ? changes : changesBetween(start, draft);
  const tracked = isUndoable(job) && (own.length > 0 || ran.receipt !== null);
  const { kept: _kept, ...done } = ran;
  return {
    ...commit,
    jobs: [...roundEndAfter(store, start, draft, others), ...others],
    entry: tracked ? { ...done, changes: own, round: start.encounter.round } : null,
    retry: start === stored ? [ran, ...others] : null,
  };
}
