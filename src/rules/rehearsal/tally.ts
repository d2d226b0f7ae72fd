// What a rehearsal counts, and when it stops.
export const FIGHTS = 10_000;
export const MAX_ROUNDS = 100;
/** A fight in which nobody's HP changes for this many rounds is a stalemate. */
export const IDLE_ROUNDS = 20;
/** Fights are played in batches, each of which comes out the same whoever plays it, and whenever. */
export const BATCH_SIZE = 100;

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

const added = (a: number[], b: number[]): number[] => a.map((count, i) => count + (b[i] ?? 0));

export const mergedTally = (a: Tally, b: Tally): Tally => ({
  fights: a.fights + b.fights,
  won: a.won + b.won,
  lost: a.lost + b.lost,
  stalemates: a.stalemates + b.stalemates,
  actions: a.actions + b.actions,
  wonIn: added(a.wonIn, b.wonIn),
  lostIn: added(a.lostIn, b.lostIn),
  fell: added(a.fell, b.fell),
  died: added(a.died, b.died),
});

/** The rehearsal stops if its first batch is all stalemates. */
export const isHopeless = ({ fights, stalemates }: Tally): boolean => fights === BATCH_SIZE && stalemates === fights;

const Z_95 = 1.96;

/** The distance to the farther end of Wilson's 95% interval, which unlike the textbook one is not 0 at 0% or 100%. */
export function marginOfError(count: number, fights: number): number {
  const [share, weight] = [count / fights, Z_95 ** 2 / fights];
  const centre = (share + weight / 2) / (1 + weight);
  const half = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return Math.abs(centre - share) + half;
}
