// The battlefield's menus are folds that lie over the scene, and so have to close as menus do.
import { closest } from "../shared/dom";

const OPEN_MENUS = "details.sr-menu[open]";

/** Says whether any was open. The focus is not left on something that can no longer be seen. */
export function closeMenus(root: HTMLElement, except: Element | null = null): boolean {
  const open = [...root.querySelectorAll<HTMLDetailsElement>(OPEN_MENUS)].filter((menu) => menu !== except);
  for (const menu of open) {
    if (menu.matches(":focus-within")) menu.querySelector("summary")?.focus();
    menu.open = false;
  }
  return open.length > 0;
}

/** Choosing closes a menu, and so does a click elsewhere. A tick leaves it open for the next. */
export function closeMenusOnClick(root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    const hasChosen = closest(event, "button:not([aria-pressed])") !== null;
    closeMenus(root, hasChosen ? null : closest(event, "details.sr-menu"));
  });
}
