// One fighter in the import dialog: what it would be made with, or what a paste would change.
import type { GameId } from "../rules/common/games";
import { joinList, type Translate } from "../text/translate";
import { actorData, type GivenItem, type ItemData, itemsOf, withFullPools } from "./actors";
import { cellText } from "./cells";
import { amountText, type Counter, COUNTERS, countersOf } from "./counters";
import type { ImportedActor } from "./imported-actors";
import { slotLabel } from "./labels";
import { commandLinesIn, EMPTY_PALETTE } from "./palette";
import { readPalette } from "./palette-lines";
import { type PasteTarget, planPaste } from "./paste";
import type { Sheet } from "./sheet";
import { type FieldValues, type SystemData, withValues } from "./system-data";
import { slotOf } from "./targets";
import { valueAt } from "./words";

export interface FighterPreview {
  name: string;
  stats: string[];
  /** `isNew` marks an item that a paste adds. */
  items: { name: string; detail: string; isNew: boolean }[];
  notes: string;
  palette: string;
  /** The lines of the sheet's palette that a paste would replace. */
  lostLines: string[];
}

const changeText = (before: string, after: string): string => (before === after ? after : `${before} → ${after}`);

/** `item` is left out for the actor's own values, and `old` where nothing is replaced. */
function valueTexts(t: Translate, game: GameId, values: FieldValues, old?: SystemData, item?: ItemData): string[] {
  return Object.entries(values).map(([path, value]) => {
    const slot = slotOf(game, { path, item });
    const after = cellText(t, slot, value);
    return `${slotLabel(t, slot)} ${changeText(old ? cellText(t, slot, valueAt(old, path)) : after, after)}`;
  });
}

function itemPreview(t: Translate, game: GameId, item: GivenItem, old?: ItemData): { name: string; detail: string } {
  return { name: item.name, detail: joinList(t, valueTexts(t, game, item.given, old?.system, item)) };
}

function paletteText(t: Translate, sheet: Sheet): string {
  const { rollable, spoken, unrollable } = readPalette(sheet);
  const lines = { rolls: rollable.length, others: spoken.length + unrollable.length };
  return lines.rolls + lines.others > 0 ? t("Import.palette", lines) : "";
}

const counterText = (t: Translate, { name }: Counter, amount: string): string => t("Import.counter", { name, amount });

export function newFighterPreview(t: Translate, game: GameId, imported: ImportedActor): FighterPreview {
  const { name, system, items, flags } = actorData(t, imported, game, "monster");
  const palette = flags.senretsu?.palette ?? EMPTY_PALETTE;
  const counters = countersOf(system).map((counter) => counterText(t, counter, amountText(counter)));
  return {
    name,
    stats: [...valueTexts(t, game, withFullPools(game, imported.fields)), ...counters],
    items: itemsOf(t, imported).map((item) => ({ ...itemPreview(t, game, item), isNew: false })),
    notes: imported.notes.join(" / "),
    palette: paletteText(t, { game, name, system, items, palette }),
    lostLines: [],
  };
}

function counterChanges(t: Translate, before: readonly Counter[], after: readonly Counter[]): string[] {
  return after.flatMap((counter) => {
    const old = before.find(({ id }) => id === counter.id);
    if (old === counter) return [];
    return counterText(t, counter, changeText(old ? amountText(old) : t("Common.none"), amountText(counter)));
  });
}

export function pastePreview(t: Translate, imported: ImportedActor, target: PasteTarget): FighterPreview {
  const { game } = target;
  const { name, values, items, palette = target.palette } = planPaste(t, imported, target);
  const { notes, [COUNTERS]: counters = [], ...stats } = values;
  // A maximum is shown as it was given, even where it is stored as a bonus.
  const shown = { ...stats, ...imported.fields };
  const system = withValues(target.system, { ...values, ...shown });
  const lines = commandLinesIn(palette.text);
  return {
    name: changeText(target.name, name),
    stats: [
      ...valueTexts(t, game, shown, target.system),
      ...counterChanges(t, countersOf(target.stored), counters as Counter[]),
    ],
    items: items.map(({ pasted, old }) => ({ ...itemPreview(t, game, pasted, old), isNew: !old })),
    notes: imported.notes.join(" / "),
    palette: paletteText(t, { ...target, system, palette, items: [...target.items, ...itemsOf(t, imported)] }),
    lostLines: commandLinesIn(target.palette.text).filter((line) => !lines.includes(line)),
  };
}
