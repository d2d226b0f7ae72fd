// Settings and declarations have no card, or only a recap. An undo that reaches past them does them again if it can.
import { RULE_SETS, rulesOf } from "../rules";
import { same } from "../rules/common/equality";
import type { Fight } from "../rules/common/fight";
import { type Action, isAction, isRoundSpent, refusal } from "../rules/common/rule-set";
import { valueOf } from "./changes";
import { holdsUp, isWaiting, type Job, pinned } from "./job";
import { tryJob } from "./run";
import type { Entry } from "./ledger";
import { isRecap } from "./receipt";
import type { Loss } from "./requests";

export const isKept = ({ receipt, action }: Entry): boolean =>
  (receipt === null || isRecap(receipt)) && !isAction(action, "endRound");

export const movesTheTurn = ({ game, action }: Job): boolean => RULE_SETS[game].handler(action).turn === true;

export function asJob(entry: Entry): Job {
  const { changes, round, followed: _followed, ...job } = entry;
  return isKept(entry) ? { ...job, kept: { round, changes } } : job;
}

/** Whether a saved job may still run. What the rules forbid was settled when it was first run. */
export function stillStands(job: Job, fight: Fight): boolean {
  const rules = rulesOf(fight);
  if (job.automatic && isAction(job.action, "endRound"))
    return isRoundSpent(rules, fight) && rules.beaten(fight) === null;
  return refusal(rules, pinned(job, fight), { ...job.action, force: true }) === null;
}

function planStands(fight: Fight, action: Action): boolean {
  const rules = rulesOf(fight);
  const reason = refusal(rules, fight, action);
  const { keptDespite = [] } = rules.handler(action);
  return reason === null || keptDespite.includes(reason.key);
}

/** What is left of a kept job, and what of it is lost. */
export function standingPart(job: Job, fight: Fight): { standing: Job | null; losses: Loss[] } {
  const { id: entry, action, kept } = job;
  const isInTime = !movesTheTurn(job) || kept?.round === fight.encounter.round;
  if (action.plans) {
    const plans = action.plans.filter((plan) => isInTime && planStands(fight, { ...action, plans: [plan] }));
    const losses = action.plans.filter((plan) => !plans.includes(plan)).map(({ fighter }) => ({ entry, who: fighter }));
    return { standing: plans.length > 0 ? { ...job, action: { ...action, plans } } : null, losses };
  }
  // Closing a side, or removing the second of a list, means something else from another starting point.
  const isRelative = movesTheTurn(job) || isAction(action, "unmodify");
  const startsAlike = !isRelative || kept?.changes.every((change) => same(valueOf(fight, change), change.before));
  if (isInTime && startsAlike && stillStands(job, fight)) return { standing: job, losses: [] };
  return { standing: null, losses: movesTheTurn(job) ? [] : [{ entry }] };
}

/** The queue without what will not stand when its turn comes. Past an open choice that cannot be known. */
export async function foresee(queue: readonly Job[], start: Fight): Promise<{ jobs: Job[]; losses: Loss[] }> {
  const jobs: Job[] = [];
  const losses: Loss[] = [];
  let fight: Fight | null = start;
  for (const queued of queue) {
    const part = fight && queued.kept ? standingPart(queued, fight) : { standing: queued, losses: [] };
    const job: Job | null = part.standing;
    losses.push(...part.losses);
    if (job) jobs.push(job);
    if (!job || !fight || !stillStands(job, fight) || (isAction(job.action, "call") && !holdsUp(job))) continue;
    const run = await tryJob(job, fight);
    fight = isWaiting(run.job) ? null : run.draft;
  }
  return { jobs, losses };
}
