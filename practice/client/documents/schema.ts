import { asData, asList, type Data, deepClone, randomID } from "../../shared/objects";
import { configOf, CONST, subtypesOf } from "../core/config";
import { host } from "../core/session";
import {
  ArrayField,
  BooleanField,
  DataField,
  type FieldContext,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../data/fields";
import { migrate, type TypeDataModel } from "../data/model";
import { EmbeddedCollection, syncDocument } from "./collection";
import type { Document } from "./document";
import { worldOf } from "./registry";

export type Schema = Record<string, DataField>;

/** The `system` field, whose shape is decided by the model registered for the document's type. */
class TypeDataField extends ObjectField {
  readonly #documentName: string;
  constructor(documentName: string) {
    super();
    this.#documentName = documentName;
  }
  override clean(value: unknown, { source, partial }: FieldContext = {}): unknown {
    const model = this.#model(source);
    return model ? model.cleanData(migrate(model, asData(value)), { partial }) : asData(value);
  }
  override _validateType(value: Data, { source }: FieldContext): void {
    const model = this.#model(source);
    if (!model && source?.type !== "base")
      throw new Error(`no data model is registered for the type "${String(source?.type)}"`);
    const failure = model?.schema.validate(value);
    if (failure) throw failure;
    model?.validateJoint(value);
  }
  override initialize(value: Data, parent: Document): unknown {
    const model = this.#model(parent._source);
    return model ? new model(value, { parent }) : deepClone(value);
  }
  #model(source: Data | undefined): typeof TypeDataModel | undefined {
    return configOf(this.#documentName).dataModels[String(source?.type)];
  }
}

/** Marks a child that its parent prepares. */
export const HELD = Symbol("held by its parent");

export class EmbeddedCollectionField extends DataField {
  readonly #documentName: string;
  readonly #collections = new WeakMap<object, EmbeddedCollection>();
  constructor(documentName: string) {
    super({ required: true, initial: () => [] });
    this.#documentName = documentName;
  }
  get #class(): typeof Document {
    return configOf(this.#documentName).documentClass;
  }
  override _cleanType(value: unknown, { partial }: FieldContext): Data[] {
    return asList(value).map((child) =>
      partial
        ? child
        : Object.assign(this.#class.cleanData(migrate(this.#class, child)), { _id: child._id ?? randomID() }),
    );
  }
  override _validateType(value: Data[], { shallow }: FieldContext): void {
    for (const child of shallow ? [] : value) {
      const failure = this.#class.schema.validate(child);
      if (failure) throw new Error(`${String(child._id)}: ${failure.message}`);
    }
  }
  override initialize(sources: Data[], parent: Document): EmbeddedCollection {
    const collection = this.#collections.get(parent) ?? new EmbeddedCollection();
    this.#collections.set(parent, collection);
    for (const id of collection.keys()) if (!sources.some(({ _id }) => _id === id)) collection.delete(id);
    for (const source of sources)
      syncDocument(collection, source, () => new this.#class(source, { parent, pack: parent.pack, [HELD]: true }));
    return collection;
  }
}

/** Stores an id, and reads as the world document that has it now. */
export class ForeignDocumentField extends StringField {
  readonly #documentName: string;
  constructor(documentName: string, options: Data = {}) {
    super({ required: true, nullable: true, blank: false, ...options });
    this.#documentName = documentName;
  }
  resolve(id: unknown): Document | null {
    return worldOf(this.#documentName).get(String(id)) ?? null;
  }
}

export const id = (): DataField =>
  new StringField({
    required: true,
    nullable: true,
    blank: false,
    validate: (value: string) => /^[A-Za-z0-9]{16}$/.test(value),
    validationError: "must be a valid 16-character alphanumeric ID",
  });
export const text = (initial: unknown = ""): DataField => new StringField({ required: true, initial });
export const optionalText = (): DataField => new StringField({ required: true, nullable: true, blank: false });
export const hasFileExtension = (path: string, extensions: string[]): boolean =>
  extensions.includes(/\.(\w+)(\?.*)?$/.exec(path)?.[1]?.toLowerCase() ?? "");
export const image = (initial: unknown = null): DataField =>
  new StringField({
    required: true,
    nullable: true,
    blank: false,
    initial,
    validate: (path: string) => hasFileExtension(path, Object.keys(CONST.IMAGE_FILE_EXTENSIONS)),
    validationError: "does not have a valid file extension",
  });
export const name = (): DataField => new StringField({ required: true, blank: false });
export const integer = (initial: number | null = 0): DataField =>
  new NumberField({ required: true, integer: true, nullable: initial === null, initial });
export const flag = (): DataField => new BooleanField();
export const texts = (): DataField => new ArrayField(new StringField());
export const common = (): Schema => ({ _id: id(), flags: new ObjectField(), _stats: new ObjectField() });
export const filed = (): Schema => ({
  ...common(),
  name: name(),
  folder: new ForeignDocumentField("Folder"),
  sort: integer(),
  ownership: new ObjectField({ initial: () => ({ default: 0 }) }),
});

/** What a placed token shares with an actor's prototype. */
export function tokenSchema(): Schema {
  const bar = (initial: () => string | null): SchemaField =>
    new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
  return {
    name: text(),
    actorLink: flag(),
    disposition: integer(-1),
    displayName: integer(),
    displayBars: integer(),
    bar1: bar(() => host.manifest.primaryTokenAttribute ?? null),
    bar2: bar(() => null),
    texture: new SchemaField({ src: optionalText() }),
    sight: new ObjectField(),
    width: integer(1),
    height: integer(1),
    lockRotation: flag(),
  };
}

export function typed(documentName: string): Schema {
  return {
    type: new StringField({
      required: true,
      blank: false,
      initial: () => (subtypesOf(documentName).includes("base") ? "base" : undefined),
      validate: (type: string) => subtypesOf(documentName).includes(type),
      validationError: "is not a type that the manifest declares",
    }),
    system: new TypeDataField(documentName),
  };
}
