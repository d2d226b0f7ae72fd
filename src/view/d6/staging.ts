// What is particular to the show of the d6 game.
import { triggersHarm } from "../../rules/common/intent";
import type { D6Action } from "../../rules/d6/actions";
import { profileOf } from "../../rules/d6/profile";
import { attackOf, type D6Fighter, talentOf } from "../../rules/d6/state";
import type { Staging } from "../battlefield/beats/staging";

export const d6Staging: Staging<D6Fighter, D6Action> = {
  isRanged(fighter, action) {
    if (action.type !== "attack" || !attackOf(fighter, action.item)) return false;
    return profileOf(fighter, action).lead.range !== "melee";
  },
  talentMotion(fighter, action) {
    const talent = action.type === "talent" ? talentOf(fighter, action.item) : undefined;
    if (!talent) return null;
    if (talent.skill === "ability") return "spell";
    if (!triggersHarm(fighter, talent.id)) return "aid";
    if (talent.range === "melee") return "lunge";
    return talent.skill === "weapon" ? "shot" : "spell";
  },
  hasFled: ({ combatant }) => combatant.fled,
};
