import type { Job } from "../../src/referee/job";
import type { CardState } from "../../src/referee/receipt";
import { draftOf, type Fight } from "../../src/rules/common/fight";
import { Books } from "./books";
import { MemoryStore } from "./memory-store";

/** A store whose every card goes into the books, so that they outlast a cleared chat. */
export class AuditedStore extends MemoryStore {
  readonly books: Books;

  constructor(fight: Fight, seed: number) {
    super(fight, seed);
    this.books = new Books(fight);
  }

  override showCard(fightId: string, job: Job, state: CardState): Promise<void> {
    this.books.readCard(job.id, state, job.receipt);
    return super.showCard(fightId, job, state);
  }

  override markCard(card: string, state: CardState): Promise<void> {
    this.books.readCard(card, state, null);
    return super.markCard(card, state);
  }

  /** A plain store that holds the same, and will roll the same dice. */
  twin(): MemoryStore {
    const cards = new Map([...this.cards].map(([id, card]) => [id, { ...card }]));
    return Object.assign(new MemoryStore(this.fight, 0), this, { fight: draftOf(this.fight), cards, reports: [] });
  }
}
