// The items that can be handed out or bought, and what a list says of each.
import type { GameId } from "../../../rules/common/games";
import { type Goods, MAX_GOODS_DATA } from "../../../rules/common/goods-schema";
import { postedView } from "../../../view/cards/posted";
import type { Choice } from "../../../view/forms";
import { notify, t, viewer, world } from "../../core/system";
import { SUBTYPES } from "../../models/games";
import { gameOf } from "../../models/subtypes";
import { goodsOf } from "../../store/goods";
import { GAME_SCREENS } from "../games";
import { packedItems } from "../shared/packed-items";
import { GAME_SHEETS } from "../sheets/games";
import { itemInputs } from "../sheets/item-context";
import { itemWords } from "../triggers/item-host";

export interface Shelf {
  label: string;
  items: Item.Implementation[];
}

const inOrder = (items: Item.Implementation[]): Item.Implementation[] => items.toSorted((a, b) => a.sort - b.sort);

/** By kind: the world's own items that this user can see, then those of the compendiums that it has no copy of. */
export async function shelvesOf(game: GameId): Promise<Shelf[]> {
  const { rewardTypes } = GAME_SCREENS[game];
  const own = inOrder(world().items.filter(({ visible }) => visible));
  const isCopied = (item: Item.Implementation): boolean =>
    own.some(({ name, type }) => name === item.name && type === item.type);
  const all = [...own, ...inOrder(await packedItems(rewardTypes)).filter((item) => !isCopied(item))];
  return rewardTypes.map((type) => ({ label: t(`Section.${type}`), items: all.filter((item) => item.type === type) }));
}

export const choicesOn = (shelves: readonly Shelf[]): Choice[] =>
  shelves.flatMap(({ label, items }) =>
    items.map(({ uuid, name }) => ({ value: uuid, label: t("Card.titled", { label, name }) })),
  );

/** The item that one of those choices stands for. */
export const itemOn = (shelves: readonly Shelf[], choice: unknown): Item.Implementation | undefined =>
  shelves.flatMap(({ items }) => items).find(({ uuid }) => uuid === choice);

/** Null, with a notice, for what cannot be given to characters of this game. */
export function goodsFor(game: GameId, item: Item.Implementation): Goods | null {
  const { name, type } = item;
  const goods = GAME_SCREENS[game].rewardTypes.some((each) => each === type) ? goodsOf(item) : null;
  if (goods && goods.data.length <= MAX_GOODS_DATA) return goods;
  notify(
    "warn",
    goods ? t("Trade.tooLarge", { name, max: MAX_GOODS_DATA }) : t("Trade.notGoods", { name, game: t(`Game.${game}`) }),
  );
  return null;
}

export const plainBelonging = (game: GameId, name: string): Goods =>
  goodsOf(new Item.implementation({ name, type: SUBTYPES[game].belonging }));

/** A list has a place of its own for these. */
const SHOWN_APART = ["quantity", "price", "worn"];

/** What it does, in a line. */
export function summaryOf(item: Item.Implementation): string {
  const inputs = itemInputs(item).filter(({ name }) => !SHOWN_APART.includes(name));
  const { facts, words } = postedView(inputs, null, viewer(), itemWords(item));
  const detail = GAME_SHEETS[gameOf(item)].itemDetail?.(item);
  return [...(detail ? [detail] : facts), words].filter(Boolean).join(" / ");
}
