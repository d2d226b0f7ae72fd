// What a d6 character is made of: parameters, skills and maximums.
import { addPart, type Part } from "../common/parts";

export const PARAMETERS = ["power", "speed", "stamina", "intellect", "special"] as const;
export type Parameter = (typeof PARAMETERS)[number];
export type Parameters = Record<Parameter, number>;

/** B3: the page's skills, and the parameter that each starts with. */
export const SKILLS = {
  punch: "power",
  kick: "power",
  weapon: "power",
  ability: "special",
  intuition: "special",
  dexterity: "speed",
  stealth: "speed",
  insight: "intellect",
  negotiation: "intellect",
} as const satisfies Record<string, Parameter>;

export type SkillId = keyof typeof SKILLS;

export const UNARMED = ["punch", "kick"] as const;
export const ATTACK_SKILLS = [...UNARMED, "weapon", "ability"] as const;
export type AttackSkill = (typeof ATTACK_SKILLS)[number];

/** B9: the damage level that an attack of each skill starts at. */
export const STARTING_LEVELS: Record<AttackSkill, number> = { punch: 2, kick: 3, weapon: 4, ability: 4 };

/** The pools that have a maximum. */
export const D6_POOLS = ["hp", "ap", "mind", "vigour"] as const;

export const MAXIMUMS = [...D6_POOLS, "slots"] as const;
export type Maximum = (typeof MAXIMUMS)[number];

const SOURCES: Record<Maximum, { base: number; parameters: Parameter[] }> = {
  hp: { base: 10, parameters: ["stamina"] },
  ap: { base: 0, parameters: ["special"] },
  mind: { base: 10, parameters: [] },
  vigour: { base: 0, parameters: ["speed", "stamina"] },
  slots: { base: 0, parameters: ["power", "stamina"] },
};

/** B1. `vigour` is 行動値. */
export function maximumParts(maximum: Maximum, parameters: Parameters, bonus: number): Part[] {
  const source = SOURCES[maximum];
  const parts: Part[] = source.parameters.map((label) => ({ label: `d6.${label}`, value: parameters[label] }));
  addPart(parts, "base", source.base);
  addPart(parts, "bonus", bonus);
  return parts;
}
