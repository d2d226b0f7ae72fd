// The sheet of every item but a saved encounter. Its inputs are made from the item's schema.
import { loot } from "../loot/lazy";
import { springSaved } from "../party/spring";
import { actions } from "../shared/actions";
import { pathOf, PARTIALS, template } from "../shared/templates";
import { ItemSheetBase, type SheetContext } from "./base";
import type { SheetDocument } from "./core-sheet";
import type { ItemSheetContext } from "./item-context";
import { NOTES } from "./notes";
import { addRow, deleteRow, saved } from "./writes";

const SHEET = template<SheetContext<ItemSheetContext>>("sheets/item-sheet");

export async function postItem(item: Item.Implementation | undefined): Promise<void> {
  if (item) await (await import("../cards/posted")).postItem(item);
}

const triggerEditor = (): Promise<typeof import("../triggers/item-editor")> => import("../triggers/item-editor");

export class SenretsuItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["senretsu-item"],
    // It grows downwards as triggers are added.
    position: { top: 20, width: 520, height: "auto" },
    actions: actions({
      async toggleEditing(this: SenretsuItemSheet) {
        await saved(this.document);
        this.editing = !this.editing;
        await this.render();
      },
      async spring(this: SenretsuItemSheet) {
        await saved(this.document);
        await springSaved(this.document);
      },
      async buy(this: SenretsuItemSheet) {
        await saved(this.document);
        await (await loot()).buyFromSheet(this.document);
      },
      async postItem(this: SenretsuItemSheet) {
        await saved(this.document);
        await postItem(this.document);
      },
      async addTrigger(this: SenretsuItemSheet, { preset }) {
        const { addTrigger, hostOf } = await triggerEditor();
        await this.addAndFocus("triggers", () => addTrigger(hostOf(this.document), preset));
      },
      async moveTrigger(this: SenretsuItemSheet, _data, button) {
        const { hostOf, moveTrigger } = await triggerEditor();
        await moveTrigger(hostOf(this.document), button);
      },
      async deleteTrigger(this: SenretsuItemSheet, _data, button) {
        const { deleteTrigger, hostOf } = await triggerEditor();
        await deleteTrigger(hostOf(this.document), button);
      },
      addModifier(this: SenretsuItemSheet) {
        return this.addAndFocus("modifiers", () => addRow(this.document, "modifiers", { scope: "hit", value: 0 }));
      },
      deleteRow(this: SenretsuItemSheet, _data, button) {
        return deleteRow(this.document, "modifiers", button);
      },
    }),
  };

  static override PARTS = {
    body: {
      template: SHEET.path,
      templates: [...PARTIALS, pathOf("sheets/group"), pathOf("triggers/editor")],
      scrollable: [""],
    },
    notes: { template: NOTES.path },
  };

  override readonly readOnlyActions = ["postItem", "spring", "buy"];

  /** It is decided anew each time that the window opens. */
  editing?: boolean;

  override async _preClose(options: object): Promise<void> {
    await super._preClose(options);
    this.editing = undefined;
  }

  override async writeInput(document: SheetDocument, input: HTMLElement, raw: string | boolean): Promise<unknown> {
    if (!input.closest(".sr-trigger")) return super.writeInput(document, input, raw);
    const { hostOf, saveTriggerInput } = await triggerEditor();
    return saveTriggerInput(hostOf(this.document), input, raw);
  }

  override async ownContext(): Promise<ItemSheetContext> {
    const { itemContext, opensToBeEdited } = await import("./item-context");
    this.editing ??= opensToBeEdited(this.document);
    return itemContext(this.document, this.editing && this.isEditable);
  }
}
