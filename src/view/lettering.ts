// Monsters that go by one name are told apart by letters. One that is alone keeps the plain name.
import { letters } from "../text/numbers";
import type { Translate } from "../text/translate";

/** A fighter of an encounter, or a token of a map. */
export interface Figure {
  name: string;
  hidden: boolean;
  /** It still has the name of its kind, which nobody typed for it. */
  unlettered: boolean;
}

/** Whether `name` is `kind` with a letter. */
export function isLettered(t: Translate, name: string, kind: string): boolean {
  const letter = /[A-Z]{1,2}$/.exec(name.slice(kind.length))?.[0];
  return letter !== undefined && name === t("Join.copyName", { name: kind, letter });
}

function takeLetter(t: Translate, kind: string, taken: Set<string>): string {
  const nameAt = (index: number): string => t("Join.copyName", { name: kind, letter: letters(index) });
  let index = 0;
  while (taken.has(nameAt(index))) index++;
  taken.add(nameAt(index));
  return nameAt(index);
}

/** A letter on one that players see would give away a hidden second. */
function hasLookalike(t: Translate, figure: Figure, figures: readonly Figure[]): boolean {
  return figures.some(
    (other) =>
      other !== figure &&
      (figure.hidden || !other.hidden) &&
      (other.name === figure.name || isLettered(t, other.name, figure.name)),
  );
}

/** The name that each figure should have. `inUse` are names elsewhere, whose letters are passed over. */
export function letterFigures(t: Translate, figures: readonly Figure[], inUse: readonly string[] = []): string[] {
  const taken = new Set([...figures.map(({ name }) => name), ...inUse]);
  return figures.map((figure) => {
    if (!figure.unlettered) return figure.name;
    // Taken even if it is not shown yet, so that the first to come is A in the end.
    const lettered = takeLetter(t, figure.name, taken);
    return hasLookalike(t, figure, figures) ? lettered : figure.name;
  });
}
