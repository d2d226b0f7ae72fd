// HP and the other amounts that a fighter holds, spends and regains.
import { note, title } from "./effects";
import { tagKey } from "./elements";
import { type Fight, type Fighter, getFighter } from "./fight";
import type { KeyUnder } from "./keys";
import type { Handler } from "./rule-set";
import { type CommonActionOf, MAX_MONEY, MAX_NUMBER } from "./schemas";

const COUNTER = "counter-";

/** The pool of a counter that the table has made. */
export type CounterId = `${typeof COUNTER}${string}`;

/** `wounded` is a mark that is kept like a pool, and never shown. */
export type PoolId = KeyUnder<"Pool"> | "money" | "wounded" | CounterId;

export type Pools = { hp: number } & Partial<Record<PoolId, number>>;

export const counterPool = ({ id }: { id: string }): CounterId => `${COUNTER}${id}`;

export const isCounter = (pool: string): pool is CounterId => pool.startsWith(COUNTER);

export const heldIn = ({ pools }: Fighter, pool: PoolId): number => pools[pool] ?? 0;

/** An item names a pool by its id, or a counter by its name, since each actor's counters have ids of their own. */
export function poolNamed({ pools, statBlock }: Fighter, name: string): PoolId | undefined {
  const held = Object.keys(pools) as PoolId[];
  const isNamed = (pool: PoolId): boolean => tagKey(statBlock.counterNames?.[pool] ?? pool) === tagKey(name);
  return name === "" ? undefined : held.find((pool) => pool !== "wounded" && isNamed(pool));
}

/** The pools that their owner spends and restores at will: those that the game names, money and counters. */
export function spendablePools(fighter: Fighter, ofTheGame: readonly PoolId[]): PoolId[] {
  const pools = Object.keys(fighter.pools) as PoolId[];
  return pools.filter((pool) => ofTheGame.includes(pool) || pool === "money" || isCounter(pool));
}

export const limitOf = ({ statBlock }: Fighter, pool: PoolId): number =>
  statBlock.limits?.[pool] ?? (pool === "money" ? MAX_MONEY : MAX_NUMBER);

/** Never over the maximum, unless the pool was there already. */
export function addToPool(fight: Fight, fighter: Fighter, pool: PoolId, amount: number): void {
  const { id, pc, statBlock, pools } = fighter;
  const before = pools[pool];
  if (before === undefined) return;
  const after = Math.min(before + amount, Math.max(before, limitOf(fighter, pool)));
  const name = statBlock.counterNames?.[pool];
  pools[pool] = after;
  if (name !== undefined) note(fight, "counter", { who: id, data: { name, before, after }, gmOnly: !pc });
  else if (after !== before) fight.log.push({ type: "pool", who: id, pool, before, after });
}

export interface Spending<T extends Fight> {
  pools: readonly PoolId[];
  /** For a game in which spending means more than the number. */
  afterSpending?(fight: T, fighter: T["fighters"][number], pool: PoolId): void;
}

/** An owner spends from a pool, or regains some of it. */
export function adjustHandler<T extends Fight>(game: Spending<T>): Handler<T, CommonActionOf<"adjust">> {
  return {
    betweenFights: true,
    withoutGm: "outsideEncounters",
    impossible(fight, { pool, amount, ...action }) {
      const fighter = getFighter(fight, action.fighter);
      const held = heldIn(fighter, pool);
      if (!spendablePools(fighter, game.pools).includes(pool)) return { key: "noSuchPool" };
      if (amount === 0) return { key: "noAmount" };
      if (held + amount < 0) return { key: "notEnough", data: { held } };
      const isFull = held >= (fighter.statBlock.limits?.[pool] ?? Infinity);
      return amount > 0 && isFull ? { key: "alreadyFull" } : null;
    },
    perform(fight, { pool, amount, text, ...action }) {
      const fighter = getFighter(fight, action.fighter);
      title(fight, amount < 0 ? "spend" : "regain", { who: fighter.id, name: text });
      addToPool(fight, fighter, pool, amount);
      if (amount < 0) game.afterSpending?.(fight, fighter, pool);
    },
  };
}
