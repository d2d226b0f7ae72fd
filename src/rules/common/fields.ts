// How the fields of items and actors are declared: once, as plain data. The rules' types, Foundry's schemas, the
// sheets' inputs and the importer's columns all follow from a declaration.
import type { KeyUnder, LangKey } from "./keys";
import { MAX_NUMBER } from "./schemas";
import type { StatusId } from "./statuses";

interface Spec<Kind extends string> {
  kind: Kind;
  /** It has no label, no input and no column: only the code, or an editor of its own, writes it. */
  internal?: true;
}

export interface NumberSpec<Value extends number | null = number | null> extends Spec<"number"> {
  initial: Value;
  min: number;
  max: number;
  integer: boolean;
  nullable: boolean;
  /** The word that an empty input shows. */
  blank?: KeyUnder<"Blank">;
}

export interface FlagSpec extends Spec<"flag"> {
  initial: boolean;
}

export interface TextSpec<Value extends string = string> extends Spec<"text"> {
  initial: Value;
  /** What the text must be read as, if it is not free. */
  holds?: "elements" | "healing";
}

export interface ChoiceSpec<Value extends string = string> extends Spec<"choice"> {
  initial: Value;
  choices: readonly Value[];
  /** Where the language file names the choices. */
  prefix: string;
}

/** It has no fixed choices, since the GM makes and deletes conditions. */
export interface StatusSpec extends Spec<"status"> {
  initial: StatusId | "";
}

/** A new row of a list is given one at random. */
export interface RandomIdSpec extends Spec<"randomId"> {
  initial: string;
}

export interface GroupSpec<Fields extends FieldSpecs = FieldSpecs> extends Spec<"group"> {
  fields: Fields;
}

export interface ListSpec<Fields extends FieldSpecs = FieldSpecs> extends Spec<"list"> {
  /** Those of each row. */
  fields: Fields;
}

export type ValueSpec = NumberSpec | FlagSpec | TextSpec | ChoiceSpec | StatusSpec | RandomIdSpec;
export type FieldSpec = ValueSpec | GroupSpec | ListSpec;

/** Sheets and exports keep the order of the keys. */
export interface FieldSpecs {
  readonly [name: string]: FieldSpec;
}

type ValueOf<S> = S extends { kind: "group"; fields: infer Fields }
  ? ValuesOf<Fields>
  : S extends { kind: "list"; fields: infer Fields }
    ? ValuesOf<Fields>[]
    : S extends { initial: infer Value }
      ? Value
      : never;

/** The data that a declaration describes. */
export type ValuesOf<Fields> = { -readonly [Name in keyof Fields]: ValueOf<Fields[Name]> };

type Bounds = Partial<Pick<NumberSpec, "min" | "max">>;

export const NOT_NEGATIVE: Bounds = { min: 0 };

export function whole(initial = 0, { min = -MAX_NUMBER, max = MAX_NUMBER }: Bounds = {}): NumberSpec<number> {
  return { kind: "number", initial, min, max, integer: true, nullable: false };
}

export function fraction(initial: number, bounds: Bounds): NumberSpec<number> {
  return { ...whole(initial, bounds), integer: false };
}

/** A whole number that can be left blank, which is null. */
export function wholeOrBlank(blank: KeyUnder<"Blank">, initial: number | null = null, bounds?: Bounds): NumberSpec {
  return { ...whole(0, bounds), initial, nullable: true, blank };
}

export const checkbox = (initial = false): FlagSpec => ({ kind: "flag", initial });

export const freeText = (): TextSpec => ({ kind: "text", initial: "" });

export const elementList = (): TextSpec => ({ ...freeText(), holds: "elements" });

/** C1. */
export const healingAmount = (): TextSpec => ({ ...freeText(), holds: "healing" });

export const statusOrNone = (): StatusSpec => ({ kind: "status", initial: "" });

export const randomId = (): RandomIdSpec => ({ kind: "randomId", initial: "", internal: true });

/** A choice that has no string under `prefix` does not compile. The choice `""` reads "None". */
export function oneOf<Prefix extends string, const Value extends KeyUnder<Prefix> | "">(
  prefix: Prefix,
  choices: readonly [Value, ...Value[]],
  initial: NoInfer<Value> = choices[0],
): ChoiceSpec<Value> {
  return { kind: "choice", initial, choices, prefix };
}

/** A choice that is never shown, and so needs no strings. */
export function internalChoice<const Value extends string>(choices: readonly [Value, ...Value[]]): ChoiceSpec<Value> {
  return { kind: "choice", initial: choices[0], choices, prefix: "", internal: true };
}

/** `oneOf` has checked that there is such a key. */
export const choiceKey = ({ prefix }: Pick<ChoiceSpec, "prefix">, choice: string): LangKey =>
  choice === "" ? "Common.none" : (`${prefix}.${choice}` as LangKey);

export const group = <Fields extends FieldSpecs>(fields: Fields): GroupSpec<Fields> => ({ kind: "group", fields });

export const rowsOf = <Fields extends FieldSpecs>(fields: Fields): ListSpec<Fields> => ({ kind: "list", fields });

export const internal = <S extends FieldSpec>(spec: S): S => ({ ...spec, internal: true });

/** One entry for each key. */
export function forEachKey<const Key extends string, T>(keys: readonly Key[], make: (key: Key) => T): Record<Key, T> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, T>;
}

function initialOf(spec: FieldSpec): ValueSpec["initial"] | ValuesOf<FieldSpecs> | [] {
  if (spec.kind === "list") return [];
  return spec.kind === "group" ? initialsOf(spec.fields) : spec.initial;
}

/** The data of a new item or actor. */
export function initialsOf<Fields extends FieldSpecs>(fields: Fields): ValuesOf<Fields> {
  const entries = Object.entries(fields).map(([name, spec]) => [name, initialOf(spec)]);
  return Object.fromEntries(entries) as ValuesOf<Fields>;
}
