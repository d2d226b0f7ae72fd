// Creates and deletes the items that a line of history has brought. Only an earlier release's wrap-up has such lines.
import type { Change } from "../../referee/changes";
import type { Growth, RewardItem } from "../../rules/common/history";
import { gameOf } from "../models/subtypes";
import { SUBTYPES } from "../models/games";

const rewardsIn = (line: unknown): RewardItem[] => (line as Growth | null)?.items ?? [];

/** A reward without a source is a plain belonging. */
async function sourceOf(
  actor: Actor.Implementation,
  { id, uuid, name, quantity }: RewardItem,
): Promise<Item.CreateData> {
  const sort = Math.max(0, ...actor.items.map((each) => each.sort)) + 1000;
  const item: unknown = uuid ? await fromUuid(uuid) : null;
  if (!(item instanceof Item))
    return { _id: id, name, type: SUBTYPES[gameOf(actor)].belonging, sort, system: { quantity } };
  const { type, img, system } = item.toObject();
  return {
    _id: id,
    name,
    type,
    img,
    sort,
    system: "quantity" in system ? { ...system, quantity } : system,
  } as Item.CreateData;
}

/** Brings the items of a history line, or takes them away with it. Doing it twice does no harm. */
export async function writeRewardItems(actor: Actor.Implementation, { before, after }: Change): Promise<void> {
  const taken = rewardsIn(before).flatMap(({ id }) => (actor.items.has(id) ? id : []));
  if (taken.length > 0) await actor.deleteEmbeddedDocuments("Item", taken);
  const due = rewardsIn(after).filter(({ id }) => id && !actor.items.has(id));
  const sources = await Promise.all(due.map((reward) => sourceOf(actor, reward)));
  if (due.length > 0) await actor.createEmbeddedDocuments("Item", sources, { keepId: true });
}

/** Whether the actor's items are as the change of its history leaves them. */
export function hasRewardItems({ items }: Actor.Implementation, { before, after }: Change): boolean {
  return (
    rewardsIn(before).every(({ id }) => !items.has(id)) && rewardsIn(after).every(({ id }) => !id || items.has(id))
  );
}
