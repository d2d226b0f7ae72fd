// The sheet of a saved encounter: an item that lists monsters and options, from which a GM starts a fight.
import { MAX_FIGHTERS, type Rank } from "../../../rules/common/fight";
import { field, type FieldView, numberIn } from "../../../view/forms";
import { inBackground, notify, t, world } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { savedEncounter } from "../../models/encounters";
import { SUBTYPES } from "../../models/games";
import { startSaved } from "../encounters/saved-encounters";
import { openRehearsal } from "../rehearsal/open";
import { actions } from "../shared/actions";
import { askForm } from "../shared/dialogs";
import { droppedDocument } from "../shared/dom";
import { PARTIALS, template } from "../shared/templates";
import { ItemSheetBase, type OwnContext, type SheetContext } from "./base";
import { GAME_SHEETS } from "./games";
import { inputViews, type ListRowView, listRowViews } from "./input-views";
import { NOTES, notesOf } from "./notes";
import { PICTURE_CLICKS, pictureForms } from "./picture-clicks";
import type { BackdropChoices } from "./picture-forms";
import { addRow, deleteRow, saved } from "./writes";

type MonsterRow = ListRowView & { name: string };

interface EncounterSheetContext extends OwnContext {
  isGM: boolean;
  monsters: MonsterRow[];
  inputs: FieldView[];
  backdrops: BackdropChoices;
}

const SHEET = template<SheetContext<EncounterSheetContext>>("sheets/encounter-sheet");

function monsterRows(item: Item.Implementation): MonsterRow[] {
  const listed = savedEncounter(item.system)?.monsters ?? [];
  const rows = listRowViews(item, "monsters", ["count", "rank", "reserve"]);
  return rows.map((row, index) => ({ ...row, name: listed[index]?.name ?? "" }));
}

const isMonsterFor = (item: Item.Implementation, actor: Actor.Implementation): boolean =>
  actor.type === SUBTYPES[gameOf(item)].monster;

async function listMonster(
  item: Item.Implementation,
  actor: Actor.Implementation | undefined,
  count: number,
): Promise<void> {
  if (!actor || !isMonsterFor(item, actor))
    return notify("warn", t("Saved.notMonster", { game: t(`Game.${gameOf(item)}`) }));
  const rank = foundry.utils.getProperty(actor, "system.rank") as Rank;
  await addRow(item, "monsters", { uuid: actor.uuid, name: actor.name, count, rank });
}

async function askMonster(item: Item.Implementation): Promise<void> {
  const { availableActors } = await import("../tracker/add-fighters");
  const monsters = (await availableActors()).filter((actor) => isMonsterFor(item, actor));
  const choices = monsters.map(({ uuid, name }) => ({ value: uuid, label: name }));
  const fields = [
    field(t, "monster", choices[0]?.value ?? "", { choices }),
    field(t, "count", 1, { min: 1, max: MAX_FIGHTERS }),
  ];
  const values = await askForm({ title: t("Saved.add"), fields });
  if (!values) return;
  const picked = monsters.find(({ uuid }) => uuid === values.monster);
  await listMonster(item, picked, numberIn(values, "count"));
}

async function listDropped(item: Item.Implementation, event: DragEvent): Promise<void> {
  const dropped = await droppedDocument(event);
  if (dropped instanceof Actor) await listMonster(item, dropped, 1);
}

export class SenretsuEncounterSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["senretsu-item"],
    position: { width: 520, height: "auto" },
    actions: actions<SenretsuEncounterSheet>({
      async start() {
        await saved(this.document);
        await startSaved(this.document);
      },
      async rehearse() {
        await saved(this.document);
        await openRehearsal(this.document);
      },
      async addMonster() {
        if (this.isEditable) await askMonster(this.document);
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
    const item = this.document;
    const game = gameOf(item);
    return {
      game,
      notes: await notesOf(item),
      isGM: world().user.isGM,
      monsters: monsterRows(item),
      inputs: inputViews(item, GAME_SHEETS[game].encounterOptions),
      backdrops: (await pictureForms()).backdropChoices(savedEncounter(item.system)?.backdrop),
    };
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
