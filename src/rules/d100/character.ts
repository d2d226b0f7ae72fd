// What a d100 character or monster is made of.

export const STATS = ["strength", "dexterity", "agility", "knowledge", "experience"] as const;

export const BONUSES = ["hit", "evasion", "power", "defence", "magic", "resistance"] as const;

export const MAX_ACTIONS = 10;

/** The pools that have a maximum. */
export const D100_POOLS = ["hp", "mp"] as const;
