// The labels that people use in both games, besides the sheets' own. Each entry is separated by spaces.
// A label that a release has exported stays among the synonyms when the sheet rewords it.

export const COMMON_SYNONYMS = {
  actorName:
    "なまえ 名称 魔物名 エネミー名 キャラクター名 キャラ名 モンスター名 敵名 氏名 charactername monstername monster モンスター",
  itemName: "名 名称",
  notes: "メモ 備考 説明 解説 特徴 memo note notes description",
  critical: "クリティカル クリティカル値 c値 critical crit",
};

/** The labels of a pool's present value, from the names of the pool. */
export const currentOf = (...names: string[]): string =>
  names.map((name) => `${name} 現在${name} ${name}現在 ${name}現在値 current${name} ${name}current`).join(" ");

export const maximumOf = (...names: string[]): string =>
  names
    .map((name) => `最大${name} ${name}最大 ${name}最大値 ${name}上限 max${name} ${name}max maximum${name}`)
    .join(" ");

const HP = ["hp", "ehp", "ヒットポイント", "hitpoints", "生命点"];

export const ACTOR_SYNONYMS = {
  xp: "経験値 けいけんち exp ex experiencepoints expreward",
  money: "お金 おかね ゴールド g gold goldreward",
  "hp.value": currentOf(...HP),
  "hp.max": maximumOf(...HP),
  rank: "列 隊列 位置 ふだんの列 rank row position",
};

export const CONDITION_SYNONYMS = {
  status: "状態 追加効果 condition",
  rounds: "ラウンド数 ターン数 持続ラウンド 持続ターン rounds turns ラウンド数（0で既定） ターン数（0で既定）",
  removes: "その状態を解除する",
};

/** By choice. Tables mix the two games' words for a rank. */
export const CHOICE_SYNONYMS: Record<string, string[]> = {
  front: ["前列", "前衛"],
  middle: ["中衛"],
  back: ["後列", "後衛"],
};
