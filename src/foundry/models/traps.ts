// A trap of either game: an Item that holds a called roll, and triggers for those who fail it.
import { GAMES } from "../../rules/common/games";
import type { Trap } from "../../rules/common/trap-fields";
import { ITEM_MODELS, SUBTYPES } from "./games";

export function savedTrap(system: unknown): Trap | null {
  for (const game of GAMES) {
    if (system instanceof ITEM_MODELS[SUBTYPES[game].trap]) return system;
  }
  return null;
}
