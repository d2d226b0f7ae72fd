import { asData, type Data, deepClone, getProperty, setProperty } from "../../shared/objects";
import { mayReadPack, packLevel } from "../../shared/pack-ownership";
import type { PackEntry } from "../../shared/protocol";
import { EMBEDDED } from "../../shared/store";
import { configOf } from "../core/config";
import { host, session } from "../core/session";
import type { Actor } from "./actor";
import { Collection, EmbeddedCollection } from "./collection";
import type { Combat } from "./combat";
import type { Document } from "./document";
import type { Scene } from "./scene";
import type { User } from "./simple";
import type { TokenDocument } from "./token";

export class WorldCollection<Doc extends Document = Document> extends EmbeddedCollection<Doc> {
  apps: { render(options?: Data): unknown }[] = [];
  readonly #documentName: string;

  constructor(documentName: string) {
    super();
    this.#documentName = documentName;
  }
  get documentName(): string {
    return this.#documentName;
  }
  get documentClass(): typeof Document {
    return configOf(this.#documentName).documentClass;
  }

  fromCompendium(
    document: Document | Data,
    { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true } = {},
  ): Data {
    const data =
      typeof document.toObject === "function" ? (document as Document).toObject() : deepClone(document as Data);
    if (document.pack) data._stats = { ...asData(data._stats), compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && "ownership" in data) data.ownership = { default: 0, [session.userId]: 3 };
    return data;
  }
}

export class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    return this.find((user) => user.active && user.isGM) ?? null;
  }
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

/** What this seat is looking at. */
export const view = {
  sceneId: null as string | null,
  combat: null as Combat | null,
  /** The token under the turn marker. */
  markedToken: null as TokenDocument | null,
};

export class CombatEncounters extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene.id === view.sceneId);
  }
  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }
  get viewed(): Combat | null {
    return view.combat;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get viewed(): Scene | undefined {
    return this.get(view.sceneId ?? "");
  }
  get active(): Scene | undefined {
    return this.find(({ active }) => active);
  }
  get current(): Scene | undefined {
    return this.viewed;
  }
}

export const users = new Users("User");
export const actors = new WorldCollection<Actor>("Actor");
export const scenes = new Scenes("Scene");
export const combats = new CombatEncounters("Combat");
const plain = (name: string): WorldCollection => new WorldCollection(name);

/** In the order of loading: each may refer to those before it. */
export const worlds = new Map(
  (
    [
      plain("Setting"),
      users,
      plain("Folder"),
      actors,
      plain("Item"),
      scenes,
      combats,
      plain("JournalEntry"),
      plain("Macro"),
      plain("ChatMessage"),
    ] as WorldCollection[]
  ).map((collection) => [collection.documentName, collection]),
);

export function worldOf(documentName: string): WorldCollection {
  const collection = worlds.get(documentName);
  if (!collection) throw new Error(`${documentName} documents need a parent`);
  return collection;
}
export const currentUser = (): User => users.get(session.userId, { strict: true }) as User;

export class CompendiumCollection extends Collection<Document> {
  metadata: PackEntry & { id: string; packageName: string; packageType: string };
  index = new Collection<Data>();
  #sources: Promise<Data[]> | undefined;

  constructor(entry: PackEntry, index: Data[]) {
    super();
    this.metadata = {
      ...entry,
      id: `${host.manifest.id}.${entry.name}`,
      packageName: host.manifest.id,
      packageType: "system",
    };
    for (const row of index)
      this.index.set(String(row._id), {
        ...row,
        uuid: `Compendium.${this.collection}.${entry.type}.${String(row._id)}`,
      });
  }
  get collection(): string {
    return this.metadata.id;
  }
  get documentName(): string {
    return this.metadata.type;
  }
  get title(): string {
    return this.metadata.label;
  }
  get locked(): boolean {
    return true;
  }
  get visible(): boolean {
    return mayReadPack(this.metadata, currentUser().role);
  }
  getUserLevel(user = currentUser()): number {
    return packLevel(this.metadata, user.role);
  }

  async getIndex({ fields = [] as string[] } = {}): Promise<Collection<Data>> {
    for (const source of fields.length ? await this.#load() : []) {
      for (const path of fields)
        setProperty(this.index.get(String(source._id)) ?? {}, path, deepClone(getProperty(source, path)));
    }
    return this.index;
  }
  async getDocument(id: string): Promise<Document | null> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0] ?? null;
  }
  /** Unlike `getDocument`, this makes new documents in place of the cached ones. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Data): boolean =>
      Object.entries(query).every(([key, value]) =>
        key.endsWith("__in")
          ? (value as unknown[]).includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === value,
      );
    return (await this.#load()).filter(matches).map((source) => {
      const document = new (configOf(this.documentName).documentClass)(deepClone(source), { pack: this.collection });
      this.set(String(source._id), document);
      return document;
    });
  }
  async #load(): Promise<Data[]> {
    if (!this.visible) throw new Error(`You lack permission to read the compendium "${this.collection}"`);
    return (this.#sources ??= fetch(`practice/packs/${this.metadata.name}?seat=${session.seat}`).then(
      (response) => response.json() as Promise<Data[]>,
    ));
  }
}

export const packs = new Collection<CompendiumCollection>();

function descend(root: Document | null | undefined, path: string[]): Document | null {
  const [type, id = "", ...rest] = path;
  if (!root || type === undefined) return root ?? null;
  if (root.documentName === "Token" && type === "Actor") return descend((root as TokenDocument).actor, rest);
  return EMBEDDED[root.documentName]?.[type] ? descend(root.getEmbeddedCollection(type).get(id), rest) : null;
}

/** For a compendium document this gives only its index entry, even when the document is loaded. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Data | null {
  const [type = "", id = "", ...rest] = uuid?.split(".") ?? [];
  if (type !== "Compendium") return descend(worlds.get(type)?.get(id), rest);
  if (rest.length <= 3) return packs.get(`${id}.${rest[0]}`)?.index.get(rest[2] ?? "") ?? null;
  if (strict) throw new Error(`fromUuidSync cannot resolve ${uuid}, which is embedded in a compendium document`);
  return null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  const [type, scope, pack, , id = "", ...rest] = uuid?.split(".") ?? [];
  if (type !== "Compendium") return fromUuidSync(uuid) as Document | null;
  const holder = packs.get(`${scope}.${pack}`);
  return descend(holder?.visible ? await holder.getDocument(id) : null, rest);
}
