// The items of the d6 game. Each field is declared here and nowhere else: see common/fields.ts.
import { freeText, NOT_NEGATIVE, oneOf, statusOrNone, whole } from "../common/fields";
import { MAX_DICE } from "../common/fight";
import { CONDITION_FIELDS, GOODS_FIELDS, type GoodsField, type ItemOf } from "../common/shared-fields";
import { ATTACK_SKILLS, STARTING_LEVELS } from "./character";
import { MAX_LEVEL } from "./dice";

export const RANGES = ["melee", "ranged", "area", "all"] as const;

const LEVEL = { min: 1, max: MAX_LEVEL };

export const ATTACK_FIELDS = {
  skill: oneOf("Skill", ATTACK_SKILLS, "weapon"),
  level: whole(STARTING_LEVELS.weapon, LEVEL),
  bonusDice: whole(1, { min: 0, max: MAX_DICE }),
  critical: whole(6, { min: 2, max: 6 }),
  range: oneOf("Choice.range", RANGES),
  elements: freeText(),
  ...CONDITION_FIELDS,
};

/** The rules find the level in `fighter.levels`, where it can grow, and get the elements as a list. */
export type Attack = Omit<ItemOf<typeof ATTACK_FIELDS>, "level" | "elements"> & { elements: string[] };

export const REMEDY_FIELDS = {
  level: whole(1, LEVEL),
  ...GOODS_FIELDS,
  /** A status that it takes away. */
  cures: statusOrNone(),
  /** A status that it gives, and for how long. */
  status: statusOrNone(),
  rounds: whole(0, NOT_NEGATIVE),
};

export type Remedy = Omit<ItemOf<typeof REMEDY_FIELDS>, GoodsField>;
