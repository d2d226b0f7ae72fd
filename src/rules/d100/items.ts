// The items of the d100 game. Each field is declared here and nowhere else: see common/fields.ts.
import { checkbox, elementList, healingAmount, NOT_NEGATIVE, oneOf, whole, wholeOrBlank } from "../common/fields";
import { MAX_DICE } from "../common/fight";
import { CONDITION_FIELDS, GOODS_FIELDS, type GoodsField, type ItemOf } from "../common/shared-fields";
import { TALENT_FIELDS } from "../common/talents";
import { TRIGGERS } from "../common/trigger-fields";
import { STATS } from "./character";

export const WEAPON_KINDS = ["melee", "throwable", "thrown", "missile"] as const;

export const SCHOOLS = ["holy", "spirit", "ancient"] as const;

export const SPELL_REACHES = ["self", "touch", "far"] as const;

export const SPELL_EFFECTS = ["none", "damage", "healing"] as const;

export const RESIST_RESULTS = ["negate", "half", "noCritical"] as const;

const CRITICAL = { min: 2, max: 10 };
const CAP = { min: 0, max: 10 };

export const WEAPON_FIELDS = {
  kind: oneOf("Choice.kind", WEAPON_KINDS),
  hit: whole(),
  power: whole(),
  critical: wholeOrBlank("critical", 10, CRITICAL),
  /** Before any reduction; null means no required strength. */
  weight: wholeOrBlank("weight"),
  reduction: whole(),
  cap: wholeOrBlank("cap", null, CAP),
  range: whole(20, NOT_NEGATIVE),
  aquatic: checkbox(),
  elements: elementList(),
  ...CONDITION_FIELDS,
  ...TRIGGERS,
};

export type Weapon = ItemOf<typeof WEAPON_FIELDS>;

export const ARMOUR_FIELDS = {
  worn: checkbox(true),
  shield: checkbox(),
  defence: whole(),
  evasion: whole(),
  hit: whole(),
  magic: whole(),
  resistance: whole(),
  weight: wholeOrBlank("weight"),
  reduction: whole(),
};

/** The rules are handed only what is worn, and no action names a piece. */
export type Armour = Omit<ItemOf<typeof ARMOUR_FIELDS>, "worn" | "id" | "img">;

export const SPELL_FIELDS = {
  school: oneOf("Choice.school", SCHOOLS),
  cost: whole(1, NOT_NEGATIVE),
  reach: oneOf("Choice.reach", SPELL_REACHES, "far"),
  range: whole(20, NOT_NEGATIVE),
  area: checkbox(),
  sight: checkbox(true),
  effect: oneOf("Choice.effect", SPELL_EFFECTS, "damage"),
  digits: whole(1, { min: 0, max: MAX_DICE }),
  bonus: whole(),
  critical: wholeOrBlank("critical", null, CRITICAL),
  cap: whole(10, CAP),
  armour: checkbox(),
  resisted: oneOf("Choice.resisted", RESIST_RESULTS),
  elements: elementList(),
  ...CONDITION_FIELDS,
  ...TRIGGERS,
};

export type Spell = ItemOf<typeof SPELL_FIELDS>;

export const CONSUMABLE_FIELDS = {
  ...GOODS_FIELDS,
  hp: whole(5, NOT_NEGATIVE),
  /** What it heals instead of `hp`. */
  healing: healingAmount(),
  mp: whole(0, NOT_NEGATIVE),
  ...CONDITION_FIELDS,
  ...TRIGGERS,
};

export type Consumable = Omit<ItemOf<typeof CONSUMABLE_FIELDS>, GoodsField>;

export const D100_TALENT_FIELDS = {
  ...TALENT_FIELDS,
  reach: oneOf("Choice.talentReach", ["self", "melee", "touch", "far"], "far"),
  range: whole(20, NOT_NEGATIVE),
  spread: oneOf("Choice.spread", ["one", "rank", "area"]),
  /** 命中 against 回避, 魔術 against 抵抗, or a plain check of `stat`. */
  roll: oneOf("Choice.talentRoll", ["none", "hit", "magic", "check"]),
  stat: oneOf("Part", STATS),
  /** Added to the roll. */
  bonus: whole(),
};

export type D100Talent = ItemOf<typeof D100_TALENT_FIELDS>;
