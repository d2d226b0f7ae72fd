// The items that the GM can hand out at a wrap-up, and those that were picked, as the action lists them.
import type { GameId } from "../../../rules/common/games";
import type { CommonActionOf } from "../../../rules/common/schemas";
import { textIn, type Values } from "../../../view/forms";
import { REWARD_SLOTS } from "../../../view/party/wrap-up";
import { contentLanguage, SYSTEM, t, world } from "../../core/system";
import { SUBTYPES } from "../../models/games";
import { GAME_SCREENS } from "../games";

type Reward = CommonActionOf<"wrapUp">["items"][number];

export interface RewardOnOffer {
  item: Item.Implementation;
  label: string;
}

function byType(items: Item.Implementation[], game: GameId): RewardOnOffer[] {
  return GAME_SCREENS[game].rewardTypes.flatMap((type) => {
    const ofType = items.filter((item) => item.type === type).sort((a, b) => a.sort - b.sort);
    const label = t(`Section.${type}`);
    return ofType.map((item) => ({ item, label: t("Card.titled", { label, name: item.name }) }));
  });
}

/** The world's own items, then those of our compendiums. */
export async function rewardsOnOffer(game: GameId): Promise<RewardOnOffer[]> {
  const { items, packs } = world();
  const pack = packs.get(`${SYSTEM}.${game}-items-${contentLanguage()}`);
  const packed = ((await pack?.getDocuments()) ?? []) as Item.Implementation[];
  return [...byType(items.contents, game), ...byType(packed, game)];
}

/** Where each character keeps such things already. */
function pilesOf(actors: Actor.Implementation[], name: string, type: string): Reward["piles"] {
  return actors.flatMap(({ uuid, items }) => {
    const pile = items.find((each) => each.type === type && each.name === name);
    return pile?.id ? { who: uuid, item: pile.id } : [];
  });
}

function rewardsOf(item: Item.Implementation, quantity: number, actors: Actor.Implementation[]): Reward[] {
  const { uuid, name, type } = item;
  const piles = pilesOf(actors, name, type);
  const reward = (count: number): Reward => ({ id: foundry.utils.randomID(), uuid, name, quantity: count, piles });
  // Two potions are one item, and two swords are two.
  return "quantity" in item.system ? [reward(quantity)] : Array.from({ length: quantity }, () => reward(1));
}

/** What was entered in the wrap-up form. */
export function rewardsIn(
  values: Values,
  onOffer: RewardOnOffer[],
  game: GameId,
  actors: Actor.Implementation[],
): Reward[] {
  const picked = REWARD_SLOTS.flatMap((slot) => {
    const item = onOffer.find((each) => each.item.uuid === values[`item${slot}`])?.item;
    return item ? rewardsOf(item, Number(values[`quantity${slot}`]), actors) : [];
  });
  const name = textIn(values, "loot");
  if (!name) return picked;
  const piles = pilesOf(actors, name, SUBTYPES[game].belonging);
  return [...picked, { id: foundry.utils.randomID(), uuid: "", name, quantity: 1, piles }];
}
