// Every activity of the d100 game. One that is added to `ACTIVITY_IDS` does not compile until it is here.
import type { ActivityId } from "../actions";
import type { Activity } from "./activity";
import { weaponActivity } from "./attack";
import { itemActivity } from "./item";
import { spellActivity } from "./spell";
import { talentActivity } from "./talent";
import { guardActivity, moveActivity, otherActivity, standActivity } from "./unrolled";

export const ACTIVITIES: Record<ActivityId, Activity> = {
  attack: weaponActivity,
  throw: weaponActivity,
  spell: spellActivity,
  talent: talentActivity,
  item: itemActivity,
  guard: guardActivity,
  stand: standActivity,
  move: moveActivity,
  other: otherActivity,
};
