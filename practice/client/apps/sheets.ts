import { asData, type Data, deepClone, expandObject, getProperty } from "../../shared/objects";
import { Hooks } from "../core/hooks";
import { i18n, t } from "../core/i18n";
import type { Actor, Item } from "../documents/actor";
import type { Document } from "../documents/document";
import { currentUser, fromUuid } from "../documents/registry";
import { ApplicationV2, type AppOptions } from "./application";
import { DragDrop } from "./drag-drop";
import { askImagePath } from "./file-picker";
import type { FormDataExtended } from "./form-data";
import { getDragEventData } from "./text-editor";

async function editImage(this: DocumentSheetV2, _event: Event, image: HTMLElement): Promise<void> {
  if (!(image instanceof HTMLImageElement)) throw new Error("The editImage action is available only for IMG elements.");
  if (!this.isEditable) return;
  const path = await askImagePath(getProperty(this.document._source, image.dataset.edit ?? ""));
  if (!path) return;
  image.setAttribute("src", path);
  if (this.options.form.submitOnChange) await this.submit();
}

function submitSheet(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended): unknown {
  return this.isEditable && this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitSheet },
  };

  override _initializeApplicationOptions(options: Data): AppOptions {
    const uniqueId = `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }
  get document(): Document {
    return this.options.document as Document;
  }
  override get title(): string {
    const { documentName, name, _source } = this.document;
    return "system" in _source ? `${i18n.localize(`TYPES.${documentName}.${String(_source.type)}`)}: ${name}` : name;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(currentUser(), Number(this.options.viewPermission));
  }
  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(currentUser(), Number(this.options.editPermission));
  }

  override _canRender(_options: Data): undefined {
    if (!this.isVisible) throw new Error(t("noPermission"));
  }
  override _configureRenderOptions(options: Data): void {
    super._configureRenderOptions(options);
    if (asData(options.renderData).name) options.window = { title: this.title };
  }
  override async _prepareContext(options: Data): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: currentUser(),
      rootId: this.id,
    };
  }
  override async _onFirstRender(_context: Data, _options: Data): Promise<void> {
    this.document.apps[this.id] = this;
  }
  override async _onRender(_context: Data, _options: Data): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }
  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
  /** Buttons are form controls too, so a read-only sheet disables them. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? [])
      if (control.closest(".window-content")) (control as HTMLInputElement).disabled = disabled;
  }
  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }
  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const changes = this._processFormData(event, form, data);
    this.document.updateSource(deepClone(changes), { dryRun: true });
    return changes;
  }
  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }
  get actor(): Document | null {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): Document | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: {
        dragstart: (selector) => this._canDragStart(selector),
        drop: (selector) => this._canDragDrop(selector),
      },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }
  _canDragStart(_selector: string | null): boolean {
    return this.isEditable;
  }
  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }
  _onDragOver(_event: DragEvent): void {}
  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }
  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await fromUuid(data.uuid as string | undefined);
    if (dropped) await this._onDropDocument(event, dropped);
  }
  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    const handlers = {
      Item: "_onDropItem",
      Actor: "_onDropActor",
      ActiveEffect: "_onDropActiveEffect",
      Folder: "_onDropFolder",
    } as const;
    const handler = handlers[dropped.documentName as keyof typeof handlers] as keyof ActorSheetV2 | undefined;
    return handler
      ? (this[handler] as (event: DragEvent, dropped: Document) => unknown).call(this, event, dropped)
      : null;
  }
  async _onDropItem(event: DragEvent, item: Item): Promise<Document | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item)).length ? item : null;
    return (
      (
        await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId: !this.actor.items.has(item.id) })
      )[0] ?? null
    );
  }
  async _onDropActiveEffect(_event: DragEvent, effect: Document): Promise<Document | null> {
    if (!this.actor.isOwner || effect.parent === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]))[0] ?? null;
  }
  async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }
  async _onDropFolder(_event: DragEvent, _folder: Document): Promise<unknown> {
    return null;
  }
  async _onSortItem(event: DragEvent, item: Item): Promise<Document[]> {
    const row = (event.target as HTMLElement).closest<HTMLElement>("[data-item-id]");
    const ids = [...(row?.parentElement?.children ?? [])].flatMap(
      (sibling) => (sibling as HTMLElement).dataset.itemId ?? [],
    );
    if (!row || row.dataset.itemId === item.id) return [];
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(row.dataset.itemId ?? ""), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * 100_000 })),
    );
  }
}

const registered: { documentName: string; sheet: typeof DocumentSheetV2; types?: string[] }[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    sheet: typeof DocumentSheetV2,
    { types, makeDefault }: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    registered[makeDefault ? "unshift" : "push"]({ documentName, sheet, types });
  },
};

export function makeSheet(document: Document): DocumentSheetV2 | null {
  const found = registered.find(
    ({ documentName, types }) =>
      documentName === document.documentName && (types?.includes(String(document._source.type)) ?? true),
  );
  return found ? new found.sheet({ document }) : null;
}
