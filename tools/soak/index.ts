import { Referee } from "../../src/referee/referee";
import { type Reply, WORLD } from "../../src/referee/requests";
import type { Fight } from "../../src/rules/common/fight";
import { AuditedStore } from "./audited-store";
import { Chance } from "./chance";
import { type Fault, HARMLESS_FAULTS, TELLING_FAULTS } from "./faults";
import { editByHand } from "./hand-edits";
import { agreeing, type Move, People } from "./moves";
import { differenceBetween, snapshot } from "./snapshot";
import { Finding, type Sent, Table } from "./table";

export interface Failure {
  seed: number;
  game: string;
  kind: Finding["kind"] | "threw";
  detail: string;
  story: unknown[];
}

export interface Tally {
  /** Those that were carried out. Repeats and slips are not counted. */
  requests: number;
  byPlayers: number;
  inTheWorld: number;
  refused: number;
  handEdits: number;
  faults: Record<string, number>;
  /** How often the books let a pool off, after an undo that met an edit or a limit. */
  allowances: number;
  failures: Failure[];
}

const LONGEST_SESSION = 200;
const STEPS_AFTER_THE_FIGHT = 20;
const RATES = { handEdit: 0.05, harmlessFault: 0.12, tellingFault: 0.1 };

/** One fight, with play before and after it. */
class Session {
  private readonly chance: Chance;
  private readonly people: People;
  private agreed: Move | null = null;

  constructor(
    private readonly table: Table,
    private readonly tally: Tally,
    seed: number,
  ) {
    this.chance = new Chance(seed);
    this.people = new People(table.store, this.chance);
  }

  async play(): Promise<void> {
    const { table } = this;
    // As when the fighters have just been added.
    await table.follow([]);
    for (let step = 0, afterwards = 0; step < LONGEST_SESSION && afterwards < STEPS_AFTER_THE_FIGHT; step++) {
      await this.step();
      table.inspect();
      if (table.store.fight.encounter.phase === "over") afterwards++;
    }
  }

  private async step(): Promise<void> {
    const { table, chance } = this;
    if (chance.of(RATES.handEdit)) {
      this.tally.handEdits++;
      return editByHand(table, chance);
    }
    const requests = (this.agreed ? [this.agreed] : this.people.next()).map((move) => table.numbered(move));
    this.agreed = null;
    if (chance.of(RATES.harmlessFault)) return this.besideATwin(requests);
    for (const sent of requests) {
      if (chance.of(RATES.tellingFault)) await table.recover().then(() => this.trouble(TELLING_FAULTS, sent));
      else this.count(sent, await table.send(sent));
    }
  }

  /** The books cover only pools. For all else, the same requests go to a copy of the table where nothing goes wrong. */
  private async besideATwin(requests: Sent[]): Promise<void> {
    const { table } = this;
    const { store } = table;
    await table.follow([]);
    store.rewindDice(store.dieNumber);
    const twin = store.twin();
    const referee = new Referee(twin);
    for (const { request, sender } of requests) await referee.submit(request, sender);
    for (const fightId of twin.fightIds()) await referee.recover(fightId);

    // Called rolls take their dice in the order in which they come.
    const isReordered = requests.length > 1 && requests[0]?.request.fightId !== WORLD;
    if (isReordered) this.countFault("reordered");
    for (const sent of isReordered ? requests.toReversed() : requests) {
      await this.trouble(HARMLESS_FAULTS, sent);
      this.count(sent, await table.send(sent));
    }
    await table.recover();

    const difference = differenceBetween(snapshot(store), snapshot(twin));
    const extraWrites = store.actorChanges - twin.actorChanges;
    if (!difference && extraWrites === 0) return;
    const didMore = extraWrites > 0 || store.ledger.depth > twin.ledger.depth;
    throw new Finding(didMore ? "doubled" : "lost", difference ?? `${extraWrites} more changes to actors`);
  }

  private async trouble(faults: Fault[], sent: Sent): Promise<void> {
    const fault = this.chance.pick(faults);
    this.table.story.push({ fault: fault.name });
    if (await fault(this.table, sent, this.chance)) this.countFault(fault.name);
  }

  private countFault(name: string): void {
    this.tally.faults[name] = (this.tally.faults[name] ?? 0) + 1;
  }

  private count(sent: Sent, reply: Reply): void {
    const { tally } = this;
    if (!reply.ok) {
      tally.refused++;
      this.agreed = agreeing(sent, reply.reason);
      return;
    }
    this.table.accepted.push(sent);
    tally.requests++;
    if (!sent.sender.isGM) tally.byPlayers++;
    if (sent.request.fightId === WORLD) tally.inTheWorld++;
  }
}

export const emptyTally = (): Tally => ({
  requests: 0,
  byPlayers: 0,
  inTheWorld: 0,
  refused: 0,
  handEdits: 0,
  faults: {},
  allowances: 0,
  failures: [],
});

export async function soakSession(start: Fight, seed: number, tally: Tally): Promise<void> {
  const table = new Table(new AuditedStore(start, seed));
  await new Session(table, tally, seed).play().catch((error: unknown) => {
    const kind = error instanceof Finding ? error.kind : "threw";
    const detail = error instanceof Finding ? error.message : String((error as Error).stack);
    tally.failures.push({ seed, game: start.game, kind, detail, story: table.story });
  });
  tally.allowances += table.store.books.allowances;
}

/** A referee that is broken throughout might never reach the count. */
const MOST_FAILURES = 20;

/** Plays sessions until so many requests have been carried out. */
export async function soak(fights: readonly Fight[], requests: number, firstSeed = 1): Promise<Tally> {
  const tally = emptyTally();
  for (let seed = firstSeed; tally.requests < requests && tally.failures.length < MOST_FAILURES; seed++)
    for (const fight of fights) await soakSession(fight, seed, tally);
  return tally;
}
