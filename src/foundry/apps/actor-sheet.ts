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
import type { Sheeted } from "./sheet-fields";
import { addRow, deleteRow, inSheetTurn, saved } from "./sheet-writes";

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
    if (!changeOption(event, this.seat())) super._onChangeForm(config, event);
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

  private async step(pool: string, amount: number): Promise<void> {
    const seat = this.isEditable && this.seat();
    if (seat) await act(seat, { type: "adjust", fighter: seat.fighter.id, pool, amount });
  }

  private editClicks(): Clicks {
    const actor = this.document;
    const itemAt = (button: HTMLElement): Item.Implementation | undefined =>
      this.documentOf(button) as Item.Implementation | undefined;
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
        const name = itemAt(button)?.name;
        if (name && (await confirm(t("Common.delete"), t("Confirm.deleteItem", { name }), t("Common.delete"))))
          await itemAt(button)?.delete();
      },
      addRow: ({ path = "" }) => {
        const row = { id: foundry.utils.randomID(), ...(path === "counters" && { name: t("Sheet.newCounter") }) };
        return addRow(actor, path, row);
      },
      deleteRow: ({ path = "" }, button) => deleteRow(actor, path, button),
    };
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const guarded = Object.entries(this.editClicks()).map(([name, work]): [string, Clicks[string]] => [
      name,
      async (data, button) => {
        // A roll must count the number that was typed just before it.
        await saved(this.document);
        return this.isEditable && work(data, button);
      },
    ]);
    // Not through `onClicks`, since here every click of a quick series counts.
    this.element.addEventListener("click", (event) => {
      const { pool, amount } = closest(event, ".sr-step")?.dataset ?? {};
      if (pool) inBackground(inSheetTurn(this.document, () => this.step(pool, Number(amount))));
    });
    onClicks(this.element, {
      ...Object.fromEntries(guarded),
      openItem: (_, button) => this.documentOf(button)?.sheet?.render(true),
    });
  }
}
