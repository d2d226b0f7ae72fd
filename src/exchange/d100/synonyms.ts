// The labels that people use for the d100 game's fields, besides the sheets' own.
import type { D100_ACTOR_FIELDS } from "../../rules/d100/actor-fields";
import type { ARMOUR_FIELDS, SPELL_FIELDS, WEAPON_FIELDS } from "../../rules/d100/items";
import type { Synonyms } from "../slots";
import { ACTOR_SYNONYMS, COMMON_SYNONYMS, CONDITION_SYNONYMS, currentOf, maximumOf } from "../synonyms";

export const D100_SYNONYMS: Synonyms<typeof D100_ACTOR_FIELDS> = {
  ...ACTOR_SYNONYMS,
  "mp.value": currentOf("mp", "emp"),
  "mp.max": maximumOf("mp"),
  "stats.strength": "str 筋力値 力 ちから",
  "stats.dexterity": "dex 器用度 器用さ",
  "stats.agility": "agi 敏捷度 敏捷性 敏捷力 速さ 素早さ すばやさ speed spd",
  "stats.knowledge": "知識度 知力 賢さ かしこさ int",
  warrior: "戦闘 戦闘スキル 戦闘lv 戦闘レベル 戦闘スキルレベル 戦士 warrior レベル lv lvl level",
  thief: "盗賊 盗賊スキル 盗賊lv 盗賊レベル 盗賊スキルレベル thief",
  actions: "actions",
  "fixed.hit": "命中 命中力 命中（合計） hit accuracy",
  "fixed.evasion": "回避 回避力 回避（合計） evasion dodge",
  "bonus.defence": "防御力 防御 ぼうぎょ 守備力 しゅび 防護 防護点 装甲 防御力（素） defence defense def",
  "bonus.magic": "魔術 魔力 まりょく 魔術（素） magic mag",
  "bonus.resistance": "抵抗 抵抗力 抵抗（素） resistance",
};

export const WEAPON_SYNONYMS: Synonyms<typeof WEAPON_FIELDS> = {
  ...CONDITION_SYNONYMS,
  status: `${CONDITION_SYNONYMS.status} 命中時の状態`,
  kind: "種別 type",
  hit: "命中 hitmodifier",
  power: "威力 ダメージ 打撃点 こうげき こうげき力 power damage dmg atk",
  critical: COMMON_SYNONYMS.critical,
  weight: "重量 必要筋力",
  cap: "振り足し最大値 cap",
  range: "射程 range",
};

export const ARMOUR_SYNONYMS: Synonyms<typeof ARMOUR_FIELDS> = {
  defence: "防御 defense",
  evasion: "回避",
  hit: "命中",
  magic: "魔術",
  resistance: "抵抗",
  weight: "重量 必要筋力",
};

export const SPELL_SYNONYMS: Synonyms<typeof SPELL_FIELDS> = {
  ...CONDITION_SYNONYMS,
  cost: "mp cost",
  digits: "下一桁の個数",
  armour: "装甲で減らせる",
  range: "射程 range",
  critical: COMMON_SYNONYMS.critical,
  cap: "振り足し最大値 cap",
};
