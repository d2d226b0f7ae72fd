// The figure that stands for an actor on the battlefield.
import type { FigureLook } from "../../view/battlefield/look";
import { SYSTEM } from "../core/system";
import { publicFigure, publicImage } from "./appearance";

export const OUR_ICON = new RegExp(`^/?systems/${SYSTEM}/icons/`);

/** The build makes a figure without a tile for each of our icons. */
const withoutTile = (path: string): string => path.replace(OUR_ICON, `systems/${SYSTEM}/figures/`);

/** The same for every user, the GM too. */
export function figureOf(actor: Actor.Implementation): FigureLook {
  const { img, size, mirrored } = publicFigure(actor);
  return { img: withoutTile(img || publicImage(actor)), size, mirrored };
}
