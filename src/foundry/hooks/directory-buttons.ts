// Adds our buttons to the Actors tab.
import { inBackground, t, world } from "../core/system";

function button(className: string, textContent: string, open: () => Promise<unknown>): HTMLButtonElement {
  const onclick = (): void => inBackground(open());
  return Object.assign(document.createElement("button"), { type: "button", className, textContent, onclick });
}

const openParty = async (): Promise<unknown> => (await import("../applications/party/party")).openParty();
const openImport = async (): Promise<unknown> => (await import("../applications/import/dialog")).openImport();

/** Party and Import, on a row of their own: core's two buttons already fill theirs. */
export function registerDirectoryButtons(): void {
  Hooks.on("renderActorDirectory", (_directory: unknown, root: HTMLElement) => {
    // A directory can redraw its list alone, and keep its header.
    if (root.querySelector(".sr-directory-buttons")) return;
    const row = Object.assign(document.createElement("div"), { className: "sr-directory-buttons" });
    row.append(button("sr-party-button", t("Party.title"), openParty));
    if (world().user.can("ACTOR_CREATE")) row.append(button("sr-import-button", t("Import.open"), openImport));
    (root.querySelector(".header-actions") ?? root.querySelector("header") ?? root).append(row);
  });
}
