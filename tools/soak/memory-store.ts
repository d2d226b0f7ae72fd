import { assign, type Change, valueOf } from "../../src/referee/changes";
import type { Job } from "../../src/referee/job";
import { Ledger, type LedgerJson } from "../../src/referee/ledger";
import type { CardState, Receipt } from "../../src/referee/receipt";
import { WORLD } from "../../src/referee/requests";
import type { Store } from "../../src/referee/store";
import { rulesOf } from "../../src/rules";
import { same } from "../../src/rules/common/equality";
import { draftOf, type Fight, findFighter, type Summoned } from "../../src/rules/common/fight";
import type { GameId } from "../../src/rules/common/games";
import { BAG } from "../../src/rules/common/goods";
import { type DiceQuestion, sidesOf } from "../../src/rules/common/questions";
import { seededDie } from "../../src/rules/common/random";
import type { Reason } from "../../src/rules/common/rule-set";
import { admitSummoned, dismissAllBut } from "../../src/rules/common/summons";

export class Crash extends Error {}

const viaJson = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** The one encounter. Any fight id but the world names it. */
export const ENCOUNTER = "Combat.memory";

export type Write =
  | { to: "ledger"; fightId: string; ledgerJson: LedgerJson; movesFight: boolean }
  | { to: "actor"; uuid: string; change: Change }
  | { to: "card"; card: string };

/** One encounter and the world around it, in memory. A write is the unit of failure, as in Foundry. */
export class MemoryStore implements Store {
  fight: Fight;
  encounterLedgerJson: LedgerJson = {};
  worldLedgerJson: LedgerJson = {};
  /** What the GM has been told. */
  readonly reports: Reason[] = [];
  /** A write that this picks has no effect, as when a module vetoes it. */
  veto: ((write: Write) => boolean) | null = null;
  readonly cards = new Map<string, { state: CardState; receipt: Receipt | null }>();
  /** The client dies just after this many more writes. */
  writesLeft = Infinity;
  /** How often a stored value of an actor has really changed. */
  actorChanges = 0;
  /** Faces to give before the seeded ones. */
  script: number[] = [];
  /** Runs while a card's dice are in the air. */
  whileRolling: (() => void) | null = null;
  /** A die is a function of its number. Dice that no write has stored are rolled again with the same numbers. */
  dieNumber = 0;
  private storedDieNumber = 0;
  private ids = 0;

  constructor(
    fight: Fight,
    private readonly seed: number,
  ) {
    this.fight = draftOf(fight);
  }

  get ledger(): Ledger {
    return new Ledger(this.encounterLedgerJson);
  }

  get worldLedger(): Ledger {
    return new Ledger(this.worldLedgerJson);
  }

  rewindDice(dieNumber = this.storedDieNumber): void {
    this.dieNumber = this.storedDieNumber = dieNumber;
  }

  private async write(write: Write, change: () => void): Promise<void> {
    // Lets other requests arrive in mid-commit.
    await Promise.resolve();
    if (this.veto?.(write)) return;
    change();
    this.storedDieNumber = this.dieNumber;
    if (--this.writesLeft > 0) return;
    this.writesLeft = Infinity;
    throw new Crash();
  }

  async prepare(): Promise<void> {
    // The fight has its bestiary with it.
  }

  /** In the world a fighter goes by the name that it is asked for, which in Foundry is its actor's uuid. */
  load(fightId: string, _game: GameId, named: readonly string[]): Fight {
    const fight = draftOf(this.fight);
    if (fightId !== WORLD) return fight;
    const rules = rulesOf(fight);
    const fighters = [...new Set(named)].flatMap((id) => {
      const found = fight.fighters.find((each) => each.uuid === id || each.id === id);
      return found ? { ...found, id, combatant: rules.newCombatant(found.combatant.side, "front") } : [];
    });
    return { ...fight, fighters, encounter: { ...rules.newEncounter(), phase: "none" } };
  }

  fightIds(): string[] {
    return [WORLD, ENCOUNTER];
  }

  ledgerJson(fightId: string): LedgerJson {
    return fightId === WORLD ? this.worldLedgerJson : this.encounterLedgerJson;
  }

  save(fightId: string, ledgerJson: LedgerJson, fight?: Fight): Promise<void> {
    return this.write({ to: "ledger", fightId, ledgerJson, movesFight: fight !== undefined }, () => {
      const field = fightId === WORLD ? "worldLedgerJson" : "encounterLedgerJson";
      this[field] = { ...this[field], ...ledgerJson };
      if (!fight || fightId === WORLD) return;
      this.followSummons(fight.encounter.summoned);
      Object.assign(this.fight.encounter, viaJson(fight.encounter));
      for (const { id, combatant } of this.fight.fighters)
        Object.assign(combatant, viaJson(findFighter(fight, id)?.combatant ?? {}));
    });
  }

  /** Each who is summoned is an actor of its own. */
  private followSummons(summoned: Summoned[]): void {
    const { fight } = this;
    dismissAllBut(fight, summoned);
    const newcomers = summoned.filter(({ id }) => !findFighter(fight, id));
    fight.summoning = newcomers;
    admitSummoned(fight);
    for (const { id } of newcomers) Object.assign(findFighter(fight, id) ?? {}, { uuid: `Actor.${id}` });
  }

  async writeActors(fight: Fight, changes: readonly Change[]): Promise<"seen"> {
    for (const change of changes) {
      const uuid = change.fighter === BAG ? BAG : (findFighter(fight, change.fighter)?.uuid ?? "");
      await this.write({ to: "actor", uuid, change }, () => {
        const holder = uuid === BAG ? this.fight.bag : this.fight.fighters.find((each) => each.uuid === uuid);
        const own = { ...change, fighter: holder?.id ?? null };
        if (!same(valueOf(this.fight, own), change.after)) this.actorChanges++;
        assign(this.fight, own, change.after);
      });
    }
    return "seen";
  }

  async showCard(_place: string, job: Job, state: CardState): Promise<void> {
    if (!job.receipt) return;
    const receipt = state === "rolling" ? null : viaJson(job.receipt);
    await this.write({ to: "card", card: job.id }, () => this.cards.set(job.id, { state, receipt }));
    if (state === "rolling") this.whileRolling?.();
  }

  markCard(card: string, state: CardState): Promise<void> {
    return this.write({ to: "card", card }, () => Object.assign(this.cards.get(card) ?? {}, { state }));
  }

  report(_place: string, _game: GameId, reason: Reason): void {
    this.reports.push(reason);
  }

  hasCard(card: string): boolean {
    return this.cards.has(card);
  }

  async roll({ diceGroups }: DiceQuestion): Promise<number[]> {
    return sidesOf(diceGroups).map(
      (sides) => this.script.shift() ?? seededDie(this.seed * 1_000_003 + this.dieNumber++)(sides),
    );
  }

  newId(): string {
    return `auto${String(this.ids++).padStart(12, "0")}`;
  }
}
