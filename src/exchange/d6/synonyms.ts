// The labels that people use for the d6 game's fields, besides the sheets' own.
import type { D6_ACTOR_FIELDS } from "../../rules/d6/actor-fields";
import type { ATTACK_FIELDS } from "../../rules/d6/items";
import type { Synonyms } from "../slots";
import { ACTOR_SYNONYMS, COMMON_SYNONYMS, CONDITION_SYNONYMS, currentOf, maximumOf } from "../synonyms";

export const D6_SYNONYMS: Synonyms<typeof D6_ACTOR_FIELDS> = {
  ...ACTOR_SYNONYMS,
  "ap.value": currentOf("ap"),
  "ap.max": maximumOf("ap"),
  "mind.value": currentOf("精神値", "mind"),
  "mind.max": maximumOf("精神値", "mind"),
  "vigour.value": "vigor",
  "vigour.max": maximumOf("行動値", "vigour", "vigor"),
  "parameters.power": "ちから パワー 筋力 strength str",
  "parameters.speed": "素早さ すばやさ 早さ 敏捷 敏捷度 敏捷力 agility agi spd",
  "parameters.stamina": "スタミナ",
  "parameters.intellect": "知性 賢さ かしこさ intelligence int",
  actions: "actions",
};

export const ATTACK_SYNONYMS: Synonyms<typeof ATTACK_FIELDS> = {
  ...CONDITION_SYNONYMS,
  level: "レベル lv ダメージlv level",
  bonusDice: "db dbダイス bonusdice",
  critical: `cri ${COMMON_SYNONYMS.critical}`,
  range: "射程",
  elements: "element",
};
