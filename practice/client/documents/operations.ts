// The requesting seat's half of a write: cleaning, validation and the `pre` callbacks.
import {
  asData,
  type Data,
  deepClone,
  expandObject,
  flattenObject,
  getProperty,
  isPlain,
  randomID,
  setProperty,
  viaJSON,
} from "../../shared/objects";
import type { Write } from "../../shared/protocol";
import type { ApplicationV2 } from "../apps/application";
import { requestWrite } from "../core/connection";
import { configOf } from "../core/config";
import { violation } from "../core/guard";
import { Hooks } from "../core/hooks";
import { notifications } from "../core/notifications";
import { generation } from "../core/session";
import { migrate } from "../data/model";
import type { Document } from "./document";
import { currentUser, worldOf } from "./registry";
import type { TokenDocument } from "./token";

/** Marks core's own use of `-=`, which is deprecated for everyone else on v14. */
export const OWN_DELETION = Symbol("core deletes a key");
/** A static method under this key may adjust a write just before it is sent. */
export const BEFORE_SEND = Symbol("before a write is sent");

/** The option under which `modifyBatch` gathers writes that are not to be sent yet. */
const BATCH = Symbol("the batch of a write");

interface Batch {
  writes: Write[];
  isCancelled: boolean;
}

const batchOf = (options: Data): Batch | undefined => Reflect.get(options, BATCH) as Batch | undefined;

/** Whether a `pre` callback or hook has given this answer to call a write off, which calls off its batch too. */
function isVeto(answer: unknown, options: Data): boolean {
  const batch = batchOf(options);
  if (batch && answer === false) batch.isCancelled = true;
  return answer === false;
}

/** Set by the applications, which depend on documents and not the other way round. */
export const documentUI = {} as {
  makeSheet(document: Document): ApplicationV2 | null;
  createDialog(
    cls: typeof Document,
    data: Data,
    operation: Data,
    options: { types?: string[] },
    renderOptions: Data,
  ): Promise<unknown>;
  importDialog(document: Document): Promise<void>;
  deleteDialog(document: Document): Promise<unknown>;
  confirmEndCombat(): Promise<unknown>;
};

/** Documents stand for their ids inside data, and rolls for their JSON. */
function toSource(value: unknown, key = ""): unknown {
  if (Array.isArray(value) || value instanceof Set) return [...value].map((entry) => toSource(entry, key));
  if (isPlain(value))
    return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, toSource(entry, name)]));
  if (typeof value !== "object" || value === null) return value;
  return ["author", "whisper", "folder", "character", "scene"].includes(key) && "id" in value
    ? value.id
    : viaJSON(value);
}

/** Partial data goes through `migrateData` and cleaning, as it does in Foundry. */
export function cleanChanges(document: Document, changes: Data, options: Data): Data {
  const cls = document.constructor as typeof Document;
  const expanded = expandObject(toSource(changes) as Data);
  if (
    generation >= 14 &&
    !(OWN_DELETION in options) &&
    Object.keys(flattenObject(expanded)).some((path) => /(^|\.)[-=]=/.test(path))
  )
    violation("the -= and == update keys are deprecated in Foundry 14");
  if (expanded.type !== undefined && expanded.type !== document._source.type)
    violation("changing a document's type is not implemented");
  const cleaned = cls.cleanData(migrate(cls, expanded), { partial: true, source: document._source });
  return options.recursive === false
    ? Object.fromEntries(Object.entries(cleaned).map(([key, value]) => [isPlain(value) ? `==${key}` : key, value]))
    : cleaned;
}

/** Foundry reports invalid data and carries on without that document: the call does not reject. */
function unlessInvalid<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    console.error(error);
    notifications.error(error as Error);
    return undefined;
  }
}

function split({ parent = null, pack, ...options }: Data): { parent: Document | null; options: Data } {
  if (pack) throw new Error(`You may not modify the locked compendium "${String(pack)}"`);
  return { parent: parent as Document | null, options: { render: true, ...options, parent } };
}

function find(cls: typeof Document, parent: Document | null, id: unknown): Document {
  const found =
    parent?.documentName === "Token"
      ? (parent as TokenDocument).actor
      : (parent?.getEmbeddedCollection(cls.documentName) ?? worldOf(cls.documentName)).get(String(id));
  if (!found) throw new Error(`${cls.documentName} "${String(id)}" does not exist!`);
  return found;
}

async function submit(
  cls: typeof Document,
  action: Write["action"],
  parent: Document | null,
  data: Data[],
  options: Data,
): Promise<Document[]> {
  if (!data.length) return [];
  const write: Write = viaJSON({
    action,
    type: cls.documentName,
    parent: parent?.uuid ?? null,
    data,
    options: { ...options, parent: undefined },
  });
  (Reflect.get(cls, BEFORE_SEND) as ((write: Write, parent: Document | null) => void) | undefined)?.(write, parent);
  const batch = batchOf(options);
  if (batch) {
    batch.writes.push(write);
    return [];
  }
  try {
    return (await requestWrite(write)) as Document[];
  } catch (error) {
    notifications.error(error as Error);
    throw error;
  }
}

export async function createDocuments(cls: typeof Document, entries: Data[], operation: Data): Promise<Document[]> {
  const { parent, options } = split(operation);
  const user = currentUser();
  const documents: Document[] = [];
  for (const entry of entries) {
    const data = expandObject(toSource(entry) as Data);
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(() => {
      const made = new cls(deepClone(data), { parent });
      made.validate();
      return made;
    });
    if (!document || isVeto(await document._preCreate(data, options, user), options)) continue;
    if (
      !options.noHook &&
      isVeto(Hooks.call(`preCreate${cls.documentName}`, document, data, options, user.id), options)
    )
      continue;
    documents.push(document);
  }
  if (!documents.length || isVeto(await cls._preCreateOperation(documents, options, user), options)) return [];
  const sources = documents.map((document) => {
    const source = document.toObject();
    if (source.ownership && !parent) source.ownership = { [user.id]: 3, ...asData(source.ownership) };
    return { ...source, _id: source._id ?? randomID() };
  });
  return submit(cls, "create", parent, sources, options);
}

export async function updateDocuments(cls: typeof Document, updates: Data[], operation: Data): Promise<Document[]> {
  const { parent, options } = split(operation);
  const user = currentUser();
  const differences: Data[] = [];
  for (const update of updates) {
    const document = find(cls, parent, update._id);
    const changes = unlessInvalid(() => cleanChanges(document, update, { ...options, recursive: true }));
    if (!changes || isVeto(await document._preUpdate(changes, options, user), options)) continue;
    if (
      !options.noHook &&
      isVeto(Hooks.call(`preUpdate${cls.documentName}`, document, changes, options, user.id), options)
    )
      continue;
    const changed = unlessInvalid(() => document.updateSource(changes, { ...options, dryRun: true }));
    if (!changed) continue;
    if (options.diff === false) {
      for (const [path, value] of Object.entries(flattenObject(changes)))
        if (getProperty(changed, path) === undefined) setProperty(changed, path, value);
    }
    if (Object.keys(changed).length) differences.push({ ...changed, _id: document.id });
  }
  return submit(cls, "update", parent, differences, options);
}

export async function deleteDocuments(cls: typeof Document, ids: string[], operation: Data): Promise<Document[]> {
  const { parent, options } = split(operation);
  const user = currentUser();
  const doomed: Document[] = [];
  for (const id of options.deleteAll
    ? [...(parent?.getEmbeddedCollection(cls.documentName) ?? worldOf(cls.documentName)).keys()]
    : ids) {
    const document = find(cls, parent, id);
    if (isVeto(await document._preDelete(options, user), options)) continue;
    if (options.noHook || !isVeto(Hooks.call(`preDelete${cls.documentName}`, document, options, user.id), options))
      doomed.push(document);
  }
  if (!doomed.length || isVeto(await cls._preDeleteOperation(doomed, options, user), options)) return [];
  return submit(
    cls,
    "delete",
    parent,
    doomed.map(({ id }) => ({ _id: id })),
    options,
  );
}

/** v14 only. Each operation is prepared by its class as usual, against the world as it was before any of them. */
export async function modifyBatch(operations: Data[]): Promise<Document[][]> {
  const batch: Batch = { writes: [], isCancelled: false };
  for (const { action, documentName, data, updates, ids, ...rest } of operations) {
    const cls = configOf(String(documentName)).documentClass;
    const options = { ...rest, [BATCH]: batch };
    if (action === "create") await cls.createDocuments(data as Data[], options);
    else if (action === "update") await cls.updateDocuments(updates as Data[], options);
    else if (action === "delete") await cls.deleteDocuments(ids as string[], options);
    else violation(`"${String(action)}" is not the action of a write`);
    if (batch.isCancelled) return [];
  }
  if (batch.writes.length === 0) return [];
  try {
    return (await requestWrite(batch.writes)) as Document[][];
  } catch (error) {
    notifications.error(error as Error);
    return [];
  }
}
