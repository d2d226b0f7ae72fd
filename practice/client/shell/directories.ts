import type { Data } from "../../shared/objects";
import { editOwnership } from "../apps/document-forms";
import { PlainSidebarTab } from "../apps/sidebar-tab";
import { getDragEventData } from "../apps/text-editor";
import { button, h } from "../core/dom";
import { i18n, t } from "../core/i18n";
import type { Document } from "../documents/document";
import { currentUser, worldOf } from "../documents/registry";
import type { Folder } from "../documents/simple";
import { importFromPack } from "./compendiums";
import { attempt, type MenuEntry } from "./context-menu";
import { bySort, dragging, entry, list } from "./directory-entries";

function menuOf(document: Document): MenuEntry[] {
  const { isGM } = currentUser();
  const name = i18n.format("PRACTICE.copyOf", { name: document.name });
  return [
    isGM && [t("ownership"), () => editOwnership(document)],
    document.isOwner && [t("exportData"), () => document.exportToJSON()],
    document.isOwner && [t("importData"), () => document.importFromJSONDialog()],
    isGM && [t("duplicate"), () => document.clone({ name }, { save: true, addSource: true })],
    isGM && [t("delete"), () => document.deleteDialog()],
  ];
}

function folderRow(folder: Document, contents: HTMLElement[]): HTMLElement {
  const summary = h("summary", dragging("Folder", folder.uuid), folder.name);
  return h(
    "li",
    { class: "folder", "data-folder-id": folder.id },
    h("details", { open: true }, summary, list(contents)),
  );
}

function rowsIn(type: string, folder: Document | null): HTMLElement[] {
  const isHere = (document: Document): boolean => Reflect.get(document, "folder") === folder;
  const folders = worldOf("Folder")
    .filter((inner) => (inner as Folder).type === type && isHere(inner))
    .flatMap((inner) => {
      const contents = rowsIn(type, inner);
      return contents.length || currentUser().isGM ? [folderRow(inner, contents)] : [];
    });
  const documents = worldOf(type)
    .filter((document) => document.visible && isHere(document))
    .sort((a, b) => bySort(a._source, b._source));
  return [...folders, ...documents.map((document) => entry(type, document.uuid, document._source, menuOf(document)))];
}

class DocumentDirectory extends PlainSidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  override async _renderHTML(): Promise<Node[]> {
    const type = String(this.options.documentName);
    const create =
      currentUser().isGM &&
      type !== "JournalEntry" &&
      button(t("create"), () => worldOf(type).documentClass.createDialog(), {
        class: "create-entry",
        "data-action": "createEntry",
      });
    return [
      h(
        "header",
        { class: "directory-header" },
        h("h2", {}, t(this.tabName as "actors")),
        h("div", { class: "header-actions action-buttons flexrow" }, create),
      ),
      list(rowsIn(type, null)),
    ];
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const { type, uuid } = getDragEventData(event);
      if (currentUser().isGM && type === this.options.documentName && String(uuid).startsWith("Compendium."))
        void attempt(() => importFromPack(String(uuid)));
    });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  static override DEFAULT_OPTIONS = { documentName: "Actor" };
}
export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  static override DEFAULT_OPTIONS = { documentName: "Item" };
}
export class JournalDirectory extends DocumentDirectory {
  static override tabName = "journal";
  static override DEFAULT_OPTIONS = { documentName: "JournalEntry" };
}
