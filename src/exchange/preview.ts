// What the import dialog shows before anything is written.
import type { GameId } from "../rules/common/games";
import { letters } from "../text/numbers";
import { joinList, type Translate } from "../text/translate";
import { COUNTERS } from "./counters";
import { type FighterPreview, newFighterPreview, pastePreview } from "./fighter-preview";
import type { ImportResult } from "./imported-actors";
import { labelOf } from "./labels";
import type { PasteTarget } from "./paste";
import { problemText } from "./problems";
import type { ImportSource } from "./sources/source";
import { assignable, idOf } from "./targets";

const SHOWN = 50;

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

/** A column that is empty in every row is left out. */
function labelPreviews(t: Translate, game: GameId, source: ImportSource, assigned: string[]): LabelPreview[] {
  const choices = [...assignable(game, assigned), { path: COUNTERS }].map((target) => ({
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
  into?: PasteTarget,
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
    fighters: importedActors
      .slice(0, SHOWN)
      .map((imported) => (into ? pastePreview(t, imported, into) : newFighterPreview(t, game, imported))),
    moreFighters: moreText(t, importedActors.length),
  };
}
