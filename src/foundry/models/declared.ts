// The base class of every actor's and item's data model, made from the fields that the rules declare.
import type { ModelName } from "../../rules/common/field-paths";
import type { FieldSpecs } from "../../rules/common/fields";
import { schemaOf, type SchemaOf } from "./schema";

type DataSchema = foundry.data.fields.DataSchema;

export type ModelClass<Schema extends DataSchema> = typeof foundry.abstract.TypeDataModel<
  Schema,
  foundry.abstract.Document.Any
>;

type WithNotes<Fields> = SchemaOf<Fields> & { notes: foundry.data.fields.HTMLField };

export interface Declaration {
  name: ModelName;
  fields: FieldSpecs;
}

/** Every model also has `notes`, which no rule reads. */
export function declaredModel<Fields extends FieldSpecs>(
  name: ModelName,
  fields: Fields,
): ModelClass<WithNotes<Fields>> {
  class DeclaredModel extends foundry.abstract.TypeDataModel<DataSchema, foundry.abstract.Document.Any> {
    /** Once the language is loaded, core gives each field the `label` at `<prefix>.FIELDS.<path>.label`. */
    static override LOCALIZATION_PREFIXES = [`SENRETSU.Model.${name}`];

    static declaration: Declaration = { name, fields };

    static override defineSchema(): DataSchema {
      return { ...schemaOf(fields), notes: new foundry.data.fields.HTMLField() };
    }
  }
  // A class cannot extend a type whose members depend on a type parameter.
  return DeclaredModel as never;
}

/** For an actor or an item of one of our subtypes. */
export function declarationOf({ type, system }: { type: string; system: object }): Declaration {
  const { declaration } = system.constructor as { declaration?: Declaration };
  if (!declaration) throw new Error(`The subtype "${type}" is not one of Senretsu's.`);
  return declaration;
}
