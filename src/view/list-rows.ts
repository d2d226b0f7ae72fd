// Finds a row of a sheet's list again, after the list may have changed.
/** A row of any list in a document's data. Only its `id`, if it has one, means anything here. */
export type ListRow = Record<string, unknown>;

/** A row of a list as a sheet drew it. The list can change before the user is done with the row. */
export interface DrawnRow {
  row: ListRow;
  index: number;
  length: number;
}

export const drawnRows = (list: readonly ListRow[]): DrawnRow[] =>
  list.map((row, index) => ({ row, index, length: list.length }));

/** Where the row is now, or null if it is gone. One without an id is known by its place, or else by what it holds. */
export function findRow(list: readonly ListRow[], { row, index, length }: DrawnRow): number | null {
  if (!row.id && list.length === length) return index;
  const isSame = (other: ListRow | undefined): boolean =>
    (row.id ? ["id"] : Object.keys(row)).every((key) => other?.[key] === row[key]);
  const found = isSame(list[index]) ? index : list.findIndex(isSame);
  return found < 0 ? null : found;
}
