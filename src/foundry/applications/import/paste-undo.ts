// Notes what a paste into an actor changes, and takes it back.
import {
  type Paste,
  pasteBetween,
  pastesText,
  readPastes,
  type ActorSnapshot,
  undoPreview,
  type UndoPreview,
  undoWrites,
} from "../../../exchange/paste-undo";
import { notify, SYSTEM, t } from "../../core/system";
import { AS_GIVEN } from "../../models/maxima";
import { gameOf } from "../../models/subtypes";
import { paletteOf } from "../palette/sheet";
import { askYes } from "../shared/dialogs";
import { template } from "../shared/templates";

const PASTE_UNDO = template<UndoPreview>("import/paste-undo");

const storedPastes = (actor: Actor.Implementation): unknown => actor.getFlag(SYSTEM, "pastes");

function snapshotOf(actor: Actor.Implementation): ActorSnapshot {
  const { name, system } = actor.toObject();
  const items = actor.items.map((item) => ({
    id: item.id ?? "",
    name: item.name,
    type: item.type,
    img: item.img ?? "",
    system: item.toObject().system,
  }));
  return { name, system, items, palette: paletteOf(actor) };
}

/** Notes on the actor what `paste` changes, even if it fails halfway. */
export async function undoably(actor: Actor.Implementation, paste: () => Promise<void>): Promise<void> {
  const before = snapshotOf(actor);
  try {
    await paste();
  } finally {
    const done = pasteBetween(gameOf(actor), before, snapshotOf(actor));
    const earlier = readPastes(storedPastes(actor)) ?? [];
    if (done) await actor.setFlag(SYSTEM, "pastes", pastesText([...earlier, done]));
  }
}

async function confirmUndo(preview: UndoPreview): Promise<boolean> {
  const content = await PASTE_UNDO.render(preview);
  return askYes(t("Import.undo.title"), content, t("Card.undo"), { width: 460 });
}

/** The paste is forgotten in the last write, so one that is refused on the way can be undone again. */
async function takeBack(actor: Actor.Implementation, paste: Paste, earlier: readonly Paste[]): Promise<boolean> {
  const { itemUpdates, itemDeletions } = undoWrites(paste, snapshotOf(actor));
  if (itemDeletions.length > 0) await actor.deleteEmbeddedDocuments("Item", itemDeletions);
  if (itemUpdates.length > 0) await actor.updateEmbeddedDocuments("Item", itemUpdates as Item.UpdateData[]);
  const { name, palette, system, ...left } = undoWrites(paste, snapshotOf(actor));
  if (left.itemDeletions.length > 0 || left.itemUpdates.length > 0) return false;
  const flags = { [SYSTEM]: { pastes: pastesText(earlier), ...(palette && { palette }) } };
  return Boolean(await actor.update({ ...(name && { name }), system, flags }, { diff: true, ...AS_GIVEN }));
}

/** Takes the latest paste back, after saying what that changes. If that is no longer so by then, it asks again. */
export async function undoPaste(actor: Actor.Implementation): Promise<void> {
  const stored = storedPastes(actor);
  const pastes = readPastes(stored);
  if (!pastes) return notify("warn", t("Import.undo.damaged"));
  const paste = pastes.at(-1);
  if (!paste) return;
  const preview = (): UndoPreview => undoPreview(t, gameOf(actor), paste, snapshotOf(actor));
  let shown: UndoPreview;
  do {
    shown = preview();
    if (!(await confirmUndo(shown))) return;
    if (storedPastes(actor) !== stored) return notify("warn", t("Import.undo.overtaken"));
  } while (JSON.stringify(preview()) !== JSON.stringify(shown));
  if (await takeBack(actor, paste, pastes.slice(0, -1))) notify("info", t("Import.undo.done"));
  else notify("warn", t("Import.undo.refused"));
}
