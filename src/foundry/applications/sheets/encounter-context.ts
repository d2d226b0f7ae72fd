// All that the sheet of a saved encounter shows.
import type { FieldView } from "../../../view/forms";
import { world } from "../../core/system";
import { savedEncounter } from "../../models/encounters";
import { gameOf } from "../../models/subtypes";
import type { OwnContext } from "./base";
import { GAME_SHEETS } from "./games";
import { inputViews, type ListRowView, listRowViews } from "./input-views";
import { notesOf } from "./notes";
import { type BackdropChoices, backdropChoices } from "./picture-forms";

type MonsterRow = ListRowView & { name: string };

export interface EncounterSheetContext extends OwnContext {
  isGM: boolean;
  monsters: MonsterRow[];
  inputs: FieldView[];
  backdrops: BackdropChoices;
}

function monsterRows(item: Item.Implementation): MonsterRow[] {
  const listed = savedEncounter(item.system)?.monsters ?? [];
  const rows = listRowViews(item, "monsters", ["count", "side", "rank", "hidden", "reserve"]);
  return rows.map((row, index) => ({ ...row, name: listed[index]?.name ?? "" }));
}

export async function encounterContext(item: Item.Implementation): Promise<EncounterSheetContext> {
  const game = gameOf(item);
  return {
    game,
    notes: await notesOf(item),
    isGM: world().user.isGM,
    monsters: monsterRows(item),
    inputs: inputViews(item, GAME_SHEETS[game].encounterOptions),
    backdrops: backdropChoices(savedEncounter(item.system)?.backdrop ?? ""),
  };
}
