// The inputs for a figure and for a backdrop, which the sheets and the battlefield's windows share.
import type { FigureLook } from "../../../view/battlefield/look";
import type { FieldView } from "../../../view/forms";
import { t } from "../../core/system";
import { isDisguised, storedFigure } from "../../store/appearance";
import { backdropPath, OUR_BACKDROPS, shownBackdrop } from "../../store/backdrops";
import { figureOf } from "../../store/figures";
import { pickPicture } from "../shared/pick-picture";
import type { SheetDocument } from "./core-sheet";
import { inputViews } from "./input-views";
import { saveValue } from "./writes";

export interface FigureForm {
  /** As the battlefield shows it. */
  look: FigureLook;
  /** The figure's own picture. Blank while the portrait stands for it. */
  own: string;
  isDisguised: boolean;
  inputs: FieldView[];
}

export function figureForm(actor: Actor.Implementation): FigureForm {
  return {
    look: figureOf(actor),
    own: storedFigure(actor).img,
    isDisguised: isDisguised(actor),
    inputs: inputViews(actor, ["figure.size", "figure.mirrored"]),
  };
}

export interface BackdropChoices {
  ours: { path: string; label: string; isChosen: boolean }[];
  /** The GM's own picture. Blank while one of ours is chosen. */
  own: string;
}

export function backdropChoices(stored: string | undefined): BackdropChoices {
  const shown = shownBackdrop(stored);
  const ours = OUR_BACKDROPS.map((name) => {
    const path = backdropPath(name);
    return { path, label: t(`Backdrop.ours.${name}`), isChosen: path === shown };
  });
  return { ours, own: ours.some(({ isChosen }) => isChosen) ? "" : shown };
}

/** A button either names a picture, as `data-path`, or lets the user look for one, starting at `data-browse`. */
export function choosePicture(
  { path, browse = "" }: DOMStringMap,
  take: (path: string) => Promise<unknown>,
): Promise<unknown> {
  return path === undefined ? pickPicture(browse, take) : take(path);
}

/** As an actor's figure, or as the backdrop of a saved encounter. */
export function savePicture(document: SheetDocument, button: DOMStringMap): Promise<unknown> {
  const field = document instanceof Actor ? "figure.img" : "backdrop";
  return choosePicture(button, (path) => saveValue(document, field, path));
}
