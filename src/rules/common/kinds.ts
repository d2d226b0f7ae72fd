// C9: monsters come in kinds, and what the GM reveals of one holds for all of its kind.
import type { Fighter } from "./fight";

export const ASPECTS = ["weaknesses", "talents", "numbers"] as const;
export type Aspect = (typeof ASPECTS)[number];

/** A second form is of the kind of the monster that it has become. A character has none. */
export const kindOf = ({ kind, shape }: Pick<Fighter, "kind" | "shape">): string | undefined =>
  kind && (shape?.forms.at(-1) ?? kind);

/** Names one aspect of one kind, as it is stored. */
export const revealedKey = (kind: string, aspect: Aspect): string => `${aspect} ${kind}`;
