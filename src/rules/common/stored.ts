import * as v from "valibot";

const json = v.pipe(v.string(), v.parseJson());

/** Stored JSON as it was written, or null if it is absent or damaged. The schema only checks, so no field is lost. */
export function readStored<T>(schema: v.GenericSchema<T, unknown>, text: unknown): T | null {
  const parsed = text ? v.safeParse(json, text) : null;
  return parsed?.success && v.is(schema, parsed.output) ? parsed.output : null;
}
