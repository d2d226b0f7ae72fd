// The dialogs that ask the user something and wait for the answer.
import { type Field, fieldView, type FieldView, type Form, readFields, type Values } from "../../../view/forms";
import { t } from "../../core/system";
import { actions, reportUnknownAction } from "./actions";
import { ignoreImeEnter, isOurs, selectNumbers, valueOfInput } from "./dom";
import { template } from "./templates";

interface DialogContext {
  intro?: string;
  items?: readonly string[];
  hasRule?: boolean;
  shortcuts?: Form["shortcuts"];
  errors?: string[];
  fields?: FieldView[];
}

export const DIALOG = template<DialogContext>("shared/dialog");

class SenretsuDialog extends foundry.applications.api.DialogV2 {
  static override DEFAULT_OPTIONS = { classes: ["senretsu-dialog"] };

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    ignoreImeEnter(this.element);
    selectNumbers(this.element);
  }

  protected override _onClickAction(
    event: PointerEvent,
    target: foundry.applications.api.ApplicationV2.ActionTarget,
  ): void {
    if (isOurs(target)) reportUnknownAction(target);
    else super._onClickAction(event, target);
  }
}

interface DialogOptions {
  /** For buttons in the content. Their names must differ from those of the buttons at its foot. */
  actions?: ReturnType<typeof actions<never>>;
  width?: number;
  modal?: boolean;
}

interface Button<Name extends string> {
  action: Name;
  label: string;
  default?: boolean;
  /** Gives the answer, which is otherwise the `action`. */
  callback?(event: Event, button: HTMLButtonElement): unknown;
}

function show(title: string, content: string, buttons: Button<string>[], options: DialogOptions): Promise<unknown> {
  const { width = 380, ...rest } = options;
  return SenretsuDialog.wait({ ...rest, window: { title }, position: { width }, content, buttons });
}

/** Gives the `action` of the button that is pressed, or null if it is dismissed. */
export function askWhich<Name extends string>(
  title: string,
  content: string,
  buttons: Button<Name>[],
  options: DialogOptions = {},
): Promise<Name | null> {
  return show(title, content, buttons, options) as Promise<Name | null>;
}

/** A dialog with one button. Gives what `read` finds in its form, or null if it is dismissed. */
function askAndRead<Answer>(
  title: string,
  content: string,
  label: string,
  read: (form: HTMLFormElement) => Answer,
  options: DialogOptions,
): Promise<Answer | null> {
  const callback = (_event: Event, button: HTMLButtonElement): Answer => read(button.form as HTMLFormElement);
  const buttons = [{ action: "ok", label, default: true, callback }];
  return show(title, content, buttons, options) as Promise<Answer | null>;
}

/** Gives the text of the content's `<textarea>`, or null if it is dismissed. */
export function askText(title: string, content: string, options: DialogOptions = {}): Promise<string | null> {
  return askAndRead(title, content, t("Common.ok"), (form) => form.querySelector("textarea")?.value ?? "", options);
}

export async function askYes(title: string, content: string, yes: string, options?: DialogOptions): Promise<boolean> {
  const buttons = [
    { action: "yes", label: yes },
    { action: "no", label: t("Common.cancel"), default: true },
  ];
  return (await askWhich(title, content, buttons, options)) === "yes";
}

export async function confirm(title: string, text: string, yes: string, openRule?: () => unknown): Promise<boolean> {
  const content = await DIALOG.render({ intro: text, hasRule: Boolean(openRule) });
  return askYes(title, content, yes, { actions: actions({ rule: () => openRule?.() }) });
}

export async function confirmList(
  title: string,
  text: string,
  items: readonly string[],
  yes: string,
): Promise<boolean> {
  return askYes(title, await DIALOG.render({ intro: text, items }), yes);
}

/** What each field of a form holds, in their order. */
type Typed = (string | boolean)[];

const typedIn = (form: HTMLFormElement): Typed =>
  [...form.querySelectorAll<HTMLElement>("[data-field]")].map(valueOfInput);

/** Gives the value of a shortcut instead, if one is pressed. */
async function showForm(form: Form, errors: string[], modal: boolean): Promise<Typed | string | null> {
  const { intro, shortcuts, width } = form;
  const content = await DIALOG.render({ intro, shortcuts, errors, fields: form.fields.map(fieldView) });
  let pressed: string | undefined;
  const clicks = actions({
    shortcut(this: SenretsuDialog, { value }) {
      pressed = value;
      return this.close();
    },
  });
  const typed = await askAndRead(form.title, content, form.submit ?? t("Common.ok"), typedIn, {
    modal,
    width,
    actions: clicks,
  });
  return pressed ?? typed;
}

async function withSuggestions(fields: Field[]): Promise<Field[]> {
  if (!fields.some(({ elementsOf }) => elementsOf)) return fields;
  const { suggestingElements } = await import("../triggers/in-use");
  return fields.map(suggestingElements);
}

export interface FormOptions {
  /** It then stays in front of windows that open later. */
  modal?: boolean;
  /** Gives the cause if values are well formed and yet of no use. */
  objection?(values: Values): Promise<string | null>;
}

/**
 * Null if it is dismissed, and only `shortcut` if one of those is pressed.
 * After bad input it comes back with the cause, and with all that was typed.
 */
export async function askForm(form: Form, { modal = false, objection }: FormOptions = {}): Promise<Values | null> {
  async function ask(fields: Field[], errorsShown: string[]): Promise<Values | null> {
    const typed = await showForm({ ...form, fields }, errorsShown, modal);
    if (!typed) return null;
    if (typeof typed === "string") return { shortcut: typed };
    const asTyped = fields.map((field, index) => ({ ...field, value: typed[index] ?? "" }));
    const { values, errors } = readFields(t, asTyped);
    if (errors.length > 0) return ask(asTyped, errors);
    const cause = await objection?.(values);
    return cause ? ask(asTyped, [cause]) : values;
  }
  return ask(await withSuggestions(form.fields), []);
}
