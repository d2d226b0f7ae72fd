// Which target each of a row of labels means. An item's label without a number goes by its place among the others.
import type { GameId } from "../rules/common/games";
import type { ExchangedType } from "./format";
import { type Match, matchLabel } from "./labels";
import { idOf } from "./targets";

/** A label of an item. Its `n` is 0 until it has been placed. */
interface ItemColumn {
  column: number;
  type: ExchangedType;
  path: string;
  n: number;
  isNumbered: boolean;
  isVague?: boolean;
}

/** The item of the nearest label on the left, unless that item numbers its fields. */
function itemBefore({ column }: ItemColumn, ofType: readonly ItemColumn[]): number | undefined {
  const onTheLeft = ofType.filter((each) => each.column < column && each.n > 0);
  const { n } = onTheLeft.at(-1) ?? {};
  const numbersItsFields = onTheLeft.some((each) => each.n === n && each.isNumbered && each.path !== "name");
  return numbersItsFields ? undefined : n;
}

/** `alike` are the labels of one field. Each joins the item before it, or, where that cannot be, they are counted off. */
function place(alike: readonly ItemColumn[], ofType: readonly ItemColumn[]): void {
  const taken = new Set(ofType.filter(({ path, n }) => path === alike[0]?.path && n > 0).map(({ n }) => n));
  const wanted = alike.map((each) => itemBefore(each, ofType) ?? 1);
  const fits = new Set([...wanted, ...taken]).size === wanted.length + taken.size;
  let free = 0;
  for (const [index, each] of alike.entries()) {
    do free++;
    while (taken.has(free));
    each.n = fits ? (wanted[index] ?? free) : free;
  }
}

/** The fields that come most often go first, since they say where each item starts. */
function placeAll(ofType: readonly ItemColumn[]): void {
  const unplaced = ofType.filter(({ n }) => n === 0);
  const paths = [...new Set(unplaced.map(({ path }) => path))];
  const groups = paths.map((path) => unplaced.filter((each) => each.path === path));
  for (const alike of groups.toSorted((a, b) => b.length - a.length)) place(alike, ofType);
}

function itemColumnsOf(matches: readonly (Match | null)[]): ItemColumn[] {
  const seen = new Set<string>();
  return matches.flatMap((match, column) => {
    if (!match?.item) return [];
    // A number that comes again for the same field says nothing more.
    const isNumbered = match.isNumbered && !seen.has(idOf(match));
    if (isNumbered) seen.add(idOf(match));
    const { item, path, isVague } = match;
    return { column, type: item.type, path, n: isNumbered ? item.n : 0, isNumbered, isVague };
  });
}

/** A target id for each match. Of two labels for the same stat, the second is left unmatched. */
export function placeMatches(matches: readonly (Match | null)[]): string[] {
  const items = itemColumnsOf(matches);
  for (const type of new Set(items.map((each) => each.type))) placeAll(items.filter((each) => each.type === type));
  const ids = matches.map(idOf);
  for (const { column, type, path, n } of items) {
    const isSure = items.some((each) => each.type === type && each.n === n && !each.isVague);
    ids[column] = isSure ? idOf({ path, item: { type, n } }) : "";
  }
  return ids.map((id, column) => (id === "notes" || ids.indexOf(id) === column ? id : ""));
}

export const matchLabels = (game: GameId, labels: readonly string[]): string[] =>
  placeMatches(labels.map((label) => matchLabel(game, label)));

/** How many different targets the labels name. */
export const knownAmong = (game: GameId, labels: readonly string[]): number =>
  new Set(labels.map((label) => idOf(matchLabel(game, label))).filter(Boolean)).size;
