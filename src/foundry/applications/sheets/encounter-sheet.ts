// The sheet of a saved encounter: an item that lists monsters and options, from which a GM starts a fight.
import { inBackground } from "../../core/system";
import { battlefieldMode } from "../battlefield/mode";
import { startSaved } from "../encounters/start";
import { openRehearsal } from "../rehearsal/open";
import { actions } from "../shared/actions";
import { droppedDocument } from "../shared/dom";
import { PARTIALS, template } from "../shared/templates";
import { ItemSheetBase, type SheetContext } from "./base";
import type { EncounterSheetContext } from "./encounter-context";
import { NOTES } from "./notes";
import { PICTURE_CLICKS } from "./picture-clicks";
import { deleteRow, saved } from "./writes";

const SHEET = template<SheetContext<EncounterSheetContext>>("sheets/encounter-sheet");

const edits = (): Promise<typeof import("./encounter-edits")> => import("./encounter-edits");

async function listDropped(item: Item.Implementation, event: DragEvent): Promise<void> {
  const dropped = await droppedDocument(event);
  if (dropped instanceof Actor) await (await edits()).listDropped(item, dropped);
}

export class SenretsuEncounterSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["senretsu-item"],
    position: { width: 620, height: "auto" },
    actions: actions<SenretsuEncounterSheet>({
      async start() {
        await saved(this.document);
        await startSaved(this.document);
        // It would stand in front of the fight.
        if (battlefieldMode() === "open") await this.close();
      },
      async rehearse() {
        await saved(this.document);
        await openRehearsal(this.document);
      },
      async addMonster() {
        if (this.isEditable) await (await edits()).askFighters(this.document);
      },
      async deleteRow(_data, button) {
        if (this.isEditable) await deleteRow(this.document, "monsters", button);
      },
      ...PICTURE_CLICKS,
    }),
  };

  static override PARTS = {
    body: { template: SHEET.path, templates: PARTIALS },
    notes: { template: NOTES.path },
  };

  /** An encounter in a locked compendium can be started and rehearsed too. */
  override readonly readOnlyActions = ["start", "rehearse"];

  override async ownContext(): Promise<EncounterSheetContext> {
    const { encounterContext } = await import("./encounter-context");
    return encounterContext(this.document);
  }

  /** Core's item sheet takes no drops on v13, and only effects on v14. */
  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      if (this.isEditable) inBackground(listDropped(this.document, event));
    });
  }
}
