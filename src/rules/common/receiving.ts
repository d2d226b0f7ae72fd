// Things and money as they reach a holder: whether there is room, and what the card says.
import { note } from "./effects";
import { type Fight, type Fighter, getFighter, present } from "./fight";
import { addGoods, BAG, type Holder, pileFor, pileOf } from "./goods";
import { type Goods, MAX_PIECES, MAX_PILES } from "./goods-schema";
import { addToPool } from "./pools";
import type { Reason } from "./rule-set";
import { MAX_MONEY, MAX_NUMBER } from "./schemas";

export const moneyOf = ({ pools }: Holder): number => pools.money ?? 0;

/** Nothing may be lost over a limit. */
export const noRoomForMoney = (holder: Holder, amount: number): Reason | null =>
  moneyOf(holder) + amount > MAX_MONEY ? { key: "noRoom", who: holder.id } : null;

export function noRoomFor(holder: Holder, goods: Goods, quantity: number): Reason | null {
  if (!holder.goods) return { key: "notOfTheParty", who: holder.id };
  if (!goods.isCounted && quantity > MAX_PIECES) return { key: "tooManyPieces", data: { max: MAX_PIECES } };
  const pile = pileOf(holder, pileFor(holder, goods) ?? "");
  const isFull = pile ? pile.quantity + quantity > MAX_NUMBER : Object.keys(holder.goods).length >= MAX_PILES;
  return isFull ? { key: "noRoom", who: holder.id } : null;
}

export function addMoney(fight: Fight, holder: Holder, amount: number): void {
  if (holder.id !== BAG) return addToPool(fight, getFighter(fight, holder.id), "money", amount);
  if (amount === 0) return;
  const before = moneyOf(holder);
  holder.pools.money = before + amount;
  note(fight, "purse", { data: { before, after: holder.pools.money } });
}

export function receive(fight: Fight, holder: Holder, goods: Goods, quantity: number, seed: string): void {
  addGoods(holder, goods, quantity, seed);
  const data = { name: goods.name, quantity };
  if (holder.id === BAG) note(fight, "bagGets", { data });
  else note(fight, "gets", { who: holder.id, data });
}

export interface Shares {
  each: number;
  left: number;
}

/** 山分け: what cannot be split evenly is `left` for the party's purse. */
export function splitAmong(count: number, money: number): Shares {
  const each = count > 0 ? Math.floor(money / count) : 0;
  return { each, left: money - each * count };
}

export const bagOf = ({ bag }: Fight): Holder => present(bag);

export const firstWithNoRoom = (fighters: readonly Fighter[], money: number): Reason | null =>
  fighters.map((each) => noRoomForMoney(each, money)).find(Boolean) ?? null;
