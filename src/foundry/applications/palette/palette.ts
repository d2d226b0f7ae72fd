// An actor's chat palette on its sheet: the lines, their editor, and the actor copied for another tool.
import { pieceJson } from "../../../exchange/export";
import { type Palette, readPalette } from "../../../exchange/palette";
import { problemText } from "../../../exchange/problems";
import { notify, SYSTEM, t, world } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { looseFight } from "../../store/fights";
import { itemsInUse } from "../../store/forms";
import { askText } from "../shared/dialogs";
import { template } from "../shared/templates";
import { paletteOf } from "./roll";

export interface PaletteContext {
  rollable: { line: string; text: string; comment: string }[];
  unrollable: { line: string; why: string }[];
}

const EDITOR = template<Palette>("palette/editor");

export function paletteContext(actor: Actor.Implementation): PaletteContext {
  const { rollable, unrollable } = readPalette(paletteOf(actor), gameOf(actor), actor.system);
  return { rollable, unrollable: unrollable.map(({ line, problem }) => ({ line, why: problemText(t, problem) })) };
}

/** Outside its encounter, so that no passing modifier is written into the piece. */
export async function copyPiece(actor: Actor.Implementation): Promise<void> {
  const fight = looseFight(gameOf(actor), [actor]);
  const [fighter] = fight.fighters;
  if (!fighter) return;
  const { name, type, system } = actor;
  const items = itemsInUse(actor);
  const exported = { name, type, system, items, palette: paletteOf(actor) };
  await world().clipboard.copyPlainText(pieceJson(t, exported, fight, { ...fighter, statuses: {} }));
  notify("info", t("Palette.copied"));
}

export async function editPalette(actor: Actor.Implementation): Promise<void> {
  const content = await EDITOR.render(paletteOf(actor));
  const text = await askText(t("Palette.title"), content, { width: 460 });
  if (text !== null) await actor.setFlag(SYSTEM, "palette", { ...paletteOf(actor), text });
}
