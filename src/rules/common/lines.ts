// What rules write for a card to show. Lines are stored, so only an optional field needs no new receipt version.
import type { Verdict } from "./elements";
import type { LastingModifier } from "./fight";
import type { KeyUnder } from "./keys";
import type { Part } from "./parts";
import type { PoolId } from "./pools";
import type { Fact } from "./reveal";
import type { StatusId } from "./statuses";
import type { Trigger } from "./trigger-fields";

export type Mark = KeyUnder<"Mark">;

/** One die against a number: either `face + parts` is the total, or `parts` is the target to roll under. */
export interface Throw {
  label: KeyUnder<"Roll">;
  name?: string;
  /** The skill that is rolled. One of the table's own has a `name`. */
  skill?: { id: string; name?: string };
  who: string;
  mode: "add" | "under";
  sides: number;
  face: number;
  /** The last digit, where that is what counts. */
  digit?: number;
  parts: Part[];
  mark: Mark | null;
}

export type RollOutcome = KeyUnder<"Outcome">;

/** C4: the trigger that has written a line. */
export interface Cause {
  bearer: string;
  does: Trigger["does"];
  /** A `fires` note has named what has it. Otherwise that is the item of the card's title. */
  announced?: boolean;
}

interface Caused {
  cause?: Cause;
}

export interface RollLine extends Caused {
  type: "roll";
  first: Throw;
  second?: Throw;
  /** Whom the roll was against, when there is no second throw to say so. */
  whom?: string;
  goal?: number;
  outcome: RollOutcome;
  success: boolean;
}

export interface Pip {
  sides: number;
  face: number;
  /** The number read from the die, and what it added after any cap. */
  read: number;
  adds: number;
  role: "base" | "extra" | "bonus";
  critical: boolean;
}

export const basePip = (face: number, sides: number): Pip => ({
  sides,
  face,
  read: face,
  adds: face,
  role: "base",
  critical: false,
});

/** Dice and terms that make an amount. */
export interface AmountLine extends Caused {
  type: "amount";
  label: KeyUnder<"Amount">;
  name?: string;
  who: string;
  pips: Pip[];
  parts: Part[];
  total: number;
  /** The number that makes a die critical, with what set it. */
  critical?: Part[];
  cap?: number;
  level?: number;
}

/** What one target finally takes or regains. */
export interface DealtLine extends Caused {
  type: "dealt";
  label: "damage" | "healing";
  who: string;
  parts: Part[];
  total: number;
  /** C7: what everyone is told of the target's affinities. */
  verdicts?: Verdict[];
}

export interface PoolLine extends Caused {
  type: "pool";
  who: string;
  pool: PoolId;
  before: number;
  after: number;
}

export interface StatusLine extends Caused {
  type: "status";
  who: string;
  status: StatusId;
  /** For a condition of the GM's own, which may be deleted later. */
  name?: string;
  on: boolean;
  rounds?: number;
}

export interface NoteLine extends Caused {
  type: "note";
  key: KeyUnder<"Note">;
  who?: string;
  whom?: string;
  /** Fighters whom it lists, in order. */
  listed?: string[];
  data?: Record<string, string | number>;
  /** A built-in status that it names. */
  status?: StatusId;
  /** A modifier that it tells of. */
  modifier?: LastingModifier;
  /** C9: what it tells of the monster `who`. Players read it only while that is revealed. */
  fact?: Fact;
  gmOnly?: boolean;
  /** The type of an action that the card offers for `who`. */
  offer?: KeyUnder<"Offer">;
}

/** Opens the card: who does what, with what, to whom. */
export interface TitleLine extends Caused {
  type: "title";
  label: KeyUnder<"Title">;
  /** The GM's own words, in the label's place. */
  caption?: string;
  name?: string;
  img?: string;
  /** The id of the actor's item that is used. */
  item?: string;
  /** What a talent does when it is used. */
  triggers?: Trigger[];
  who?: string;
  whom: string[];
  data?: Record<string, string | number>;
  /** C11: the index of the first line that tells what a trap does, after those of its called rolls. */
  springsAt?: number;
  /** The card only sums up what the encounter now shows to all, and its action counts as one without a card. */
  recap?: boolean;
}

export type Line = TitleLine | RollLine | AmountLine | DealtLine | PoolLine | StatusLine | NoteLine;
