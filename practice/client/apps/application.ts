import { asData, type Data, isPlain } from "../../shared/objects";
import { closest, h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { i18n } from "../core/i18n";
import { notifications } from "../core/notifications";
import { guard } from "../core/session";
import { Semaphore } from "../core/utils";
import { FormDataExtended } from "./form-data";
import { buildFrame, type Frame, placeFrame, type Position } from "./frame";

type Action = (this: ApplicationV2, event: Event, target: HTMLElement) => unknown;
interface FormConfig {
  handler?(event: Event, form: HTMLFormElement, data: FormDataExtended): unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}
interface TabsConfig {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}
export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: "div";
  position: Position;
  form: FormConfig;
  window: {
    frame: boolean;
    positioned: boolean;
    title: string;
    resizable?: boolean;
    contentClasses?: string[];
    controls?: Data[];
  };
  actions: Record<string, Action | { handler: Action; buttons: number[] } | undefined>;
}

export const instances = new Map<string, ApplicationV2>();
const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topLayer = 100;

/** Unlike document data, arrays in options add up along the class chain. */
function mergeOptions(target: Data, more: Data): Data {
  for (const [key, value] of Object.entries(more)) {
    const old = target[key];
    if (Array.isArray(value)) target[key] = [...(Array.isArray(old) ? old : []), ...value];
    else target[key] = isPlain(value) ? mergeOptions(asData(old), value) : value;
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    actions: {},
    window: { frame: true, positioned: true, title: "", resizable: false },
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };
  static TABS: Record<string, TabsConfig> = {};
  static RENDER_STATES = STATES;
  options: AppOptions;
  position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #queue = new Semaphore(1);
  #state = STATES.NONE;
  #element: HTMLElement | undefined;
  #frame: Frame | undefined;

  constructor(options: Data = {}) {
    super();
    guard.inspectSubclass(new.target);
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
    for (const [group, { initial }] of Object.entries(new.target.TABS)) this.tabGroups[group] = initial ?? null;
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Reflect.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }
  _initializeApplicationOptions(options: Data): AppOptions {
    const chain = [...(this.constructor as typeof ApplicationV2).inheritanceChain()].reverse();
    const defaults = chain.filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS")).map((cls) => cls.DEFAULT_OPTIONS);
    return [...defaults, options].reduce(mergeOptions, { uniqueId: String(++lastId) }) as AppOptions;
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title(): string {
    return i18n.localize(this.options.window.title);
  }
  /** Undefined until the first render and after closing, as in Foundry. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }
  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }
  get window(): Partial<Frame> {
    return this.#frame ?? {};
  }
  get hasFrame(): boolean {
    return this.options.window.frame;
  }
  get classList(): DOMTokenList | undefined {
    return this.#element?.classList;
  }
  get state(): number {
    return this.#state;
  }
  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: Data | boolean = {}): Promise<this> {
    return this.#queue.add(() => this.#render(typeof options === "boolean" ? { force: options } : { ...options }));
  }

  async #render(options: Data): Promise<this> {
    const isFirstRender = !this.#element;
    if (isFirstRender && !options.force) return this;
    options.isFirstRender = isFirstRender;
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      notifications.warn((error as Error).message);
      return this;
    }
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    // `rendered` is false from here on, in a redraw too.
    if (!isFirstRender) this.#state = STATES.RENDERING;
    const result = await this._renderHTML(context, options);
    if (isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(result, this.#frame?.content ?? this.element, options);
    if (this.#frame && (isFirstRender || asData(options.window).title))
      this.#frame.title.textContent = String(asData(options.window).title ?? this.title);
    if (isFirstRender) this._insertElement(this.element);
    instances.set(this.id, this);
    this.#state = STATES.RENDERED;
    if (isFirstRender || options.position) this.setPosition(asData(options.position));
    if (options.force) this.bringToFront();
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
    return this;
  }

  #announce(event: string, ...details: unknown[]): void {
    for (const { name } of (this.constructor as typeof ApplicationV2).inheritanceChain())
      Hooks.callAll(`${event}${name}`, this, ...details);
    this.dispatchEvent(new Event(event));
  }

  close(options: Data = {}): Promise<this> {
    return this.#queue.add(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSED;
      this.#element.remove();
      this._tearDown(options);
      this._onClose(options);
      this.#announce("close");
      return this;
    });
  }
  _tearDown(_options: Data): void {
    if (instances.get(this.id) === this) instances.delete(this.id);
    this.#element = this.#frame = undefined;
  }

  async _renderFrame(_options: Data): Promise<HTMLElement> {
    const element = h(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#frame = buildFrame(this, element);
    return element;
  }
  _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }
  setPosition(position: Partial<Position> = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.positioned) placeFrame(this.#element, this.position);
    return this.position;
  }
  bringToFront(): void {
    if (this.#element && this.hasFrame) this.#element.style.zIndex = String(++topLayer);
  }

  _attachFrameListeners(): void {
    const onClick = (event: MouseEvent): void => {
      const target = closest(event, "[data-action]");
      if (!target) return;
      const name = target.dataset.action ?? "";
      const action = this.options.actions[name];
      const { handler, buttons } = typeof action === "object" ? action : { handler: action, buttons: [0] };
      if (!buttons.includes(event.button)) return;
      if (name === "close") void this.close();
      else if (name === "tab") this.changeTab(target.dataset.tab ?? "", target.dataset.group ?? "");
      else if (handler) handler.call(this, event, target);
      else this._onClickAction(event, target);
    };
    this.element.addEventListener("click", onClick);
    this.element.addEventListener("auxclick", onClick);
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }
  _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }
  async _onSubmitForm(config: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    try {
      if (form && this.#state > STATES.NONE) await config.handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      console.error(error);
      return void notifications.error(error as Error);
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }
  async submit(): Promise<void> {
    if (!this.form)
      throw new Error(`The ${this.constructor.name} Application does not support a single top-level form element.`);
    await this.options.form.handler?.call(this, new Event("submit"), this.form, new FormDataExtended(this.form));
  }

  _getTabsConfig(group: string): TabsConfig | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }
  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    this.tabGroups[group] ??= initial;
    return Object.fromEntries(
      tabs.map((tab) => {
        const active = this.tabGroups[group] === tab.id;
        const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
        return [
          tab.id,
          { ...tab, group, active, cssClass, label: tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`) },
        ];
      }),
    );
  }
  /** Only classes change: nothing is rendered again, and the links must sit inside `.tabs`. */
  changeTab(tab: string, group: string): void {
    if (!tab || !group) throw new Error("You must pass both the tab and tab group identifier");
    if (!this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`))
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const element of this.element.querySelectorAll<HTMLElement>(
      `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
    )) {
      element.classList.toggle("active", element.dataset.tab === tab);
      if (element instanceof HTMLButtonElement) element.ariaPressed = String(element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  async _prepareContext(_options: Data): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && !others.length ? { tabs: this._prepareTabs(group) } : {};
  }
  async _renderHTML(_context: Data, _options: Data): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML`);
  }
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: Data): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML`);
  }
  _canRender(_options: Data): unknown {
    return undefined;
  }
  _configureRenderOptions(_options: Data): void {}
  async _preFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _preRender(_context: Data, _options: Data): Promise<void> {}
  async _onFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _onRender(_context: Data, _options: Data): Promise<void> {}
  async _postRender(_context: Data, _options: Data): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickAction(_event: Event, _target: HTMLElement): void {}
}

export function replaceContent(content: HTMLElement, nodes: Node[]): void {
  const { scrollTop } = content;
  content.replaceChildren(...nodes);
  content.scrollTop = scrollTop;
}

/** The base of the table's own windows, which build their content as elements. */
export class PlainApplication extends ApplicationV2 {
  override _replaceHTML(result: Node[], content: HTMLElement): void {
    replaceContent(content, result);
  }
}
