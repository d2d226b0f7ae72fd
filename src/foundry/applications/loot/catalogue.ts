// The items that can be handed out, bought and handed over, and what a list says of each.
import type { GameId } from "../../../rules/common/games";
import { type Goods, MAX_GOODS_DATA } from "../../../rules/common/goods-schema";
import { postedView } from "../../../view/cards/posted";
import type { Choice } from "../../../view/forms";
import { notify, t, viewer, world } from "../../core/system";
import { SUBTYPES } from "../../models/games";
import { gameOfType, isCharacterType } from "../../models/subtypes";
import { formOfItem } from "../../store/forms";
import { goodsOf } from "../../store/goods";
import { isAlly } from "../../store/party";
import { GAME_SCREENS } from "../games";
import { packedItems } from "../shared/packed-items";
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

export const priceOf = ({ system }: Item.Implementation): number => (system as { price?: number }).price ?? 0;

/** Whether its bearer can part with it, as nobody can with a spell or a kick. */
export function isPortable(item: Item.Implementation): boolean {
  const game = gameOfType(item.type);
  return game !== null && GAME_SCREENS[game].isPortable(item);
}

type Carried = Item.Implementation & { parent: Actor.Implementation };

/** Whether this user, in dragging it, gives it away: it is a thing that a character or an ally of theirs carries. */
export function isHandedOver(item: Item.Implementation, game: GameId): item is Carried {
  const { parent } = item;
  if (!parent || parent.pack || !parent.isOwner || gameOfType(parent.type) !== game) return false;
  return (isCharacterType(parent.type) || isAlly(parent)) && isPortable(item) && !formOfItem(item);
}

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
  return [...facts, words].filter(Boolean).join(" / ");
}
