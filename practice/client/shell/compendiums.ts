import type { Data } from "../../shared/objects";
import { instances, PlainApplication } from "../apps/application";
import { PlainSidebarTab } from "../apps/sidebar-tab";
import { button, h } from "../core/dom";
import { t } from "../core/i18n";
import { session } from "../core/session";
import { type CompendiumCollection, currentUser, fromUuid, packs, worldOf } from "../documents/registry";
import { bySort, entry, list } from "./directory-entries";

export async function importFromPack(uuid: string): Promise<unknown> {
  const document = await fromUuid(uuid);
  if (!document) return undefined;
  const collection = worldOf(document.documentName);
  return collection.documentClass.create(collection.fromCompendium(document, { clearFolder: true }));
}

class Compendium extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "practice-window"],
    position: { width: 260, height: 480, left: 8, top: 400 },
  };
  override async _renderHTML(): Promise<Node[]> {
    const pack = this.options.pack as CompendiumCollection;
    const rows = pack.index.contents.sort(bySort).map((row) => {
      const uuid = String(row.uuid);
      return entry(pack.documentName, uuid, row, [currentUser().isGM && [t("import"), () => importFromPack(uuid)]]);
    });
    return [list(rows)];
  }
}

export class CompendiumDirectory extends PlainSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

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
