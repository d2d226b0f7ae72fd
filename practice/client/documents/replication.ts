// Every seat's half of a write: update the documents, then run the callbacks and hooks.
import { asList, type Data, deepClone } from "../../shared/objects";
import type { Write } from "../../shared/protocol";
import { applyWrite, byId, EMBEDDED } from "../../shared/store";
import { Hooks } from "../core/hooks";
import { host } from "../core/session";
import { syncDocument } from "./collection";
import type { Document } from "./document";
import { fromUuidSync, scenes, worldOf, worlds } from "./registry";
import { refreshSyntheticActor } from "./token";

function refresh(type: string, id: string): void {
  const collection = worldOf(type);
  const source = deepClone(byId(host.world[type], id));
  if (source) syncDocument(collection, source, () => new collection.documentClass(source));
  else collection.delete(id);
  if (type !== "Actor") return;
  for (const token of scenes.contents.flatMap((scene) => scene.tokens.contents))
    if (token.actorId === id) refreshSyntheticActor(token)?.render();
}

export function loadWorld(): void {
  for (const type of worlds.keys()) for (const { _id } of asList(host.world[type])) refresh(type, String(_id));
}

function reporting(callback: () => void): void {
  try {
    callback();
  } catch (error) {
    console.error(error);
  }
}

export function receiveWrite(write: Write, userId: string): Document[] {
  const { action, type, data } = write;
  const lookUp = (): (Document | null)[] =>
    data.map(({ _id }) => fromUuidSync([write.parent, type, _id].filter(Boolean).join(".")) as Document | null);
  const before = lookUp();
  applyWrite(host.world, write);
  const [rootType = type, rootId] = write.parent?.split(".") ?? [];
  for (const id of rootId ? [rootId] : data.map(({ _id }) => String(_id))) refresh(rootType, id);

  const parent = fromUuidSync(write.parent) as Document | null;
  // Callbacks and hooks of single documents are not told of `deleteAll` (foundryvtt#11310).
  const { deleteAll, ...told } = write.options;
  const options: Data = { ...told, parent };
  const found = action === "delete" ? before : lookUp();
  found.forEach((document, index) => {
    const entry = data[index];
    if (!document || !entry) return;
    reporting(() => {
      if (action === "create") document._onCreate(entry, options, userId);
      else if (action === "update") document._onUpdate(entry, options, userId);
      else document._onDelete(options, userId);
    });
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [entry] : []), options, userId);
  });

  const documents = found.filter((document) => document !== null);
  const cls = documents[0]?.constructor as typeof Document | undefined;
  if (action === "delete")
    void cls?._onDeleteOperation(documents, { ...options, deleteAll }, worldOf("User").get(userId));
  const field = parent && EMBEDDED[parent.documentName]?.[type];
  const method = (
    {
      create: "_onCreateDescendantDocuments",
      update: "_onUpdateDescendantDocuments",
      delete: "_onDeleteDescendantDocuments",
    } as const
  )[action];
  for (let ancestor = parent; parent && field && ancestor; ancestor = ancestor.parent) {
    const listener = ancestor;
    reporting(() =>
      listener[method](
        parent,
        field,
        documents,
        action === "delete" ? data.map(({ _id }) => _id) : data,
        options,
        userId,
      ),
    );
  }
  const cause = { renderContext: `${action}${type}`, renderData: data };
  if (options.render !== false) for (const app of worldOf(rootType).apps) void app.render(cause);
  return documents;
}
