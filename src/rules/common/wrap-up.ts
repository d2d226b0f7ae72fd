// The end of a session: rewards, a line in each history, and a rest.
import { endTimed, note, title } from "./effects";
import { draftOf, type Fight, type Fighter, getFighters } from "./fight";
import { addGoods, type Bag, findHolder, type Holder } from "./goods";
import { noTarget } from "./handlers";
import { recordGrowth, type RewardItem } from "./history";
import { addToPool, type PoolId } from "./pools";
import { addMoney, firstWithNoRoom, noRoomFor, noRoomForMoney, receive, type Shares, splitAmong } from "./receiving";
import type { Handler, Reason } from "./rule-set";
import { type CommonActionOf, MAX_NUMBER } from "./schemas";

export type WrapUp = CommonActionOf<"wrapUp">;

interface Resting<T extends Fight> {
  /** The pools that a rest fills, besides HP. */
  pools: readonly PoolId[];
  isDead(fighter: T["fighters"][number]): boolean;
  /** Brings a living fighter to full HP, and back on its feet. */
  rest(fight: T, fighter: T["fighters"][number]): void;
}

/** What each character gets of the money, and what is `left` for the party's purse. */
export function sharesOf(count: number, { money, moneyShare }: Pick<WrapUp, "money" | "moneyShare">): Shares {
  if (moneyShare === "each") return { each: money, left: 0 };
  return splitAmong(moneyShare === "split" ? count : 0, money);
}

/** One row of the loot can fill the room that the next one needs, so they are tried on a draft. */
function noRoomForLoot(fight: Fight, { loot, seed }: WrapUp): Reason | null {
  const draft = draftOf(fight);
  for (const { goods, quantity, to } of loot) {
    for (const id of to) {
      const holder = findHolder(draft, id);
      const reason: Reason | null = holder ? noRoomFor(holder, goods, quantity) : { key: "targetGone" };
      if (!holder || reason) return reason;
      addGoods(holder, goods, quantity, seed);
    }
  }
  return null;
}

function whyImpossible(fight: Fight, wrapUp: WrapUp): Reason | null {
  const { bag } = fight;
  const fighters = getFighters(fight, wrapUp.targets);
  const { each, left } = sharesOf(fighters.length, wrapUp);
  if (!bag && (left > 0 || wrapUp.claims.length > 0)) return { key: "notInAFight" };
  // Another GM, or another window, has been quicker.
  if (wrapUp.claims.some((id) => bag?.claimed[id])) return { key: "spoilsClaimed" };
  const noRoom = firstWithNoRoom(fighters, each) ?? (bag && noRoomForMoney(bag, left));
  return noTarget(fight, wrapUp) ?? noRoom ?? noRoomForLoot(fight, wrapUp);
}

/** Gives what a line of history says of it. */
function handOutLoot(fight: Fight, holder: Holder, { loot, seed }: WrapUp): RewardItem[] {
  const own = loot.filter(({ to }) => to.includes(holder.id));
  for (const { goods, quantity } of own) receive(fight, holder, goods, quantity, seed);
  return own.map(({ goods, quantity }) => ({ id: "", uuid: "", name: goods.name, quantity }));
}

function giveRewards(fight: Fight, fighter: Fighter, wrapUp: WrapUp, money: number): void {
  const { date, text, xp } = wrapUp;
  addToPool(fight, fighter, "xp", xp);
  addToPool(fight, fighter, "money", money);
  const items = handOutLoot(fight, fighter, wrapUp);
  if (xp > 0 || money > 0 || items.length > 0 || text) recordGrowth(fighter, { date, text, xp, money, items });
}

function fillBag(fight: Fight, bag: Bag, wrapUp: WrapUp, money: number): void {
  handOutLoot(fight, bag, wrapUp);
  addMoney(fight, bag, money);
  for (const id of wrapUp.claims) bag.claimed[id] = true;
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
    impossible: whyImpossible,
    perform(fight, wrapUp) {
      const { targets, text, rest } = wrapUp;
      const fighters = getFighters(fight, targets);
      const { each, left } = sharesOf(fighters.length, wrapUp);
      title(fight, "wrapUp", { whom: targets, name: text });
      if (rest) note(fight, "rest");
      for (const fighter of fighters) {
        giveRewards(fight, fighter, wrapUp, each);
        if (rest) takeRest(game, fight, fighter);
      }
      if (fight.bag) fillBag(fight, fight.bag, wrapUp, left);
    },
  };
}
