import { button, escapeHTML, h } from "../core/dom";
import { notifications } from "../core/notifications";

/** An entry that is `false` is left out. */
export type MenuEntry = [label: string, act: () => unknown] | false;

/** Runs a user's command, and tells them why if it fails. */
export async function attempt(act: () => unknown): Promise<void> {
  try {
    await act();
  } catch (error) {
    notifications.error(escapeHTML((error as Error).message));
  }
}

/** Opens at the pointer. Escape or a click elsewhere closes it. */
export function showContextMenu(event: MouseEvent, entries: MenuEntry[]): void {
  event.preventDefault();
  event.stopPropagation();
  document.querySelector("#context-menu")?.remove();
  const menu = h("nav", { id: "context-menu", popover: "manual" });
  const closing = new AbortController();
  const close = (): void => {
    closing.abort();
    menu.remove();
  };
  for (const [label, act] of entries.filter((entry) => entry !== false)) {
    const choose = (): void => {
      close();
      void attempt(act);
    };
    menu.append(button(label, choose, { class: "context-item" }));
  }
  if (!menu.hasChildNodes()) return;
  const closeOnEscape = (key: KeyboardEvent): void => {
    if (key.key !== "Escape") return;
    key.stopPropagation();
    close();
  };
  const listening = { capture: true, signal: closing.signal };
  document.addEventListener("keydown", closeOnEscape, listening);
  document.addEventListener("pointerdown", ({ target }) => menu.contains(target as Node) || close(), listening);
  document.body.append(menu);
  menu.showPopover();
  const opener = (event.target as Element).getBoundingClientRect();
  // A click by keyboard has no position.
  menu.style.left = `${Math.min(event.clientX || opener.left, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(event.clientY || opener.bottom, innerHeight - menu.offsetHeight)}px`;
  menu.querySelector("button")?.focus();
}
