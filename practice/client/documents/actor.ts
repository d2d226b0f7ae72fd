import { asData, type Data, define, getProperty } from "../../shared/objects";
import { CONFIG, configOf, CONST } from "../core/config";
import { violation } from "../core/guard";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { generation, host } from "../core/session";
import { ObjectField, SchemaField } from "../data/fields";
import type { EmbeddedCollection } from "./collection";
import { classOf, Document } from "./document";
import { combats, scenes } from "./registry";
import {
  common,
  EmbeddedCollectionField,
  filed,
  flag,
  image,
  integer,
  name,
  optionalText,
  type Schema,
  text,
  texts,
  tokenSchema,
  typed,
} from "./schema";
import type { TokenDocument } from "./token";
import type { User } from "./simple";

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare statuses: Set<string>;
  declare disabled: boolean;
  declare img: string | null;

  /** Effects here carry only statuses: changes and durations differ between the versions and are not modelled. */
  static override defineSchema(): Schema {
    return {
      ...common(),
      ...typed("ActiveEffect"),
      name: name(),
      img: image(),
      description: text(),
      origin: optionalText(),
      disabled: flag(),
      statuses: texts(),
      sort: integer(),
    };
  }
  static override migrateData(source: Data): Data {
    if (Object.keys(source.changes ?? {}).length || Object.values(asData(source.duration)).some(Boolean))
      violation("an effect's changes and duration are not implemented");
    return source;
  }
  /** An effect that is not stored yet. */
  static async fromStatusEffect(statusId: string, context: Data = {}): Promise<Document> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const data = { ...status, name: i18n.localize(status.name), statuses: [statusId, ...(status.statuses ?? [])] };
    return new this.implementation(data, context);
  }
  override prepareBaseData(): void {
    this.statuses = new Set(this.statuses);
  }
  get active(): boolean {
    return !this.disabled;
  }
}

export class Item extends Document {
  static override documentName = "Item";
  declare type: string;
  declare system: Data;
  declare sort: number;

  static override defineSchema(): Schema {
    return {
      ...filed(),
      ...typed("Item"),
      img: image((data: Data) => (Item.implementation as typeof Item).getDefaultArtwork(data).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }
  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: "icons/svg/item-bag.svg" };
  }
  get actor(): Document | null {
    return this.parent;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  getRollData(): Data {
    return this.system;
  }
}

/** Actors whose effects have been applied since `prepareBaseData` last reset them. */
const applied = new WeakSet<object>();

export class Actor extends Document {
  static override documentName = "Actor";
  declare system: Data;
  declare img: string;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare prototypeToken: Data;

  static override defineSchema(): Schema {
    return {
      ...filed(),
      ...typed("Actor"),
      img: image((data: Data) => (Actor.implementation as typeof Actor).getDefaultArtwork(data).img),
      prototypeToken: new SchemaField({ ...tokenSchema(), flags: new ObjectField() }),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }
  static getDefaultArtwork(_data: Data): { img: string; texture: Data } {
    return { img: CONST.DEFAULT_TOKEN, texture: { src: CONST.DEFAULT_TOKEN } };
  }

  override _configure(options: Data): void {
    super._configure(options);
    define(this, "statuses", new Set());
  }
  override prepareBaseData(): void {
    applied.delete(this);
  }
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects();
  }
  applyActiveEffects(): void {
    if (generation >= 14 && applied.has(this))
      violation("the effect phase has already completed: prepareBaseData must call super in Foundry 14");
    applied.add(this);
    this.statuses.clear();
    for (const effect of this.effects.filter(({ active }) => active))
      for (const status of effect.statuses) this.statuses.add(status);
  }

  get isToken(): boolean {
    return this.parent !== null;
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get inCombat(): boolean {
    return Boolean(combats.viewed?.getCombatantsByActor(this).length);
  }
  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(
      Object.keys(host.manifest.documentTypes?.Item ?? {}).map((type) => [
        type,
        this.items.filter((item) => item.type === type),
      ]),
    );
  }
  override getUserLevel(user?: User): number {
    return this.token ? (this.token.baseActor?.getUserLevel(user) ?? 0) : super.getUserLevel(user);
  }
  getRollData(): Data {
    return this.system;
  }

  getActiveTokens(linked = false, asDocuments = false): unknown[] {
    const tokens =
      scenes.viewed?.tokens.filter((token) =>
        this.token ? token === this.token : token.actorId === this.id && (!linked || token.actorLink),
      ) ?? [];
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  /** A token that is not stored yet, from the prototype. */
  async getTokenDocument(data: Data = {}, context: Data = {}): Promise<Document> {
    const source = { ...asData(this.toObject().prototypeToken), actorId: this.id, ...data };
    return new (configOf("Token").documentClass)(source, context);
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter((effect) =>
      status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(statusId),
    );
    if (existing.length) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        existing.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    const documentClass = ActiveEffect.implementation as typeof ActiveEffect;
    // Core makes the effect before it asks to store it, so an invalid entry throws.
    const effect = await documentClass.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ flags: { core: { overlay } } });
    return (
      await documentClass.createDocuments([effect.toObject()], {
        parent: this,
        pack: this.pack,
        keepId: true,
      })
    )[0];
  }

  /** Core clamps a bar between 0 and its maximum. */
  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<Document | undefined> {
    const found = getProperty(this.system, attribute);
    const current = Number(isBar ? asData(found).value : found);
    const next = isDelta ? current + value : value;
    if (next === current) return this;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(next, 0), Number(asData(found).max)) }
      : { [`system.${attribute}`]: next };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this)
      ? this.update(updates)
      : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const artwork = (classOf(this) as typeof Actor).getDefaultArtwork(this.toObject());
    const src = asData(this.prototypeToken.texture).src ?? (this.img === artwork.img ? artwork.texture.src : this.img);
    this.updateSource({ prototypeToken: { name: this.prototypeToken.name || this.name, texture: { src } } });
    return undefined;
  }
}
