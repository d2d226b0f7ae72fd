// Things and money that change hands, and the party's bag, which holds them as a character does.
import { type Fight, findFighter } from "./fight";
import type { Goods } from "./goods-schema";
import { stableId } from "./stable-id";

/** Stands where a fighter's id would. */
export const BAG = "bag";

/** So many of one thing. `sort` is its place on a sheet. */
export interface Pile extends Goods {
  quantity: number;
  sort?: number;
}

/** One of the party, or its bag. */
export interface Holder {
  readonly id: string;
  readonly pools: { money?: number };
  stock: Record<string, number>;
  /** By item id, and null for one that has just left. Only `setPile` changes it. */
  goods?: Readonly<Record<string, Pile | null>>;
}

export interface Bag extends Holder {
  /** The fallen whose spoils a wrap-up has handed out. */
  readonly claimed: Record<string, boolean>;
}

export const findHolder = (fight: Fight, id: string | null | undefined): Holder | undefined =>
  id === BAG ? fight.bag : findFighter(fight, id);

/** Every rule that uses something up counts in `stock`, so that has the last word. */
export function pileOf({ goods, stock }: Holder, id: string): Pile | null {
  const pile = goods?.[id];
  return pile ? { ...pile, quantity: stock[id] ?? pile.quantity } : null;
}

export function setPile(holder: Holder, id: string, pile: Pile | null): void {
  holder.goods = { ...holder.goods, [id]: pile };
  if (pile) holder.stock[id] = pile.quantity;
  else holder.stock = Object.fromEntries(Object.entries(holder.stock).filter(([key]) => key !== id));
}

/** Two potions are one item on a sheet, and two swords are two. In the bag everything stacks. */
const stacks = (holder: Holder, goods: Goods): boolean => goods.isCounted || holder.id === BAG;

/** The id of the pile that these would go onto. */
export function pileFor(holder: Holder, goods: Goods): string | undefined {
  const isAlike = (id: string): boolean => holder.goods?.[id]?.likeness === goods.likeness;
  return stacks(holder, goods) ? Object.keys(holder.goods ?? {}).find(isAlike) : undefined;
}

/** The same whenever the action is run again. One that another action has used would confuse their undos. */
function freeId(holder: Holder, seed: string): string {
  for (let attempt = 0; ; attempt++) {
    const id = stableId(`${seed}/${attempt}`);
    if (!holder.goods?.[id]) return id;
  }
}

export function addGoods(holder: Holder, goods: Goods, quantity: number, seed: string): void {
  const id = pileFor(holder, goods);
  const pile = id && pileOf(holder, id);
  if (id && pile) return setPile(holder, id, { ...pile, quantity: pile.quantity + quantity });
  const each = stacks(holder, goods) ? quantity : 1;
  for (let added = 0; added < quantity; added += each)
    setPile(holder, freeId(holder, seed), { ...goods, quantity: each, sort: undefined });
}

/** A pile goes with the last of it. */
export function removeGoods(holder: Holder, id: string, quantity: number): void {
  const pile = pileOf(holder, id);
  setPile(holder, id, pile && pile.quantity > quantity ? { ...pile, quantity: pile.quantity - quantity } : null);
}
