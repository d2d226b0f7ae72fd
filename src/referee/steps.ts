import { rulesOf } from "../rules";
import type { Fight } from "../rules/common/fight";
import { actionOf, isRoundSpent } from "../rules/common/rule-set";
import { changesBetween } from "./changes";
import { isWaiting, type Job, newJob, runJob } from "./job";
import type { Commit, Ledger } from "./ledger";
import type { Store } from "./store";

/** What follows from an edit by hand is no action, and a modifier is its owner's to remove, not an undo's. */
const NOT_UNDONE = ["reconcile", "carry", "drop"];

/** A commit that changes nothing, to build on. */
export function emptyCommit(ledger: Ledger, game: Job["game"]): Commit {
  const { jobs, depth } = ledger;
  return { game, shows: null, suspense: false, marks: [], changes: [], jobs, keep: depth, entry: null, retry: null };
}

export const without = (jobs: readonly Job[], job: Job): Job[] => jobs.filter(({ id }) => id !== job.id);

export function cancelling(ledger: Ledger, job: Job): Commit {
  const marks: Commit["marks"] = job.receipt ? [{ card: job.id, state: "cancelled" }] : [];
  return { ...emptyCommit(ledger, job.game), jobs: without(ledger.jobs, job), marks };
}

/** A beaten side leaves the round open, so that the GM can end the fight before poison or a new order is rolled. */
function roundEndAfter(store: Store, job: Job, before: Fight, after: Fight, queue: readonly Job[]): Job[] {
  const rules = rulesOf(before);
  const due = isRoundSpent(rules, after) && !isRoundSpent(rules, before) && rules.beaten(after) === null;
  if (!due || queue.some(({ action }) => action.type === "endRound")) return [];
  const action = actionOf(rules, { type: "endRound" });
  return [{ ...newJob({ id: store.newId(), game: job.game, sender: "", mode: "public", action }), automatic: true }];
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
  const suspense = ran.dice.length > job.dice.length;
  const commit = { ...base, shows: ran.receipt && ran, suspense, changes };
  if (waits) return { ...commit, jobs: [ran, ...others] };

  const own = start === stored ? changes : changesBetween(start, draft);
  const tracked = !NOT_UNDONE.includes(job.action.type) && (own.length > 0 || ran.receipt !== null);
  const { kept: _kept, ...done } = ran;
  return {
    ...commit,
    jobs: [...roundEndAfter(store, job, start, draft, others), ...others],
    entry: tracked ? { ...done, changes: own, round: start.stage.round } : null,
    retry: start === stored ? [ran, ...others] : null,
  };
}
