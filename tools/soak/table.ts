import { isWaiting } from "../../src/referee/job";
import { Referee } from "../../src/referee/referee";
import { type Reply, WORLD } from "../../src/referee/requests";
import { ledgerIn } from "../../src/referee/store";
import type { Fighter } from "../../src/rules/common/fight";
import type { AuditedStore } from "./audited-store";
import { poolsOf } from "./books";
import { ENCOUNTER } from "./memory-store";
import type { Move } from "./moves";

/** A move with its id. */
export type Sent = Move & { request: { id: string } };

/** Something that the referee must never do. */
export class Finding extends Error {
  constructor(
    readonly kind: "miscounted" | "lost" | "doubled" | "halfDone" | "jammed",
    detail: string,
  ) {
    super(detail);
  }
}

/** A referee on its store, and the story of what has been done to them. */
export class Table {
  referee: Referee;
  readonly story: unknown[] = [];
  /** The requests that have been carried out, oldest first. */
  readonly accepted: Sent[] = [];
  private ids = 0;

  constructor(readonly store: AuditedStore) {
    this.referee = new Referee(store);
  }

  numbered({ sender, request }: Move): Sent {
    return { sender, request: { ...request, id: `sent${String(this.ids++).padStart(12, "0")}` } };
  }

  async send({ request, sender }: Sent): Promise<Reply> {
    const told = { by: sender.id, ...request, reply: "none" };
    this.story.push(told);
    const reply = await this.referee.submit(request, sender);
    told.reply = reply.ok ? "ok" : reply.reason.key;
    // A referee that could write nothing, and said so each time, would keep perfect books.
    if (told.reply.startsWith("refused.") && !this.store.veto) throw new Finding("lost", "a write failed with no veto");
    return reply;
  }

  async recover(): Promise<void> {
    for (const fightId of this.store.fightIds()) await this.referee.recover(fightId);
  }

  /** As on a sheet. The referee has yet to hear of it. */
  type(fighter: Fighter, pool: string, value: number): void {
    const pools = poolsOf(fighter);
    this.story.push({ typed: `${fighter.id}'s ${pool}`, from: pools[pool], to: value });
    this.store.books.typed(fighter.uuid, pool, value - (pools[pool] ?? 0));
    pools[pool] = value;
  }

  /** What the writer does on hearing of an edit. */
  async follow(hpEdited: string[]): Promise<void> {
    await this.referee.reconcile(ENCOUNTER, this.store.fight.game, hpEdited);
    await this.referee.recover(WORLD);
  }

  /** For when the referee is at rest. */
  inspect(): void {
    const { store } = this;
    const miscount = store.books.audit(store.fight);
    if (miscount) throw new Finding("miscounted", miscount);
    const failed = store.reports.splice(0).find(({ key }) => key === "jobFailed");
    if (failed) throw new Finding("lost", `a saved job threw ${failed.data?.error}`);
    const ledgers = store.fightIds().map((fightId) => ledgerIn(store, fightId));
    if (ledgers.some(({ commit }) => commit)) throw new Finding("jammed", "a commit is unfinished");
    const queues = ledgers.map(({ jobs }) => jobs);
    if (queues.some((jobs) => jobs.length > 0 && !jobs.some(isWaiting)))
      throw new Finding("jammed", "a job is due, and nothing waits before it");
    const waiting = queues.flat().filter(isWaiting);
    for (const { id } of waiting)
      if (store.cards.get(id)?.state !== "waiting") throw new Finding("jammed", `${id} waits without a card to say so`);
    for (const [id, { state }] of store.cards) {
      if (state === "rolling" || (state === "waiting" && !waiting.some((job) => job.id === id)))
        throw new Finding("jammed", `the card ${id} is ${state} for ever`);
    }
  }
}
