// Handing over, taking from the bag, buying, and splitting the purse. Each happens outside every encounter.
import { note, title } from "./effects";
import { type Fight, getFighter, getFighters, present } from "./fight";
import { addGoods, BAG, findHolder, type Holder, pileOf, removeGoods } from "./goods";
import type { Goods } from "./goods-schema";
import { noTarget } from "./handlers";
import type { TitleLine } from "./lines";
import { addMoney, bagOf, firstWithNoRoom, moneyOf, noRoomFor, noRoomForMoney, splitAmong } from "./receiving";
import { type Action, type Handlers, isAction, type Reason } from "./rule-set";
import type { CommonActionOf } from "./schemas";

export type Trade = CommonActionOf<"give" | "take" | "stash" | "buy" | "split">;

export const isTrade = (action: Action): boolean => isAction(action, "give", "take", "stash", "buy", "split");

type Lot = Pick<CommonActionOf<"give">, "item" | "quantity" | "money" | "seed">;

/** Only play outside every encounter has the bag, and what the party carries. */
const noBag = ({ bag }: Fight): Reason | null => (bag ? null : { key: "notInAFight" });

function lacksMoney(holder: Holder, money: number): Reason | null {
  const key = holder.id === BAG ? "purseLacksMoney" : "lacksMoney";
  return moneyOf(holder) < money ? { key, who: holder.id, data: { held: moneyOf(holder), money } } : null;
}

function lacks(holder: Holder, { item, quantity, money }: Lot): Reason | null {
  if (!item) return money > 0 ? lacksMoney(holder, money) : { key: "noAmount" };
  const held = pileOf(holder, item)?.quantity ?? 0;
  if (held === 0) return { key: holder.id === BAG ? "takenAlready" : "itemGone" };
  return held < quantity ? { key: "notEnough", data: { held } } : lacksMoney(holder, money);
}

function cannotMove(from: Holder, to: Holder | undefined, lot: Lot): Reason | null {
  if (!to?.goods || to === from) return { key: "noTarget" };
  const pile = pileOf(from, lot.item);
  return lacks(from, lot) ?? (pile && noRoomFor(to, pile, lot.quantity)) ?? noRoomForMoney(to, lot.money);
}

const pictured = ({ name, img }: Goods, quantity: number): Partial<TitleLine> => ({
  name: `${name} ×${quantity}`,
  img,
});

/** The title names the things, or without any the money. */
function announce(
  fight: Fight,
  verb: "give" | "take" | "putIn" | "discard",
  goods: Goods | null | undefined,
  { quantity, money }: Lot,
  people: Partial<TitleLine> = {},
): void {
  if (goods) title(fight, `goods.${verb}`, { ...people, ...pictured(goods, quantity) });
  else title(fight, `money.${verb}`, { ...people, data: { money } });
}

/** The title has said what it is. */
function move(fight: Fight, from: Holder, to: Holder | null, { item, quantity, money, seed }: Lot): void {
  const pile = pileOf(from, item);
  if (pile) removeGoods(from, item, quantity);
  if (pile && to) addGoods(to, pile, quantity, seed);
  if (pile && from.id === BAG) note(fight, "leftInBag", { data: { quantity: pile.quantity - quantity } });
  addMoney(fight, from, -money);
  if (to) addMoney(fight, to, money);
}

const payerOf = (fight: Fight, { fighter, fromPurse }: CommonActionOf<"buy">): Holder =>
  fromPurse ? bagOf(fight) : getFighter(fight, fighter);

export const tradeHandlers: Handlers<Fight, Trade> = {
  give: {
    impossible: (fight, action) =>
      noBag(fight) ?? cannotMove(getFighter(fight, action.fighter), findHolder(fight, action.targets[0]), action),
    perform(fight, action) {
      const [from, to] = [getFighter(fight, action.fighter), present(findHolder(fight, action.targets[0]))];
      const people = { who: from.id, whom: to.id === BAG ? [] : [to.id] };
      announce(fight, to.id === BAG ? "putIn" : "give", pileOf(from, action.item), action, people);
      move(fight, from, to, action);
    },
  },
  take: {
    impossible: (fight, action) => noBag(fight) ?? cannotMove(bagOf(fight), getFighter(fight, action.fighter), action),
    perform(fight, action) {
      announce(fight, "take", pileOf(bagOf(fight), action.item), action, { who: action.fighter });
      move(fight, bagOf(fight), getFighter(fight, action.fighter), action);
    },
  },
  stash: {
    gmOnly: true,
    impossible(fight, action) {
      const { bag } = fight;
      const { goods, quantity, money, removes } = action;
      if (!bag) return noBag(fight);
      if (removes) return lacks(bag, action);
      if (!goods && money === 0) return { key: "noAmount" };
      return (goods && noRoomFor(bag, goods, quantity)) ?? noRoomForMoney(bag, money);
    },
    perform(fight, action) {
      const { goods, item, quantity, money, removes } = action;
      const bag = bagOf(fight);
      announce(fight, removes ? "discard" : "putIn", removes ? pileOf(bag, item) : goods, action);
      if (removes) return move(fight, bag, null, action);
      if (goods) addGoods(bag, goods, quantity, action.seed);
      addMoney(fight, bag, money);
    },
  },
  buy: {
    withoutGm: "outsideEncounters",
    needsGm: ({ fromPurse }) => fromPurse,
    impossible: (fight, action) =>
      noBag(fight) ??
      lacksMoney(payerOf(fight, action), action.price * action.quantity) ??
      noRoomFor(getFighter(fight, action.fighter), action.goods, action.quantity),
    perform(fight, action) {
      const { fighter, goods, price, quantity } = action;
      title(fight, "buy", { who: fighter, ...pictured(goods, quantity) });
      addGoods(getFighter(fight, fighter), goods, quantity, action.seed);
      addMoney(fight, payerOf(fight, action), -price * quantity);
    },
  },
  split: {
    overrules: ({ fighter }) => fighter === undefined,
    impossible(fight, { targets, money }) {
      const sharers = getFighters(fight, targets);
      const { each } = splitAmong(sharers.length, money);
      const tooLittle: Reason | null = each > 0 ? null : { key: "tooLittleToSplit", data: { count: sharers.length } };
      return (
        noBag(fight) ??
        noTarget(fight, { targets }) ??
        lacksMoney(bagOf(fight), money) ??
        tooLittle ??
        firstWithNoRoom(sharers, each)
      );
    },
    perform(fight, { fighter, targets, money }) {
      const sharers = getFighters(fight, targets);
      const { each, left } = splitAmong(sharers.length, money);
      title(fight, "split", { who: fighter, data: { each } });
      addMoney(fight, bagOf(fight), left - money);
      for (const sharer of sharers) addMoney(fight, sharer, each);
    },
  },
};
