import { type Data, define } from "../../shared/objects";
import type { Token } from "../canvas/token";
import { violation } from "../core/guard";
import { Hooks } from "../core/hooks";
import { host, session } from "../core/session";
import { settings } from "../core/settings";
import { ObjectField, SchemaField } from "../data/fields";
import type { Actor } from "./actor";
import type { EmbeddedCollection } from "./collection";
import { Document } from "./document";
import { currentUser, users, worldOf } from "./registry";
import {
  common,
  EmbeddedCollectionField,
  filed,
  ForeignDocumentField,
  id,
  image,
  integer,
  name,
  optionalText,
  type Schema,
  text,
} from "./schema";

const PLAYER_PERMISSIONS: Record<string, boolean | undefined> = {
  ACTOR_CREATE: false,
  ITEM_CREATE: false,
  JOURNAL_CREATE: false,
  TOKEN_CREATE: false,
  SETTINGS_MODIFY: false,
  FILES_BROWSE: false,
  FILES_UPLOAD: false,
  MACRO_SCRIPT: true,
  MESSAGE_WHISPER: true,
  PING_CANVAS: true,
  QUERY_USER: true,
};

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare hotbar: Record<string, string | null>;
  declare character: Actor | null;
  declare targets: Set<Token>;

  static override defineSchema(): Schema {
    return {
      ...common(),
      name: name(),
      role: integer(1),
      avatar: image(),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
    };
  }
  override _configure(options: Data): void {
    super._configure(options);
    define(this, "targets", new Set());
  }
  get active(): boolean {
    return host.active.has(this.id);
  }
  get isGM(): boolean {
    return this.role >= 3;
  }
  get isSelf(): boolean {
    return this.id === session.userId;
  }
  get isActiveGM(): boolean {
    return users.activeGM === this;
  }
  can(permission: string): boolean {
    return (
      (PLAYER_PERMISSIONS[permission] ?? violation(`the permission ${permission} is not implemented`)) || this.isGM
    );
  }
  assignHotbarMacro(macro: Document | null, slot: number | string): Promise<unknown> {
    return this.update({ hotbar: { [slot]: macro?.id ?? null } });
  }
}

export class Setting extends Document {
  static override documentName = "Setting";
  declare key: string;
  declare value: unknown;

  static override defineSchema(): Schema {
    return { _id: id(), key: name(), value: text(), user: id(), _stats: new ObjectField() };
  }
  override prepareBaseData(): void {
    this.value = JSON.parse(String(this._source.value));
  }
  override _onCreate(): void {
    announce(this);
  }
  override _onUpdate(): void {
    announce(this);
  }
}

function announce(setting: Setting): void {
  const config = settings.settings.get(setting.key);
  if (config && (setting._source.user ?? session.userId) === session.userId)
    config.onChange?.(settings.get(config.namespace, config.key));
  if (setting.key === "core.time") Hooks.callAll("updateWorldTime", setting.value);
}

export class Folder extends Document {
  static override documentName = "Folder";
  declare type: string;
  static override defineSchema(): Schema {
    return {
      ...common(),
      name: name(),
      type: name(),
      folder: new ForeignDocumentField("Folder"),
      sorting: text("a"),
      sort: integer(),
      color: optionalText(),
    };
  }
  get contents(): Document[] {
    return worldOf(this.type).filter((document) => document._source.folder === this.id);
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare text: { content: string };
  declare sort: number;
  static override defineSchema(): Schema {
    return {
      ...common(),
      name: name(),
      type: text("text"),
      title: new ObjectField(),
      text: new SchemaField({ content: text(), format: integer(1) }),
      sort: integer(),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: EmbeddedCollection<JournalEntryPage>;
  static override defineSchema(): Schema {
    return { ...filed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

const AsyncFunction = (async (): Promise<void> => {}).constructor as new (
  ...source: string[]
) => (...values: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;
  declare type: string;
  declare img: string;
  static override defineSchema(): Schema {
    return {
      ...filed(),
      type: text("chat"),
      author: new ForeignDocumentField("User", { initial: session.userId }),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }
  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }
  async execute(scope: Data = {}): Promise<unknown> {
    if (this.type !== "script") violation("chat macros are not implemented");
    if (!this.visible) throw new Error(`You may not execute the macro ${this.name}`);
    const { character } = currentUser();
    const values = { actor: character, token: null, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(values), `{${this.command}\n}`).call(this, ...Object.values(values));
  }
}
