// What a rehearsal counts, and when it stops.
export const FIGHTS = 10_000;
export const MAX_ROUNDS = 100;
/** A fight in which nobody's HP changes for this many rounds is a stalemate. */
export const IDLE_ROUNDS = 20;
/** The rehearsal stops if it opens with this many stalemates and nothing else. */
export const HOPELESS_FIGHTS = 100;

/** Counts only, so its size does not depend on the number of fights. */
export interface Tally {
  fights: number;
  won: number;
  lost: number;
  stalemates: number;
  /** Turns taken. Declarations and the ends of rounds do not count. */
  actions: number;
  /** Fights by their length in rounds, less one. */
  wonIn: number[];
  lostIn: number[];
  /** Fights in which each fighter fell or died, in the order of the fight's list as it opens. */
  fell: number[];
  died: number[];
}

export function emptyTally(fighters: number): Tally {
  const zeros = (length: number): number[] => Array<number>(length).fill(0);
  return {
    fights: 0,
    won: 0,
    lost: 0,
    stalemates: 0,
    actions: 0,
    wonIn: zeros(MAX_ROUNDS),
    lostIn: zeros(MAX_ROUNDS),
    fell: zeros(fighters),
    died: zeros(fighters),
  };
}

export const isHopeless = ({ fights, stalemates }: Tally): boolean =>
  fights >= HOPELESS_FIGHTS && stalemates === fights;

const Z_95 = 1.96;

/** The distance to the farther end of Wilson's 95% interval, which unlike the textbook one is not 0 at 0% or 100%. */
export function marginOfError(count: number, fights: number): number {
  const [share, weight] = [count / fights, Z_95 ** 2 / fights];
  const centre = (share + weight / 2) / (1 + weight);
  const half = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return Math.abs(centre - share) + half;
}
