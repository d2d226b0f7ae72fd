import type { Data } from "../../shared/objects";
import { ui } from "../core/config";
import { h, iconButton } from "../core/dom";
import { Hooks } from "../core/hooks";
import { t } from "../core/i18n";
import { PlainApplication } from "./application";
import type { AbstractSidebarTab } from "./sidebar-tab";

const TAB_ICONS = {
  chat: "comments",
  combat: "shield-halved",
  actors: "user",
  items: "suitcase",
  journal: "book-open",
  compendium: "book-atlas",
};
const TABS = Object.keys(TAB_ICONS) as (keyof typeof TAB_ICONS)[];

const tabAt = (name: string): AbstractSidebarTab | undefined => ui[name] as AbstractSidebarTab | undefined;

/** One tab at a time, and collapsed at first. A right click on a tab pops it out. */
class Sidebar extends PlainApplication {
  static override DEFAULT_OPTIONS: Data = { id: "sidebar", tag: "aside", window: { frame: false, positioned: false } };
  override tabGroups: Record<string, string | null> = { primary: "chat" };
  popouts: Record<string, AbstractSidebarTab> = {};
  #expanded = false;

  get expanded(): boolean {
    return this.#expanded;
  }
  expand(): void {
    this.toggleExpanded(true);
  }
  collapse(): void {
    this.toggleExpanded(false);
  }
  toggleExpanded(expanded = !this.#expanded): void {
    if (expanded === this.#expanded) return;
    this.#expanded = expanded;
    this.element.querySelector("#sidebar-content")?.classList.toggle("expanded", expanded);
    this.element.querySelector("[data-action=toggleState]")?.setAttribute("aria-expanded", String(expanded));
    Hooks.callAll("collapseSidebar", this, !expanded);
  }
  override changeTab(tab: string, group: string): void {
    super.changeTab(tab, group);
    Hooks.callAll("changeSidebarTab", tabAt(tab));
  }

  #tabButton(tab: keyof typeof TAB_ICONS): HTMLElement {
    const show = (): void => {
      this.changeTab(tab, "primary");
      this.expand();
    };
    const popOut = (event: Event): void => {
      event.preventDefault();
      void tabAt(tab)?.renderPopout();
    };
    const pressed = String(tab === this.tabGroups.primary);
    const attributes = { "data-tab": tab, "data-group": "primary", "aria-pressed": pressed, contextmenu: popOut };
    return h(
      "li",
      {},
      iconButton(TAB_ICONS[tab], t(tab), show, { ...attributes, "data-action": "tab" }),
      h("div", { class: "notification-pip" }),
    );
  }

  /** Each tab later replaces the placeholder that has its id. */
  override async _renderHTML(): Promise<Node[]> {
    const toggle = iconButton("caret-left", t("toggleSidebar"), () => this.toggleExpanded(), {
      "data-action": "toggleState",
      "aria-expanded": "false",
    });
    const buttons = [...TABS.map((tab) => this.#tabButton(tab)), h("li", {}, toggle)];
    return [
      h("nav", { id: "sidebar-tabs", class: "tabs" }, h("menu", { class: "plain" }, ...buttons)),
      h("div", { id: "sidebar-content" }, ...TABS.map((id) => h("section", { id }))),
    ];
  }
  /** Its buttons have listeners of their own, and the actions inside its tabs are theirs. */
  override _attachFrameListeners(): void {}
}

export const sidebar = new Sidebar();

export const isTabInView = (tab: string): boolean =>
  tab in sidebar.popouts || (sidebar.expanded && sidebar.tabGroups.primary === tab);
