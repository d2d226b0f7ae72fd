import type { Change } from "../../referee/changes";
import type { Gift } from "../../rules/common/evening";
import { readGrowth } from "../../rules/common/growth";
import { gameOfType } from "../models/base";

const giftsIn = (line: unknown): Gift[] => readGrowth(line)?.items ?? [];

/** A gift without a source is a plain belonging. */
async function sourceOf(actor: Actor.Implementation, { id, uuid, name, quantity }: Gift): Promise<object> {
  const sort = Math.max(0, ...actor.items.map((each) => each.sort)) + 1000;
  const item: unknown = uuid ? await fromUuid(uuid) : null;
  if (!(item instanceof Item))
    return { _id: id, name, type: `${gameOfType(actor.type)}Belonging`, sort, system: { quantity } };
  const { type, img, system } = item.toObject();
  return { _id: id, name, type, img, sort, system: "quantity" in system ? { ...system, quantity } : system };
}

/** Brings the items of a history line, or takes them away with it. Doing it twice does no harm. */
export async function writeGifts(actor: Actor.Implementation, { before, after }: Change): Promise<void> {
  const taken = giftsIn(before).flatMap(({ id }) => (actor.items.has(id) ? id : []));
  if (taken.length > 0) await actor.deleteEmbeddedDocuments("Item", taken);
  const due = giftsIn(after).filter(({ id }) => id && !actor.items.has(id));
  const sources = await Promise.all(due.map((gift) => sourceOf(actor, gift)));
  if (due.length > 0) await actor.createEmbeddedDocuments("Item", sources as Item.CreateData[], { keepId: true });
}

/** Whether the actor's items are as the change of its history leaves them. */
export function hasGifts({ items }: Actor.Implementation, { before, after }: Change): boolean {
  return giftsIn(before).every(({ id }) => !items.has(id)) && giftsIn(after).every(({ id }) => !id || items.has(id));
}
