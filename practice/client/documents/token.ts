import { asData, type Data } from "../../shared/objects";
import { syntheticSource } from "../../shared/store";
import { Token } from "../canvas/token";
import { configOf } from "../core/config";
import { t } from "../core/i18n";
import { generation } from "../core/session";
import { ObjectField } from "../data/fields";
import type { Actor } from "./actor";
import { rebind } from "./collection";
import type { Combat } from "./combat";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { actors, combats, currentUser, view } from "./registry";
import { common, flag, id, integer, type Schema, tokenSchema } from "./schema";
import type { User } from "./simple";

const synthetic = new WeakMap<TokenDocument, Actor>();
const placed = new WeakMap<TokenDocument, Token>();
const sourceFor = (token: TokenDocument, base: Actor): Data =>
  syntheticSource(base._source, asData(token._source.delta));

export function refreshSyntheticActor(token: TokenDocument): Actor | undefined {
  const actor = synthetic.get(token);
  if (actor && token.baseActor) rebind(actor, sourceFor(token, token.baseActor));
  return actor;
}

async function viewedOrNewCombat(): Promise<Combat> {
  if (combats.viewed) return combats.viewed;
  if (!currentUser().isGM) throw new Error(t("noCombat"));
  return (await configOf("Combat").documentClass.create({ scene: view.sceneId, active: true })) as Combat;
}

const combatantIdsOf = (combat: Combat, tokens: Document[]): string[] =>
  tokens.flatMap((token) => combat.getCombatantsByToken(token).map((combatant) => combatant.id));

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;
  declare texture: { src: string | null };
  declare x: number;
  declare y: number;
  declare hidden: boolean;

  static override defineSchema(): Schema {
    return {
      _id: id(),
      flags: common().flags as ObjectField,
      ...tokenSchema(),
      actorId: id(),
      delta: new ObjectField(),
      x: integer(),
      y: integer(),
      hidden: flag(),
    };
  }

  static async createCombatants(tokens: TokenDocument[], { combat }: { combat?: Combat } = {}): Promise<Document[]> {
    const encounter = combat ?? (await viewedOrNewCombat());
    const data = tokens
      .filter((token) => encounter.getCombatantsByToken(token).length === 0)
      .map(({ id: tokenId, parent, actorId, hidden }) => ({ tokenId, sceneId: parent?.id, actorId, hidden }));
    return encounter.createEmbeddedDocuments("Combatant", data);
  }
  static async deleteCombatants(tokens: TokenDocument[], { combat = combats.viewed } = {}): Promise<Document[]> {
    return combat?.deleteEmbeddedDocuments("Combatant", combatantIdsOf(combat, tokens)) ?? [];
  }
  /** A deleted token takes its combatants with it. */
  static override async _onDeleteOperation(tokens: Document[]): Promise<void> {
    if (!currentUser().isActiveGM) return;
    for (const combat of combats.contents)
      await combat.deleteEmbeddedDocuments("Combatant", combatantIdsOf(combat, tokens));
  }

  /** On v14 an unlinked token's actor takes the token's name (foundryvtt#11544). */
  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name } = this._source;
    if (generation >= 14 && !this.actorLink && name !== this.baseActor?.name) this.updateSource({ delta: { name } });
    return undefined;
  }
  override prepareBaseData(): void {
    refreshSyntheticActor(this);
  }
  get baseActor(): Actor | null {
    return actors.get(this.actorId ?? "") ?? null;
  }
  get isLinked(): boolean {
    return this.actorLink;
  }
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    const actor =
      synthetic.get(this) ?? (new (configOf("Actor").documentClass)(sourceFor(this, base), { parent: this }) as Actor);
    synthetic.set(this, actor);
    return actor;
  }
  get object(): Token | null {
    if (this.parent?.id !== view.sceneId) return null;
    const token = placed.get(this) ?? new Token(this);
    placed.set(this, token);
    return token;
  }
  get combatant(): Combatant | null {
    return combats.viewed?.getCombatantsByToken(this)[0] ?? null;
  }
  get inCombat(): boolean {
    return this.combatant !== null;
  }
  async toggleCombatant({ active = !this.inCombat, ...options }: { active?: boolean } = {}): Promise<boolean> {
    const cls = this.constructor as typeof TokenDocument;
    await (active ? cls.createCombatants([this], options) : cls.deleteCombatants([this], options));
    return this.inCombat;
  }
  override getUserLevel(user?: User): number {
    return this.baseActor?.getUserLevel(user) ?? 0;
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    placed.get(this)?.setTarget(false);
  }
}
