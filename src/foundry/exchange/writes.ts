import { type ActorData, actorUpdate, itemsOf, type Role } from "../../exchange/actors";
import type { Draft } from "../../exchange/drafts";
import type { GameId } from "../../rules/common/fight";
import { notify, t } from "../system";
import { undoably } from "./paste-undo";

const BATCH = 50;

/** In batches, so that a long list shows its progress and no message to the server is huge. */
export async function createActors(actors: readonly ActorData[], onMade: (count: number) => void): Promise<void> {
  for (let start = 0; start < actors.length; start += BATCH) {
    const made = await Actor.implementation.createDocuments(actors.slice(start, start + BATCH) as Actor.CreateData[]);
    onMade(made.length);
  }
}

/** An item with the same type and name is updated, so pasting twice doubles nothing. None is deleted. */
export async function pasteInto(actor: Actor.Implementation, draft: Draft, game: GameId, role: Role): Promise<void> {
  const spare = [...actor.items];
  const updates: object[] = [];
  const additions: object[] = [];
  for (const { given, ...item } of itemsOf(t, draft)) {
    const index = spare.findIndex(({ type, name }) => type === item.type && name === item.name);
    if (index < 0) additions.push(item);
    else updates.push({ _id: spare.splice(index, 1)[0]?.id, system: given });
  }
  const update = actorUpdate(draft, game, role, actor.toObject().system);
  await undoably(actor, async () => {
    // Without `diff`, an update that changes nothing would look like one that was refused.
    if (!(await actor.update(update, { diff: false })))
      return notify("warn", t("Import.refused", { name: actor.name }));
    if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates as Item.UpdateData[]);
    if (additions.length > 0) await actor.createEmbeddedDocuments("Item", additions as Item.CreateData[]);
    notify("info", t("Import.pasted", { undo: t("Import.undo.title") }));
  });
}
