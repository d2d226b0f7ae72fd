// The trigger editor on an item's sheet.
import { type TriggerEditorView, triggerEditorView } from "../../../view/triggers/editor";
import { addTrigger, deleteTrigger, moveTrigger, saveTriggerInput } from "./edits";
import { editedItem, hasTriggers, hostOf, triggersOf } from "./item-host";
import { pickableFor } from "./pickable";

/** Null for an item that can have none. */
export async function triggerEditorOf(item: Item.Implementation): Promise<TriggerEditorView | null> {
  if (!hasTriggers(item)) return null;
  const [edited, triggers] = [editedItem(item), triggersOf(item)];
  return triggerEditorView(edited, await pickableFor(edited, triggers), triggers);
}

export { addTrigger, deleteTrigger, hostOf, moveTrigger, saveTriggerInput };
