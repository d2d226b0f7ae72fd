// An actor's or an item's `system` as the exchange handles it: values by dotted path, and the tree that they make.
import { type FieldSpecs, initialsOf } from "../rules/common/fields";

/** What a cell is read as. A list of rows can be written in one cell too. */
export type CellValue = string | number | boolean | null | Record<string, string | number | boolean | null>[];

/** By path. Only what the source gave. */
export type FieldValues = Record<string, CellValue>;

/** Its shape is not known to the type checker here, since each path comes from a label. */
export type SystemData = object;

interface Branch {
  [key: string]: Branch | CellValue | undefined;
}

/** The `system` of a new document. */
export const initialSystemOf = (fields: FieldSpecs): SystemData => ({ ...initialsOf(fields), notes: "" });

function setAt(tree: Branch, path: string, value: CellValue): void {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  let branch = tree;
  for (const key of keys) {
    branch[key] ??= {};
    branch = branch[key] as Branch;
  }
  branch[last] = value;
}

/** A copy of `base` with these values in it. */
export function withValues(base: SystemData, values: FieldValues): SystemData {
  const system = structuredClone(base) as Branch;
  for (const [path, value] of Object.entries(values)) setAt(system, path, value);
  return system;
}
