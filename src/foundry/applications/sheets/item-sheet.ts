// The sheet of every item but a saved encounter. Its inputs are made from the item's schema.
import { springSaved } from "../party/spring";
import { actions } from "../shared/actions";
import { PARTIALS, template } from "../shared/templates";
import { ItemSheetBase, type SheetContext } from "./base";
import type { ItemSheetContext } from "./item-context";
import { NOTES } from "./notes";
import { saved } from "./writes";

const SHEET = template<SheetContext<ItemSheetContext>>("sheets/item-sheet");

export async function postItem(item: Item.Implementation | undefined): Promise<void> {
  if (item) await (await import("../cards/posted")).postItem(item);
}

export class SenretsuItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["senretsu-item"],
    position: { width: 460, height: "auto" },
    actions: actions({
      async spring(this: SenretsuItemSheet) {
        await saved(this.document);
        await springSaved(this.document);
      },
      async postItem(this: SenretsuItemSheet) {
        await saved(this.document);
        await postItem(this.document);
      },
    }),
  };

  static override PARTS = {
    body: { template: SHEET.path, templates: PARTIALS, scrollable: [""] },
    notes: { template: NOTES.path },
  };

  override readonly readOnlyActions = ["postItem", "spring"];

  override async ownContext(): Promise<ItemSheetContext> {
    const { itemContext } = await import("./item-context");
    return itemContext(this.document);
  }
}
