// What an actor's sheet shows that follows from the rules.
import type { TotalView } from "./viewer";

export interface SheetTotal extends TotalView {
  /** The id of the offer that a click takes, if it can be rolled. */
  offer?: string;
  /** The level that it rests on. */
  basis?: string;
}

export interface RollableTotal extends SheetTotal {
  offer: string;
}

/** The points that stats are bought with. */
export interface PointsView {
  /** `past`: the character has been played, and the limits no longer hold. */
  state: "left" | "spent" | "over" | "past";
  label: string;
  value: string;
  hint: string;
  /** One for each point, true while it is unspent. */
  pips: boolean[];
  /** The most that one stat can start with. */
  most: number;
}

export interface SheetFacts {
  /** Beside the name. */
  levels: string[];
  /** The row under the name. */
  stats: SheetTotal[];
  points?: PointsView;
  totals: SheetTotal[];
  skills: RollableTotal[];
  /** Beside the purse. */
  load?: TotalView;
  /** The warning, while that is over its limit. */
  overload?: string;
  notices: string[];
  /** It has items, and is still to be made. */
  isUnmade?: boolean;
}
