// Each game's subtypes, as system.json lists them, and their data models.
import type { GameId } from "../../rules/common/games";
import {
  D100Actor,
  D100Armour,
  D100Belonging,
  D100Consumable,
  D100SavedEncounter,
  D100Spell,
  D100TalentData,
  D100Trap,
  D100Weapon,
} from "./d100";
import { D6Actor, D6Attack, D6Belonging, D6Remedy, D6SavedEncounter, D6TalentData, D6Trap } from "./d6";

export const ACTOR_MODELS = {
  d100Character: D100Actor,
  d100Monster: D100Actor,
  d6Character: D6Actor,
  d6Monster: D6Actor,
};

export const ITEM_MODELS = {
  d100Weapon: D100Weapon,
  d100Armour: D100Armour,
  d100Spell: D100Spell,
  d100Talent: D100TalentData,
  d100Consumable: D100Consumable,
  d100Belonging: D100Belonging,
  d6Attack: D6Attack,
  d6Talent: D6TalentData,
  d6Remedy: D6Remedy,
  d6Belonging: D6Belonging,
  d100Encounter: D100SavedEncounter,
  d6Encounter: D6SavedEncounter,
  d100Trap: D100Trap,
  d6Trap: D6Trap,
};

export type ActorType = keyof typeof ACTOR_MODELS;
export type ItemType = keyof typeof ITEM_MODELS;

interface Subtypes {
  character: ActorType;
  monster: ActorType;
  attack: ItemType;
  talent: ItemType;
  belonging: ItemType;
  encounter: ItemType;
  trap: ItemType;
  /** The items that are only worn or carried, and so have no button. */
  passive: readonly ItemType[];
}

/** The subtypes that every game has. */
export const SUBTYPES = {
  d100: {
    character: "d100Character",
    monster: "d100Monster",
    attack: "d100Weapon",
    talent: "d100Talent",
    belonging: "d100Belonging",
    encounter: "d100Encounter",
    trap: "d100Trap",
    passive: ["d100Armour", "d100Belonging"],
  },
  d6: {
    character: "d6Character",
    monster: "d6Monster",
    attack: "d6Attack",
    talent: "d6Talent",
    belonging: "d6Belonging",
    encounter: "d6Encounter",
    trap: "d6Trap",
    passive: ["d6Belonging"],
  },
} as const satisfies Record<GameId, Subtypes>;
