// Takes a request, checks who may make it, and sees it through.
import * as v from "valibot";
import { RULE_SETS } from "../rules";
import { type Fight, findFighter } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import { actionOf, actorsOf, type Reason, refusal } from "../rules/common/rule-set";
import { correcting, undoing } from "./amendments";
import type { Change } from "./changes";
import { noteFollowed, noteReversals, withSidesReopened } from "./hand-edits";
import { fightersNamed, holdsUp, newJob, promptKey, promptsOf } from "./job";
import type { Commit, Ledger } from "./ledger";
import { oneAtATime } from "./one-at-a-time";
import { Queue } from "./queue";
import type { Receipt } from "./receipt";
import {
  firm,
  OK,
  type Refusal,
  refuse,
  refuseFirmly,
  type Reply,
  type Request,
  type RequestOf,
  requestSchema,
  type Sender,
  WORLD,
} from "./requests";
import { advancing, cancelling, emptyCommit, withEntrance } from "./steps";
import { ledgerIn, prepareFor, type Store } from "./store";
import { jumpsAhead, springsTooSoon } from "./waiting";

/** Runs one request at a time. All that it needs is stored, so another can take over at any write. */
export class Referee {
  private readonly afterEarlierRequests = oneAtATime();
  private readonly queue: Queue;

  constructor(private readonly store: Store) {
    this.queue = new Queue(store);
  }

  /** `input` is untrusted. A request that has been carried out before succeeds again and changes nothing. */
  submit(input: unknown, sender: Sender): Promise<Reply> {
    const parsed = v.safeParse(requestSchema, input);
    if (!parsed.success) return Promise.resolve(refuseFirmly("malformed"));
    return this.afterEarlierRequests(async () => {
      const refused = await this.serve(parsed.output, sender);
      return refused ? refuse(refused) : OK;
    });
  }

  /** Finishes what a crash left, and brings waiting actions and their cards up to date. */
  async recover(fightId: string): Promise<void> {
    await this.afterEarlierRequests(() => this.queue.drain(fightId));
  }

  /** Follows edits made by hand. `edited` are the fighters whose HP was typed in, and `named` all who are concerned. */
  reconcile(fightId: string, game: GameId, edited: string[], named = edited): Promise<void> {
    const { store, queue } = this;
    return this.afterEarlierRequests(async () => {
      const isStuck = await queue.drain(fightId);
      const fight = store.load(fightId, game, named);
      if (!fight || isStuck) return;
      const action = actionOf(RULE_SETS[game], { type: "reconcile", targets: edited });
      const job = newJob({ id: store.newId(), game, sender: "", mode: "public", action });
      const ledger = ledgerIn(store, fightId);
      const step = await advancing(store, emptyCommit(ledger, game), job, fight, withSidesReopened(fight, ledger));
      const refused = await queue.commit(fightId, withEntrance(store, step, fight));
      if (!refused) await noteFollowed(store, fightId, fight, step.changes);
      else if (step.changes.length > 0) store.report(fightId, game, refused);
      await queue.drain(fightId);
    });
  }

  private async serve(request: Request, sender: Sender): Promise<Refusal | null> {
    const { id, kind, fightId } = request;
    const stuck = await this.queue.drain(fightId);
    if (stuck) return stuck;
    const ledger = ledgerIn(this.store, fightId);
    if (ledger.hasSeen(id)) return null;
    const step = await this.decide(request, sender, ledger);
    if ("key" in step) return step;
    const isNew = kind !== "answer" && kind !== "cancel";
    const jumps = await (isNew ? jumpsAhead : springsTooSoon)(this.store, fightId, step);
    const refused = jumps ?? (await this.queue.commit(fightId, { ...step, request: id }));
    if (refused) return refused;
    if (step.entry?.receipt) await this.noteElsewhere(fightId, step.entry.receipt, step.entry.changes);
    await this.queue.drain(fightId);
    return null;
  }

  /** First aid after a fight wakes one whom an action of the fight has felled. */
  private async noteElsewhere(fightId: string, { cast }: Receipt, changes: readonly Change[]): Promise<void> {
    if (fightId !== WORLD) return;
    const encounters = this.store.fightIds().filter((each) => each !== WORLD);
    await noteReversals(this.store, encounters, cast, changes);
  }

  private async decide(request: Request, sender: Sender, ledger: Ledger): Promise<Commit | Refusal> {
    if (request.kind === "act") return this.acting(request, sender, ledger);
    if (request.kind === "answer") return this.answering(request, sender, ledger);
    if (!sender.isGM) return firm("gmOnly");
    if (request.kind === "undo") return undoing(this.store, ledger, request);
    if (request.kind === "correct") return correcting(this.store, ledger, request);
    const job = ledger.jobs.find(({ id }) => id === request.card);
    return job ? cancelling(ledger, job) : firm("notWaiting");
  }

  private async acting(request: RequestOf<"act">, sender: Sender, ledger: Ledger): Promise<Commit | Reason> {
    const { id, fightId, game, mode, stamp } = request;
    const rules = RULE_SETS[game];
    const parsed = v.safeParse(rules.schema, request.action);
    // An id that names a card already would overwrite that card.
    if (!parsed.success || this.store.hasCard(id)) return firm("malformed");
    const action = parsed.output;
    const handler = rules.handler(action);
    const overrules = action.force || typeof action.ruled === "number" || handler.overrules?.(action);
    if (!sender.isGM && (handler.gmOnly || overrules)) return firm("gmOnly");
    await prepareFor(this.store, fightId, action);
    const fight = this.store.load(fightId, game, fightersNamed(action));
    if (!fight) return firm("encounterGone");
    const foreign = actorsOf(action).find((each) => !this.owns(sender, fight, each));
    if (foreign) return firm(findFighter(fight, foreign) ? "notOwner" : "fighterGone", foreign);
    if (handler.turn && fightId !== WORLD) {
      if (ledger.jobs.some(holdsUp)) return firm("waiting");
      if (stamp !== undefined && stamp !== rules.stamp(fight, action)) return firm("stale");
    }
    const job = newJob({ id, game, sender: sender.id, mode, action });
    return refusal(rules, fight, action) ?? advancing(this.store, emptyCommit(ledger, game), job, fight);
  }

  private owns(sender: Sender, fight: Fight, id: string): boolean {
    const fighter = findFighter(fight, id);
    return fighter !== undefined && (sender.isGM || sender.owns(fighter.uuid));
  }

  private async answering(
    { fightId, card, answers }: RequestOf<"answer">,
    sender: Sender,
    ledger: Ledger,
  ): Promise<Commit | Reason> {
    const job = ledger.jobs.find(({ id }) => id === card);
    const fight = job && this.store.load(fightId, job.game, fightersNamed(job.action));
    if (!job || !fight) return firm("notWaiting");
    const answered = promptsOf(job).filter((prompt) => promptKey(prompt) in answers);
    if (answered.length === 0) return firm("notWaiting");
    const choices = { ...job.choices };
    for (const prompt of answered) {
      const option = prompt.options.find(({ id }) => id === answers[promptKey(prompt)]);
      if (!this.owns(sender, fight, prompt.who)) return firm("notOwner", prompt.who);
      if (!option) return firm("malformed");
      choices[promptKey(prompt)] = option.id;
    }
    return advancing(this.store, emptyCommit(ledger, job.game), { ...job, choices }, fight);
  }
}
