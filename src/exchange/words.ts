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

/** The first with exactly this name, or else the first whose name differs only in what `fold` drops. */
export function findNamed<T>(list: readonly T[], name: string, nameOf: (each: T) => string): T | undefined {
  const folded = fold(name);
  return list.find((each) => nameOf(each) === name) ?? list.find((each) => folded && fold(nameOf(each)) === folded);
}
