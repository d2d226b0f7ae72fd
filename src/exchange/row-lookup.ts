// What a `{label}` in a cell stands for.
import type { GameId } from "../rules/common/games";
import { readNumber } from "../text/numbers";
import { splitPool } from "./cells";
import type { Lookup } from "./chat/references";
import { matchLabel } from "./labels";
import { definitionsIn } from "./palette";
import type { SourceRow } from "./sources/source";
import { idOf, slotOf, targetOf } from "./targets";
import { findNamed } from "./words";

/** It means a `//label=value` line, or another cell of the row by its label or by the stat that it fills. */
export function lookupIn(game: GameId, row: SourceRow, labels: readonly string[], assigned: readonly string[]): Lookup {
  /** A stat is a whole, as it will be on the sheet. Anything else is filled in as text. */
  function textAt(column: number): string {
    const cell = row.cells[column] ?? "";
    const target = targetOf(assigned[column] ?? "");
    const entry = row.piece?.entries.find((each) => each.column === column);
    const text = target?.path.endsWith(".value") ? splitPool(cell)[0] : (entry?.text ?? cell);
    return target && slotOf(game, target)?.kind === "number" ? `(${readNumber(text) ?? text})` : text;
  }

  return (label) => {
    const defined = findNamed(definitionsIn(row.piece?.commands ?? ""), label, (each) => each.label);
    if (defined) return defined.text;
    const filled = [...row.cells.keys()].filter((column) => row.cells[column] !== "");
    const id = idOf(matchLabel(game, label));
    const named = findNamed(filled, label, (column) => labels[column] ?? "");
    const column = named ?? filled.find((each) => id !== "" && assigned[each] === id);
    return column === undefined ? undefined : textAt(column);
  };
}
