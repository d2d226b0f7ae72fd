// Forms as plain data: their fields, how typed text is checked, and how the answers are read.
import type { GameId } from "../rules/common/games";
import type { KeyUnder } from "../rules/common/keys";
import { MAX_NUMBER, MAX_TEXT } from "../rules/common/schemas";
import { plain, readNumber } from "../text/numbers";
import type { TextKey, Translate } from "../text/translate";

export type Value = string | number | boolean | null;
export type Values = Record<string, Value>;

export interface Choice {
  value: string;
  label: string;
}

export interface Field {
  name: string;
  label: string;
  type: "number" | "text" | "select" | "check";
  value: Value;
  choices?: Choice[];
  min?: number;
  max?: number;
  fractional?: boolean;
  /** A blank number is null. */
  optional?: boolean;
  /** Texts that stand for another number, as 00 does on percentile dice. */
  aliases?: Record<string, number>;
  /** For a text that must be read as something: why this one cannot be. */
  objection?(text: string): string | null;
  /** A text that holds an amount. It is selected whole, as a number is. */
  holdsAmount?: boolean;
  /** A checkbox that shows what the rules have decided, and takes no click. */
  locked?: boolean;
  placeholder?: string;
  hint?: string;
  tip?: string;
  /** Texts to pick from instead of typing, and the id of their `<datalist>`. */
  suggestions?: { id: string; texts: string[] };
  /** A dialog suggests the elements that are in use in this game. */
  elementsOf?: GameId;
  /** Starts a group of fields. */
  heading?: string;
}

/** A button over a form's fields, which answers in their place. */
export interface Shortcut extends Choice {
  tip: string;
}

export interface Form {
  title: string;
  intro?: string;
  shortcuts?: { heading: string; buttons: Shortcut[] };
  fields: Field[];
  submit?: string;
  /** In pixels, for one that needs more than the usual. */
  width?: number;
}

/** The name of a field that has a label of its own in the language file. */
export type FieldName = KeyUnder<"Form">;

/** Each value is labelled by the string of that name under `prefix`. */
export function choicesOf<Prefix extends string>(
  t: Translate,
  prefix: Prefix,
  values: readonly KeyUnder<Prefix, TextKey>[],
): Choice[] {
  // The signature has checked each key, which the type checker cannot follow while `Prefix` is open.
  return values.map((value) => ({ value, label: t(`${prefix}.${value}` as TextKey) }));
}

function typeFor(value: Value, choices: Choice[] | undefined): Field["type"] {
  if (choices) return "select";
  if (typeof value === "boolean") return "check";
  return typeof value === "string" ? "text" : "number";
}

/** A field of one of our dialogs. Unless it is given a label, its name must be that of one under `Form`. */
export function field(t: Translate, name: FieldName, value: Value, rest?: Partial<Field>): Field;
export function field(t: Translate, name: string, value: Value, rest: Partial<Field> & { label: string }): Field;
export function field(t: Translate, name: string, value: Value, rest: Partial<Field> = {}): Field {
  const label = rest.label ?? t(`Form.${name as FieldName}`);
  return { name, label, type: typeFor(value, rest.choices), value, ...rest };
}

/** Puts a heading over the first of a group of fields. */
export const headed = (heading: string, fields: Field[]): Field[] =>
  fields.map((each, i) => (i === 0 ? { ...each, heading } : each));

export const defaultsOf = (form: Form | undefined): Values =>
  Object.fromEntries((form?.fields ?? []).map(({ name, value }) => [name, value]));

export type Reading = { value: Value } | { error: string };

export function checkNumber(t: Translate, spec: Field, value: number | null, text: string): Reading {
  const { label, min = -MAX_NUMBER, max = MAX_NUMBER } = spec;
  if (value === null) return { error: t(text.trim() ? "Input.notANumber" : "Input.blank", { label, text }) };
  if (!spec.fractional && !Number.isInteger(value)) return { error: t("Input.notWhole", { label, text }) };
  if (value < min || value > max) return { error: t("Input.outOfRange", { label, min: plain(min), max: plain(max) }) };
  return { value };
}

/** People type the unit that a label ends in, as in "Range (m)", after the number too. */
function withoutUnit({ label }: Field, raw: string): string {
  const unit = /\(([^()]+)\)$/.exec(label.normalize("NFKC"))?.[1];
  const text = raw.normalize("NFKC").trim().toLowerCase();
  return unit && text.endsWith(unit) ? text.slice(0, -unit.length) : raw;
}

/** Reads what was typed. Nonsense is an error that names the field, and never a 0. */
export function readField(t: Translate, spec: Field, raw: string | boolean): Reading {
  if (typeof raw === "boolean") return { value: raw };
  if (spec.type !== "number") {
    if (raw.length > MAX_TEXT) return { error: t("Input.tooLong", { label: spec.label, max: MAX_TEXT }) };
    const error = spec.objection?.(raw.trim());
    return error ? { error } : { value: raw.trim() };
  }
  if (spec.optional && raw.trim() === "") return { value: null };
  const alias = new Map(Object.entries(spec.aliases ?? {})).get(raw.normalize("NFKC").trim());
  return checkNumber(t, spec, alias ?? readNumber(withoutUnit(spec, raw)), raw);
}

/** Reads fields that hold what was typed as their `value`. */
export function readFields(t: Translate, fields: readonly Field[]): { values: Values; errors: string[] } {
  const values: Values = {};
  const errors: string[] = [];
  for (const each of fields) {
    const reading = readField(t, each, typeof each.value === "boolean" ? each.value : String(each.value));
    if ("error" in reading) errors.push(reading.error);
    else values[each.name] = reading.value;
  }
  return { values, errors };
}

// A dialog has checked its values with `readField`. These give each its type back, on its way into an action.

export const numberIn = (values: Values, name: FieldName): number => Number(values[name] ?? 0);

export const textIn = (values: Values, name: FieldName): string => String(values[name] ?? "");

export const flagIn = (values: Values, name: FieldName): boolean => values[name] === true;

/** `offered` are the values that the field had to choose from. */
export function choiceIn<Id extends string>(values: Values, name: FieldName, offered: readonly Id[]): Id {
  const chosen = offered.find((each) => each === values[name]);
  if (chosen === undefined) throw new Error(`The field "${name}" has none of its choices.`);
  return chosen;
}

/** The names that were ticked among those with this prefix. */
export const ticked = (values: Values, prefix: string): string[] =>
  Object.keys(values).flatMap((name) => (name.startsWith(prefix) && values[name] ? [name.slice(prefix.length)] : []));

/** The same, where the ids that were offered have a type of their own. */
export const tickedAmong = <Id extends string>(values: Values, prefix: string, offered: readonly Id[]): Id[] =>
  offered.filter((id) => values[prefix + id]);

export type FieldView = Field & { text: string; options: (Choice & { selected: boolean })[] };

export const fieldView = (spec: Field): FieldView => ({
  ...spec,
  text: String(spec.value ?? ""),
  options: (spec.choices ?? []).map((choice) => ({ ...choice, selected: choice.value === String(spec.value ?? "") })),
});
