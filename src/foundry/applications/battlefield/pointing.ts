// The target that the user points at while aiming: whom the action would catch there, and its odds.
import { findFighter } from "../../../rules/common/fight";
import type { Pointing, Stage } from "../../../stage/stage";
import { caughtBy } from "../../../view/battlefield/facts";
import type { Aim } from "../../../view/offers/offer";
import { joinList } from "../../../text/translate";
import { nameOfId } from "../../../view/viewer";
import { t, viewer } from "../../core/system";
import type { LoadedFight } from "../../store/fights";
import { closest } from "../shared/dom";
import { plotTarget } from "../tracker/lazy-odds";

const TARGET = ".legal[data-combatant-id]";

interface Aimed {
  loaded: LoadedFight;
  aim: Aim;
  targets: readonly string[];
}

export class Pointer {
  private aimed: Aimed | null = null;
  private pointing: Pointing | null = null;
  /** The next click is a first tap on an area, which only shows it. */
  private isLooking = false;

  constructor(
    private readonly root: HTMLElement,
    private readonly stage: Stage,
  ) {
    root.addEventListener("pointerover", (event) => {
      if (event.pointerType !== "touch") this.pointAt(event);
    });
    root.addEventListener("focusin", (event) => this.pointAt(event));
    root.addEventListener("pointerdown", (event) => this.press(event));
    root.addEventListener("click", (event) => this.holdBackFirstTap(event), true);
  }

  /** After a redraw. It gives what the stage is to draw: the same target as before, if that is still legal. */
  follow(aimed: Aimed | null): Pointing | null {
    this.aimed = aimed;
    const kept = aimed?.targets.find((id) => id === this.pointing?.target);
    this.pointing = this.pointingAt(kept ?? aimed?.targets[0]);
    return this.pointing;
  }

  /** Says in the bar what the stage shows. */
  explain(): void {
    const { root, pointing, aimed } = this;
    const line = root.querySelector(".sr-caught");
    if (!line || !pointing || !aimed) return;
    const names = pointing.caught.map((id) => nameOfId(viewer(), aimed.loaded.fight, id));
    const text = t(this.isLooking ? "Battlefield.tapAgain" : "Battlefield.catches", { names: joinList(t, names) });
    line.textContent = names.length > 1 ? text : "";
    plotTarget(root, root.querySelector(`${TARGET}[data-combatant-id="${pointing.target}"]`));
  }

  private pointingAt(id: string | undefined): Pointing | null {
    const { aimed } = this;
    const target = aimed && findFighter(aimed.loaded.fight, id);
    if (!aimed || !target) return null;
    return { target: target.id, caught: caughtBy(aimed.loaded.fight, viewer(), aimed.aim, target) };
  }

  private pointAt(event: Event): void {
    const id = closest(event, TARGET)?.dataset.combatantId;
    if (!id || id === this.pointing?.target) return;
    this.pointing = this.pointingAt(id);
    this.stage.point(this.pointing);
    this.explain();
  }

  /** A finger cannot hover, so an area that is not yet on show takes one tap to see and one to choose. */
  private press(event: PointerEvent): void {
    const next = event.pointerType === "touch" ? this.pointingAt(closest(event, TARGET)?.dataset.combatantId) : null;
    const shown = this.pointing?.caught ?? [];
    this.isLooking = next !== null && next.caught.length > 1 && next.caught.some((id) => !shown.includes(id));
    if (this.isLooking) this.pointAt(event);
  }

  private holdBackFirstTap(event: Event): void {
    if (this.isLooking) event.stopPropagation();
    this.isLooking = false;
  }
}
