// Finding a declared field, and its label, by a dotted path such as `stats.agility` or `counters.0.name`.
import type { FieldSpec, FieldSpecs, ListSpec, ValueSpec } from "./fields";
import type { LangKey } from "./keys";

type NameIn<Key> = Key extends `Model.${infer Name}.FIELDS.${string}` ? Name : never;

/** What the language file lists a declaration's labels under: an item's subtype, or one name for a game's actors. */
export type ModelName = NameIn<LangKey>;

/** The path of each single value, outside the lists. */
export type FieldPath<Fields> = {
  [Name in keyof Fields & string]: Fields[Name] extends { kind: "group"; fields: infer Inner }
    ? `${Name}.${FieldPath<Inner>}`
    : Fields[Name] extends { kind: "list" }
      ? never
      : Name;
}[keyof Fields & string];

export type ListName<Fields> = {
  [Name in keyof Fields & string]: Fields[Name] extends { kind: "list" } ? Name : never;
}[keyof Fields & string];

/** The fields of a row of that list. */
export type RowKey<Fields, List extends keyof Fields> = Fields[List] extends { fields: infer Row }
  ? keyof Row & string
  : never;

export interface ShownField {
  path: string;
  spec: ValueSpec | ListSpec;
}

/** All that a user sees, in order. A group gives its members, and a list is one entry. */
export function shownFields(fields: FieldSpecs, under = ""): ShownField[] {
  return Object.entries(fields).flatMap(([name, spec]) => {
    if (spec.internal) return [];
    return spec.kind === "group" ? shownFields(spec.fields, `${under}${name}.`) : [{ path: under + name, spec }];
  });
}

/** The paths that take one input each, in order. */
export function inputPaths<Fields extends FieldSpecs>(fields: Fields): FieldPath<Fields>[] {
  const values = shownFields(fields).filter(({ spec }) => spec.kind !== "list");
  return values.map(({ path }) => path as FieldPath<Fields>);
}

const isRowNumber = (step: string): boolean => /^\d+$/.test(step);

export function specAt(fields: FieldSpecs, path: string): FieldSpec | undefined {
  const [name = "", ...rest] = path.split(".").filter((step) => !isRowNumber(step));
  const spec = fields[name];
  if (!spec || rest.length === 0) return spec;
  return "fields" in spec ? specAt(spec.fields, rest.join(".")) : undefined;
}

/** Where Foundry looks for a label: it calls a list's row `element`. A test finds one for every field that is shown. */
export function labelKey(model: ModelName, path: string): LangKey {
  const steps = path.split(".").map((step) => (isRowNumber(step) ? "element" : step));
  return `Model.${model}.FIELDS.${steps.join(".")}.label` as LangKey;
}
