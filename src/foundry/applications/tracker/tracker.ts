// The combat tracker in the sidebar and its popout: its part, its click actions and its listeners.
import { setBattlefieldMode } from "../battlefield/mode";
import { actions, reportUnknownAction } from "../shared/actions";
import { closest, isOurs, keepView } from "../shared/dom";
import { views } from "../shared/lazy-views";
import { isOpen } from "../shared/open";
import { PARTIALS, template } from "../shared/templates";
import { aim, userState } from "../shared/user-state";
import { type FrameOptions, type PartContext, type Parts, TrackerBase } from "./base";
import { trackerContext, type TrackerContext } from "./context";
import { attachScreenListeners, FIGHT_CLICKS } from "./controls";
import { plotTarget } from "./lazy-odds";

const TRACKER = template<PartContext>("tracker/tracker");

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
    chip.classList.toggle("hover", chip.dataset.combatantId === userState.hovered);
}

/** A chip is no <button>, because Firefox starts no drag from one, so its keys are handled here. */
function onKeyDown(event: KeyboardEvent): void {
  const isPress = event.key === "Enter" || event.key === " ";
  const chip = isPress ? closest(event, ".sr-chip-face") : null;
  const stopsAiming = event.key === "Escape" && userState.aiming !== null;
  if (!chip && !stopsAiming) return;
  event.preventDefault();
  event.stopPropagation();
  if (chip) chip.click();
  else aim(null);
}

/** Keeps core's header and footer, and replaces its list with the order strip, the lanes and the action panel. */
export class SenretsuTracker extends TrackerBase {
  /** Core adds these to its own, in the popout too. */
  static override DEFAULT_OPTIONS = {
    actions: actions({
      ...FIGHT_CLICKS,
      showBattlefield: () => setBattlefieldMode("open"),
    }),
  };

  static override PARTS = {
    ...super.PARTS,
    tracker: {
      template: TRACKER.path,
      templates: PARTIALS,
      scrollable: [".sr-field", ".sr-commands"],
    },
  };

  /** The popout opens wide enough for the ranks to stand as columns. */
  protected override _initializeApplicationOptions(given: object): FrameOptions {
    const options = super._initializeApplicationOptions(given);
    if (options.window.frame) {
      options.position = { ...options.position, ...POPOUT_SIZE };
      options.window.resizable = true;
    }
    return options;
  }

  protected override ownContext(): Promise<TrackerContext> {
    return trackerContext();
  }

  /** Core's mark is lost at the next redraw, and its class is unconfirmed. */
  override hoverCombatant(combatant: Combatant.Stored, hover: boolean): void {
    super.hoverCombatant(combatant, hover);
    if (hover) userState.hovered = combatant.id;
    else if (userState.hovered === combatant.id) userState.hovered = null;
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
    if (name !== this.shownPanel) this.element.querySelector(".sr-commands")?.scrollTo({ top: 0 });
    this.shownPanel = name;
  }

  protected override _replaceHTML(result: Parts, content: HTMLElement, options: object): void {
    const restoreView = keepView(this.element);
    super._replaceHTML(result, content, options);
    restoreView();
  }

  /** From the choice of an attack, the keyboard goes straight to its targets. */
  private focusOnce(target: HTMLElement): void {
    const { aiming } = userState;
    const isInFront = this.isPopout || !isOpen(this.popout);
    if (aiming?.screen !== "tracker" || aiming.shown || !isInFront) return;
    aiming.shown = true;
    target.focus({ preventScroll: true });
    scrollLanesTo(target);
  }

  protected override afterRender(): void {
    if (this.element.querySelector(".sr-field")) views().attachFightListeners(this.element);
    if (userState.hovered) markHovered(this.element);
    if (!userState.aiming) this.showWhoIsUp();
    this.showPanelFromTop();
    const target = this.element.querySelector<HTMLElement>(".sr-chip.legal > .sr-chip-face");
    if (target) this.focusOnce(target);
    plotTarget(this.element, this.element.querySelector(".sr-chip.legal:focus-within") ?? target);
  }

  /** The turn buttons of core's footer have no entry in `actions`, and core handles them here. */
  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (isOurs(target)) reportUnknownAction(target);
    else super._onClickAction(event, target);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const root = this.element;
    attachScreenListeners(root);
    for (const type of ["pointerover", "focusin"])
      root.addEventListener(type, (event) => plotTarget(root, closest(event, ".sr-chip")));
    root.addEventListener("keydown", onKeyDown);
  }
}
