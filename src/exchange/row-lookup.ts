// What a `{label}` in a cell stands for.
import type { GameId } from "../rules/common/games";
import { readNumber } from "../text/numbers";
import { splitPool } from "./cells";
import type { Lookup } from "./chat/references";
import { matchLabel } from "./labels";
import { definitionsIn } from "./palette";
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

  /** A stat is a whole, as it will be on the sheet. Anything else is filled in as text. */
  function textAt(column: number): string {
    const cell = row.cells[column] ?? "";
    const target = targetOf(assigned[column] ?? "");
    const text = target?.path.endsWith(".value") ? splitPool(cell)[0] : (entries.get(column) ?? cell);
    return target && slotOf(game, target)?.kind === "number" ? `(${readNumber(text) ?? text})` : text;
  }

  return (label) => {
    const defined = definitionOf(label);
    if (defined) return defined.text;
    const column = columnOf(label) ?? byTarget.get(idOf(matchLabel(game, label)));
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
