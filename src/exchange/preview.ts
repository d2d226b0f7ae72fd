// What the import dialog shows before anything is written.
import type { GameId } from "../rules/common/games";
import { letters } from "../text/numbers";
import { joinList, type Translate } from "../text/translate";
import { actorData } from "./actors";
import { cellText } from "./cells";
import type { ImportedActor, ImportedItem, ImportResult } from "./imported-actors";
import { labelOf, slotLabel } from "./labels";
import { type Palette, readPalette } from "./palette";
import { problemText } from "./problems";
import type { ImportSource } from "./source";
import type { SystemData } from "./system-data";
import { assignable, idOf, slotOf } from "./targets";
import { valueAt } from "./words";

const SHOWN = 50;

/** The actor that a paste would change. */
export interface Replaced {
  name: string;
  system: SystemData;
}

export interface FighterPreview {
  name: string;
  stats: string[];
  items: { name: string; detail: string }[];
  notes: string;
  palette: string;
}

/** A column of the source, with the menu that assigns it. */
export interface LabelPreview {
  index: number;
  label: string;
  example: string;
  options: { value: string; label: string; selected: boolean }[];
  isKnown: boolean;
}

/** A text is empty where there is nothing to say. */
export interface ImportPreview {
  labels: LabelPreview[];
  unmatched: string;
  leftOut: string;
  problems: { text: string; isError: boolean }[];
  moreProblems: string;
  fighters: FighterPreview[];
  moreFighters: string;
}

const changeText = (before: string, after: string): string => (before === after ? after : `${before} → ${after}`);

function statTexts(t: Translate, game: GameId, { fields }: ImportedActor, old?: Replaced): string[] {
  return Object.entries(fields).map(([path, value]) => {
    const slot = slotOf(game, { path });
    const after = cellText(t, slot, value);
    const before = old ? cellText(t, slot, valueAt(old.system, path)) : after;
    return `${slotLabel(t, slot)} ${changeText(before, after)}`;
  });
}

function itemDetail(t: Translate, game: GameId, item: ImportedItem): string {
  const { name, ...fields } = item.fields;
  const texts = Object.entries(fields).map(([path, value]) => {
    const slot = slotOf(game, { path, item });
    return `${slotLabel(t, slot)} ${cellText(t, slot, value)}`;
  });
  return joinList(t, texts);
}

function paletteText(t: Translate, game: GameId, palette: Palette, system: SystemData): string {
  const { rollable, unrollable } = readPalette(palette, game, system);
  return t("Import.palette", { rolls: rollable.length, others: unrollable.length });
}

function fighterPreview(t: Translate, game: GameId, imported: ImportedActor, old?: Replaced): FighterPreview {
  const { name, system, items } = actorData(t, imported, game, "monster");
  return {
    name: old ? changeText(old.name, imported.name || old.name) : name,
    stats: statTexts(t, game, imported, old),
    items: imported.items.map((item, i) => ({ name: items[i]?.name ?? "", detail: itemDetail(t, game, item) })),
    notes: imported.notes.join(" / "),
    palette: imported.palette ? paletteText(t, game, imported.palette, system) : "",
  };
}

/** A column that is empty in every row is left out. */
function labelPreviews(t: Translate, game: GameId, source: ImportSource, assigned: string[]): LabelPreview[] {
  const choices = assignable(game, assigned).map((target) => ({
    value: idOf(target),
    label: labelOf(t, game, target),
  }));
  return source.labels.flatMap((label, index) => {
    const example = source.rows.find(({ cells }) => cells[index])?.cells[index];
    if (example === undefined) return [];
    const unlabelled = source.kind === "pieces" ? t("Import.unlabelled") : `(${letters(index)})`;
    const options = choices.map((choice) => ({ ...choice, selected: choice.value === assigned[index] }));
    return { index, label: label || unlabelled, example, options, isKnown: Boolean(assigned[index]) };
  });
}

const moreText = (t: Translate, count: number): string =>
  count > SHOWN ? t("Import.more", { count: count - SHOWN }) : "";

export function previewOf(
  t: Translate,
  game: GameId,
  source: ImportSource,
  assigned: string[],
  result: ImportResult,
  old?: Replaced,
): ImportPreview {
  const { importedActors, problems, leftOut } = result;
  const labels = labelPreviews(t, game, source, assigned);
  const unmatched = labels.filter(({ index }) => result.unmatched.has(index)).map(({ label }) => label);
  const errorsFirst = problems.toSorted((a, b) => Number(b.isError ?? false) - Number(a.isError ?? false));
  return {
    labels,
    unmatched: unmatched.length > 0 ? t("Import.unmatched", { labels: joinList(t, unmatched) }) : "",
    leftOut: leftOut > 0 ? t("Import.leftOut", { count: leftOut }) : "",
    problems: errorsFirst
      .slice(0, SHOWN)
      .map((each) => ({ text: problemText(t, each), isError: each.isError ?? false })),
    moreProblems: moreText(t, problems.length),
    fighters: importedActors.slice(0, SHOWN).map((imported) => fighterPreview(t, game, imported, old)),
    moreFighters: moreText(t, importedActors.length),
  };
}
