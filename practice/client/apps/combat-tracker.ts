import { asList, type Data } from "../../shared/objects";
import { canvas } from "../canvas/canvas";
import { CONFIG, configOf } from "../core/config";
import { closest } from "../core/dom";
import { t } from "../core/i18n";
import { notifications } from "../core/notifications";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { combats, currentUser, view } from "../documents/registry";
import { HandlebarsApplicationMixin, type Part } from "./handlebars-application";
import { AbstractSidebarTab } from "./sidebar-tab";

type Control =
  | "startCombat"
  | "nextTurn"
  | "previousTurn"
  | "nextRound"
  | "previousRound"
  | "endCombat"
  | "rollAll"
  | "rollNPC"
  | "resetAll";
const part = (name: string): Part => ({ template: `templates/sidebar/tabs/combat/${name}.hbs` });

function combatantAt(target: HTMLElement | null): Combatant | undefined {
  return view.combat?.combatants.get(target?.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "");
}
const onRow = (act: (tracker: CombatTracker, combatant: Combatant) => unknown) =>
  function (this: CombatTracker, _event: Event, target: HTMLElement): unknown {
    const combatant = combatantAt(target);
    return combatant && act(this, combatant);
  };
const withoutMap = onRow(() => notifications.info(t("noMap")));

/** Keeps the viewed encounter while it is still on offer, and otherwise falls back to the active one. */
export function inferViewedCombat(): void {
  if (!view.combat || !combats.combats.includes(view.combat))
    view.combat = combats.active ?? combats.combats[0] ?? null;
}

export declare class HandlebarsTab extends AbstractSidebarTab {
  static PARTS: Record<string, Part>;
  _preparePartContext(partId: string, context: Data, options: Data): Promise<Data>;
}

export class CombatTracker extends (HandlebarsApplicationMixin(AbstractSidebarTab) as typeof HandlebarsTab) {
  static override tabName = "combat";
  static override PARTS = {
    header: part("header"),
    tracker: { ...part("tracker"), scrollable: [""] },
    footer: part("footer"),
  };
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      createCombat: async () => ((await configOf("Combat").documentClass.create({})) as Combat | undefined)?.activate(),
      cycleCombat: (_event: Event, target: HTMLElement) => combats.get(target.dataset.combatId ?? "")?.activate(),
      activateCombatant: onRow((_tracker, combatant) => combatant.token?.object?.control()),
      toggleHidden: onRow((tracker, combatant) => tracker._onToggleHidden(combatant)),
      toggleDefeated: onRow((tracker, combatant) => tracker._onToggleDefeatedStatus(combatant)),
      rollInitiative: onRow((_tracker, combatant) => view.combat?.rollInitiative([combatant.id])),
      pingCombatant: withoutMap,
      panToCombatant: withoutMap,
    },
  };
  #isLost = false;

  get viewed(): Combat | null {
    return view.combat;
  }
  set viewed(combat: Combat | null) {
    view.combat = combat;
  }
  get combats(): Combat[] {
    return combats.combats;
  }

  /** One exception loses the tab, with its buttons, until a reload (foundryvtt#13650). */
  override async render(options: Data | boolean = {}): Promise<this> {
    if (this.#isLost) return this;
    if (typeof options === "object" && "combat" in options) view.combat = options.combat as Combat | null;
    try {
      return await super.render(options);
    } catch (error) {
      this.#isLost = true;
      (this.window.content ?? this.element)?.replaceChildren();
      throw error;
    }
  }
  /** Core looks for the viewed encounter among those updated, and throws if it is not there. */
  override async _onRender(_context: Data, { renderContext, renderData }: Data): Promise<void> {
    if (renderContext === "updateCombat" && !asList(renderData).some(({ _id }) => _id === this.viewed?.id))
      throw new TypeError("Cannot use 'in' operator to search for 'turn' in undefined");
  }

  override async _prepareContext(options: Data): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: currentUser() };
  }
  override async _preparePartContext(partId: string, context: Data, options: Data): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }
  async _prepareCombatContext(context: Data, _options: Data): Promise<void> {
    const combat = this.viewed;
    const listed = this.combats.map((entry, index) => ({ id: entry.id, label: index + 1, active: entry === combat }));
    Object.assign(context, {
      combat,
      hasCombat: combat !== null,
      combats: listed,
      control: combat?.started && combat.combatant?.isOwner,
    });
  }
  async _prepareTrackerContext(context: Data, _options: Data): Promise<void> {
    const combat = this.viewed;
    if (combat)
      context.turns = await Promise.all(
        combat.turns.flatMap((combatant, index) =>
          combatant.visible ? [this._prepareTurnContext(combat, combatant, index)] : [],
        ),
      );
  }
  async _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, initiative, hidden, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    const icons = combatant.actor?.effects.map((effect) => ({ img: effect.img, name: effect.name })) ?? [];
    const css = [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" ");
    return {
      id,
      name,
      img,
      initiative: initiative?.toString() ?? null,
      active,
      hidden,
      isDefeated,
      isOwner,
      canPing: false,
      resource: null,
      css,
      effects: { icons, tooltip: "" },
    };
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("pointerover", (event) => this._onCombatantHoverIn(event));
    this.element.addEventListener("pointerout", (event) => this._onCombatantHoverOut(event));
    this.element.addEventListener("dblclick", (event) => {
      const actor =
        closest(event, "[data-action]")?.dataset.action === "activateCombatant"
          ? combatantAt(closest(event, ".combatant"))?.actor
          : undefined;
      if (actor?.testUserPermission(currentUser(), "OBSERVER")) void actor.sheet?.render({ force: true });
    });
  }
  /** The tracker's rows are gone once it is lost, and looking for one throws (foundryvtt#13650). */
  hoverCombatant({ id }: Combatant, hover: boolean): void {
    if (this.#isLost) throw new TypeError("Cannot read properties of null (reading 'querySelector')");
    for (const tracker of [this, this.popout])
      tracker?.element?.querySelector(`.combatant[data-combatant-id="${id}"]`)?.classList.toggle("hover", hover);
  }
  _onCombatantHoverIn(event: Event): void {
    const token = combatantAt(closest(event, ".combatant"))?.token?.object;
    if (token?.isVisible && !token.hover) token._onHoverIn();
  }
  _onCombatantHoverOut(event: Event): void {
    if (closest(event, ".combatant")) canvas.tokens.hover?._onHoverOut();
  }
  override _onClickAction(_event: Event, target: HTMLElement): void {
    if (target.matches(".combat-control")) void this.viewed?.[target.dataset.action as Control]();
  }
  _onToggleHidden(combatant: Combatant): Promise<unknown> {
    return combatant.update({ hidden: !combatant.hidden });
  }
  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, {
      overlay: true,
      active: defeated,
    });
  }
}
