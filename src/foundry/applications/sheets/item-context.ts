// All that the sheet of an item shows.
import type { FieldView } from "../../../view/forms";
import type { TriggerEditorView } from "../../../view/triggers/editor";
import { t, world } from "../../core/system";
import { SUBTYPES } from "../../models/games";
import { gameOf } from "../../models/subtypes";
import { savedTrap } from "../../models/traps";
import { priceOf } from "../loot/portable";
import { triggerEditorOf } from "../triggers/item-editor";
import type { OwnContext } from "./base";
import { itemPaths, storedAt } from "./fields";
import { GAME_SHEETS } from "./games";
import { type GroupView, sortIntoGroups } from "./groups";
import { inputViews, type ListRowView } from "./input-views";
import { type FactGroup, factGroups } from "./item-facts";
import { modifierRows } from "./item-inputs";
import { notesOf } from "./notes";
import { rollInput } from "./trap-context";

export interface ItemSheetContext extends OwnContext {
  kind: string;
  summary: string;
  editing: boolean;
  /** In edit mode. */
  groups: GroupView[];
  /** Outside it. */
  facts: FactGroup[];
  /** It is a trap, and the user may spring it. */
  springs: boolean;
  /** The label of its button, if it has a price and nobody carries it. */
  forSale: string;
  /** Only a talent has them, and only edit mode their inputs. */
  modifiers: { rows: ListRowView[] } | null;
  triggers: TriggerEditorView | null;
}

const kindOf = (type: string): string => world().i18n.localize(`TYPES.Item.${type}`);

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

/** An actor's item opens in the mode of that actor's sheet, unless it is still to be named. Any other is being prepared. */
export function opensToBeEdited({ actor, name, type }: Item.Implementation): boolean {
  const isUnnamed = [kindOf(type), t("Sheet.newBelonging")].includes(name);
  return !actor || isUnnamed || Boolean((actor.sheet as { editing?: boolean } | null)?.editing);
}

export async function itemContext(item: Item.Implementation, editing: boolean): Promise<ItemSheetContext> {
  const notes = await notesOf(item);
  const [game, price] = [gameOf(item), priceOf(item)];
  const groups = sortIntoGroups(itemInputs(item), GAME_SHEETS[game].itemGroups[item.type] ?? []);
  const modifiers = item.type === SUBTYPES[game].talent ? { rows: modifierRows(item) } : null;
  return {
    game,
    notes,
    kind: kindOf(item.type),
    summary: GAME_SHEETS[game].itemSummary(item),
    editing,
    groups: editing ? groups : [],
    facts: editing ? [] : factGroups(groups, modifiers?.rows ?? []),
    springs: savedTrap(item.system) !== null && world().user.isGM,
    forSale: price > 0 && !item.parent ? t("Trade.buyFor", { price: t(`Sheet.price.${game}`, { price }) }) : "",
    modifiers: editing ? modifiers : null,
    triggers: await triggerEditorOf(item),
  };
}
