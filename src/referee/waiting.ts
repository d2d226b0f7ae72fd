// A waiting card has written nothing yet. Whatever comes after it in the chat must not land before it.
import { same } from "../rules/common/equality";
import { type Fight, findFighter } from "../rules/common/fight";
import type { Line } from "../rules/common/lines";
import { type Action, isAction, type Reason } from "../rules/common/rule-set";
import { fieldOf, HEALTH } from "./change-fields";
import { fightersIn, withChanges } from "./changes";
import { fightersNamed, hasSprung, holdsUp, isWaiting, type Job } from "./job";
import { stillStands } from "./kept";
import { tryJob } from "./run";
import type { Commit } from "./ledger";
import { firm } from "./requests";
import { ledgerIn, type Store } from "./store";

/** A field of a fighter that a card is about. */
interface Claim {
  who: string;
  uuid: string | undefined;
  field: string;
}

/** These name targets without touching their health. */
const isHarmless = (action: Action): boolean => isAction(action, "call", "modify", "spendTogether");

function fieldsIn(line: Line, job: Job): Omit<Claim, "uuid">[] {
  if (line.type === "pool") return [{ who: line.who, field: fieldOf({ group: "pools", key: line.pool }) }];
  if (line.type === "dealt" || line.type === "status") return [{ who: line.who, field: HEALTH }];
  // A trap that stops for a question has yet to reach the rest of those who were called.
  const strikes = line.type === "title" && (!isHarmless(job.action) || holdsUp(job));
  return strikes ? line.whom.map((who) => ({ who, field: HEALTH })) : [];
}

/** A modifier that a roll on show has used is spent only when its card is done, and must not be used twice. */
const modifiersIn = ({ rolledWith = [] }: Job): Omit<Claim, "uuid">[] =>
  rolledWith.flatMap(({ who, scope, modifiers }) => (modifiers.length > 0 ? { who, field: `carried/${scope}` } : []));

/** Giving a weapon away would cancel a blow that has been rolled, and armour would change one. */
const GOODS = "goods";

const goodsHeldBy = (job: Job): Claim[] =>
  (holdsUp(job) ? (job.receipt?.cast ?? []) : []).map(({ id, uuid }) => ({ who: id, uuid, field: GOODS }));

/** By its lines, since healing that finds a fighter unhurt changes nothing, and yet depends on the order. */
function claimsOf(job: Job | null): Claim[] {
  if (!job?.receipt) return [];
  const { lines, cast } = job.receipt;
  // A called roll can wait all session, and what it gives arrives whatever has happened meanwhile.
  const counted = isWaiting(job) && !holdsUp(job) ? [] : lines;
  const fields = [...counted.flatMap((line) => fieldsIn(line, job)), ...modifiersIn(job)];
  return fields.map((each) => ({ ...each, uuid: cast.find(({ id }) => id === each.who)?.uuid }));
}

/** Which of the waiting jobs a step must keep behind. */
type Counts = (job: Job) => boolean;

const nameOf = ({ uuid, field }: Claim): string => `${uuid}/${field}`;

/** An actor can be in two encounters, or in one and in an action outside it, so this goes by uuid. */
function contested(store: Store, fightId: string, step: Commit, counts: Counts): Claim | undefined {
  const jobs = store.fightIds().flatMap((each) => ledgerIn(store, each).jobs);
  const others = jobs.filter((job) => counts(job) && job.id !== step.shownJob?.id);
  const fight = others.length > 0 && store.load(fightId, step.game, fightersIn(step.changes));
  if (!fight) return undefined;
  const taken = new Set(others.flatMap((job) => [...claimsOf(job), ...goodsHeldBy(job)]).map(nameOf));
  const changed = step.changes.flatMap(({ fighter: who, ...change }): Claim[] =>
    who ? [{ who, uuid: findFighter(fight, who)?.uuid, field: change.group === GOODS ? GOODS : fieldOf(change) }] : [],
  );
  return [...claimsOf(step.shownJob), ...changed].find((claim) => taken.has(nameOf(claim)));
}

const rollsOf = ({ receipt }: Job): Line[] =>
  receipt?.lines.filter(({ type }) => type === "roll" || type === "amount") ?? [];

async function keepsItsRolls(job: Job, fight: Fight): Promise<boolean> {
  // It will be cancelled, as when its weapon has gone with its bearer's form.
  if (!stillStands(job, fight)) return true;
  const shown = rollsOf(job);
  return same(shown, rollsOf((await tryJob(job, fight)).job).slice(0, shown.length));
}

/** Why the step may not go before the cards that wait: it is about the same field, or would alter a roll on show. */
export async function jumpsAhead(
  store: Store,
  fightId: string,
  step: Commit,
  counts: Counts = isWaiting,
): Promise<Reason | null> {
  const claim = contested(store, fightId, step, counts);
  if (claim) return firm("waitsOn", claim.who);
  for (const job of step.jobs.filter((each) => counts(each) && each.id !== step.shownJob?.id)) {
    const fight = store.load(fightId, job.game, fightersNamed(job.action));
    if (fight && !(await keepsItsRolls(job, withChanges(fight, step.changes)))) return firm("altersRoll");
  }
  return null;
}

/** A call claims nothing while it waits. So the answer that springs its trap takes its turn as a new action does. */
export async function springsTooSoon(store: Store, fightId: string, step: Commit): Promise<Reason | null> {
  const { shownJob } = step;
  if (!shownJob || !hasSprung(shownJob)) return null;
  const hadSprung = ledgerIn(store, fightId).jobs.some((job) => job.id === shownJob.id && hasSprung(job));
  return hadSprung ? null : jumpsAhead(store, fightId, step, holdsUp);
}
