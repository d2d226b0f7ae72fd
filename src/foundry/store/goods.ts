// Items as the goods that change hands, and the way back.
import type { Change } from "../../referee/changes";
import { WORLD } from "../../referee/requests";
import { type Fight, type Fighter, isOfTheParty } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import { BAG, type Pile } from "../../rules/common/goods";
import type { Goods } from "../../rules/common/goods-schema";
import { stableId } from "../../rules/common/stable-id";
import { actorAt } from "../core/system";
import { BelongingData } from "../models/possessions";
import { loadBag } from "./bags";
import { loadFight } from "./fights";
import { formOfItem, itemsInUse } from "./forms";

/** These differ between two of one thing: `id` is that of a row, and a shop's price is not the thing's. */
const INCIDENTAL = ["id", "quantity", "price", "worn", "notes"];

/** Foundry's server may respell the markup of a description. */
const wordsIn = (html: string): string => html.replace(/<[^>]*>|&#?\w+;|[^\p{L}\p{N}]/gu, "");

/** What has the same name and does the same stacks. Unless it is to be used up, its price and its words count too. */
function likenessOf({ type, name, system }: Item.Implementation): string {
  const { price, notes } = system as { price?: number; notes?: string };
  const data: unknown = system;
  const isConsumable = "quantity" in system && !(data instanceof BelongingData);
  const own = isConsumable ? [] : [price, wordsIn(notes ?? "")];
  const traits = [type, name.normalize("NFKC").trim(), { ...system }, own];
  return stableId(JSON.stringify(traits, (key, value: unknown) => (INCIDENTAL.includes(key) ? undefined : value)));
}

export function goodsOf(item: Item.Implementation): Goods {
  const { type, name, img, system, effects, flags } = item.toObject();
  const data = JSON.stringify({ system, effects, flags });
  return { type, name, img: img ?? "", isCounted: "quantity" in system, likeness: likenessOf(item), data };
}

export const quantityOf = ({ system }: Item.Implementation): number => (system as { quantity?: number }).quantity ?? 1;

/** What a form has brought goes with that form. */
export const carriedBy = (actor: Actor.Implementation): Item.Implementation[] =>
  itemsInUse(actor).filter((item) => !formOfItem(item));

function withGoods(fighter: Fighter): Fighter {
  const actor = isOfTheParty(fighter) && actorAt(fighter.uuid);
  if (!actor) return fighter;
  const pileOf = (item: Item.Implementation): Pile => ({
    ...goodsOf(item),
    quantity: quantityOf(item),
    sort: item.sort,
  });
  return { ...fighter, goods: Object.fromEntries(carriedBy(actor).map((item) => [item.id, pileOf(item)])) };
}

/** As `loadFight`. Outside every encounter it also has the bag, and what those of the party carry. */
export function loadWithGoods(fightId: string, game: GameId, named: readonly string[]): Fight | null {
  const actors = named.filter((id) => id !== BAG);
  const fight = loadFight(fightId, game, actors);
  return fight && fightId === WORLD ? { ...fight, fighters: fight.fighters.map(withGoods), bag: loadBag(game) } : fight;
}

export function itemDataOf({ type, name, img, isCounted, data }: Goods, quantity: number): Item.CreateData {
  const { system, effects, flags } = JSON.parse(data) as { system: object; effects: object[]; flags: object };
  const counted = isCounted ? { ...system, quantity } : system;
  return { type, name, ...(img && { img }), system: counted, effects, flags } as Item.CreateData;
}

const SORT_STEP = 1000;

/** Makes the items whose piles have come. Doing it twice does no harm. */
export async function createPiles(actor: Actor.Implementation, changes: readonly Change[]): Promise<void> {
  const last = Math.max(0, ...actor.items.map(({ sort }) => sort));
  const due = changes.filter(({ key, after }) => after && !actor.items.has(key));
  const sources = due.map(({ key, after }, index) => {
    const pile = after as Pile;
    return { ...itemDataOf(pile, pile.quantity), _id: key, sort: pile.sort ?? last + (index + 1) * SORT_STEP };
  });
  if (sources.length > 0) await actor.createEmbeddedDocuments("Item", sources, { keepId: true });
}

export async function deletePiles(actor: Actor.Implementation, changes: readonly Change[]): Promise<void> {
  const due = changes.filter(({ key, after }) => !after && actor.items.has(key)).map(({ key }) => key);
  if (due.length > 0) await actor.deleteEmbeddedDocuments("Item", due);
}
