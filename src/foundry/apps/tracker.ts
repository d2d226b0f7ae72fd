import { PARTIALS, templatePath } from "../system";
import { aim, desk, redraw } from "./desk";
import { closest, keepView, onClicks, selectNumbers, supportKeyboard } from "./dom";
import { changeOption } from "./offers";
import { isOpen } from "./open";
import { watchPresses } from "./presses";
import { type FrameOptions, type Parts, TrackerBase } from "./tracker-base";
import { currentSeat, stopIfPanelIsStale, TRACKER_CLICKS } from "./tracker-clicks";
import { attachDragging } from "./tracker-drag";
import { plotTarget, trackerContext } from "./tracker-state";

const POPOUT_SIZE = { width: 860, height: 680 };

/** `scrollIntoView` would also scroll core's whole interface, toward a sidebar that is closed. */
function scrollLanesTo(chip: HTMLElement): void {
  const lanes = chip.closest(".sr-field");
  if (!lanes) return;
  const [inner, outer] = [chip.getBoundingClientRect(), lanes.getBoundingClientRect()];
  lanes.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
}

function markHovered(root: HTMLElement): void {
  for (const chip of root.querySelectorAll<HTMLElement>(".sr-chip"))
    chip.classList.toggle("hover", chip.dataset.combatantId === desk.hovered);
}

/** Keeps core's header and footer, and replaces its list with the order strip, the lanes and the action panel. */
export class SenretsuTracker extends TrackerBase {
  static override PARTS = {
    ...super.PARTS,
    tracker: { template: templatePath("tracker"), templates: PARTIALS, scrollable: [".sr-field", ".sr-desk"] },
  };

  /** The popout opens wide enough for the ranks to stand as columns. */
  protected override _initializeApplicationOptions(given: object): FrameOptions {
    const options = super._initializeApplicationOptions(given);
    if (options.window.frame) {
      Object.assign(options.position, POPOUT_SIZE);
      options.window.resizable = true;
    }
    return options;
  }

  protected override async ownContext(): Promise<object> {
    return { senretsu: await trackerContext() };
  }

  /** Core's mark is lost at the next redraw, and its class is unconfirmed. */
  override hoverCombatant(combatant: Combatant.Stored, hover: boolean): void {
    super.hoverCombatant(combatant, hover);
    if (hover || desk.hovered === combatant.id) desk.hovered = hover ? combatant.id : null;
    for (const tracker of [this, this.popout]) if (tracker && isOpen(tracker)) markHovered(tracker.element);
  }

  private shownUp?: string;

  /** Only when the turn moves, so that a user's own scrolling is left alone. */
  private showWhoIsUp(): void {
    const chip = this.element.querySelector<HTMLElement>(".sr-chip.up");
    if (chip && chip.dataset.combatantId !== this.shownUp) scrollLanesTo(chip);
    this.shownUp = chip?.dataset.combatantId;
  }

  private shownPanel?: string;

  private showPanelFromTop(): void {
    const name = this.element.querySelector(".sr-panel")?.getAttribute("aria-label") ?? undefined;
    if (name !== this.shownPanel) this.element.querySelector(".sr-desk")?.scrollTo({ top: 0 });
    this.shownPanel = name;
  }

  protected override _replaceHTML(result: Parts, content: HTMLElement, options: object): void {
    const restoreView = keepView(this.element);
    super._replaceHTML(result, content, options);
    restoreView();
  }

  protected override afterRender(): void {
    if (desk.hovered) markHovered(this.element);
    if (!desk.aiming) this.showWhoIsUp();
    this.showPanelFromTop();
    // From the choice of an attack, the keyboard goes straight to its targets.
    const target = this.element.querySelector<HTMLElement>(".sr-chip.legal > .sr-chip-face");
    const isInFront = this.isPopout || !isOpen(this.popout);
    if (desk.aiming && !desk.aiming.shown && isInFront && target) {
      desk.aiming.shown = true;
      target.focus({ preventScroll: true });
      scrollLanesTo(target);
    }
    plotTarget(this.element, this.element.querySelector(".sr-chip.legal:focus-within") ?? target);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const root = this.element;
    for (const type of ["click", "change"]) root.addEventListener(type, stopIfPanelIsStale, true);
    onClicks(root, TRACKER_CLICKS);
    supportKeyboard(root);
    selectNumbers(root);
    watchPresses(root);
    attachDragging(root);
    for (const type of ["pointerover", "focusin"])
      root.addEventListener(type, (event) => plotTarget(root, closest(event, ".sr-chip")));
    root.addEventListener("change", (event) => closest(event, ".sr-options") && changeOption(event, currentSeat()));
    root.addEventListener("keydown", (event) => {
      // A chip is no <button>, because Firefox starts no drag from one.
      const chip = event.key === "Enter" || event.key === " " ? closest(event, ".sr-chip-face") : null;
      if (!chip && !(event.key === "Escape" && desk.aiming)) return;
      event.preventDefault();
      event.stopPropagation();
      if (chip) chip.click();
      else aim(null);
    });
  }
}

export function registerRedraws(): void {
  const changes = ["Actor", "Item", "ActiveEffect", "Combatant", "Combat"].flatMap((name) =>
    ["create", "update", "delete"].map((verb) => verb + name),
  );
  for (const hook of changes) Hooks.on(hook as "updateActor", redraw);
}
