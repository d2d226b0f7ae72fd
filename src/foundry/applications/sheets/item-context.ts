// All that the sheet of an item shows.
import type { FieldView } from "../../../view/forms";
import { world } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { savedTrap } from "../../models/traps";
import type { OwnContext } from "./base";
import { itemPaths } from "./fields";
import { GAME_SHEETS } from "./games";
import { inputViews } from "./input-views";
import { notesOf } from "./notes";
import { rollInput } from "./trap-context";

export interface ItemSheetContext extends OwnContext {
  kind: string;
  summary: string;
  inputs: FieldView[];
  /** It is a trap, and the user may spring it. */
  springs: boolean;
}

/** Without the fields that this kind of item makes no use of. */
export function itemInputs(item: Item.Implementation): FieldView[] {
  const unused = GAME_SHEETS[gameOf(item)].unusedFields?.(item) ?? [];
  const paths = itemPaths(item).filter((path) => !unused.includes(path));
  const inputs = inputViews(item, paths);
  return savedTrap(item.system) ? inputs.map((each) => (each.name === "roll" ? rollInput(item, each) : each)) : inputs;
}

export async function itemContext(item: Item.Implementation): Promise<ItemSheetContext> {
  const notes = await notesOf(item);
  const game = gameOf(item);
  return {
    game,
    notes,
    kind: world().i18n.localize(`TYPES.Item.${item.type}`),
    summary: GAME_SHEETS[game].itemSummary(item),
    inputs: itemInputs(item),
    springs: savedTrap(item.system) !== null && world().user.isGM,
  };
}
