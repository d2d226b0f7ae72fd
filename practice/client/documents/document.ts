import { asData, type Data, define, expandObject, getProperty } from "../../shared/objects";
import { changeDocument, childrenOf, documentDifference, EMBEDDED } from "../../shared/store";
import type { ApplicationV2 } from "../apps/application";
import { configOf, CONST } from "../core/config";
import { generation, guard, host } from "../core/session";
import { DataModel, replaceSource, TypeDataModel } from "../data/model";
import type { EmbeddedCollection } from "./collection";
import {
  cleanChanges,
  createDocuments,
  deleteDocuments,
  documentUI,
  OWN_DELETION,
  updateDocuments,
} from "./operations";
import { currentUser, fromUuid, packs, users, worldOf } from "./registry";
import { ForeignDocumentField, HELD } from "./schema";
import { exportDocument, importDocument } from "./transfer";
import type { User } from "./simple";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;
type Level = keyof typeof LEVELS | number;
const held = new WeakSet<object>();
const sheets = new WeakMap<object, ApplicationV2 | null>();
const model = (document: Document): TypeDataModel | undefined => {
  const system: unknown = Object.getOwnPropertyDescriptor(document, "system")?.value;
  return system instanceof TypeDataModel ? system : undefined;
};
const scoped = (document: Document): Data => ({ parent: document.parent, pack: document.pack });
export const classOf = (document: Document): typeof Document => document.constructor as typeof Document;

function checkScope(scope: string): void {
  if (!["core", "world", host.manifest.id].includes(scope))
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

export class Document extends DataModel {
  declare parent: Document | null;
  declare pack: string | null;
  declare apps: Record<string, ApplicationV2>;
  declare name: string;
  declare flags: Data;
  static documentName = "Document";

  static get implementation(): typeof Document {
    return configOf(this.documentName).documentClass;
  }
  /** Runs once for a batch, after each `_preCreate`. It may take documents out of the list. */
  static async _preCreateOperation(
    _documents: Document[],
    _operation: Data,
    _user: unknown,
  ): Promise<boolean | undefined> {
    return undefined;
  }
  static async _preDeleteOperation(
    _documents: Document[],
    _operation: Data,
    _user: unknown,
  ): Promise<boolean | undefined> {
    return undefined;
  }
  /** Runs on every seat, once for a batch. */
  static async _onDeleteOperation(_documents: Document[], _operation: Data, _user: unknown): Promise<void> {}
  static createDocuments(data: Data[] = [], operation: Data = {}): Promise<Document[]> {
    return createDocuments(this.implementation, data, operation);
  }
  static updateDocuments(updates: Data[] = [], operation: Data = {}): Promise<Document[]> {
    return updateDocuments(this.implementation, updates, operation);
  }
  static deleteDocuments(ids: string[] = [], operation: Data = {}): Promise<Document[]> {
    return deleteDocuments(this.implementation, ids, operation);
  }
  static async create(data: Data | Data[], operation: Data = {}): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }
  /** Only v14 has the fourth argument, which is for the new document's sheet. */
  static createDialog(
    data: Data = {},
    operation: Data = {},
    options: { types?: string[] } = {},
    renderOptions: Data = {},
  ): Promise<unknown> {
    return documentUI.createDialog(
      this.implementation,
      data,
      operation,
      options,
      generation >= 14 ? renderOptions : {},
    );
  }
  static async fromDropData(data: Data): Promise<Document> {
    const document = data.data ? new this.implementation(data.data as Data) : await fromUuid(data.uuid as string);
    if (document?.documentName !== this.documentName)
      throw new Error(`Failed to resolve a ${this.documentName} from the dropped data`);
    return document;
  }

  override _configure(options: Data): void {
    guard.inspectSubclass(classOf(this));
    define(this, "pack", options.pack ?? null, false);
    define(this, "apps", {}, false);
    if (HELD in options) held.add(this);
  }

  override _initialize(): void {
    // Children and `system` are built while the other fields are still being set, and may read these two.
    for (const key of ["_id", "type"]) if (key in this._source) define(this, key, this._source[key]);
    super._initialize();
    for (const [name, field] of this.schema.entries()) {
      if (field instanceof ForeignDocumentField)
        Object.defineProperty(this, name, { get: () => field.resolve(this._source[name]), configurable: true });
    }
    const system = model(this);
    if (system) guard.inspectSubclass(system.constructor);
    if (held.has(this)) return;
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}`, error);
    }
  }

  prepareData(): void {
    model(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    model(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const [type] of childrenOf(this.documentName))
      this.getEmbeddedCollection(type).forEach((child) => child.prepareData());
  }
  prepareDerivedData(): void {}

  get id(): string {
    return this._source._id as string;
  }
  get documentName(): string {
    return classOf(this).documentName;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get uuid(): string {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${holder ? `${holder}.` : ""}${this.documentName}.${this.id}`;
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get collection(): EmbeddedCollection {
    return this.parent?.getEmbeddedCollection(this.documentName) ?? worldOf(this.documentName);
  }
  get sheet(): ApplicationV2 | null {
    if (!sheets.has(this)) sheets.set(this, documentUI.makeSheet(this));
    return sheets.get(this) ?? null;
  }
  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  getUserLevel(user: User = currentUser()): number {
    if (this.pack) return packs.get(this.pack)?.getUserLevel(user) ?? LEVELS.NONE;
    if (this.parent) return this.parent.getUserLevel(user);
    const ownership = asData(this._source.ownership);
    return Number(ownership[user.id] ?? ownership.default ?? LEVELS.NONE);
  }
  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }
  get permission(): number {
    return currentUser().isGM ? LEVELS.OWNER : this.getUserLevel();
  }
  get isOwner(): boolean {
    return this.testUserPermission(currentUser(), "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(currentUser(), "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  override updateSource(changes: Data = {}, options: Data = {}): Data {
    const next = classOf(this).cleanData(
      changeDocument(this.documentName, this.toObject(), cleanChanges(this, changes, options)),
    );
    const changed = documentDifference(this.documentName, this._source, next);
    this.validate({
      changes: Object.fromEntries(
        Object.keys(changed)
          .map((key) => key.replace(/^-=/, ""))
          .map((key) => [key, next[key]]),
      ),
    });
    if (!options.dryRun) {
      replaceSource(this, next);
      this._initialize();
    }
    return changed;
  }
  async update(changes: Data = {}, operation: Data = {}): Promise<Document | undefined> {
    return (await classOf(this).updateDocuments([{ ...changes, _id: this.id }], { ...operation, ...scoped(this) }))[0];
  }
  async delete(operation: Data = {}): Promise<Document | undefined> {
    return (await classOf(this).deleteDocuments([this.id], { ...operation, ...scoped(this) }))[0];
  }
  deleteDialog(): Promise<unknown> {
    return documentUI.deleteDialog(this);
  }

  clone(changes: Data = {}, { save = false, addSource = false } = {}): Document | Promise<unknown> {
    const data = changeDocument(this.documentName, this.toObject(), expandObject(changes));
    delete data._id;
    if (addSource) data._stats = { ...asData(data._stats), duplicateSource: this.uuid };
    return save ? classOf(this).create(data, scoped(this)) : new (classOf(this))(data, scoped(this));
  }
  /** The data without what ties it to this world. */
  toCompendium(): Data {
    const { _id, sort: _sort, ownership, ...data } = this.toObject();
    return { ...data, ...(ownership !== undefined && { ownership: { default: asData(ownership).default } }) };
  }
  exportToJSON(): void {
    exportDocument(this);
  }
  async importFromJSON(json: string): Promise<this> {
    await importDocument(this, json);
    return this;
  }
  importFromJSONDialog(): Promise<void> {
    return documentUI.importDialog(this);
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    const field =
      EMBEDDED[this.documentName]?.[name] ?? childrenOf(this.documentName).find(([, key]) => key === name)?.[1];
    if (!field) throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return Reflect.get(this, field) as EmbeddedCollection;
  }
  getEmbeddedDocument(name: string, id: string, options = {}): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }
  createEmbeddedDocuments(name: string, data: Data[] = [], operation: Data = {}): Promise<Document[]> {
    return configOf(name).documentClass.createDocuments(data, { ...operation, parent: this, pack: this.pack });
  }
  updateEmbeddedDocuments(name: string, updates: Data[] = [], operation: Data = {}): Promise<Document[]> {
    return configOf(name).documentClass.updateDocuments(updates, { ...operation, parent: this, pack: this.pack });
  }
  deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Data = {}): Promise<Document[]> {
    return configOf(name).documentClass.deleteDocuments(ids, { ...operation, parent: this, pack: this.pack });
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }
  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }
  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    checkScope(scope);
    return this.update({ [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null }, { [OWN_DELETION]: true });
  }
  toDragData(): Data {
    return { type: this.documentName, ...(this.id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return model(this)?._preCreate(data, options, user);
  }
  _onClickDocumentLink(event: MouseEvent): unknown {
    const anchor = (event.target as Element).closest<HTMLElement>("a")?.dataset.hash;
    const isPage = this.documentName === "JournalEntryPage";
    return (isPage ? this.parent : this)?.sheet?.render({ force: true, ...(isPage && { pageId: this.id, anchor }) });
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return model(this)?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<unknown> {
    return model(this)?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === currentUser().id) void this.sheet?.render({ force: true });
    model(this)?._onCreate(data, options, userId);
  }
  _onUpdate(changed: Data, options: Data, userId: string): void {
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
    model(this)?._onUpdate(changed, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    model(this)?._onDelete(options, userId);
  }
  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    if (event[4].render !== false) this.render();
  }
  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    if (event[4].render !== false) this.render();
  }
  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    if (event[4].render !== false) this.render();
  }
}

export type DescendantEvent = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];
