// The sheet of every item but a saved encounter. Its inputs are made from the item's schema.
import type { FieldView } from "../../../view/forms";
import { world } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { actions } from "../shared/actions";
import { PARTIALS, template } from "../shared/templates";
import { ItemSheetBase, type OwnContext, type SheetContext } from "./base";
import { itemPaths } from "./fields";
import { GAME_SHEETS } from "./games";
import { inputViews } from "./input-views";
import { NOTES, notesOf } from "./notes";
import { saved } from "./writes";

interface ItemSheetContext extends OwnContext {
  kind: string;
  summary: string;
  inputs: FieldView[];
}

const SHEET = template<SheetContext<ItemSheetContext>>("sheets/item-sheet");

export async function postItem(item: Item.Implementation | undefined): Promise<void> {
  if (item) await (await import("../cards/posted")).postItem(item);
}

export class SenretsuItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["senretsu-item"],
    position: { width: 460, height: "auto" },
    actions: actions({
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

  override readonly readOnlyActions = ["postItem"];

  override async ownContext(): Promise<ItemSheetContext> {
    const item = this.document;
    const notes = await notesOf(item);
    const game = gameOf(item);
    const unused = GAME_SHEETS[game].unusedFields?.(item) ?? [];
    const paths = itemPaths(item).filter((path) => !unused.includes(path));
    return {
      game,
      notes,
      kind: world().i18n.localize(`TYPES.Item.${item.type}`),
      summary: GAME_SHEETS[game].itemSummary(item),
      inputs: inputViews(item, paths),
    };
  }
}
