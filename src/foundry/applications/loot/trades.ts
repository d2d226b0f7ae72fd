// Asks what is to change hands, and sends it to the referee. Each gives null if its form is dismissed.
import { refuseFirmly, type Reply, WORLD } from "../../../referee/requests";
import { present } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import { BAG, pileOf } from "../../../rules/common/goods";
import { moneyOf } from "../../../rules/common/receiving";
import { type CommonInput, MAX_MONEY } from "../../../rules/common/schemas";
import { type Choice, field, type Field, type Form, ticked, type Values } from "../../../view/forms";
import { t } from "../../core/system";
import { isFighterData } from "../../models";
import { gameOf } from "../../models/subtypes";
import { type ActionResult, reported } from "../../net/requests";
import { loadBag } from "../../store/bags";
import { loadWithGoods, quantityOf } from "../../store/goods";
import { shownPartyOf } from "../../store/party";
import { act } from "../shared/act";
import { askForm } from "../shared/dialogs";
import { choicesOn, goodsFor, itemOn, plainBelonging, shelvesOf } from "./catalogue";
import { priceOf } from "./portable";

type Asked = Promise<Reply | null>;

type GoodsInput = Extract<CommonInput, { type: "give" | "take" | "stash" | "buy" | "split" | "wrapUp" }>;

/** Always in the open, whatever the user's roll mode: it is the whole party's business. */
export function trade(game: GameId, input: GoodsInput): Promise<ActionResult> {
  const { fighter, targets = [] } = input as { fighter?: string; targets?: string[] };
  const fight = present(loadWithGoods(WORLD, game, fighter ? [fighter, ...targets] : targets));
  const seeded = input.type === "split" ? input : { ...input, seed: foundry.utils.randomID() };
  return act({ fightId: WORLD, fight }, seeded, { mode: "public" });
}

export function moneyHeldBy({ system }: { system: unknown }): number {
  return isFighterData(system) ? system.money : 0;
}

const quantityField = (held: number): Field =>
  field(t, "quantity", 1, { min: 1, max: held, label: t("Trade.quantity"), hint: t("Trade.held", { held }) });

const moneyField = (game: GameId, held: number, first: number | null = null): Field =>
  field(t, "money", first, { min: 1, max: held, label: t(`Trade.money.${game}`), hint: t("Trade.held", { held }) });

/** A form that has nothing to ask is not shown. */
const askIfAny = async (form: Form): Promise<Values | null> => (form.fields.length > 0 ? askForm(form) : {});

const lotIn = ({ quantity = 1, money = 0 }: Values): { quantity: number; money: number } => ({
  quantity: Number(quantity),
  money: Number(money),
});

function recipientsOf(giver: Actor.Implementation): Choice[] {
  const others = shownPartyOf(gameOf(giver)).filter((each) => each !== giver);
  return [...others.map(({ uuid, name }) => ({ value: uuid, label: name })), { value: BAG, label: t("Bag.name") }];
}

/** Without an `item` it is money. `to` is a uuid or the bag, and is asked for if it is left out. */
export async function handOver(giver: Actor.Implementation, item: Item.Implementation | null, to?: string): Asked {
  const game = gameOf(giver);
  const held = item ? quantityOf(item) : moneyHeldBy(giver);
  if (held === 0) return reported(null, refuseFirmly(item ? "noneLeft" : "noMoney"));
  const choices = recipientsOf(giver);
  const fields = to ? [] : [field(t, "to", choices[0]?.value ?? BAG, { choices, label: t("Trade.to") })];
  if (!item) fields.push(moneyField(game, held));
  else if (held > 1) fields.push(quantityField(held));
  const label = t(to === BAG ? "Trade.putIn" : "Trade.give");
  const intro = t("Trade.whose", { name: giver.name, what: item?.name ?? t(`Purse.${game}`) });
  const values = await askIfAny({ title: label, intro, fields, submit: label });
  if (!values) return null;
  const targets = [to ?? String(values.to)];
  return trade(game, { type: "give", fighter: giver.uuid, targets, item: item?.id ?? "", ...lotIn(values) });
}

/** How much of a pile of the bag, or with a blank `item` of the purse. */
async function askLot(game: GameId, item: string, label: string): Promise<ReturnType<typeof lotIn> | null> {
  const bag = loadBag(game);
  const pile = pileOf(bag, item);
  const held = item ? (pile?.quantity ?? 0) : moneyOf(bag);
  if (held === 0) {
    reported(null, refuseFirmly(item ? "takenAlready" : "noMoney"));
    return null;
  }
  const fields = [item ? quantityField(held) : moneyField(game, held)];
  const intro = pile?.name ?? t(`Bag.purse.${game}`);
  const values = await askIfAny({ title: label, intro, fields: item && held === 1 ? [] : fields, submit: label });
  return values && lotIn(values);
}

export async function takeFromBag(taker: Actor.Implementation, item: string): Asked {
  const game = gameOf(taker);
  const lot = await askLot(game, item, t("Trade.take"));
  return lot && trade(game, { type: "take", fighter: taker.uuid, item, ...lot });
}

export async function discard(game: GameId, item: string): Asked {
  const lot = await askLot(game, item, t("Trade.discard"));
  return lot && trade(game, { type: "stash", removes: true, item, ...lot });
}

const SHARER = "sharer/";

/** `by` is who does it. A GM may do it as nobody. */
export async function splitPurse(game: GameId, by: Actor.Implementation | undefined): Asked {
  const held = moneyOf(loadBag(game));
  if (held === 0) return reported(null, refuseFirmly("noMoney"));
  const party = shownPartyOf(game);
  const ticks = party.map(({ uuid, name }) => field(t, SHARER + uuid, true, { label: name }));
  const label = t("Trade.split");
  const values = await askForm({
    title: label,
    intro: t("Trade.splitHint"),
    fields: [moneyField(game, held, held), ...ticks],
    submit: label,
  });
  if (!values) return null;
  const targets = ticked(values, SHARER);
  return trade(game, { type: "split", fighter: by?.uuid, targets, money: Number(values.money) });
}

/** The GM's. The item stays where it is. */
export async function stashCopy(game: GameId, item: Item.Implementation): Asked {
  const goods = goodsFor(game, item);
  return goods && trade(game, { type: "stash", goods });
}

/** The GM's: an item from a list or by its name, money, or both. */
export async function askToStash(game: GameId): Asked {
  const shelves = await shelvesOf(game);
  const choices = [{ value: "", label: t("Common.none") }, ...choicesOn(shelves)];
  const fields = [
    field(t, "item", "", { choices, label: t("WrapUp.addItem") }),
    field(t, "loot", "", { placeholder: t("WrapUp.lootExample") }),
    field(t, "quantity", 1, { min: 1, label: t("Trade.quantity") }),
    field(t, "money", 0, { min: 0, max: MAX_MONEY, optional: true, label: t(`Trade.money.${game}`) }),
  ];
  const objection = async ({ item, loot }: Values): Promise<string | null> =>
    item && loot ? t("Trade.oneThing") : null;
  const values = await askForm({ title: t("Bag.add"), fields, submit: t("Trade.putIn") }, { objection });
  if (!values) return null;
  const item = itemOn(shelves, values.item);
  const named = values.loot ? plainBelonging(game, String(values.loot)) : undefined;
  const goods = item ? goodsFor(game, item) : named;
  return goods === null ? null : trade(game, { type: "stash", goods, ...lotIn(values) });
}

/** Of several `buyers`, the form asks who. */
export async function buy(item: Item.Implementation, buyers: readonly Actor.Implementation[]): Asked {
  const game = gameOf(item);
  const [first, second] = buyers;
  const [goods, price] = [goodsFor(game, item), priceOf(item)];
  if (!first) return reported(null, refuseFirmly("noBuyer"));
  if (!goods) return null;
  const holding = (name: string, held: number): string => t("Trade.holding", { name, held });
  const choices = buyers.map((each) => ({ value: each.uuid, label: holding(each.name, moneyHeldBy(each)) }));
  const payers = [
    { value: "own", label: second ? t("Trade.ownMoney") : holding(t("Trade.ownMoney"), moneyHeldBy(first)) },
    { value: BAG, label: holding(t("Trade.partyPurse"), moneyOf(loadBag(game))) },
  ];
  const fields = [
    ...(second ? [field(t, "buyer", first.uuid, { choices, label: t("Trade.buyer") })] : []),
    field(t, "quantity", 1, { min: 1, label: t("Trade.quantity") }),
    field(t, "payer", "own", { choices: payers, label: t("Trade.payer") }),
  ];
  const intro = t("Trade.ware", { name: item.name, price: t(`Sheet.price.${game}`, { price }) });
  const values = await askForm({ title: t("Trade.buy"), intro, fields, submit: t("Trade.buy") });
  if (!values) return null;
  const [fighter, fromPurse] = [String(values.buyer ?? first.uuid), values.payer === BAG];
  return trade(game, { type: "buy", fighter, goods, price, quantity: Number(values.quantity), fromPurse });
}
