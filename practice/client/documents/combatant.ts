import type { Write } from "../../shared/protocol";
import { applyWrite } from "../../shared/store";
import { CONFIG, CONST } from "../core/config";
import { t } from "../core/i18n";
import { host } from "../core/session";
import { NumberField } from "../data/fields";
import { Roll } from "../dice/roll";
import type { Actor } from "./actor";
import type { Combat } from "./combat";
import { classOf, Document } from "./document";
import { BEFORE_SEND } from "./operations";
import { actors, scenes } from "./registry";
import type { TokenDocument } from "./token";
import { common, flag, image, id, type Schema, text, typed } from "./schema";
import type { User } from "./simple";

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("Combatant"),
      actorId: id(),
      tokenId: id(),
      sceneId: id(),
      name: text(),
      img: image(),
      initiative: new NumberField({ required: true }),
      hidden: flag(),
      defeated: flag(),
    };
  }

  /** Whoever has the turn keeps it when a write re-sorts the order. */
  static [BEFORE_SEND](write: Write, combat: Combat): void {
    const current = combat.combatant;
    if (!current || write.options.combatTurn !== undefined) return;
    const source = combat.toObject();
    applyWrite({ Combat: [source] }, write);
    const { turns } = new (classOf(combat))(source) as Combat;
    const index = turns.findIndex((combatant) => combatant.id === current.id);
    const turn = index >= 0 ? index : Math.max(0, Math.min(combat.turn ?? 0, turns.length - 1));
    if (turn !== combat.turn) write.options.combatTurn = turn;
  }

  get combat(): Document | null {
    return this.parent;
  }
  get token(): TokenDocument | null {
    return scenes.get(this.sceneId ?? "")?.tokens.get(this.tokenId ?? "") ?? null;
  }
  get actor(): Actor | null {
    return this.token ? this.token.actor : (actors.get(this.actorId ?? "") ?? null);
  }
  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }
  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }
  override get visible(): boolean {
    return !this.hidden || this.isOwner;
  }
  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }
  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || t("unknown");
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }
  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? host.manifest.initiative);
  }
  getInitiativeRoll(formula?: string): Roll {
    return Roll.create(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }
}
