// An actor as the exchange reads it, and what a piece's values have become on it.
import type { GameId } from "../rules/common/games";
import type { ItemData } from "./actors";
import { type Counter, COUNTERS, countersOf } from "./counters";
import type { Palette, PieceValue } from "./palette";
import type { SystemData } from "./system-data";
import { type Target, targetOf } from "./targets";
import { valueAt } from "./words";

/** With its prepared data, and the items in use in their order. */
export interface Sheet {
  game: GameId;
  name: string;
  system: SystemData;
  items: ItemData[];
  palette: Palette;
}

export const itemsOfType = ({ items }: Sheet, type: string): ItemData[] => items.filter((item) => item.type === type);

export const valueIn = ({ name, system }: Pick<ItemData, "name" | "system">, path: string): unknown =>
  path === "name" ? name : valueAt(system, path);

/** The actor, or the item with the target's number. */
export const holderOf = (sheet: Sheet, { item }: Target): Sheet | ItemData | undefined =>
  item ? itemsOfType(sheet, item.type)[item.n - 1] : sheet;

/** A piece can have several items of one name, which the sheet then has in the same order. */
export function itemOf(sheet: Sheet, { item: name, target }: PieceValue): ItemData | undefined {
  const nth = targetOf(target)?.item;
  if (!nth) return undefined;
  const namesakes = sheet.palette.values.flatMap((each) => {
    const other = each.item === name ? targetOf(each.target)?.item : undefined;
    return other?.type === nth.type && other.n < nth.n ? other.n : [];
  });
  return itemsOfType(sheet, nth.type).filter((item) => item.name === name)[new Set(namesakes).size];
}

/** The same goes for counters. */
export function counterOf(sheet: Sheet, value: PieceValue): Counter | undefined {
  const namesakes = sheet.palette.values.filter(({ label, target }) => label === value.label && target === COUNTERS);
  return countersOf(sheet.system).filter(({ name }) => name === value.label)[namesakes.indexOf(value)];
}

/** What the sheet holds now where the value went. Undefined if it went nowhere, or that has been deleted. */
export function presentValueOf(sheet: Sheet, value: PieceValue): unknown {
  const target = targetOf(value.target);
  if (!target || target.path === "notes") return undefined;
  if (target.path === COUNTERS) return counterOf(sheet, value)?.value;
  const holder = target.item ? itemOf(sheet, value) : sheet;
  return holder && valueIn(holder, target.path);
}
