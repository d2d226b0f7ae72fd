import { ui } from "../core/config";
import { Hooks } from "../core/hooks";
import type { CombatTracker } from "../apps/combat-tracker";
import type { Actor } from "../documents/actor";
import type { Combatant } from "../documents/combatant";
import { currentUser, view } from "../documents/registry";
import type { TokenDocument } from "../documents/token";
import { canvas } from "./canvas";

/** The double of a token on the map. It can be hovered, selected and targeted. */
export class Token {
  readonly document: TokenDocument;
  controlled = false;
  hover = false;

  constructor(document: TokenDocument) {
    this.document = document;
  }
  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get combatant(): Combatant | null {
    return this.document.combatant;
  }
  get inCombat(): boolean {
    return this.document.inCombat;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get isVisible(): boolean {
    return !this.document.hidden || currentUser().isGM;
  }
  get isTargeted(): boolean {
    return currentUser().targets.has(this);
  }
  get turnMarker(): { visible: boolean } | null {
    return view.markedToken === this.document ? { visible: true } : null;
  }

  /** Says whether the token is selected now. Only its owner can select it. */
  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner && this.isVisible) this.#setControlled(true);
    return this.controlled;
  }
  release(): boolean {
    this.#setControlled(false);
    return true;
  }
  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const user = currentUser();
    if (targeted && releaseOthers) for (const other of user.targets) if (other !== this) other.setTarget(false);
    if (targeted === this.isTargeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    Hooks.callAll("targetToken", user, this, targeted);
  }

  _onHoverIn(): void {
    canvas.tokens.hover?._onHoverOut();
    this.#setHover(true);
  }
  _onHoverOut(): void {
    this.#setHover(false);
  }
  #setHover(hover: boolean): void {
    if (hover === this.hover) return;
    this.hover = hover;
    if (this.combatant) (ui.combat as CombatTracker).hoverCombatant(this.combatant, hover);
    Hooks.callAll("hoverToken", this, hover);
  }
}
