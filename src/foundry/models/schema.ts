// Foundry's schema for the fields that the rules declare.
import type { ChoiceSpec, FieldSpec, FieldSpecs, ValuesOf } from "../../rules/common/fields";

const { ArrayField, BooleanField, NumberField, SchemaField, StringField } = foundry.data.fields;

type AnyField = foundry.data.fields.DataField.Any;

/** An update may leave out any member of a group. */
type Given<Value> = Value extends readonly (infer Row)[]
  ? readonly Given<Row>[]
  : { [Key in keyof Value]?: Given<Value[Key]> };

/** Foundry's types work out a model's data from its schema. This hands them the declared types as they are. */
export type FieldOf<Value> = foundry.data.fields.DataField<{ required: true }, Given<Value> | undefined, Value, Value>;

export type SchemaOf<Fields> = { [Name in keyof Fields]: FieldOf<ValuesOf<Fields>[Name]> };

export function choiceField<Value extends string>({
  choices,
  initial,
}: Pick<ChoiceSpec<Value>, "choices" | "initial">): FieldOf<Value> {
  const blank = choices.some((choice) => choice === "");
  const field: AnyField = new StringField({ required: true, blank, choices: [...choices], initial });
  return field as FieldOf<Value>;
}

function fieldFor(spec: FieldSpec): AnyField {
  switch (spec.kind) {
    case "number": {
      const { nullable, integer, initial, min, max } = spec;
      return new NumberField({ required: true, nullable, integer, initial, min, max });
    }
    case "flag":
      return new BooleanField({ initial: spec.initial });
    case "text":
    case "status":
      return new StringField({ required: true, initial: spec.initial });
    case "randomId":
      return new StringField({ required: true, initial: () => foundry.utils.randomID() });
    case "choice":
      return choiceField(spec);
    case "group":
      return new SchemaField(fieldsFor(spec.fields));
    case "list":
      return new ArrayField(new SchemaField(fieldsFor(spec.fields)));
  }
}

function fieldsFor(fields: FieldSpecs): foundry.data.fields.DataSchema {
  return Object.fromEntries(Object.entries(fields).map(([name, spec]) => [name, fieldFor(spec)]));
}

/** Made anew for each call, since a Foundry field can belong to only one schema. */
export const schemaOf = <Fields extends FieldSpecs>(fields: Fields): SchemaOf<Fields> =>
  fieldsFor(fields) as SchemaOf<Fields>;
