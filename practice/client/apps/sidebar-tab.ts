import type { Data } from "../../shared/objects";
import { ApplicationV2, type AppOptions, replaceContent } from "./application";
import { sidebar } from "./sidebar";

/** A tab of the sidebar. Its popout is a second instance of the same class, with a frame. */
export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };
  #popout: this | undefined;

  override _initializeApplicationOptions(options: Data): AppOptions {
    const merged = super._initializeApplicationOptions(options);
    const { tabName } = this;
    merged.uniqueId = merged.window.frame ? `${tabName}-popout` : tabName;
    merged.classes.push(`${tabName}-sidebar`);
    merged.window.title = `PRACTICE.${tabName}`;
    return merged;
  }

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }
  get isPopout(): boolean {
    return this.hasFrame;
  }
  get popout(): this | undefined {
    return this.#popout;
  }
  /** True also while the sidebar is collapsed. */
  get active(): boolean {
    return sidebar.tabGroups.primary === this.tabName;
  }

  /** Whether this also opens a collapsed sidebar in Foundry is unconfirmed, so here it does not. */
  activate(): void {
    if (this.isPopout) this.bringToFront();
    else sidebar.changeTab(this.tabName, "primary");
  }
  renderPopout(): Promise<this> {
    this.#popout ??= new (this.constructor as new (options: Data) => this)({
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true },
    });
    return this.#popout.render({ force: true });
  }
  override render(options: Data | boolean = {}): Promise<this> {
    void this.#popout?.render(typeof options === "object" ? { ...options, force: false } : {});
    return super.render(options);
  }

  override async _renderFrame(options: Data): Promise<HTMLElement> {
    const element = await super._renderFrame(options);
    if (this.isPopout) return element;
    Object.assign(element.dataset, { tab: this.tabName, group: "primary" });
    element.classList.toggle("active", this.active);
    return element;
  }
  override async _onFirstRender(_context: Data, _options: Data): Promise<void> {
    if (this.isPopout) sidebar.popouts[this.tabName] = this;
  }
  override _onClose(_options: Data): void {
    if (this.isPopout) Reflect.deleteProperty(sidebar.popouts, this.tabName);
  }
}

/** The base of the table's own tabs, which build their content as elements. */
export class PlainSidebarTab extends AbstractSidebarTab {
  override _replaceHTML(result: Node[], content: HTMLElement): void {
    replaceContent(content, result);
  }
}
