// The figure of a fighter in an encounter.
import type { Fighter } from "../../rules/common/fight";
import type { FigureLook } from "../../view/battlefield/look";
import { publicImage } from "./appearance";
import { monsterAt } from "./bestiary";
import { figureOf } from "./figures";

/** A picture that the GM has given to the combatant itself is all that players are to see of it. */
export function lookIn(combat: Combat.Implementation, { id, uuid, img }: Fighter): FigureLook {
  // One who is being summoned has no combatant yet.
  const actor = combat.combatants.get(id)?.actor ?? monsterAt(uuid);
  return actor && img === publicImage(actor) ? figureOf(actor) : { img, size: "medium", mirrored: false };
}
