// What is particular to the show of the d6 game.
import type { D6Action } from "../../rules/d6/actions";
import { profileOf } from "../../rules/d6/profile";
import { attackOf, type D6Fighter } from "../../rules/d6/state";
import type { Staging } from "../battlefield/beats/staging";

export const d6Staging: Staging<D6Fighter, D6Action> = {
  isRanged(fighter, action) {
    if (action.type !== "attack" || !attackOf(fighter, action.item)) return false;
    return profileOf(fighter, action).lead.range !== "melee";
  },
  hasFled: ({ combatant }) => combatant.fled,
};
