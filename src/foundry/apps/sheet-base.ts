import { inBackground, world } from "../system";
import { closest, ignoreImeEnter, keepView, selectNumbers, supportKeyboard, valueOfInput } from "./dom";
import { failedPart } from "./failure";
import { isOpen } from "./open";
import { released, watchPresses } from "./presses";
import { isAmount, type Sheeted } from "./sheet-fields";
import { askAboutMinus, isAmbiguous } from "./sheet-minus";
import { Typing } from "./sheet-typing";
import { saveField, saveName, saveNotes } from "./sheet-writes";

/** While it is open, `value` has what is typed and not yet saved (foundryvtt#11110, #11995). */
type Editor = HTMLElement & { open: boolean; value: string };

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
  readonly state: number;
  render(options?: object): Promise<this>;
  protected _canRender(options: object): boolean | undefined;
  protected _configureRenderOptions(options: { parts: string[] }): void;
  protected _prepareTabs(group: string): object;
  protected _preRender(context: object, options: object): Promise<void>;
  protected _renderHTML(context: object, options: { parts: string[] }): Promise<Record<string, HTMLElement>>;
  protected _replaceHTML(result: unknown, content: HTMLElement, options: object): void;
  protected _onRender(context: object, options: object): Promise<void>;
  protected _preClose(options: object): Promise<void>;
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

    readonly typing = new Typing((input, keepsSign) => this.saveText(input, keepsSign));
    missedRender = false;

    /** A redraw would wipe out what is being typed or composed. It comes afterwards. */
    holdsRender(): boolean {
      const holds = this.typing.isUnsaved;
      this.missedRender ||= holds;
      return holds;
    }

    override _canRender(options: object): boolean | undefined {
      return this.holdsRender() ? false : super._canRender(options);
    }

    openEditor(): Editor | null {
      const editor = isOpen(this) ? this.element.querySelector<Editor>("prose-mirror") : null;
      return editor?.open ? editor : null;
    }

    markEditorUnedited(): void {
      const editor = this.openEditor();
      if (editor) editor.dataset.drawn = editor.value;
    }

    /** An open editor is left alone, while the rest of the sheet stays up to date. */
    override _configureRenderOptions(options: { parts: string[] }): void {
      super._configureRenderOptions(options);
      if (this.openEditor()) options.parts = options.parts.filter((part) => part !== "notes");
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
      } finally {
        await released(this.element);
      }
    }

    /** Not within an event: the focus may be on its way to an element that the redraw replaces. */
    renderSoon(): void {
      this.missedRender = false;
      setTimeout(() => void this.render());
    }

    override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const root = this.element;
      ignoreImeEnter(root);
      supportKeyboard(root);
      selectNumbers(root);
      watchPresses(root);
      this.typing.follow(root);
      // The editor tidies its text as it opens (foundryvtt#10212), which is no edit to save.
      root.addEventListener("open", () => this.markEditorUnedited(), true);
      root.addEventListener("close", (event) => closest(event, "prose-mirror") && void this.render(), true);
      root.addEventListener("focusout", () => this.missedRender && this.renderSoon());
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      // Typing can also begin while the templates are being rendered.
      if (this.holdsRender()) return;
      // So can the editor open, under a press that this redraw has waited for.
      if (this.openEditor()) delete result.notes;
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

    /** A write that changes nothing draws nothing, and the input would keep showing what was typed. */
    save(input: HTMLElement, write: (document: Sheeted) => Promise<unknown>): void {
      const document = this.documentOf(input);
      if (!document || !this.isEditable) return;
      const showStored = (changed: unknown): void => {
        if (!changed && input.getAttribute("aria-invalid") !== "true") this.renderSoon();
      };
      inBackground(write(document).then(showStored));
    }

    /** An edit of the digits alone keeps a negative amount a plain number. */
    saveText(input: HTMLInputElement, keepsSign: boolean): void {
      const path = input.dataset.field;
      this.save(input, async (document) => {
        if (!path) return saveName(document, input.value);
        if (!isAmount(path) || !isAmbiguous(input)) return saveField(document, input, input.value);
        const text = keepsSign ? `=${input.value}` : await askAboutMinus(input);
        return text && saveField(document, input, text);
      });
    }

    /** Core would send the whole form, with a name or notes that another user may have changed since. */
    override _onChangeForm(config: object, event: Event): void {
      const input = event.target as HTMLElement;
      if (this.typing.covers(event)) return;
      if (input.dataset.field) this.save(input, (document) => saveField(document, input, valueOfInput(input)));
      else if (input.matches("prose-mirror")) this.saveEditor(input as Editor);
      else super._onChangeForm(config, event);
    }

    saveEditor(editor: Editor): void {
      this.save(editor, (document) => saveNotes(document, editor.value));
    }

    override async _preClose(options: object): Promise<void> {
      this.typing.finish();
      const editor = this.openEditor();
      if (editor && editor.value !== editor.dataset.drawn) this.saveEditor(editor);
      await super._preClose(options);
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
