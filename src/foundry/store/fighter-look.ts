// The figure of a fighter in an encounter.
import type { Fighter } from "../../rules/common/fight";
import type { FigureLook } from "../../view/battlefield/look";
import { publicImage } from "./appearance";
import { figureOf } from "./figures";

/** A picture that the GM has given to the combatant itself is all that players are to see of it. */
export function lookIn(combat: Combat.Implementation, { id, img }: Fighter): FigureLook {
  const actor = combat.combatants.get(id)?.actor;
  return actor && img === publicImage(actor) ? figureOf(actor) : { img, size: "medium", mirrored: false };
}
