// What a d100 face means. These functions know no fighter.
import type { Notation } from "../common/amounts";
import type { Pip } from "../common/lines";
import { type AskDice, dice, type DiceGroup } from "../common/questions";

/** A d100 and what it came to with its base. */
export interface Score {
  face: number;
  total: number;
}

export type D100RollInputs =
  | { kind: "check"; base: number; goal: number }
  | { kind: "opposed"; base: number; against: Score | null }
  | { kind: "chain"; first: boolean; critical: number | null; cap: number }
  | { kind: "digit" };

export const d100Dice: AskDice<D100RollInputs> = dice;

export const D100: readonly DiceGroup[] = [[1, 100]];

/** A1: 01–03 always fail, and 98–00 always succeed. */
export const isAutoFailure = (face: number): boolean => face <= 3;
export const isAutoSuccess = (face: number): boolean => face >= 98;

export function autoMark(face: number): "autoFailure" | "autoSuccess" | null {
  if (isAutoFailure(face)) return "autoFailure";
  return isAutoSuccess(face) ? "autoSuccess" : null;
}

/** A2: the last digit, with 0 counting as 10. */
export const digitOf = (face: number): number => face % 10 || 10;

/** C1: a bare `D` is a last digit, which reads as a d10 does. */
export const D100_NOTATION: Notation = { usualSides: 10, ofLevel: () => null };

/** A3: the total that a plain check must reach, before its difficulty. */
export const PLAIN_GOAL = 50;
export const DIFFICULTY = { min: -30, max: 50 } as const;

export function passesCheck({ face, total }: Score, goal: number): boolean {
  return isAutoSuccess(face) || (!isAutoFailure(face) && total >= goal);
}

/** A4. With no defence, only an automatic failure loses (A22, A25). */
export function attackerWins(attack: Score, defence: Score | null): boolean {
  if (isAutoFailure(attack.face)) return false;
  if (!defence) return true;
  if (isAutoSuccess(defence.face)) return false;
  return isAutoSuccess(attack.face) || isAutoFailure(defence.face) || attack.total > defence.total;
}

/** A20. `weight` is before any reduction; null means no required strength. */
export function capByWeight(weight: number | null): number {
  return weight === null ? 5 : Math.min(10, Math.max(6, 6 + Math.ceil(weight / 10)));
}

/** Stops a die that always shows a critical. A fair one gets this far less than once in 10^16, even at critical value 2. */
export const MAX_LINKS = 300;

/** A18, A19: one roll of a damage chain. Another follows while `critical` is true. */
export function chainLink(face: number, first: boolean, critical: number | null, cap: number): Pip {
  const read = isAutoFailure(face) ? 0 : digitOf(face);
  return {
    sides: 100,
    face,
    read,
    adds: first ? read : Math.min(read, cap),
    role: first ? "base" : "extra",
    critical: critical !== null && read >= critical,
  };
}

/** A18: the sum is at least 1, unless the first roll was 01–03. */
export const rawDamage = (firstFace: number, total: number): number =>
  isAutoFailure(firstFace) ? 0 : Math.max(1, total);

/** A21: 01–03 gives no armour at all. */
export const armourPoints = (face: number, defence: number): number =>
  isAutoFailure(face) ? 0 : Math.max(0, defence + digitOf(face));

/** A24: a digit of 0 always survives. */
export const survives = (face: number, threshold: number): boolean =>
  digitOf(face) === 10 || digitOf(face) <= threshold;

export function survivalChance(threshold: number): number {
  let living = 0;
  for (let face = 1; face <= 10; face++) if (survives(face, threshold)) living++;
  return living / 10;
}
