// What the d6 game's dice mean, and its tables by level. These functions know no fighter.
import type { Notation } from "../common/amounts";
import type { Pip } from "../common/lines";
import { type AskDice, dice, type DiceGroup, type PlainInputs } from "../common/questions";

export const MAX_LEVEL = 9;

export type D6RollInputs = { kind: "skill"; target: number } | { kind: "damage"; critical: number } | PlainInputs;

export const d6Dice: AskDice<D6RollInputs> = dice;

/** B2: at or under the target. A 1 always succeeds and the top face always fails. */
export const succeeds = (face: number, sides: number, target: number): boolean =>
  face === 1 || (face !== sides && face <= target);

export function skillMark(face: number, sides: number): "critical" | "fumble" | null {
  if (face === 1) return "critical";
  return face === sides ? "fumble" : null;
}

export function successChance(sides: number, target: number): number {
  let faces = 0;
  for (let face = 1; face <= sides; face++) if (succeeds(face, sides, target)) faces++;
  return faces / sides;
}

/** B7: an opposing roll must succeed by at least the margin of the action's roll. */
export const cancels = (face: number, sides: number, target: number, margin: number): boolean =>
  succeeds(face, sides, target) && target - face >= margin;

/** B7: the highest face that cancels the action, or 0 if none does. */
export function highestCancelling(sides: number, target: number, margin: number): number {
  let face = 0;
  while (cancels(face + 1, sides, target, margin)) face++;
  return face;
}

export const clampLevel = (level: number): number => Math.min(MAX_LEVEL, Math.max(1, level));

// prettier-ignore
const BASE_DAMAGE: readonly DiceGroup[] = [[1, 2], [1, 3], [1, 4], [1, 6], [2, 3], [2, 4], [3, 3], [3, 4], [4, 4]];

/** B12: the dice of a damage level. */
export const baseDamage = (level: number): DiceGroup => BASE_DAMAGE[clampLevel(level) - 1] as DiceGroup;

export function damageDice(level: number, bonusDice: number): DiceGroup[] {
  return bonusDice > 0 ? [baseDamage(level), [bonusDice, 6]] : [baseDamage(level)];
}

/** B12: a bonus die adds 1 if it shows the Cri値 or more, whatever its pips. */
export const bonusOf = (face: number, critical: number): number => (face >= critical ? 1 : 0);

/** B12: modifiers take a damage roll no lower than 0. */
export const rolledDamage = (total: number): number => Math.max(0, total);

export function bonusPip(face: number, critical: number): Pip {
  const adds = bonusOf(face, critical);
  return { sides: 6, face, read: face, adds, role: "bonus", critical: adds > 0 };
}

export interface Healing {
  /** Macros read this name. */
  pool: DiceGroup | null;
  /** `Infinity` heals all. */
  flat: number;
}

const HEALING: readonly Healing[] = [
  { pool: [1, 2], flat: 0 },
  { pool: [1, 3], flat: 0 },
  { pool: [1, 4], flat: 1 },
  { pool: [2, 3], flat: 0 },
  { pool: [2, 4], flat: 1 },
  { pool: [3, 3], flat: 2 },
  { pool: null, flat: 15 },
  { pool: null, flat: 20 },
  { pool: null, flat: Infinity },
];

/** B20: what a remedy of this level heals. */
export const healingOf = (level: number): Healing => HEALING[clampLevel(level) - 1] as Healing;

/** C1: a level means B20 for healing, and otherwise the base damage of B12. */
export const D6_NOTATION: Notation = {
  usualSides: 6,
  ofLevel(level, purpose) {
    if (level > MAX_LEVEL) return null;
    if (purpose !== "healing") return { diceGroups: [baseDamage(level)], flat: 0 };
    const { pool, flat } = healingOf(level);
    return { diceGroups: pool ? [pool] : [], flat };
  },
};

const GROWTH_COSTS: Readonly<Record<number, number>> = { 2: 2, 3: 2, 4: 2, 5: 3, 6: 4, 7: 4, 8: 4 };

/** B22: the 経験点 that it costs to reach a level, or null if it cannot be bought. */
export const growthCost = (level: number): number | null => GROWTH_COSTS[level] ?? null;
