// The sheet of every item but a saved encounter. Its inputs are made from the item's schema.
import { PARTIALS, template } from "../shared/templates";
import { ItemSheetBase, type SheetContext } from "./base";
import type { ItemSheetContext } from "./item-context";
import { NOTES } from "./notes";

const SHEET = template<SheetContext<ItemSheetContext>>("sheets/item-sheet");

export class SenretsuItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { classes: ["senretsu-item"], position: { width: 460, height: "auto" } };

  static override PARTS = {
    body: { template: SHEET.path, templates: PARTIALS, scrollable: [""] },
    notes: { template: NOTES.path },
  };

  override async ownContext(): Promise<ItemSheetContext> {
    const { itemContext } = await import("./item-context");
    return itemContext(this.document);
  }
}
