// The referee's only way to the world. Foundry's documents are one Store, and the tests have one in memory.
import type { Fight } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import type { DiceQuestion } from "../rules/common/questions";
import type { Action, Reason } from "../rules/common/rule-set";
import type { Trigger } from "../rules/common/trigger-fields";
import type { Change } from "./changes";
import type { Job } from "./job";
import { Ledger, type LedgerJson } from "./ledger";
import type { CardState } from "./receipt";

/**
 * All that the referee needs of the world. Any call may be the last before a crash. A write that is refused resolves
 * with no effect, so the referee reads back what it wrote. One that rejects stops the referee where it is.
 */
export interface Store {
  /** Fetches the monsters that the fight's triggers name, and those of `triggers`, so that `load` has them. */
  prepare(fightId: string, triggers: readonly Trigger[]): Promise<void>;
  /** Null if the encounter is gone or plays the other game. Outside an encounter, the fighters are those `named`. */
  load(fightId: string, game: GameId, named: readonly string[]): Fight | null;
  /** Every fight that has a ledger: `WORLD`, and each encounter. */
  fightIds(): string[];
  ledgerJson(fightId: string): LedgerJson;
  /** Merges these texts into the ledger. With a fight, saves its encounter and combatants in the same write. */
  save(fightId: string, ledgerJson: LedgerJson, fight?: Fight): Promise<void>;
  /** `unseen` says that a write may have been stored without this tab learning of it, so reading back proves nothing. */
  writeActors(fight: Fight, changes: readonly Change[]): Promise<"seen" | "unseen">;
  /**
   * Creates or updates the job's card. While `rolling` it gains the dice but not the outcome.
   * `written` is what `load` would give now, if the referee knows that.
   */
  showCard(fightId: string, job: Job, state: CardState, written?: Fight): Promise<void>;
  /** Does nothing if the card is gone. */
  markCard(card: string, state: CardState): Promise<void>;
  hasCard(card: string): boolean;
  /** Tells the GM why something that nobody is waiting to hear about was not done. */
  report(fightId: string, game: GameId, reason: Reason): void;
  roll(question: DiceQuestion): Promise<number[]>;
  newId(): string;
}

export const ledgerIn = (store: Store, fightId: string): Ledger => new Ledger(store.ledgerJson(fightId));

/** A trap brings triggers of its own. */
export async function prepareFor(store: Store, fightId: string, { triggers = [] }: Action): Promise<void> {
  if (triggers.length > 0) await store.prepare(fightId, triggers);
}
