import { notify, world } from "../system";
import { closest, ignoreImeEnter, keepView, supportKeyboard, valueOfInput } from "./dom";
import { failedPart } from "./failure";
import { readInput, type Sheeted, writeInput } from "./sheet-fields";

/**
 * What we use of a Handlebars document sheet. The types package overflows the type checker on any subclass of the
 * real mixed class, so the two bases are cast to this here and nowhere else.
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- it exists only as a type
declare class CoreSheet<D extends Sheeted> {
  static DEFAULT_OPTIONS: object;
  static PARTS: object;
  static TABS: object;
  readonly document: D;
  readonly element: HTMLElement;
  readonly isEditable: boolean;
  readonly rendered: boolean;
  render(options?: object): Promise<this>;
  protected _canRender(options: object): boolean | undefined;
  protected _configureRenderOptions(options: { parts: string[] }): void;
  protected _prepareTabs(group: string): object;
  protected _preRender(context: object, options: object): Promise<void>;
  protected _renderHTML(context: object, options: { parts: string[] }): Promise<Record<string, HTMLElement>>;
  protected _replaceHTML(result: unknown, content: HTMLElement, options: object): void;
  protected _onRender(context: object, options: object): Promise<void>;
  protected _attachFrameListeners(): void;
  protected _onChangeForm(config: object, event: Event): void;
}

const { api, sheets, ux } = foundry.applications;

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- a class expression has no name to give
function ownSheet<D extends Sheeted>(core: unknown) {
  const Base = (api.HandlebarsApplicationMixin as (base: unknown) => unknown)(core) as typeof CoreSheet<D>;

  return class SenretsuSheet extends Base {
    static override DEFAULT_OPTIONS: object = {
      classes: ["senretsu"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    /** The input that holds text which is not saved yet. */
    typing: HTMLElement | null = null;
    pressed = false;
    missedRender = false;

    /** A redraw would wipe out what is being typed or composed, or swallow a click half made. It comes afterwards. */
    holdsRender(): boolean {
      const holds = Boolean(this.typing?.isConnected) || this.pressed;
      this.missedRender ||= holds;
      return holds;
    }

    override _canRender(options: object): boolean | undefined {
      return this.holdsRender() ? false : super._canRender(options);
    }

    /** An open editor is left alone, while the rest of the sheet stays up to date. */
    override _configureRenderOptions(options: { parts: string[] }): void {
      super._configureRenderOptions(options);
      const editor = this.rendered ? this.element.querySelector<HTMLElement & { open: boolean }>("prose-mirror") : null;
      if (editor?.open) options.parts = options.parts.filter((part) => part !== "notes");
    }

    /** What our templates need beyond core's context. */
    async ownContext(): Promise<object> {
      return {};
    }

    /** Core loads the templates here. One that is missing fails again below, where it is shown. */
    override _preRender(context: object, options: object): Promise<void> {
      return super._preRender(context, options).catch((error: unknown) => console.error(error));
    }

    override async _renderHTML(context: object, options: { parts: string[] }): Promise<Record<string, HTMLElement>> {
      try {
        return await super._renderHTML(Object.assign(context, await this.ownContext()), options);
      } catch (error) {
        return { body: failedPart("body", error) };
      }
    }

    catchUp(): void {
      if (!this.missedRender) return;
      this.missedRender = false;
      // Not within the event: the focus may be on its way to an element that the redraw replaces.
      setTimeout(() => void this.render());
    }

    holdWhilePressed(): void {
      const done = new AbortController();
      const release = (): void => {
        done.abort();
        this.pressed = false;
        this.catchUp();
      };
      this.pressed = true;
      for (const type of ["pointerup", "pointercancel"]) {
        this.element.ownerDocument.addEventListener(type, release, { capture: true, signal: done.signal });
      }
    }

    override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const root = this.element;
      ignoreImeEnter(root);
      root.addEventListener("close", (event) => closest(event, "prose-mirror") && void this.render(), true);
      supportKeyboard(root);
      for (const type of ["input", "compositionstart"]) {
        root.addEventListener(type, (event) => (this.typing = closest(event, "input[type=text]")));
      }
      root.addEventListener(
        "pointerdown",
        (event) => closest(event, "button, summary, input") && this.holdWhilePressed(),
      );
      root.addEventListener("focusout", (event) => {
        if (event.target === this.typing) this.typing = null;
        this.catchUp();
      });
    }

    override _replaceHTML(result: unknown, content: HTMLElement, options: object): void {
      // Typing can also begin while the templates are being rendered.
      if (this.holdsRender()) return;
      const restoreView = keepView(this.element);
      super._replaceHTML(result, content, options);
      restoreView();
    }

    override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      // Core disables every button of a read-only sheet, but these only look.
      for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-action=tab], [data-do=openItem]"))
        button.disabled = false;
    }

    /** The document that an input edits. */
    documentOf(_input: HTMLElement): Sheeted | undefined {
      return this.document;
    }

    /** Core saves the name and the notes. Our own inputs are read here, as people really type numbers. */
    override _onChangeForm(config: object, event: Event): void {
      const input = closest(event, "[data-field]");
      const document = input && this.documentOf(input);
      this.typing = null;
      if (!input || !document) return super._onChangeForm(config, event);
      if (!this.isEditable) return;
      const path = input.dataset.field ?? "";
      const reading = readInput(document, path, valueOfInput(input), "adjusts" in input.dataset);
      input.setAttribute("aria-invalid", String("error" in reading));
      if ("error" in reading) return notify("warn", reading.error);
      // A write that changes nothing draws nothing, and the input would keep showing what was typed.
      void writeInput(document, path, reading.value).then((changed) => changed || setTimeout(() => void this.render()));
    }

    async notesContext(): Promise<object> {
      const { document } = this;
      const source = String(Reflect.get(document.system, "notes"));
      const html = await ux.TextEditor.implementation.enrichHTML(source, {
        secrets: document.isOwner,
        relativeTo: document,
      });
      return { notes: { source, html }, lang: world().i18n.lang };
    }
  };
}

export const ActorSheetBase = ownSheet<Actor.Implementation>(sheets.ActorSheetV2);
export const ItemSheetBase = ownSheet<Item.Implementation>(sheets.ItemSheetV2);
