// What the sheets' buttons for loot do, and an item that is dropped on an actor's sheet.
import { MAX_NUMBER } from "../../../rules/common/schemas";
import { field } from "../../../view/forms";
import { t } from "../../core/system";
import { gameOf, gameOfType } from "../../models/subtypes";
import { carriedBy, goodsOf, quantityOf } from "../../store/goods";
import { askForm } from "../shared/dialogs";
import { addRow, edit } from "../sheets/writes";
import { choicesOn, goodsFor, itemOn, shelvesOf } from "./catalogue";
import { isHandedOver, trades } from "./portable";
import { buy, handOver } from "./trades";
import { tradersOf } from "./trading-window";

export { openBag } from "./bag";
export { openShop } from "./shop";
export { handOver };

export const buyFromSheet = (item: Item.Implementation): Promise<unknown> => buy(item, tradersOf(gameOf(item)));

async function listAsDrop(monster: Actor.Implementation, item: Item.Implementation): Promise<void> {
  if (goodsFor(gameOf(monster), item)) await addRow(monster, "drops", { uuid: item.uuid, name: item.name });
}

export async function pickDrop(monster: Actor.Implementation): Promise<void> {
  const shelves = await shelvesOf(gameOf(monster));
  const choices = choicesOn(shelves);
  const fields = [field(t, "item", choices[0]?.value ?? "", { choices, label: t("Spoils.pick") })];
  const values = await askForm({ title: t("Spoils.title"), intro: monster.name, fields, submit: t("WrapUp.add") });
  const item = itemOn(shelves, values?.item);
  if (item) await listAsDrop(monster, item);
}

/** False if the actor has none like it. */
async function addToItsLike(actor: Actor.Implementation, item: Item.Implementation): Promise<boolean> {
  const { isCounted, likeness } = goodsOf(item);
  const pile = isCounted && carriedBy(actor).find((each) => goodsOf(each).likeness === likeness);
  if (!pile) return false;
  const quantity = (): number => Math.min(MAX_NUMBER, quantityOf(pile) + quantityOf(item));
  await edit(pile, () => pile.update({ system: { quantity: quantity() } }));
  return true;
}

/** False if core is to do as it usually does, and copy it. */
export async function receiveDrop(
  actor: Actor.Implementation,
  item: Item.Implementation,
  isOnSpoils: boolean,
): Promise<boolean> {
  const game = gameOfType(actor.type);
  if (!game || gameOfType(item.type) !== game) return false;
  if (isOnSpoils) await listAsDrop(actor, item);
  else if (trades(actor) && isHandedOver(item, game)) await handOver(item.parent, item, actor.uuid);
  else return addToItsLike(actor, item);
  return true;
}
