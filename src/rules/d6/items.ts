// The items of the d6 game. Each field is declared here and nowhere else: see common/fields.ts.
import { elementList, healingAmount, NOT_NEGATIVE, oneOf, statusOrNone, whole } from "../common/fields";
import { MAX_DICE } from "../common/fight";
import { CONDITION_FIELDS, GOODS_FIELDS, type GoodsField, type ItemOf } from "../common/shared-fields";
import { TALENT_FIELDS } from "../common/talents";
import { TRIGGERS } from "../common/trigger-fields";
import { SKILL_IDS } from "./actor-fields";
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
  elements: elementList(),
  ...CONDITION_FIELDS,
  ...TRIGGERS,
};

/** The rules find the level in `fighter.levels`, where it can grow, and get the elements as a list. */
export type Attack = Omit<ItemOf<typeof ATTACK_FIELDS>, "level" | "elements"> & { elements: string[] };

export const REMEDY_FIELDS = {
  level: whole(1, LEVEL),
  /** What it heals instead of its level's amount. */
  healing: healingAmount(),
  ...GOODS_FIELDS,
  /** A status that it takes away. */
  cures: statusOrNone(),
  /** A status that it gives, and for how long. */
  status: statusOrNone(),
  rounds: whole(0, NOT_NEGATIVE),
  ...TRIGGERS,
};

export type Remedy = Omit<ItemOf<typeof REMEDY_FIELDS>, GoodsField>;

export const D6_TALENT_FIELDS = {
  ...TALENT_FIELDS,
  range: oneOf("Choice.range", ["self", ...RANGES], "ranged"),
  /** The skill that it rolls, if any. */
  skill: oneOf("Skill", ["", ...SKILL_IDS]),
};

export type D6Talent = ItemOf<typeof D6_TALENT_FIELDS>;
