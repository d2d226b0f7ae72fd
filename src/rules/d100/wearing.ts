// A28: what can be worn together, and what is too heavy.
import type { Weapon } from "./items";
import type { D100StatBlock } from "./state";

interface Piece {
  worn: boolean;
  shield: boolean;
}

/** One suit of armour and one shield are worn at a time. Gives those of `others` that rule out wearing `piece`. */
export const inTheWayOf = <T extends Piece>(piece: Pick<Piece, "shield">, others: readonly T[]): T[] =>
  others.filter(({ worn, shield }) => worn && shield === piece.shield);

export const requiredStrength = ({ weight, reduction }: Pick<Weapon, "weight" | "reduction">): number | null =>
  weight === null ? null : weight - reduction;

type Gear = Pick<D100StatBlock, "weapons" | "armour">;

/** The weapons and worn armour that weigh more than `limit` after reduction. Each piece counts alone. */
export function heavierThan({ weapons, armour }: Gear, limit: number): { name: string; strength: number }[] {
  return [...weapons, ...armour].flatMap((piece) => {
    const strength = requiredStrength(piece);
    return strength !== null && strength > limit ? [{ name: piece.name, strength }] : [];
  });
}

/** A6: the table's weight limit for 盗賊 decides. With none, which is 0, the actor's own checkbox does. */
export const isOverLimit = (gear: Gear, limit: number, isTicked: boolean): boolean =>
  limit > 0 ? heavierThan(gear, limit).length > 0 : isTicked;
