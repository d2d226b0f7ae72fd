// Finds the labels and the fighters among the rows of a spreadsheet, however those were stored.
import type { GameId } from "../../rules/common/games";
import { readNumber } from "../../text/numbers";
import { saysNone } from "../cells";
import { knownAmong, matchLabels } from "../columns";
import { checkShape, MAX_LABELS, Unreadable } from "../problems";
import { idOf, itemFormatOf, targetOf } from "../targets";
import { fold } from "../words";
import type { ImportSource, SourceRow } from "./source";

export const HEADER_WITHIN = 30;

/** A row that could be the header. `from` is one way to split the text, or one sheet of a workbook. */
export interface Candidate<From> {
  from: From;
  header: SourceRow;
  /** How many different targets its cells name. */
  known: number;
  width: number;
}

/** `rows` are those that hold something. */
export function candidatesIn<From>(game: GameId, from: From, rows: readonly SourceRow[]): Candidate<From>[] {
  return rows.slice(0, HEADER_WITHIN).map((header) => {
    const filled = header.cells.slice(0, MAX_LABELS).filter(Boolean);
    return { from, header, known: knownAmong(game, filled), width: filled.length };
  });
}

/** The most known labels; then one with several cells, the earlier one, and the wider one. */
function likelierFirst<From>(a: Candidate<From>, b: Candidate<From>): number {
  const bySeveralCells = Number(b.width > 1) - Number(a.width > 1);
  return b.known - a.known || bySeveralCells || a.header.number - b.header.number || b.width - a.width;
}

export function likeliest<From>(candidates: readonly Candidate<From>[]): Candidate<From> {
  const [best] = candidates.toSorted(likelierFirst);
  if (!best) throw new Unreadable({ key: "Import.empty" });
  return best;
}

/** A table with a fighter in each column would give fighters called HP and MP. */
function checkUpright(game: GameId, { header, known }: Candidate<unknown>, rows: readonly SourceRow[]): void {
  const first = header.cells.findIndex(Boolean);
  const downwards = knownAmong(
    game,
    rows.slice(0, HEADER_WITHIN).map(({ cells }) => cells[first] ?? ""),
  );
  if (known <= 1 && downwards > 2) throw new Unreadable({ key: "Import.sideways" });
}

/** Lists of monsters have a column called `Attack` for its strength as often as for its name. */
function suggestedFor(game: GameId, labels: readonly string[], rows: readonly SourceRow[]): string[] {
  const ids = matchLabels(game, labels);
  return ids.map((id, column) => {
    const { path, item } = targetOf(id) ?? {};
    const meant = item && path === "name" ? itemFormatOf(item.type)?.numbersMean : undefined;
    if (!meant) return id;
    const filled = rows.map(({ cells }) => cells[column] ?? "").filter((cell) => cell !== "" && !saysNone(cell));
    const asNumber = idOf({ path: meant, item });
    const holdsNumbers = filled.length > 0 && filled.every((cell) => readNumber(cell) !== null);
    return holdsNumbers && !ids.includes(asNumber) ? asNumber : id;
  });
}

/** One fighter a row. */
export function tableSource(game: GameId, best: Candidate<unknown>, allRows: readonly SourceRow[]): ImportSource {
  const { header } = best;
  const fromHeader = allRows.filter(({ number }) => number >= header.number);
  checkShape(fromHeader.length - 1, header.cells.findLastIndex(Boolean) + 1);
  checkUpright(game, best, allRows);
  const labels = header.cells.slice(0, MAX_LABELS);
  const heads = labels.map(fold);
  // A long table may repeat its header.
  const isHeader = ({ cells }: SourceRow): boolean => cells.every((cell, i) => fold(cell) === (heads[i] ?? ""));
  const rows = fromHeader.filter((row) => !isHeader(row));
  if (rows.length === 0) throw new Unreadable({ key: "Import.noRows" });
  return { kind: "spreadsheet", labels, suggested: suggestedFor(game, labels, rows), rows, warnings: [] };
}
