// All that the sheet of an item shows.
import type { FieldView } from "../../../view/forms";
import type { TriggerEditorView } from "../../../view/triggers/editor";
import { world } from "../../core/system";
import { SUBTYPES } from "../../models/games";
import { gameOf } from "../../models/subtypes";
import { savedTrap } from "../../models/traps";
import { triggerEditorOf } from "../triggers/item-editor";
import type { OwnContext } from "./base";
import { itemPaths, storedAt } from "./fields";
import { GAME_SHEETS } from "./games";
import { inputViews, type ListRowView } from "./input-views";
import { modifierRows } from "./item-inputs";
import { notesOf } from "./notes";
import { rollInput } from "./trap-context";

export interface ItemSheetContext extends OwnContext {
  kind: string;
  summary: string;
  inputs: FieldView[];
  /** It is a trap, and the user may spring it. */
  springs: boolean;
  /** Only a talent has them. */
  modifiers: { rows: ListRowView[] } | null;
  triggers: TriggerEditorView | null;
}

/** These say more of an item's condition, and wait until it has one. */
const OF_STATUS = ["removes", "rounds"];

/** Without the fields that this kind of item makes no use of. */
export function itemInputs(item: Item.Implementation): FieldView[] {
  const ofGame = GAME_SHEETS[gameOf(item)].unusedFields?.(item) ?? [];
  const unused = storedAt(item, "status") === "" ? [...ofGame, ...OF_STATUS] : ofGame;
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
    modifiers: item.type === SUBTYPES[game].talent ? { rows: modifierRows(item) } : null,
    triggers: await triggerEditorOf(item),
  };
}
