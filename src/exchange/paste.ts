// What a paste writes to a sheet that exists. Whatever the source lacks stays, and nothing is deleted.
import type { Translate } from "../text/translate";
import { type GivenItem, type ItemData, itemsOf, paletteOf } from "./actors";
import { COUNTERS, countersOf, withCounters } from "./counters";
import type { Role } from "./format";
import { FORMATS } from "./games";
import type { ImportedActor } from "./imported-actors";
import { withNewNotes } from "./notes";
import { extrasOf, type Palette, type PieceValue } from "./palette";
import type { Sheet } from "./sheet";
import type { FieldValues, SystemData } from "./system-data";
import { valueAt } from "./words";

export interface PasteTarget<Item extends ItemData = ItemData> extends Sheet {
  items: Item[];
  role: Role;
  /** Its `system` as it is stored, without what is worked out. */
  stored: SystemData;
}

export interface PastePlan<Item extends ItemData = ItemData> {
  name: string;
  values: FieldValues;
  palette?: Palette;
  /** An item with the same type and name is updated, so pasting twice doubles nothing. */
  items: { pasted: GivenItem; old?: Item }[];
}

function replaces(pasted: PieceValue, { label, target, item }: PieceValue): boolean {
  const isOneField = target !== "" && target !== COUNTERS;
  return (
    pasted.label === label || (isOneField && pasted.target === target) || (item !== undefined && pasted.item === item)
  );
}

/** A piece without lines leaves the sheet's. Values from an earlier piece stay, unless this one gives them anew. */
function mergedPalette(old: Palette, pasted: Palette): Palette {
  const isGivenAnew = (value: PieceValue): boolean => pasted.values.some((each) => replaces(each, value));
  const hasLines = pasted.text.trim() !== "" || pasted.hasOurLines;
  const { text, hasOurLines } = hasLines ? pasted : old;
  // An earlier initiative would hide the stat that this piece gives.
  const { initiative, ...oldExtras } = extrasOf(old);
  const values = [...pasted.values, ...old.values.filter((each) => !isGivenAnew(each))];
  return { text, hasOurLines, values, extras: JSON.stringify({ ...oldExtras, ...extrasOf(pasted) }) };
}

export function planPaste<Item extends ItemData>(
  t: Translate,
  imported: ImportedActor,
  target: PasteTarget<Item>,
): PastePlan<Item> {
  const { game, role, stored } = target;
  const { fields, counters, notes } = imported;
  const values: FieldValues = {
    ...(FORMATS[game].settlePasted?.(fields, { base: stored, role }) ?? fields),
    notes: withNewNotes(String(valueAt(stored, "notes") ?? ""), notes),
  };
  if (counters.length > 0) values.counters = withCounters(countersOf(stored), counters);

  const spare = [...target.items];
  const items = itemsOf(t, imported).map((pasted) => {
    const index = spare.findIndex(({ type, name }) => type === pasted.type && name === pasted.name);
    return { pasted, old: index < 0 ? undefined : spare.splice(index, 1)[0] };
  });
  const palette = paletteOf(t, imported);
  return {
    name: imported.name || target.name,
    values,
    palette: palette && mergedPalette(target.palette, palette),
    items,
  };
}
