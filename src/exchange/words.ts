// Words and paths in data that comes from outside.
import en from "../../lang/en.json" with { type: "json" };
import ja from "../../lang/ja.json" with { type: "json" };
import type { TextKey } from "../text/translate";

const memberOf = (branch: unknown, key: string): unknown => (Object(branch) as Record<string, unknown>)[key];

/** The value at a dotted path. */
export const valueAt = (tree: unknown, path: string): unknown => path.split(".").reduce(memberOf, tree);

/** A string in both languages, since a file may be in either whatever the user's own is. */
export const wordsFor = (key: TextKey): string[] =>
  [ja, en].map(({ SENRETSU }) => valueAt(SENRETSU, key)).filter((text) => typeof text === "string");

/** What is left of a label without its width, case, spacing, brackets and emoji. */
export const fold = (label: string): string =>
  label
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}\p{Extended_Pictographic}_\-.:・()[\]【】〈〉「」]|\p{Variation_Selector}/gu, "");

/** Finds the first with exactly a name, or else the first whose name differs only in what `fold` drops. */
export function byName<T>(list: readonly T[], nameOf: (each: T) => string): (name: string) => T | undefined {
  const exact = new Map(list.toReversed().map((each) => [nameOf(each), each]));
  const folded = new Map(list.toReversed().map((each) => [fold(nameOf(each)), each]));
  // A name of nothing but signs is like no other.
  folded.delete("");
  return (name) => exact.get(name) ?? folded.get(fold(name));
}
