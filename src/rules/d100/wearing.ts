// What armour can be worn together.
interface Piece {
  worn: boolean;
  shield: boolean;
}

/** A28: one suit of armour and one shield are worn at a time. Gives those of `others` that rule out wearing `piece`. */
export const inTheWayOf = <T extends Piece>(piece: Pick<Piece, "shield">, others: readonly T[]): T[] =>
  others.filter(({ worn, shield }) => worn && shield === piece.shield);
