// How d6 actors are read from other tools and written for them.
import { D6_ACTOR_FIELDS, SKILL_IDS } from "../../rules/d6/actor-fields";
import { type AttackSkill, D6_POOLS, MAXIMUMS, PARAMETERS, STARTING_LEVELS, UNARMED } from "../../rules/d6/character";
import { ATTACK_FIELDS } from "../../rules/d6/items";
import type { D6Fight } from "../../rules/d6/state";
import { D6_STATUSES } from "../../rules/d6/statuses";
import { AFFINITIES_SLOT } from "../affinities";
import type { GameFormat, ItemFormat } from "../format";
import { actorSlots, itemSlots } from "../slots";
import type { FieldValues } from "../system-data";
import { fold, wordsFor } from "../words";
import { commandLines } from "./commands";
import { settleNew, settlePasted } from "./pools";
import { ATTACK_SYNONYMS, D6_SYNONYMS } from "./synonyms";

/** B9: an attack that is named after an unarmed skill uses it, and starts at its skill's level. */
function impliedByName(name: string, given: FieldValues): FieldValues {
  const named = UNARMED.find((id) => wordsFor(`Skill.${id}`).map(fold).includes(fold(name)));
  const skill = (given.skill ?? named ?? ATTACK_FIELDS.skill.initial) as AttackSkill;
  return { skill, level: STARTING_LEVELS[skill] };
}

const attack: ItemFormat = {
  type: "d6Attack",
  fields: ATTACK_FIELDS,
  slots: itemSlots({ model: "d6Attack", fields: ATTACK_FIELDS, statuses: D6_STATUSES, synonyms: ATTACK_SYNONYMS }),
  prefixes: ["攻撃", "武器", "技", "attack", "weapon"],
  telling: ["level", "bonusDice", "critical"],
  implied: impliedByName,
};

const SKILL_PATHS = SKILL_IDS.flatMap((id) => [`skills.${id}.bonus`, `skills.${id}.parameter`] as const);

const { slots, unlabelled } = actorSlots({
  model: "d6Actor",
  fields: D6_ACTOR_FIELDS,
  statuses: D6_STATUSES,
  synonyms: D6_SYNONYMS,
  first: ["xp", "money", ...D6_POOLS, "parameters", "actions", "rank", "affinities", ...SKILL_PATHS],
  // A piece holds the maximum itself, with any bonus in it.
  unlabelled: MAXIMUMS.map((maximum) => `${maximum}.bonus` as const),
  lists: { affinities: AFFINITIES_SLOT },
  // On the sheet, the choice of a skill's parameter has just the skill's name.
  wordings: Object.fromEntries(SKILL_IDS.map((id) => [`skills.${id}.parameter`, "Import.skillParameter"] as const)),
});

export const d6Format: GameFormat<D6Fight> = {
  actorTypes: { character: "d6Character", monster: "d6Monster" },
  fields: D6_ACTOR_FIELDS,
  slots,
  unlabelled,
  items: [attack],
  orderStat: "parameters.speed",
  plainPools: [],
  alwaysExported: [...PARAMETERS.map((parameter) => `parameters.${parameter}`), "skill", "level"],
  example: {
    actor: {
      "hp.max": 12,
      "parameters.power": 3,
      "parameters.speed": 4,
      "parameters.stamina": 2,
      "parameters.intellect": 1,
      "parameters.special": 1,
      actions: 1,
      rank: "front",
      affinities: [],
    },
    attack: { skill: "weapon", level: 3, bonusDice: 1, critical: 6, range: "melee", elements: "" },
  },
  commandLines,
  settleNew,
  settlePasted,
};
