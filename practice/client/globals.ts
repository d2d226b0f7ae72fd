// Everything that a system can reach by name, and the guard over it.
import Handlebars from "handlebars";
import { type Data, define, isPlain } from "../shared/objects";
import { ApplicationV2, instances } from "./apps/application";
import { ChatLog } from "./apps/chat-log";
import { CombatTracker } from "./apps/combat-tracker";
import { DialogV2 } from "./apps/dialog";
import { installDocumentDialogs } from "./apps/document-dialogs";
import { DragDrop } from "./apps/drag-drop";
import { FilePicker } from "./apps/file-picker";
import { FormDataExtended } from "./apps/form-data";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/handlebars";
import { HandlebarsApplicationMixin } from "./apps/handlebars-application";
import { JournalEntrySheet } from "./apps/journal-sheet";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets";
import { ProseMirrorElement, TextEditor } from "./apps/text-editor";
import { canvas } from "./canvas/canvas";
import { CONFIG, configOf, CONST, ui } from "./core/config";
import { Hooks } from "./core/hooks";
import { Localization } from "./core/i18n";
import { Notifications, notifications } from "./core/notifications";
import { guard } from "./core/session";
import { ClientSettings } from "./core/settings";
import { Semaphore, utils } from "./core/utils";
import { DataModel, fields, TypeDataModel } from "./data";
import { Roll } from "./dice/roll";
import { Die, NumericTerm, OperatorTerm } from "./dice/terms";
import { ActiveEffect, Actor, Item } from "./documents/actor";
import { ChatMessage } from "./documents/chat-message";
import { Collection, EmbeddedCollection } from "./documents/collection";
import { Combat } from "./documents/combat";
import { Combatant } from "./documents/combatant";
import { Document } from "./documents/document";
import { modifyBatch } from "./documents/operations";
import {
  CombatEncounters,
  CompendiumCollection,
  fromUuid,
  fromUuidSync,
  Users,
  WorldCollection,
} from "./documents/registry";
import { Scene } from "./documents/scene";
import { hasFileExtension } from "./documents/schema";
import { Folder, JournalEntry, JournalEntryPage, Macro, Setting, User } from "./documents/simple";
import { TokenDocument } from "./documents/token";
import { game, withholdWorld } from "./game";

const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  TokenDocument,
  User,
};

const foundry = {
  CONST,
  utils: { ...utils, Collection, fromUuid, fromUuidSync },
  abstract: { DataModel, TypeDataModel, Document },
  data: { fields: { ...fields }, validators: { hasFileExtension } },
  dice: { Roll, terms: { Die, NumericTerm, OperatorTerm } },
  documents: { ...documents, modifyBatch, collections: { CompendiumCollection } },
  helpers: { Hooks, Localization },
  applications: {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { CombatTracker } },
    ux: { DragDrop, FormDataExtended, TextEditor },
  },
};

export const GLOBALS = {
  ...documents,
  foundry,
  game,
  ui,
  canvas,
  CONFIG,
  CONST,
  Hooks,
  Roll,
  Handlebars,
  fromUuid,
  fromUuidSync,
  getDocumentClass: (name: string): typeof Document => configOf(name).documentClass,
};

/** Parents come before their children. The index lists one world collection, `Actors`, which stands for them all. */
const CLASSES = {
  DataModel,
  TypeDataModel,
  DataField: fields.DataField,
  SchemaField: fields.SchemaField,
  ...documents,
  Collection,
  Actors: WorldCollection,
  Users,
  CombatEncounters,
  CompendiumCollection,
  ApplicationV2,
  DialogV2,
  DocumentSheetV2,
  ActorSheetV2,
  ItemSheetV2,
  CombatTracker,
  ChatLog,
  DragDrop,
  FormDataExtended,
  Roll,
  Die,
  NumericTerm,
  OperatorTerm,
  Localization,
  ClientSettings,
  Notifications,
  Semaphore,
  EmbeddedCollection,
};
const SINGLETONS = new Map<object, string>([
  [Hooks, "Hooks."],
  [TextEditor, "TextEditor."],
  [DocumentSheetConfig, "DocumentSheetConfig."],
]);

function protectNamespace(namespace: Data, path: string): void {
  // The index stops short of these: their members are the system's to fill, or plain values.
  const inner =
    path === "foundry.CONST" || path.split(".").length > (path.startsWith("CONFIG") ? 1 : 3)
      ? []
      : Object.entries(namespace);
  for (const [key, value] of inner)
    if (isPlain(value) && !SINGLETONS.has(value)) protectNamespace(value, `${path}.${key}`);
  guard.protect(namespace, `${path}.`);
}

export function installGlobals(): void {
  for (const cls of Object.values(documents)) configOf(cls.documentName).documentClass = cls;
  CONFIG.Dice.rolls.push(Roll);
  CONFIG.ui.combat = CombatTracker;
  Object.assign(ui, { notifications });
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  installDocumentDialogs();
  customElements.define("prose-mirror", ProseMirrorElement);

  for (const [name, cls] of Object.entries(CLASSES)) guard.protectClass(cls, name);
  for (const [singleton, prefix] of SINGLETONS) guard.protect(singleton, prefix);
  protectNamespace(foundry, "foundry");
  protectNamespace(CONFIG, "CONFIG");
  withholdWorld();
  // The index also lists what core extends, such as `Array` and `Math`: those stay the browser's.
  guard.protect(window, "", (name) => name in window || name in GLOBALS);
  for (const [name, value] of Object.entries(GLOBALS)) define(window, name, value);
}
