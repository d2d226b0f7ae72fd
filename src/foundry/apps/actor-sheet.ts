import { statusIds } from "../../rules/common/conditions";
import { rulesOf } from "../../rules";
import { choicesOf, field } from "../../view/forms";
import { gameOfType } from "../models/base";
import { inBackground, PARTIALS, SYSTEM, t, templatePath, world } from "../system";
import { placeOf } from "../table/fights";
import { act } from "../table/requests";
import { actorContext } from "./actor-context";
import { askForm, confirm } from "./dialogs";
import { type Clicks, closest, onClicks } from "./dom";
import { changeOption, panelClicks, type PlacedSeat, seatOf } from "./offers";
import { ActorSheetBase } from "./sheet-base";
import { type Sheeted, sourceList, writeInput } from "./sheet-fields";

const exchange = (): Promise<typeof import("../exchange/sheet")> => import("../exchange/sheet");

export class SenretsuActorSheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = { classes: ["senretsu-actor"], position: { width: 560, height: 620 } };
  static override PARTS = {
    body: { template: templatePath("actor-sheet"), templates: PARTIALS, scrollable: [".sr-tabs"] },
    notes: { template: templatePath("notes") },
  };
  static override TABS = {
    primary: {
      tabs: [{ id: "fight" }, { id: "details" }, { id: "notes" }],
      initial: "fight",
      labelPrefix: "SENRETSU.Tab",
    },
  };

  /** Per window. An actor with nothing to fight with opens ready to be typed in. */
  private editing?: boolean;

  private seat(): PlacedSeat | null {
    const placed = placeOf(this.document);
    return placed && seatOf(placed, placed.fighter);
  }

  override async ownContext(): Promise<object> {
    const actor = this.document;
    this.editing ??= actor.items.size === 0;
    const editing = this.editing && this.isEditable;
    const seat = actor.testUserPermission(world().user, "OBSERVER") ? this.seat() : null;
    return {
      ...(seat && { ...actorContext(actor, seat, editing), ...(await this.notesContext()) }),
      palette: seat && actor.getFlag(SYSTEM, "palette") && (await exchange()).paletteContext(actor),
      ...{ editing, game: gameOfType(actor.type), lang: world().i18n.lang, tabs: this._prepareTabs("primary") },
      kind: world().i18n.localize(`TYPES.Actor.${actor.type}`),
    };
  }

  override documentOf(input: HTMLElement): Sheeted | undefined {
    const id = input.closest<HTMLElement>("[data-item-id]")?.dataset.itemId;
    return id ? this.document.items.get(id) : this.document;
  }

  override _onChangeForm(config: object, event: Event): void {
    const input = event.target as HTMLInputElement;
    if ("itemName" in input.dataset) {
      this.typing = null;
      const item = this.documentOf(input) as Item.Implementation | undefined;
      if (this.isEditable && input.value.trim()) void item?.update({ name: input.value.trim() });
    } else if (!changeOption(event, this.seat())) super._onChangeForm(config, event);
  }

  private async editStatuses(): Promise<void> {
    const seat = this.seat();
    if (!seat) return;
    const actor = this.document;
    const choices = choicesOf(t, "Status", statusIds(rulesOf(seat.fight).statuses, seat.fighter));
    const fields = choices.map(({ value, label }) => field(t, value, actor.statuses.has(value), { label }));
    const values = (await askForm({ title: t("Sheet.statuses"), intro: actor.name, fields })) ?? {};
    for (const { name, value } of fields) {
      if (name in values && values[name] !== value)
        await actor.toggleStatusEffect(name, { active: !value, overlay: name === "dead" });
    }
  }

  private editClicks(): Clicks {
    const actor = this.document;
    const itemAt = (button: HTMLElement): Item.Implementation => this.documentOf(button) as Item.Implementation;
    return {
      ...panelClicks(() => this.seat()),
      mode: () => {
        this.editing = !this.editing;
        return this.render();
      },
      exchange: async (data) => (await exchange()).onExchangeClick(actor, data),
      statuses: () => this.editStatuses(),
      addItem: ({ type }) => {
        const sort = Math.max(0, ...actor.items.map((item) => item.sort)) + 1000;
        const name = type?.endsWith("Belonging")
          ? t("Sheet.newBelonging")
          : world().i18n.localize(`TYPES.Item.${type}`);
        return actor.createEmbeddedDocuments("Item", [{ type: type as Item.SubType, name, sort }]);
      },
      deleteItem: async (_, button) => {
        const item = itemAt(button);
        if (await confirm(t("Common.delete"), t("Confirm.deleteItem", { name: item.name }), t("Common.delete")))
          await item.delete();
      },
      addRow: ({ path = "" }) => {
        const row = { id: foundry.utils.randomID(), ...(path === "counters" && { name: t("Sheet.newCounter") }) };
        return writeInput(actor, path, [...sourceList(actor, path), row]);
      },
      deleteRow: ({ path = "", index }) => writeInput(actor, path, sourceList(actor, path).toSpliced(Number(index), 1)),
    };
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const guarded = Object.entries(this.editClicks()).map(([name, work]): [string, Clicks[string]] => [
      name,
      (data, button) => this.isEditable && work(data, button),
    ]);
    // Not through `onClicks`, since here every click of a quick series counts.
    this.element.addEventListener("click", (event) => {
      const { pool, amount } = closest(event, ".sr-step")?.dataset ?? {};
      const seat = pool && this.isEditable && this.seat();
      if (seat) inBackground(act(seat, { type: "adjust", fighter: seat.fighter.id, pool, amount: Number(amount) }));
    });
    onClicks(this.element, {
      ...Object.fromEntries(guarded),
      openItem: (_, button) => this.documentOf(button)?.sheet?.render(true),
    });
  }
}
