import { MAX_FIGHTERS } from "../../rules/common/fight";
import { GAPS, TERRAINS } from "../../rules/d100/actions";
import { field, fieldView } from "../../view/forms";
import { gameOfType, isCharacterType } from "../models/base";
import { savedEncounter } from "../models/encounters";
import { openRehearsal } from "../rehearsal/open";
import { startSaved } from "../saved-encounters";
import { inBackground, notify, PARTIALS, t, templatePath, world } from "../system";
import { askForm } from "./dialogs";
import { droppedDocument, onClicks } from "./dom";
import { ItemSheetBase } from "./sheet-base";
import { inputFor, rowViews } from "./sheet-fields";
import { addRow, deleteRow, saved } from "./sheet-writes";

const OPTIONS = {
  d100: ["surprised", "declarations", "backRank", ...GAPS, ...TERRAINS.map((name) => `terrain.${name}`), "footing"],
  d6: ["surprised", "noEscape"],
};

export class SenretsuEncounterSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { classes: ["senretsu-item"], position: { width: 520, height: "auto" } };
  static override PARTS = {
    body: { template: templatePath("encounter-sheet"), templates: PARTIALS },
    notes: { template: templatePath("notes") },
  };

  private get game(): "d100" | "d6" {
    return gameOfType(this.document.type) ?? "d100";
  }

  override async ownContext(): Promise<object> {
    const item = this.document;
    const inputs = (paths: string[]): object[] => paths.map((path) => fieldView(inputFor(item, path)));
    const notes = await this.notesContext();
    const rows = rowViews(item, "monsters");
    return {
      ...notes,
      game: this.game,
      isGM: world().user.isGM,
      inputs: inputs(OPTIONS[this.game]),
      monsters: savedEncounter(item.system)?.monsters.map(({ name }, index) => ({
        ...{ name, drawn: rows[index]?.drawn },
        inputs: inputs(["count", "rank", "reserve"].map((key) => `monsters.${index}.${key}`)),
      })),
    };
  }

  private takes(actor: unknown): actor is Actor.Implementation {
    return actor instanceof Actor && gameOfType(actor.type) === this.game && !isCharacterType(actor.type);
  }

  private async list(actor: unknown, count = 1): Promise<void> {
    if (!this.takes(actor)) return notify("warn", t("Saved.notMonster", { game: t(`Game.${this.game}`) }));
    const row = { uuid: actor.uuid, name: actor.name, count, rank: Reflect.get(actor.system, "rank") as unknown };
    await addRow(this.document, "monsters", row);
  }

  private async askMonster(): Promise<void> {
    const { availableActors } = await import("./add-fighters");
    const actors = (await availableActors()).filter((actor) => this.takes(actor));
    const choices = actors.map(({ uuid, name }) => ({ value: uuid, label: name }));
    const fields = [
      field(t, "monster", choices[0]?.value ?? "", { choices }),
      field(t, "count", 1, { min: 1, max: MAX_FIGHTERS }),
    ];
    const values = await askForm({ title: t("Saved.add"), fields });
    if (values)
      await this.list(
        actors.find(({ uuid }) => uuid === values.monster),
        Number(values.count),
      );
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { document: item, element } = this;
    onClicks(element, {
      start: () => saved(item).then(() => startSaved(item)),
      rehearse: () => saved(item).then(() => openRehearsal(item)),
      addMonster: () => this.isEditable && this.askMonster(),
      deleteRow: (_, button) => this.isEditable && deleteRow(item, "monsters", button),
    });
    // Core's item sheet takes no drops on v13, and only effects on v14.
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      if (this.isEditable)
        inBackground(droppedDocument(event).then((found) => (found instanceof Actor ? this.list(found) : undefined)));
    });
  }

  override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    // An encounter in a locked compendium can be started and rehearsed too.
    for (const button of this.element.querySelectorAll("[data-do=start], [data-do=rehearse]"))
      button.removeAttribute("disabled");
  }
}
