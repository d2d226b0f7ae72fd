// Core's combat tracker, made safe to draw a part of our own in.
import { failedPart } from "../shared/failure";
import { isWriting } from "../shared/pacing";
import { released } from "../shared/presses";
import {
  isNeedless,
  isOurRedraw,
  noteReading,
  redrawAfterWrites,
  redrawFight,
  type RenderCause,
} from "../shared/redraws";
import type { TrackerContext } from "./context";

export interface FrameOptions {
  position: { width?: number; height?: number };
  window: { frame: boolean; resizable: boolean };
}
type RenderOptions = RenderCause & { parts: string[] };
export type Parts = Record<string, HTMLElement>;

/** Core's context for all the parts. Ours stays under one name, apart from what core and modules put there. */
export interface PartContext {
  senretsu: TrackerContext;
}

/** What we use of core's tracker. Overriding its rendering overflows the type checker, so the base is cast to this. */
export declare class CoreTracker {
  static DEFAULT_OPTIONS: object;
  static PARTS: object;
  readonly element: HTMLElement;
  readonly state: number;
  readonly isPopout: boolean;
  readonly popout: this | undefined;
  hoverCombatant(combatant: Combatant.Stored, hover: boolean): void;
  protected _initializeApplicationOptions(options: object): FrameOptions;
  render(options?: object): Promise<this>;
  protected _canRender(options: RenderCause): boolean | undefined;
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _prepareTrackerContext(context: object, options: object): Promise<void>;
  protected _preRender(context: object, options: object): Promise<void>;
  protected _renderHTML(context: object, options: { parts: string[] }): Promise<Parts>;
  protected _replaceHTML(result: Parts, content: HTMLElement, options: object): void;
  protected _onRender(context: object, options: object): Promise<void>;
  protected _attachFrameListeners(): void;
  protected _onClickAction(event: PointerEvent, target: HTMLElement): void;
}

const OUR_PART = "tracker";

function failed(error: unknown): Parts {
  const element = failedPart(OUR_PART, error);
  // Core's own handlers look for this class.
  element.classList.add("combat-tracker");
  return { [OUR_PART]: element };
}

/** Core throws this, on its way to scrolling, after an update of an encounter that this user is not viewing. */
const isCoresOwnSlip = (error: unknown): boolean => error instanceof TypeError && /\bin\b/.test(error.message);

const isDemanded = (cause: RenderCause): boolean => Boolean(cause.force) || "combat" in cause;

/** Any other render may be the one in which core turns to another encounter. */
function followsAction(cause: RenderCause): boolean {
  if (isOurRedraw(cause)) return true;
  if (isDemanded(cause) || cause.renderContext !== "updateCombat") return false;
  const updates = [cause.renderData].flat() as (object | undefined)[];
  return updates.every((changed) => changed && "system" in changed && !("active" in changed || "scene" in changed));
}

/** One exception would cost the whole tab until a reload (foundryvtt#13650), so here our part fails alone. */
export abstract class TrackerBase extends (foundry.applications.sidebar.tabs
  .CombatTracker as unknown as typeof CoreTracker) {
  protected abstract ownContext(): Promise<TrackerContext>;
  protected abstract afterRender(): void;

  private isInSight = true;
  private missedRender = false;

  protected override _canRender(options: RenderCause): boolean | undefined {
    return followsAction(options) && isNeedless(this, options) ? false : super._canRender(options);
  }

  /**
   * The tracker is mostly behind the chat, and is then drawn when it comes into sight. And core asks for a render for
   * each token whose actor is written. Such renders go ahead without any parts, since modules such as Carousel draw
   * on their hook.
   */
  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (isDemanded(options)) return;
    const isUnseen = !this.isInSight && followsAction(options);
    const isEarly = !isOurRedraw(options) && isWriting();
    if (!isUnseen && !isEarly) return;
    options.parts = [];
    this.missedRender = true;
    if (isEarly) redrawAfterWrites();
    else noteReading(this);
  }

  /** Sight is measured, since a module can show a tab that core takes for closed. */
  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    if (this.isPopout) return;
    new IntersectionObserver((sightings) => {
      this.isInSight = sightings.at(-1)?.isIntersecting ?? true;
      if (this.isInSight && this.missedRender) redrawFight();
    }).observe(this.element);
  }

  /** Core's own list is not drawn, so it needs no context. */
  protected override async _prepareTrackerContext(): Promise<void> {}

  /** Core loads the templates here. One of ours that is missing fails again below, where it is shown. */
  protected override async _preRender(context: object, options: object): Promise<void> {
    await super._preRender(context, options).catch((error: unknown) => console.error(error));
  }

  protected override async _renderHTML(context: PartContext, options: { parts: string[] }): Promise<Parts> {
    const draw = (part: string): Promise<Parts> => super._renderHTML(context, { ...options, parts: [part] });
    const drawOurs = async (): Promise<Parts> => {
      this.missedRender = false;
      noteReading(this);
      context.senretsu = await this.ownContext();
      return draw(OUR_PART);
    };
    let drawn: Parts = {};
    for (const part of options.parts) {
      const next = part === OUR_PART ? await drawOurs().catch(failed) : await draw(part);
      drawn = { ...drawn, ...next };
    }
    await released(this.element);
    return drawn;
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    try {
      await super._onRender(context, options);
    } catch (error) {
      if (!isCoresOwnSlip(error)) console.error(error);
    }
    try {
      if (options.parts.includes(OUR_PART)) this.afterRender();
    } catch (error) {
      console.error(error);
    }
  }
}
