// What a `{label}` in a cell stands for.
import type { GameId } from "../rules/common/games";
import { readNumber } from "../text/numbers";
import { readCell, splitPool, workedOut } from "./cells";
import { labelsIn, type Lookup } from "./chat/references";
import { matchLabel } from "./labels";
import { definitionsIn } from "./palette";
import type { Slot } from "./slots";
import type { SourceRow } from "./sources/source";
import { idOf, slotOf, targetOf } from "./targets";
import { byName } from "./words";

/** It means a `//label=value` line, or another cell of the row by its label or by the stat that it fills. */
function lookupOf(game: GameId, row: SourceRow, labels: readonly string[], assigned: readonly string[]): Lookup {
  const definitionOf = byName(definitionsIn(row.piece?.commands ?? ""), ({ label }) => label);
  const filled = [...row.cells.keys()].filter((column) => row.cells[column] !== "");
  const columnOf = byName(filled, (column) => labels[column] ?? "");
  const byTarget = new Map(filled.filter((column) => assigned[column]).map((column) => [assigned[column], column]));
  const entries = new Map(row.piece?.entries.map(({ column, text }) => [column, text]));

  /** A pool's text is its value, without the maximum. Only a stat has a slot here. */
  function cellAt(column: number): { text: string; slot?: Slot } {
    const cell = row.cells[column] ?? "";
    const target = targetOf(assigned[column] ?? "");
    const slot = target && slotOf(game, target);
    const text = target?.path.endsWith(".value") ? splitPool(cell)[0] : (entries.get(column) ?? cell);
    return slot?.kind === "number" ? { text, slot } : { text };
  }

  /** A stat is a whole, as it will be on the sheet. Anything else is filled in as text. */
  function textAt(column: number): string {
    const { text, slot } = cellAt(column);
    return slot ? `(${readNumber(text) ?? text})` : text;
  }

  /** A value that is refused fills no stat. One with labels of its own is judged where it is worked out. */
  function columnFilling(label: string): number | undefined {
    const column = byTarget.get(idOf(matchLabel(game, label)));
    if (column === undefined) return undefined;
    const { text, slot } = cellAt(column);
    if (!slot || labelsIn(text).length > 0) return column;
    const plain = workedOut(text, () => undefined, Boolean(row.piece));
    return typeof plain === "string" && "value" in readCell(slot, label, plain) ? column : undefined;
  }

  return (label) => {
    const defined = definitionOf(label);
    if (defined) return defined.text;
    const column = columnOf(label) ?? columnFilling(label);
    return column === undefined ? undefined : textAt(column);
  };
}

/** Most rows use no label, so nothing is prepared until one does. */
export function lookupIn(game: GameId, row: SourceRow, labels: readonly string[], assigned: readonly string[]): Lookup {
  let lookup: Lookup | undefined;
  const known = new Map<string, string | undefined>();
  return (label) => {
    lookup ??= lookupOf(game, row, labels, assigned);
    if (!known.has(label)) known.set(label, lookup(label));
    return known.get(label);
  };
}
