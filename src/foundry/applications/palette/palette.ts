// An actor's chat palette on its sheet: the lines, their editor, and the actor copied for another tool.
import { pieceJson } from "../../../exchange/export";
import { ourLines } from "../../../exchange/our-lines";
import type { Palette } from "../../../exchange/palette";
import { readPalette } from "../../../exchange/palette-lines";
import { problemText } from "../../../exchange/problems";
import { notify, SYSTEM, t, world } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { looseFight } from "../../store/fights";
import { askText } from "../shared/dialogs";
import { template } from "../shared/templates";
import { paletteOf, sheetOf } from "./sheet";

export interface PaletteContext {
  rollable: { line: string; text: string; comment: string }[];
  spoken: string[];
  unrollable: { line: string; why: string }[];
}

const EDITOR = template<Palette>("palette/editor");

/** Outside its encounter, so that no passing modifier is written into them. */
function ourLinesOf(actor: Actor.Implementation): string[] {
  const fight = looseFight(gameOf(actor), [actor]);
  return fight.fighters.flatMap((fighter) => ourLines(t, fight, fighter));
}

export function paletteContext(actor: Actor.Implementation): PaletteContext {
  const sheet = sheetOf(actor);
  const { rollable, spoken, unrollable } = readPalette(sheet, sheet.palette.hasOurLines ? ourLinesOf(actor) : []);
  return {
    rollable,
    spoken,
    unrollable: unrollable.map(({ line, problem }) => ({ line, why: problemText(t, problem) })),
  };
}

export async function copyPiece(actor: Actor.Implementation): Promise<void> {
  await world().clipboard.copyPlainText(pieceJson(t, sheetOf(actor), ourLinesOf(actor)));
  notify("info", t("Palette.copied"));
}

export async function editPalette(actor: Actor.Implementation): Promise<void> {
  const content = await EDITOR.render(paletteOf(actor));
  const text = await askText(t("Palette.title"), content, { width: 460 });
  if (text !== null) await actor.setFlag(SYSTEM, "palette", { ...paletteOf(actor), text });
}
