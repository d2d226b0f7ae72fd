import { refuseFirmly, type Reply, WORLD } from "../../referee/requests";
import { type GameId, isRunning } from "../../rules/common/fight";
import type { Form, Values } from "../../view/forms";
import { amountFields } from "../../view/gm-offers";
import { callForm, callOf, GIFT_SLOTS, type Member, wrapUpForm } from "../../view/party";
import { listOf } from "../../view/viewer";
import { contentLanguage, notify, SYSTEM, t, world } from "../system";
import { looseFight, placeOf } from "../table/fights";
import { act, actOnActors, reported, today } from "../table/requests";
import { askForm } from "./dialogs";

type Actors = Actor.Implementation[];

export const membersOf = (actors: Actors): Member[] => actors.flatMap((actor) => placeOf(actor) ?? []);

const ask = (actors: Actors, form: Form): Promise<Values | null> =>
  askForm({
    ...form,
    intro: listOf(
      t,
      actors.map(({ name }) => name),
    ),
  });

/** Outside every encounter, so that it is one card wherever the characters are, and holds up no fight. */
const actInWorld = (game: GameId, actors: Actors, input: object): Promise<Reply> =>
  act({ place: WORLD, fight: looseFight(game, actors) }, { ...input, targets: actors.map(({ uuid }) => uuid) });

export async function call(game: GameId, actors: Actors): Promise<Reply | null> {
  const values = await ask(actors, callForm(game, membersOf(actors), t));
  const input = values && callOf(membersOf(actors), values, t);
  if (typeof input !== "string") return input && actInWorld(game, actors, input);
  notify("warn", input);
  return null;
}

export async function changeHp(type: "damage" | "heal", game: GameId, actors: Actors): Promise<Reply | null> {
  const values = await ask(actors, { title: t(`Tool.${type}`), fields: amountFields(t, game, type) });
  return values && actOnActors(actors, { type, ...values });
}

/** The usual rewards first. */
const GIFT_KINDS = ["Consumable", "Remedy", "Belonging", "Armour", "Weapon", "Attack", "Spell"];

/** The world's own items, then those of our compendiums, each by kind. */
async function giftsFor(game: GameId): Promise<Item.Implementation[]> {
  const { items, packs } = world();
  const packed = (await packs.get(`${SYSTEM}.${game}-items-${contentLanguage()}`)?.getDocuments()) ?? [];
  return [items.contents, packed as Item.Implementation[]].flatMap((list) =>
    GIFT_KINDS.flatMap((kind) => list.filter(({ type }) => type === game + kind).sort((a, b) => a.sort - b.sort)),
  );
}

/** Where each character keeps such things already. */
const pilesOf = (actors: Actors, { name, type }: { name: unknown; type: string }): object[] =>
  actors.flatMap(({ uuid, items }) => {
    const pile = items.find((each) => each.type === type && each.name === name);
    return pile ? { who: uuid, item: pile.id } : [];
  });

export async function wrapUp(game: GameId, actors: Actors): Promise<Reply | null> {
  if (membersOf(actors).some(({ fight }) => isRunning(fight))) return reported(null, refuseFirmly("notInAFight"));
  const gifts = await giftsFor(game);
  const choices = gifts.map(({ uuid, name, type }) => ({
    value: uuid,
    label: t("Card.titled", { label: t(`Section.${type}`), name }),
  }));
  const values = await ask(actors, wrapUpForm(game, choices, today(), t));
  if (!values) return null;
  const picked = GIFT_SLOTS.flatMap((n) => {
    const item = gifts.find(({ uuid }) => uuid === values[`item${n}`]);
    if (!item) return [];
    const gift = {
      uuid: item.uuid,
      name: item.name,
      quantity: Number(values[`quantity${n}`]),
      piles: pilesOf(actors, item),
    };
    // Two swords are two items.
    return "quantity" in item.system ? [gift] : Array.from({ length: gift.quantity }, () => ({ ...gift, quantity: 1 }));
  });
  const loot = values.loot
    ? [{ name: values.loot, quantity: 1, piles: pilesOf(actors, { name: values.loot, type: `${game}Belonging` }) }]
    : [];
  const items = [...picked, ...loot].map((gift) => ({ ...gift, id: foundry.utils.randomID() }));
  return actInWorld(game, actors, { ...values, type: "wrapUp", items });
}
