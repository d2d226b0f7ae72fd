// The jobs that a ledger has saved go on by themselves, as far as they can.
import type { Reason } from "../rules/common/rule-set";
import { abandonCommit, finishCommit, makeCommit } from "./commit";
import { fightersNamed, holdsUp, isWaiting, type Job, showsTheSame } from "./job";
import { movesTheTurn, standingPart, stillStands } from "./kept";
import type { Commit, Ledger } from "./ledger";
import { firm } from "./requests";
import { advancing, cancelling, emptyCommit } from "./steps";
import { ledgerIn, prepareFor, type Store } from "./store";
import { jumpsAhead } from "./waiting";

interface Due {
  step: Commit;
  /** The job to drop if the step is refused. */
  job?: Job;
}

export class Queue {
  /** By fight, a commit that was taken back but could not be struck from the ledger. It must not be finished later. */
  private readonly takenBack = new Map<string, string>();

  constructor(private readonly store: Store) {}

  /** Gives the reason if a write was refused. */
  async commit(fightId: string, step: Commit, isSaved = false): Promise<Reason | null> {
    const refused = await (isSaved ? finishCommit : makeCommit)(this.store, fightId, step);
    const left = refused && this.store.ledgerJson(fightId).commit;
    if (left) this.takenBack.set(fightId, left);
    return refused;
  }

  /** Null if the job is as its card shows it. */
  private async stepOf(fightId: string, ledger: Ledger, saved: Job): Promise<Commit | null> {
    const { store } = this;
    await prepareFor(store, fightId, saved.action);
    const fight = store.load(fightId, saved.game, fightersNamed(saved.action));
    if (!fight) return null;
    const { standing: job, losses } = saved.kept ? standingPart(saved, fight) : { standing: saved, losses: [] };
    for (const { who } of losses) store.report(fightId, saved.game, firm(who ? "planLost" : "settingLost", who));
    if (!job || !stillStands(job, fight)) return cancelling(ledger, saved);
    const step = await advancing(store, emptyCommit(ledger, job.game), job, fight);
    const isIdle = isWaiting(job) && step.shownJob && showsTheSame(job, step.shownJob) && store.hasCard(job.id);
    return isIdle ? null : step;
  }

  private tryStepOf(fightId: string, ledger: Ledger, job: Job): Promise<Commit | null> {
    return this.stepOf(fightId, ledger, job).catch((error: unknown) => {
      // A job that cannot be run would hold up its fight for good.
      this.store.report(fightId, job.game, { ...firm("jobFailed"), data: { error: String(error) } });
      return cancelling(ledger, job);
    });
  }

  /** Those that have not begun keep behind those that wait, but for kept settings that make no difference to them. */
  private async nextDue(fightId: string, ledger: Ledger): Promise<Due | null> {
    const { jobs } = ledger;
    const isHeld = jobs.some(holdsUp);
    for (const job of isHeld ? jobs.filter(isWaiting) : jobs) {
      const step = await this.tryStepOf(fightId, ledger, job);
      if (step) return { step, job };
    }
    const job = jobs.find((each) => each.kept && !movesTheTurn(each));
    if (!isHeld || !job) return null;
    const step = await this.tryStepOf(fightId, ledger, job);
    if (!step || (await jumpsAhead(this.store, fightId, step))) return null;
    return { step, job };
  }

  /** Gives the reason if the ledger cannot be written at all. */
  async drain(fightId: string): Promise<Reason | null> {
    let earlier = "";
    await this.store.prepare(fightId, []);
    while (true) {
      const ledger = ledgerIn(this.store, fightId);
      const { commit } = ledger;
      if (commit && this.store.ledgerJson(fightId).commit === this.takenBack.get(fightId)) {
        const stuck = await abandonCommit(this.store, fightId, commit);
        if (stuck) return stuck;
        this.takenBack.delete(fightId);
        continue;
      }
      // After a reload, a trap's monsters have yet to be fetched.
      if (commit?.shownJob) await prepareFor(this.store, fightId, commit.shownJob.action);
      const due: Due | null = commit ? { step: commit } : await this.nextDue(fightId, ledger);
      // A card that cannot be posted leaves the same step due, and must not be tried for ever.
      const now = JSON.stringify(due);
      if (!due || now === earlier) return null;
      earlier = now;
      const refused = await this.commit(fightId, due.step, commit !== null);
      if (!refused) continue;
      this.store.report(fightId, due.step.game, refused);
      if (due.job && ledgerIn(this.store, fightId).commit) return refused;
      const stuck = due.job && (await this.commit(fightId, cancelling(ledgerIn(this.store, fightId), due.job)));
      if (stuck) return stuck;
    }
  }
}
