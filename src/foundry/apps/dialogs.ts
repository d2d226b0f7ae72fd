import { type Field, fieldView, type Form, readField, type Values } from "../../view/forms";
import { renderTemplate, t } from "../system";
import { type Clicks, ignoreImeEnter, onClicks, selectNumbers, valueOfInput } from "./dom";

const { DialogV2 } = foundry.applications.api;

interface Look {
  clicks?: Clicks;
  width?: number;
}

interface Button {
  action: string;
  label: string;
  default?: boolean;
}

const frame = (title: string, { clicks = {}, width = 380 }: Look = {}): object => ({
  window: { title },
  classes: ["senretsu-dialog"],
  position: { width },
  render: (_event: Event, dialog: { element: HTMLElement }) => {
    ignoreImeEnter(dialog.element);
    selectNumbers(dialog.element);
    onClicks(dialog.element, clicks);
  },
});

/** Gives the `action` of the button that is pressed, or null if it is dismissed. */
export function askWhich(title: string, content: string, buttons: Button[], look?: Look): Promise<unknown> {
  return DialogV2.wait({ ...frame(title, look), content, buttons });
}

export async function askYes(title: string, content: string, yes: string, look?: Look): Promise<boolean> {
  const buttons = [
    { action: "yes", label: yes },
    { action: "no", label: t("Common.cancel"), default: true },
  ];
  return (await askWhich(title, content, buttons, look)) === "yes";
}

export async function confirm(title: string, text: string, yes: string, openRule?: () => unknown): Promise<boolean> {
  const content = await renderTemplate("dialog", { intro: text, hasRule: Boolean(openRule) });
  return askYes(title, content, yes, { clicks: { rule: () => openRule?.() } });
}

export async function confirmList(
  title: string,
  text: string,
  items: readonly string[],
  yes: string,
): Promise<boolean> {
  return askYes(title, await renderTemplate("dialog", { intro: text, items }), yes);
}

type Typed = (string | boolean)[];

async function show(form: Form, fields: Field[], errors: string[], modal: boolean): Promise<Typed | null> {
  const content = await renderTemplate("dialog", { intro: form.intro, errors, fields: fields.map(fieldView) });
  const callback = (_event: Event, button: HTMLButtonElement): Typed =>
    [...(button.form?.querySelectorAll<HTMLElement>("[data-field]") ?? [])].map(valueOfInput);
  const buttons = [{ action: "ok", label: form.submit ?? t("Common.ok"), default: true, callback }];
  return (await DialogV2.wait({ ...frame(form.title), modal, content, buttons })) as Typed | null;
}

interface FormOptions {
  /** It then stays in front of windows that open later. */
  modal?: boolean;
  /** Gives the cause if values are well formed and yet of no use. */
  objection?(values: Values): Promise<string | null>;
}

/** Null if it is dismissed. After bad input it comes back with the cause, and with all that was typed. */
export async function askForm(form: Form, { modal = false, objection }: FormOptions = {}): Promise<Values | null> {
  let { fields } = form;
  let errors: string[] = [];
  for (;;) {
    const typed = await show(form, fields, errors, modal);
    if (!typed) return null;
    const readings = fields.map((field, i) => ({ name: field.name, ...readField(t, field, typed[i] ?? "") }));
    errors = readings.flatMap((reading) => ("error" in reading ? reading.error : []));
    const values = Object.fromEntries(readings.map((each) => [each.name, "value" in each ? each.value : null]));
    if (errors.length === 0) errors = [(await objection?.(values)) ?? []].flat();
    if (errors.length === 0) return values;
    fields = fields.map((field, i) => ({ ...field, value: typed[i] ?? "" }));
  }
}
