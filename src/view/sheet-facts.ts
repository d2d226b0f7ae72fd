// What an actor's sheet shows that follows from the rules.
import type { TotalView } from "./viewer";

export interface RollableTotal extends TotalView {
  /** The id of the offer that a click takes. */
  offer: string;
}

export interface SheetFacts {
  /** The row under the name. One with an `offer` rolls when clicked. */
  stats: (TotalView & { offer?: string })[];
  totals: (TotalView & { offer?: string })[];
  skills: RollableTotal[];
  notices: string[];
}
