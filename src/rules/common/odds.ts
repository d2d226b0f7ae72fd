// Exact chances, as spreads over whole numbers.
/** The chance of each value. */
export type Spread = Map<number, number>;

export interface Odds {
  /** The chance that it lands: not dodged, cancelled or resisted. */
  hit: number;
  /** A miss counts as 0. */
  meanDamage: number;
  /** The chance that the target's HP ends too low to fight on. */
  drop: number;
  damage: Spread;
  /** The least damage that can fall and would fell the target; `Infinity` if none can. */
  lethal: number;
}

/** What follows from the attacker's numbers alone. */
export interface OwnOdds {
  /** Null where the hit roll is opposed. */
  hit: number | null;
  /** The damage roll of a hit, before anything of the target's. */
  damage: Spread;
}

/** Shares work between the targets of one action. A key must hold all that its result depends on. */
export type Memo = <T>(key: string, work: () => T) => T;

export function newMemo(): Memo {
  const known = new Map<string, unknown>();
  return <T>(key: string, work: () => T): T => {
    if (!known.has(key)) known.set(key, work());
    return known.get(key) as T;
  };
}

export const facesOf = (sides: number): number[] => Array.from({ length: sides }, (_, i) => i + 1);

export const certain = (value: number): Spread => new Map([[value, 1]]);

export function addChance(spread: Spread, value: number, chance: number): void {
  if (chance > 0) spread.set(value, (spread.get(value) ?? 0) + chance);
}

/** Adds `from`, which comes about with `chance`, after passing its values through `change`. */
export function addSpread(to: Spread, from: Spread, chance: number, change = (value: number): number => value): Spread {
  if (chance > 0) for (const [value, each] of from) addChance(to, change(value), chance * each);
  return to;
}

export function dieSpread(sides: number, read: (face: number) => number): Spread {
  const spread: Spread = new Map();
  for (const face of facesOf(sides)) addChance(spread, read(face), 1 / sides);
  return spread;
}

/** Two independent values, joined into one. */
export function joined(one: Spread, other: Spread, join: (a: number, b: number) => number): Spread {
  const spread: Spread = new Map();
  for (const [b, chance] of other) addSpread(spread, one, chance, (a) => join(a, b));
  return spread;
}

export function meanOf(spread: Spread): number {
  let mean = 0;
  for (const [value, chance] of spread) mean += value * chance;
  return mean;
}

export function oddsFrom(hit: number, damage: Spread, fells: (damage: number) => boolean): Odds {
  let [drop, lethal] = [0, Infinity];
  for (const [value, chance] of damage) {
    if (!fells(value)) continue;
    drop += chance;
    lethal = Math.min(lethal, value);
  }
  return { hit, meanDamage: meanOf(damage), drop: fells(0) ? 1 : Math.min(1, drop), damage, lethal };
}
