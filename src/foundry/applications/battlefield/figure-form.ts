// The group of inputs for an actor's figure, which its sheet and the figure's own window both show.
import type { FigureLook } from "../../../view/battlefield/look";
import type { FieldView } from "../../../view/forms";
import { isDisguised, storedFigure } from "../../store/appearance";
import { figureOf } from "../../store/figures";
import { pickPicture } from "../shared/pick-picture";
import { inputViews } from "../sheets/input-views";
import { saveValue } from "../sheets/writes";

export interface FigureForm {
  /** As the battlefield shows it. */
  look: FigureLook;
  hasOwnPicture: boolean;
  isDisguised: boolean;
  inputs: FieldView[];
}

export function figureForm(actor: Actor.Implementation): FigureForm {
  return {
    look: figureOf(actor),
    hasOwnPicture: storedFigure(actor).img !== "",
    isDisguised: isDisguised(actor),
    inputs: inputViews(actor, ["figure.size", "figure.mirrored"]),
  };
}

export const pickFigure = (actor: Actor.Implementation): Promise<void> =>
  pickPicture(storedFigure(actor).img, (path) => saveValue(actor, "figure.img", path));
