// A sheet's own values as the statuses and params of a piece, under our labels.
import { RULE_SETS } from "../rules";
import { same } from "../rules/common/equality";
import { poolLabel } from "../text/pools";
import type { Translate } from "../text/translate";
import type { ItemData } from "./actors";
import { cellText } from "./cells";
import type { GameFormat, ItemFormat } from "./format";
import { FORMATS } from "./games";
import { labelOf } from "./labels";
import { itemsOfType, type Sheet, valueIn } from "./sheet";
import type { Targeted } from "./signature";
import type { Slot } from "./slots";
import { initialSystemOf } from "./system-data";
import { idOf, type NthItem } from "./targets";
import { valueAt } from "./words";

/** A condition of the GM's own exists in this world only. */
const isLocalChoice = (slot: Slot, value: unknown): boolean =>
  slot.kind === "choice" && !slot.choices.includes(String(value));

/** The name and the pools have their own places in a piece. The notes stay behind: they can hold the GM's secrets. */
function isActorParam({ plainPools }: GameFormat, path: string): boolean {
  const isPool = /\.(value|max)$/.test(path) || plainPools.some((pool) => pool === path);
  return !isPool && path !== "name" && path !== "notes";
}

/** The stats always, and the rest where it differs from the default. `item` is left out for the actor's own. */
function paramsOf(t: Translate, sheet: Sheet, item?: { data: ItemData; format: ItemFormat; nth: NthItem }): Targeted[] {
  const { game } = sheet;
  const { fields, slots } = item?.format ?? FORMATS[game];
  const defaults = initialSystemOf(fields);
  return Object.entries(slots).flatMap(([path, slot]) => {
    const value = valueIn(item?.data ?? sheet, path);
    const isWanted = !same(value, valueAt(defaults, path)) || FORMATS[game].alwaysExported.includes(path);
    if (!isWanted || isLocalChoice(slot, value) || (!item && !isActorParam(FORMATS[game], path))) return [];
    const target = { path, item: item?.nth };
    return { label: labelOf(t, game, target), text: cellText(t, slot, value), target: idOf(target) };
  });
}

export function sheetParams(t: Translate, sheet: Sheet): Targeted[] {
  const ofItems = FORMATS[sheet.game].items.flatMap((format) => {
    const { type } = format;
    return itemsOfType(sheet, type).flatMap((data, i) => paramsOf(t, sheet, { data, format, nth: { type, n: i + 1 } }));
  });
  return [...paramsOf(t, sheet), ...ofItems];
}

/** The pools that the game has. */
export function poolStatuses(t: Translate, { game, system }: Sheet): Targeted[] {
  const textAt = (path: string): string => String(valueAt(system, path));
  const withMaximum = RULE_SETS[game].pools.map((pool) => ({
    label: poolLabel(t, game, pool),
    text: textAt(`${pool}.value`),
    max: textAt(`${pool}.max`),
    target: `${pool}.value`,
  }));
  const plain = FORMATS[game].plainPools.map((pool) => ({
    label: poolLabel(t, game, pool),
    text: textAt(pool),
    max: "0",
    target: pool,
  }));
  return [...withMaximum, ...plain];
}
