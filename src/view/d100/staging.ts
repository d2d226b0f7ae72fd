// What is particular to the show of the d100 game.
import { triggersHarm } from "../../rules/common/intent";
import { type D100Action, usesWeapon } from "../../rules/d100/actions";
import { isMelee } from "../../rules/d100/activities/attack";
import { type D100Fighter, talentOf, weaponOf } from "../../rules/d100/state";
import type { Staging } from "../battlefield/beats/staging";

export const d100Staging: Staging<D100Fighter, D100Action> = {
  isRanged(fighter, action) {
    if (action.type !== "act" || !usesWeapon(action)) return false;
    const weapon = weaponOf(fighter, action.item);
    return weapon !== undefined && !isMelee(weapon, action.activity);
  },
  talentMotion(fighter, action) {
    const talent = action.type === "act" ? talentOf(fighter, action.item) : undefined;
    if (!talent) return null;
    if (talent.roll === "magic") return "spell";
    if (!triggersHarm(fighter, talent.id)) return "aid";
    if (talent.reach === "melee" || talent.reach === "touch") return "lunge";
    return talent.roll === "hit" ? "shot" : "spell";
  },
  hasFled: () => false,
};
