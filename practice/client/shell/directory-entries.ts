import type { Data } from "../../shared/objects";
import { button, h } from "../core/dom";
import { t } from "../core/i18n";
import { fromUuid } from "../documents/registry";
import { type MenuEntry, showContextMenu } from "./context-menu";

async function openDocument(uuid: string): Promise<void> {
  await (await fromUuid(uuid))?.sheet?.render({ force: true });
}

export const dragging = (type: string, uuid: string): Data => ({
  draggable: "true",
  dragstart: (event: DragEvent) => event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid })),
});

/** A row of a directory or a compendium. Its menu opens on a right click, or from its button. */
export function entry(type: string, uuid: string, { _id, name, img }: Data, menu: MenuEntry[]): HTMLElement {
  const contextmenu = (event: MouseEvent): void => showContextMenu(event, menu);
  return h(
    "li",
    { class: "directory-item entry", "data-entry-id": _id, "data-uuid": uuid, contextmenu, ...dragging(type, uuid) },
    Boolean(img) && h("img", { src: img, alt: "", loading: "lazy", draggable: "false" }),
    button(String(name), () => openDocument(uuid), { class: "entry-name" }),
    menu.some(Boolean) &&
      h("button", {
        type: "button",
        class: "entry-menu fa-solid fa-ellipsis-vertical",
        "aria-label": t("menu"),
        click: contextmenu,
      }),
  );
}

export const list = (rows: HTMLElement[]): HTMLElement => h("ol", { class: "directory-list plain" }, ...rows);
export const bySort = (a: Data, b: Data): number => Number(a.sort ?? 0) - Number(b.sort ?? 0);
