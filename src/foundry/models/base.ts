import type { Fighter, GameId } from "../../rules/common/fight";

/** A data model whose schema is made anew for each use, as Foundry requires. */
export function modelOf<S extends foundry.data.fields.DataSchema>(
  define: () => S,
): typeof foundry.abstract.TypeDataModel<S, foundry.abstract.Document.Any> {
  return class extends foundry.abstract.TypeDataModel<S, foundry.abstract.Document.Any> {
    static override defineSchema(): S {
      return define();
    }
  } as never;
}

/** Subtypes are named after their game. */
export function gameOfType(type: string): GameId | null {
  if (type.startsWith("d100")) return "d100";
  return type.startsWith("d6") ? "d6" : null;
}

export const isCharacterType = (type: string): boolean => type.endsWith("Character");

/** An owned item, as far as the rules care. */
export interface Belonging {
  id: string;
  name: string;
  img: string;
  system: unknown;
}

export type Body = Pick<Fighter, "sheet" | "pools" | "stock" | "levels" | "history" | "carried">;

/** The data of the items of one model, each with its id, name and image. */
export function dataOf<T extends object>(
  items: readonly Belonging[],
  model: abstract new (...args: never[]) => T,
): (T & Omit<Belonging, "system">)[] {
  return items.flatMap(({ id, name, img, system }) => (system instanceof model ? [{ ...system, id, name, img }] : []));
}
