// B1: several characters each spend the same, as a party does its 行動値 to explore.
import { title } from "./effects";
import { type Fight, type Fighter, getFighters } from "./fight";
import { noTarget } from "./handlers";
import { addToPool, heldIn, type PoolId, spendablePools, type Spending } from "./pools";
import type { Handler } from "./rule-set";
import type { CommonActionOf } from "./schemas";

export const shortOf = (fighters: readonly Fighter[], pool: PoolId, amount: number): Fighter[] =>
  fighters.filter((each) => heldIn(each, pool) < amount);

/** All pay, or nobody does. */
export function spendTogetherHandler<T extends Fight>(game: Spending<T>): Handler<T, CommonActionOf<"spendTogether">> {
  return {
    gmOnly: true,
    betweenFights: true,
    impossible(fight, { targets, pool, amount }) {
      const fighters = getFighters(fight, targets);
      if (fighters.some((each) => !spendablePools(each, game.pools).includes(pool))) return { key: "noSuchPool" };
      const [short] = shortOf(fighters, pool, amount);
      return short
        ? { key: "shortOf", who: short.id, data: { held: heldIn(short, pool) } }
        : noTarget(fight, { targets });
    },
    perform(fight, { targets, pool, amount, text }) {
      title(fight, "spend", { whom: targets, name: text });
      for (const fighter of getFighters(fight, targets)) {
        addToPool(fight, fighter, pool, -amount);
        game.afterSpending?.(fight, fighter, pool);
      }
    },
  };
}
