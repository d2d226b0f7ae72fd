// The end of a session: rewards, a line in each history, and a rest.
import { endTimed, note, title } from "./effects";
import { type Fight, type Fighter, getFighters } from "./fight";
import { noTarget } from "./handlers";
import { recordGrowth, type RewardItem, totalsByName } from "./history";
import { addToPool, type PoolId } from "./pools";
import type { Handler } from "./rule-set";
import { type CommonActionOf, MAX_NUMBER } from "./schemas";

export type WrapUp = CommonActionOf<"wrapUp">;

function receive({ id, stock }: Fighter, { piles, ...reward }: WrapUp["items"][number]): RewardItem {
  const pile = piles.find(({ who }) => who === id)?.item ?? "";
  const held = stock[pile];
  if (held === undefined) return reward;
  stock[pile] = Math.min(held + reward.quantity, MAX_NUMBER);
  return { ...reward, id: "" };
}

interface Resting<T extends Fight> {
  /** The pools that a rest fills, besides HP. */
  pools: readonly PoolId[];
  isDead(fighter: T["fighters"][number]): boolean;
  /** Brings a living fighter to full HP, and back on its feet. */
  rest(fight: T, fighter: T["fighters"][number]): void;
}

function giveRewards(fight: Fight, fighter: Fighter, { date, text, xp, money, items }: WrapUp): void {
  addToPool(fight, fighter, "xp", xp);
  addToPool(fight, fighter, "money", money);
  const given = items.map((reward) => receive(fighter, reward));
  if (xp > 0 || money > 0 || given.length > 0 || text) recordGrowth(fighter, { date, text, xp, money, items: given });
}

function takeRest<T extends Fight>(game: Resting<T>, fight: T, fighter: T["fighters"][number]): void {
  if (game.isDead(fighter)) return note(fight, "beyondHealing", { who: fighter.id });
  game.rest(fight, fighter);
  endTimed(fight, fighter);
  for (const pool of game.pools) addToPool(fight, fighter, pool, MAX_NUMBER);
}

export function wrapUpHandler<T extends Fight>(game: Resting<T>): Handler<T, WrapUp> {
  return {
    gmOnly: true,
    betweenFights: true,
    impossible: noTarget,
    perform(fight, wrapUp) {
      const { targets, text, items, rest } = wrapUp;
      title(fight, "wrapUp", { whom: targets, name: text });
      for (const [name, quantity] of totalsByName(items)) note(fight, "gift", { data: { name, quantity } });
      if (rest) note(fight, "rest");
      for (const fighter of getFighters(fight, targets)) {
        giveRewards(fight, fighter, wrapUp);
        if (rest) takeRest(game, fight, fighter);
      }
    },
  };
}
