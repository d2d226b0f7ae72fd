// Reads JSON that a world has stored, and that anyone may have damaged since.
import * as v from "valibot";

const json = v.pipe(v.string(), v.parseJson());

/** Null if it is absent or damaged. The schema only checks, so no field is lost. `convert` runs before the check. */
export function readStored<T>(
  schema: v.GenericSchema<T, unknown>,
  text: unknown,
  convert = (data: unknown): unknown => data,
): T | null {
  const parsed = text ? v.safeParse(json, text) : null;
  if (!parsed?.success) return null;
  const data = convert(parsed.output);
  return v.is(schema, data) ? data : null;
}
