// Writes what was imported, as new actors or into one that exists.
import { type ActorData, actorUpdate, type ItemData, itemsOf } from "../../../exchange/actors";
import type { Role } from "../../../exchange/format";
import type { ImportedActor } from "../../../exchange/imported-actors";
import type { SystemData } from "../../../exchange/system-data";
import type { GameId } from "../../../rules/common/games";
import { notify, t } from "../../core/system";
import { itemsInUse } from "../../store/forms";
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
export async function pasteInto(
  actor: Actor.Implementation,
  imported: ImportedActor,
  game: GameId,
  role: Role,
): Promise<void> {
  const spare = itemsInUse(actor);
  const updates: { _id?: string | null; system: SystemData }[] = [];
  const additions: ItemData[] = [];
  for (const { given, ...item } of itemsOf(t, imported)) {
    const index = spare.findIndex(({ type, name }) => type === item.type && name === item.name);
    if (index < 0) additions.push(item);
    else updates.push({ _id: spare.splice(index, 1)[0]?.id, system: given });
  }
  const update = actorUpdate(imported, game, role, actor.toObject().system);
  await undoably(actor, async () => {
    // Without `diff`, an update that changes nothing would look like one that was refused.
    const updated = await actor.update(update, { diff: false });
    if (!updated) return notify("warn", t("Import.refused", { name: actor.name }));
    if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates as Item.UpdateData[]);
    if (additions.length > 0) await actor.createEmbeddedDocuments("Item", additions as Item.CreateData[]);
    notify("info", t("Import.pasted", { undo: t("Import.undo.title") }));
  });
}
