// Writes what was imported, as new actors or into one that exists.
import type { ActorData } from "../../../exchange/actors";
import type { ImportedActor } from "../../../exchange/imported-actors";
import { type PasteTarget, planPaste } from "../../../exchange/paste";
import { withValues } from "../../../exchange/system-data";
import { notify, SYSTEM, t } from "../../core/system";
import { AS_GIVEN } from "../../models/maxima";
import { isCharacterType } from "../../models/subtypes";
import { sheetOf } from "../palette/sheet";
import { undoably } from "./paste-undo";

const BATCH = 50;

/**
 * In batches, so that a long list shows its progress and no message to the server is huge. Core would draw the whole
 * directory again for each, so only the last asks for that.
 */
export async function createActors(actors: readonly ActorData[], onMade: (count: number) => void): Promise<void> {
  let isListed = true;
  try {
    for (let start = 0; start < actors.length; start += BATCH) {
      const render = start + BATCH >= actors.length;
      const batch = actors.slice(start, start + BATCH) as Actor.CreateData[];
      const made = await Actor.implementation.createDocuments(batch, { render });
      if (made.length > 0) isListed = render;
      onMade(made.length);
    }
  } finally {
    // The last batch has been refused, or was never reached.
    if (!isListed) void ui.actors?.render();
  }
}

export function pasteTargetOf(actor: Actor.Implementation): PasteTarget<Item.Implementation> {
  const role = isCharacterType(actor.type) ? "character" : "monster";
  return { ...sheetOf(actor), role, stored: actor.toObject().system };
}

export async function pasteInto(actor: Actor.Implementation, imported: ImportedActor): Promise<void> {
  const { name, values, palette, items } = planPaste(t, imported, pasteTargetOf(actor));
  const update = { name, system: withValues({}, values), flags: palette ? { [SYSTEM]: { palette } } : {} };
  const updates = items.flatMap(({ pasted, old }) =>
    old ? { _id: old.id, system: withValues({}, pasted.given) } : [],
  );
  const additions = items.flatMap(({ pasted: { given, ...item }, old }) => (old ? [] : item));
  await undoably(actor, async () => {
    // Without `diff`, an update that changes nothing would look like one that was refused.
    const updated = await actor.update(update, { diff: false, ...AS_GIVEN });
    if (!updated) return notify("warn", t("Import.refused", { name: actor.name }));
    if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates as Item.UpdateData[]);
    if (additions.length > 0) await actor.createEmbeddedDocuments("Item", additions as Item.CreateData[]);
    notify("info", t("Import.pasted", { undo: t("Import.undo.title") }));
  });
}
