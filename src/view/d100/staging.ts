// What is particular to the show of the d100 game.
import { type D100Action, usesWeapon } from "../../rules/d100/actions";
import { isMelee } from "../../rules/d100/activities/attack";
import { type D100Fighter, weaponOf } from "../../rules/d100/state";
import type { Staging } from "../battlefield/beats/staging";

export const d100Staging: Staging<D100Fighter, D100Action> = {
  isRanged(fighter, action) {
    if (action.type !== "act" || !usesWeapon(action)) return false;
    const weapon = weaponOf(fighter, action.item);
    return weapon !== undefined && !isMelee(weapon, action.activity);
  },
  hasFled: () => false,
};
