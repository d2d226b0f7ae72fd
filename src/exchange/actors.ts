// An actor that was read, as the data that Foundry creates one from.
import { RULE_SETS } from "../rules";
import { present } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import type { Translate } from "../text/translate";
import { withCounters } from "./counters";
import type { Role } from "./format";
import { FORMATS } from "./games";
import type { ImportedActor, ImportedItem } from "./imported-actors";
import { withNewNotes } from "./notes";
import type { Palette, PieceValue } from "./palette";
import { type FieldValues, initialSystemOf, type SystemData, withValues } from "./system-data";
import { itemFormatOf, targetOf } from "./targets";

export interface ItemData {
  name: string;
  type: string;
  system: SystemData;
}

export interface ActorData extends ItemData {
  items: ItemData[];
  flags: { senretsu?: { palette: Palette } };
}

/** An item whole, and the values that the source gave. */
export interface GivenItem extends ItemData {
  given: FieldValues;
}

function itemOf(t: Translate, { type, n, fields }: ImportedItem): GivenItem {
  const format = present(itemFormatOf(type));
  const { name: givenName, ...given } = fields;
  const name = String(givenName || t(`Import.item.${type}`, { n, field: "" }).trim());
  const system = withValues(initialSystemOf(format.fields), { ...format.implied?.(name, given), ...given });
  return { name, type, system, given };
}

export const itemsOf = (t: Translate, { items }: ImportedActor): GivenItem[] => items.map((item) => itemOf(t, item));

/** A value that went to an item finds it again by its name, since items are added and sorted later. */
export function paletteOf(t: Translate, { palette, items }: ImportedActor): Palette | undefined {
  const withItem = (value: PieceValue): PieceValue => {
    const nth = targetOf(value.target)?.item;
    const item = items.find(({ type, n }) => type === nth?.type && n === nth.n);
    return item ? { ...value, item: itemOf(t, item).name } : value;
  };
  return palette && { ...palette, values: palette.values.map(withItem) };
}

/** On a new actor, a pool that is given one number is full. */
export function withFullPools(game: GameId, given: FieldValues): FieldValues {
  const values = { ...given };
  for (const pool of RULE_SETS[game].pools) {
    const number = given[`${pool}.value`] ?? given[`${pool}.max`];
    if (typeof number !== "number") continue;
    values[`${pool}.value`] = number;
    if (given[`${pool}.max`] === undefined) values[`${pool}.max`] = number;
  }
  return values;
}

/** A new actor, with defaults for all that the source lacks. */
export function actorData(t: Translate, imported: ImportedActor, game: GameId, role: Role): ActorData {
  const { actorTypes, fields, settleNew } = FORMATS[game];
  const base = initialSystemOf(fields);
  const full = withFullPools(game, imported.fields);
  const palette = paletteOf(t, imported);
  // In a spreadsheet one number stands for the maximum too. In a piece it says that there is none.
  const stated = palette ? imported.fields : full;
  const values = settleNew?.(full, { base, role, stated }) ?? full;
  const rest = { notes: withNewNotes("", imported.notes), counters: withCounters([], imported.counters) };
  return {
    name: imported.name || t("Import.unnamed"),
    type: actorTypes[role],
    system: withValues(base, { ...values, ...rest }),
    items: itemsOf(t, imported).map(({ given, ...item }) => item),
    flags: palette ? { senretsu: { palette } } : {},
  };
}
