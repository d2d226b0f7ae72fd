// A28: the weapon that everyone has.
import { initialsOf } from "../common/fields";
import { type Weapon, WEAPON_FIELDS } from "./items";

/** It has no name, since each reader is given one in their own language. No item can have its id, which is too short. */
export const UNARMED: Weapon = {
  ...initialsOf(WEAPON_FIELDS),
  id: "unarmed",
  name: "",
  img: "",
  kind: "melee",
  power: 0,
  critical: 10,
  weight: null,
  aquatic: true,
};
