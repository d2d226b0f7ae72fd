// Undo and correction, each worked out as one commit.
import * as v from "valibot";
import { RULE_SETS, rulesOf } from "../rules";
import { same } from "../rules/common/equality";
import type { Fight } from "../rules/common/fight";
import { type Action, type Reason, type ReasonKey, refusal } from "../rules/common/rule-set";
import { changesBetween, fightersIn, withChanges } from "./changes";
import { fightersNamed, holdsUp, isMiss, isWaiting, type Job, pinned, withFaces } from "./job";
import { asJob, foresee, isKept, movesTheTurn } from "./kept";
import { changesOf, type Commit, type Entry, isOvertaken, type Ledger } from "./ledger";
import { withPresentIds } from "./renaming";
import { firm, type Loss, lossKey, type Refusal, type RequestOf } from "./requests";
import { advancing, emptyCommit } from "./steps";
import { prepareFor, type Store } from "./store";
import { rewind } from "./undo";

/** The fighters that must be loaded to take these entries back. */
const touchedBy = (entries: readonly Entry[]): string[] => [
  ...fightersIn(entries.flatMap(changesOf)),
  ...entries.filter(isKept).flatMap(({ action }) => fightersNamed(action)),
];

const undoneStates = (entries: readonly Entry[]): Commit["cardStates"] =>
  entries.filter((entry) => entry.receipt).map(({ id }) => ({ card: id, state: "undone" }));

function unaccepted(
  losses: Loss[],
  accepted: readonly string[] | undefined,
  key: ReasonKey = "takesMore",
): Refusal | null {
  if (!accepted) return null;
  return losses.every((loss) => accepted.includes(lossKey(loss))) ? null : { key, losses };
}

const lossesOf = ({ id: entry, action }: Job): Loss[] =>
  action.plans?.map(({ fighter }) => ({ entry, who: fighter })) ?? [{ entry }];

/** The commit that takes a card back, with all that has followed it. */
export async function undoing(store: Store, ledger: Ledger, request: RequestOf<"undo">): Promise<Commit | Refusal> {
  const { fightId, card, whole } = request;
  const listed = ledger.undoneWith(card, fightId);
  const game = listed[0]?.game;
  if (!game) return firm("cannotUndo");
  if (ledger.jobs.some(holdsUp)) return firm("waiting");
  if (listed.some((entry) => entry.game !== game)) return firm("notLatest");
  const stored = store.load(fightId, game, touchedBy(listed));
  if (!stored) return firm("encounterGone");
  const entries = withPresentIds(listed, stored);
  const { draft, inTheWay } = rewind(stored, entries);
  if (inTheWay?.firm) return inTheWay;

  const along = entries.filter(({ id }) => whole || id !== card).reverse();
  const kept = along.filter((entry) => isKept(entry) && !(whole && movesTheTurn(entry)));
  const { jobs, losses } = await foresee([...kept.map(asJob), ...ledger.jobs], draft);
  const taken = along.filter((entry) => !kept.includes(entry) && !entry.automatic).flatMap(lossesOf);
  const question = unaccepted([...taken, ...losses], request.accepted);
  if (question) return question;
  if (inTheWay && !request.byDifference) return inTheWay;

  const entriesKept = ledger.depth - entries.length;
  const leavesLaterOnes = entries.length < ledger.since(card).length;
  const undoneAlone = leavesLaterOnes ? card : undefined;
  const changes = changesBetween(stored, draft);
  return { ...emptyCommit(ledger, game), jobs, entriesKept, undoneAlone, cardStates: undoneStates(entries), changes };
}

const aimOf = (action: Action): unknown[] => [action.targets, action.spared];

function edited(job: Job, { dice, inputs, choices, force }: RequestOf<"correct">): Job | Reason {
  const parsed = v.safeParse(RULE_SETS[job.game].schema, { ...job.action, ...inputs });
  if (!parsed.success) return firm("malformed");
  const turned = withFaces(job, dice);
  if (!turned) return firm("badDie");
  const action = { ...parsed.output, force: job.action.force || force };
  // Without its old card it is aimed afresh.
  const receipt = same(aimOf(action), aimOf(job.action)) ? job.receipt : null;
  return { ...turned, action, receipt, choices: { ...job.choices, ...choices }, edited: true };
}

/** What the rules have against a new target, unless they had the same against the old one. */
function outOfReach(fight: Fight, earlier: Action, action: Action): Reason | null {
  if (same(aimOf(action), aimOf(earlier))) return null;
  const rules = rulesOf(fight);
  const against = (each: Action): Reason | null => {
    const handler = rules.handler(each);
    const check = handler.outOfReach ?? handler.forbidden;
    return refusal(rules, fight, { ...each, force: true }) ?? check?.(fight, { ...each, force: false }) ?? null;
  };
  const reason = against(action);
  return reason && !same(reason, against(earlier)) ? reason : null;
}

/** A final amount stands in for damage that is dealt, so on a miss it would do nothing. */
function isRuledInVain(earlier: Job, shown: Job | null): boolean {
  if (!shown || typeof shown.action.ruled !== "number") return false;
  return shown.action.ruled !== earlier.action.ruled && isMiss(shown);
}

/** The undo and the new result are one commit. What followed without anyone's dice is queued to run again. */
export async function correcting(
  store: Store,
  ledger: Ledger,
  request: RequestOf<"correct">,
): Promise<Commit | Refusal> {
  const waiting = ledger.jobs.find((job) => job.id === request.card && isWaiting(job));
  const listed = waiting ? [] : ledger.since(request.card);
  const saved = waiting ?? listed.at(-1);
  if (!saved) return firm("cannotUndo");
  const { game, action } = saved;
  if (!waiting && ledger.jobs.some(holdsUp)) return firm("waiting");
  if (isOvertaken(listed)) return firm("notLatest");
  await prepareFor(store, request.fightId, action);
  const newTargets = v.parse(v.fallback(v.array(v.string()), []), request.inputs.targets);
  const stored = store.load(request.fightId, game, [...touchedBy(listed), ...fightersNamed(action), ...newTargets]);
  if (!stored) return firm("encounterGone");

  const entries = withPresentIds(listed, stored);
  const [original = saved, ...later] = entries.map(asJob).reverse();
  const job = edited(original, request);
  if ("key" in job) return job;
  const { draft, inTheWay } = rewind(stored, entries);
  const reason = inTheWay ?? refusal(RULE_SETS[game], pinned(job, draft), { ...job.action, force: true });
  if (reason) return { ...reason, firm: true };
  const forbidden = request.force ? null : outOfReach(draft, original.action, job.action);
  if (forbidden) return forbidden;

  const base = {
    ...emptyCommit(ledger, game),
    jobs: [...later, ...ledger.jobs],
    entriesKept: ledger.depth - entries.length,
    cardStates: undoneStates(entries.slice(0, -1)),
  };
  const step = await advancing(store, base, job, stored, draft);
  if (isRuledInVain(original, step.shownJob)) return firm("ruledOnAMiss");
  if (!step.entry) {
    // The card waits, and the round that these were declared for opens only once it is answered.
    const declarations = later.filter((each) => each.action.plans).flatMap(lossesOf);
    return unaccepted(declarations, request.accepted, "setsAside") ?? step;
  }
  const { jobs, losses } = await foresee(step.jobs, withChanges(stored, step.changes));
  return unaccepted(losses, request.accepted) ?? { ...step, jobs };
}
