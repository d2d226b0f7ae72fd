// What the user points at, a target or a command that needs none: whom the action would catch, and its odds.
import { findFighter } from "../../../rules/common/fight";
import type { Pointing, Stage } from "../../../stage/stage";
import { joinList } from "../../../text/translate";
import { caughtBy, caughtWithoutTarget } from "../../../view/battlefield/facts";
import type { Aim, OfferContext } from "../../../view/offers/offer";
import { nameOfId } from "../../../view/viewer";
import { t } from "../../core/system";
import { closest } from "../shared/dom";
import { offerOf } from "../shared/offer-context";
import { plotTarget } from "../tracker/lazy-odds";

const TARGET = ".legal[data-combatant-id]";
const COMMAND = ".sr-command:not([aria-disabled])";

/** The fighter in hand, and what it is aiming at which legal targets. */
export interface Hand {
  context: OfferContext;
  aim: Aim | null;
  targets: readonly string[];
}

function pointingAt({ context, aim }: Hand, id: string | undefined): Pointing | null {
  const { fight, viewer } = context;
  const offer = aim ? undefined : offerOf(context, id);
  const area = offer ? caughtWithoutTarget(context, offer) : [];
  // A single target has its arrow.
  if (area.length > 1) return { target: null, caught: area };
  const target = findFighter(fight, id);
  if (!aim || !target) return null;
  return { target: target.id, caught: caughtBy(fight, viewer, aim, target), isHelp: aim.offer.aims === "ally" };
}

export class Pointer {
  private hand: Hand | null = null;
  /** The id of a target while the user aims, and otherwise of a command. */
  private pointed: string | undefined;
  private pointing: Pointing | null = null;
  /** The next click is a first tap on an area, which only shows it. */
  private isLooking = false;
  /** The last click was such a tap. */
  private hasLooked = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly stage: Stage,
  ) {
    root.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "touch") this.pointAt(event);
    });
    root.addEventListener("focusin", (event) => this.pointAt(event));
    root.addEventListener("pointerdown", (event) => this.press(event));
    root.addEventListener("click", (event) => this.countTap(event), true);
  }

  /** After a redraw. It gives what the stage is to draw: the same target as before, if that is still legal. */
  follow(hand: Hand | null): Pointing | null {
    this.hand = hand;
    if (hand?.aim) this.pointed = hand.targets.find((id) => id === this.pointed) ?? hand.targets[0];
    else this.pointed = this.root.querySelector<HTMLElement>(`${COMMAND}:is(:hover, :focus-visible)`)?.dataset.offer;
    this.pointing = hand && this.pointed ? pointingAt(hand, this.pointed) : null;
    return this.pointing;
  }

  /** Says in the bar what the stage shows. */
  explain(): void {
    const { root, pointing, hand } = this;
    const line = root.querySelector(".sr-caught");
    if (!line || !pointing || !hand) return;
    const names = pointing.caught.map((id) => nameOfId(hand.context.viewer, hand.context.fight, id));
    const text = t(this.isLooking ? "Battlefield.tapAgain" : "Battlefield.catches", { names: joinList(t, names) });
    line.textContent = names.length > 1 ? text : "";
    plotTarget(root, root.querySelector(`${TARGET}[data-combatant-id="${pointing.target}"]`));
  }

  /** The last target stays on show while the pointer is between figures. */
  private idAt(event: Event): string | undefined {
    if (this.hand?.aim) return closest(event, TARGET)?.dataset.combatantId ?? this.pointed;
    return closest(event, `${COMMAND}:is(:hover, :focus-visible)`)?.dataset.offer;
  }

  private pointAt(event: Event): void {
    const id = this.idAt(event);
    if (!this.hand || id === this.pointed) return;
    this.pointed = id;
    const pointing = id ? pointingAt(this.hand, id) : null;
    // Most commands catch nobody.
    if (!pointing && !this.pointing) return;
    this.pointing = pointing;
    this.stage.point(pointing);
    this.explain();
  }

  /** A finger cannot hover, so an area that is not yet on show takes one tap to see and one to choose. */
  private press(event: PointerEvent): void {
    const { hand } = this;
    const next = hand?.aim && event.pointerType === "touch" ? pointingAt(hand, this.idAt(event))?.caught : undefined;
    const shown = this.pointing?.caught ?? [];
    this.isLooking = next !== undefined && next.length > 1 && next.some((id) => !shown.includes(id));
    if (this.isLooking) this.pointAt(event);
  }

  private countTap(event: MouseEvent): void {
    const { isLooking, hasLooked } = this;
    this.isLooking = false;
    this.hasLooked = isLooking;
    // Soon after the first, the second tap is half of a double click, which every action drops.
    const isQuickSecond = !isLooking && hasLooked && event.detail > 1;
    if (isLooking || isQuickSecond) event.stopPropagation();
    if (isQuickSecond) closest(event, "[data-action]")?.click();
  }
}
