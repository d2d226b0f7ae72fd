import type { Data } from "../../shared/objects";
import { instances, PlainApplication } from "../apps/application";
import { button, h } from "../core/dom";
import { t } from "../core/i18n";
import { session } from "../core/session";
import type { Document } from "../documents/document";
import { type CompendiumCollection, currentUser, fromUuid, packs, worldOf } from "../documents/registry";
import type { Folder } from "../documents/simple";

async function openDocument(uuid: string): Promise<void> {
  await (await fromUuid(uuid))?.sheet?.render({ force: true });
}

const dragging = (type: string, uuid: string): Data => ({
  draggable: "true",
  dragstart: (event: DragEvent) => event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid })),
});

function entry(type: string, uuid: string, { _id, name, img }: Data, remove?: () => unknown): HTMLElement {
  return h(
    "li",
    { class: "directory-item entry", "data-entry-id": _id, "data-uuid": uuid, ...dragging(type, uuid) },
    Boolean(img) && h("img", { src: img, alt: "", loading: "lazy", draggable: "false" }),
    button(String(name), () => openDocument(uuid), { class: "entry-name" }),
    remove && button("×", remove, { class: "entry-delete", "aria-label": t("delete") }),
  );
}

const list = (rows: HTMLElement[]): HTMLElement => h("ol", { class: "directory-list plain" }, ...rows);
const bySort = (a: Data, b: Data): number => Number(a.sort ?? 0) - Number(b.sort ?? 0);
const panel = (id: string, more: Data = {}): Data => ({
  id,
  tag: "section",
  classes: ["directory"],
  window: { frame: false, positioned: false },
  ...more,
});

class DocumentDirectory extends PlainApplication {
  override async _renderHTML(): Promise<Node[]> {
    const type = String(this.options.documentName);
    const collection = worldOf(type);
    const { isGM } = currentUser();
    const rows = (folder: Document | null): HTMLElement[] => {
      const isHere = (document: Document): boolean => Reflect.get(document, "folder") === folder;
      const folders = worldOf("Folder")
        .filter((inner) => (inner as Folder).type === type && isHere(inner))
        .flatMap((inner) => {
          const contents = rows(inner);
          return contents.length || isGM
            ? [
                h(
                  "li",
                  { class: "folder", "data-folder-id": inner.id },
                  h(
                    "details",
                    { open: true },
                    h("summary", dragging("Folder", inner.uuid), inner.name),
                    list(contents),
                  ),
                ),
              ]
            : [];
        });
      const documents = collection
        .filter((document) => document.visible && isHere(document))
        .sort((a, b) => bySort(a._source, b._source));
      return [
        ...folders,
        ...documents.map((document) =>
          entry(type, document.uuid, document._source, isGM ? () => document.deleteDialog() : undefined),
        ),
      ];
    };
    const create =
      isGM &&
      type !== "JournalEntry" &&
      button(t("create"), () => collection.documentClass.createDialog(), {
        class: "create-entry",
        "data-action": "createEntry",
      });
    return [
      h(
        "header",
        { class: "directory-header" },
        h("h2", {}, t(this.id as "actors")),
        h("div", { class: "header-actions action-buttons flexrow" }, create),
      ),
      list(rows(null)),
    ];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = panel("actors", { documentName: "Actor" });
}
export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = panel("items", { documentName: "Item" });
}
export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS = panel("journal", { documentName: "JournalEntry" });
}

class Compendium extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "practice-window"],
    position: { width: 260, height: 480, left: 8, top: 400 },
  };
  override async _renderHTML(): Promise<Node[]> {
    const pack = this.options.pack as CompendiumCollection;
    return [list(pack.index.contents.sort(bySort).map((row) => entry(pack.documentName, String(row.uuid), row)))];
  }
}

export class CompendiumDirectory extends PlainApplication {
  static override DEFAULT_OPTIONS = panel("compendium");
  override async _renderHTML(): Promise<Node[]> {
    const rank = (pack: CompendiumCollection): number => (pack.metadata.name.endsWith(`-${session.lang}`) ? 0 : 1);
    const rows = packs
      .filter(({ visible }) => visible)
      .sort((a, b) => rank(a) - rank(b))
      .map((pack) => {
        const id = `compendium-${pack.metadata.name}`;
        const open = (): unknown =>
          (instances.get(id) ?? new Compendium({ id, pack, window: { title: pack.title } })).render({ force: true });
        return h(
          "li",
          { class: "directory-item", "data-pack": pack.collection },
          button(pack.title, open, { class: "entry-name" }),
        );
      });
    return [h("header", { class: "directory-header" }, h("h2", {}, t("compendium"))), list(rows)];
  }
}
