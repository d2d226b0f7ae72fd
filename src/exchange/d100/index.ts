// How d100 actors are read from other tools and written for them.
import { D100_ACTOR_FIELDS } from "../../rules/d100/actor-fields";
import { STATS } from "../../rules/d100/character";
import { ARMOUR_FIELDS, SPELL_FIELDS, WEAPON_FIELDS } from "../../rules/d100/items";
import type { D100Fight } from "../../rules/d100/state";
import { D100_STATUSES } from "../../rules/d100/statuses";
import { AFFINITIES_SLOT } from "../affinities";
import type { GameFormat, ItemFormat } from "../format";
import { actorSlots, itemSlots } from "../slots";
import { commandLines } from "./commands";
import { ARMOUR_SYNONYMS, D100_SYNONYMS, SPELL_SYNONYMS, WEAPON_SYNONYMS } from "./synonyms";

const statuses = D100_STATUSES;

const weapon: ItemFormat = {
  type: "d100Weapon",
  fields: WEAPON_FIELDS,
  slots: itemSlots({ model: "d100Weapon", fields: WEAPON_FIELDS, statuses, synonyms: WEAPON_SYNONYMS }),
  prefixes: ["武器", "攻撃", "weapon", "attack"],
  telling: ["power", "critical"],
  numbersMean: "power",
};

const armour: ItemFormat = {
  type: "d100Armour",
  fields: ARMOUR_FIELDS,
  slots: itemSlots({ model: "d100Armour", fields: ARMOUR_FIELDS, statuses, synonyms: ARMOUR_SYNONYMS }),
  prefixes: ["防具", "armour", "armor"],
};

const spell: ItemFormat = {
  type: "d100Spell",
  fields: SPELL_FIELDS,
  slots: itemSlots({ model: "d100Spell", fields: SPELL_FIELDS, statuses, synonyms: SPELL_SYNONYMS }),
  prefixes: ["魔法", "呪文", "spell"],
};

export const d100Format: GameFormat<D100Fight> = {
  actorTypes: { character: "d100Character", monster: "d100Monster" },
  fields: D100_ACTOR_FIELDS,
  ...actorSlots({
    model: "d100Actor",
    fields: D100_ACTOR_FIELDS,
    statuses,
    synonyms: D100_SYNONYMS,
    first: ["xp", "money", "hp", "mp", "sp", "stats", "warrior", "thief", "overLimit", "fixed"],
    lists: { affinities: AFFINITIES_SLOT },
  }),
  items: [weapon, armour, spell],
  orderStat: "stats.agility",
  plainPools: ["sp"],
  alwaysExported: STATS.map((stat) => `stats.${stat}`),
  example: {
    actor: {
      "hp.max": 18,
      "mp.max": 0,
      "stats.strength": 5,
      "stats.dexterity": 10,
      "stats.agility": 15,
      "stats.knowledge": 0,
      "stats.experience": 1,
      warrior: 1,
      "bonus.defence": 2,
      "bonus.resistance": 0,
      rank: "front",
    },
    attack: { kind: "melee", hit: 5, power: 4, critical: 10 },
  },
  commandLines,
};
