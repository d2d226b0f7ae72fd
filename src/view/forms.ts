import { MAX_NUMBER, MAX_TEXT } from "../rules/common/schemas";
import { readNumber } from "./numbers";
import { plain, type Translate } from "./viewer";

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
  placeholder?: string;
  hint?: string;
  /** Starts a group of fields. */
  heading?: string;
}

export interface Form {
  title: string;
  intro?: string;
  fields: Field[];
  submit?: string;
}

export const choicesOf = (t: Translate, prefix: string, values: readonly string[]): Choice[] =>
  values.map((value) => ({ value, label: t(`${prefix}.${value}`) }));

/** A field of one of our dialogs, labelled by its name. */
export function field(t: Translate, name: string, value: Value, rest: Partial<Field> = {}): Field {
  const plainType = typeof value === "boolean" ? "check" : typeof value === "string" ? "text" : "number";
  return { name, label: rest.label ?? t(`Form.${name}`), type: rest.choices ? "select" : plainType, value, ...rest };
}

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

/** Reads what was typed. Nonsense is an error that names the field, and never a 0. */
export function readField(t: Translate, spec: Field, raw: string | boolean): Reading {
  if (typeof raw === "boolean") return { value: raw };
  if (spec.type !== "number") {
    return raw.length > MAX_TEXT
      ? { error: t("Input.tooLong", { label: spec.label, max: MAX_TEXT }) }
      : { value: raw.trim() };
  }
  if (spec.optional && raw.trim() === "") return { value: null };
  const alias = new Map(Object.entries(spec.aliases ?? {})).get(raw.normalize("NFKC").trim());
  return checkNumber(t, spec, alias ?? readNumber(raw), raw);
}

/** The names that were ticked among those with this prefix. */
export const ticked = (values: Values, prefix: string): string[] =>
  Object.keys(values).flatMap((name) => (name.startsWith(prefix) && values[name] ? [name.slice(prefix.length)] : []));

export type FieldView = Field & { text: string; options: (Choice & { selected: boolean })[] };

export const fieldView = (spec: Field): FieldView => ({
  ...spec,
  text: String(spec.value ?? ""),
  options: (spec.choices ?? []).map((choice) => ({ ...choice, selected: choice.value === String(spec.value ?? "") })),
});
