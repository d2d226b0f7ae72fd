// Reads CSV, TSV and copied cells.
import Papa from "papaparse";
import type { GameId } from "../rules/common/games";
import { matchLabel } from "./labels";
import { checkShape, MAX_LABELS, MAX_ROWS, Unreadable } from "./problems";
import type { ImportSource, SourceRow } from "./source";
import { idOf } from "./targets";
import { fold } from "./words";

const DELIMITERS = ["\t", ",", ";", "|"];
const HEADER_WITHIN = 30;

type ParsedRow = SourceRow & { hasBadQuote: boolean };

/** A row that could be the header, if the text is split at this delimiter. */
interface Candidate {
  delimiter: string;
  header: ParsedRow;
  /** How many different targets its cells name. */
  known: number;
  width: number;
}

/** The rows that hold something, numbered as a spreadsheet shows them. */
function rowsOf(text: string, delimiter: string, limit: number): ParsedRow[] {
  const rows: ParsedRow[] = [];
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors }, parser) {
      number++;
      const cells = data.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ number, cells, hasBadQuote: errors.length > 0 });
      if (rows.length >= limit) parser.abort();
    },
  });
  return rows;
}

function candidateOf(game: GameId, delimiter: string, header: ParsedRow): Candidate {
  const filled = header.cells.slice(0, MAX_LABELS).filter(Boolean);
  const targets = filled.map((label) => idOf(matchLabel(game, label))).filter(Boolean);
  return { delimiter, header, known: new Set(targets).size, width: filled.length };
}

/** The most known labels; then one with several cells, the earlier one, and the wider one. */
function likelierFirst(a: Candidate, b: Candidate): number {
  const bySeveralCells = Number(b.width > 1) - Number(a.width > 1);
  return b.known - a.known || bySeveralCells || a.header.number - b.header.number || b.width - a.width;
}

/** Papa Parse's own guess at the delimiter is misled by a title. */
function findHeader(text: string, game: GameId): Candidate {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    rowsOf(text, delimiter, HEADER_WITHIN).map((row) => candidateOf(game, delimiter, row)),
  );
  const [best] = candidates.sort(likelierFirst);
  if (!best) throw new Unreadable({ key: "Import.empty" });
  return best;
}

/** One fighter a row. */
export function readSpreadsheet(given: string, game: GameId): ImportSource {
  const text = given.replace(/\r\n?/g, "\n");
  const { delimiter, header } = findHeader(text, game);
  const fromHeader = rowsOf(text, delimiter, 2 * MAX_ROWS).filter(({ number }) => number >= header.number);
  checkShape(fromHeader.length - 1, header.cells.findLastIndex(Boolean) + 1);
  const broken = fromHeader.find(({ hasBadQuote }) => hasBadQuote);
  if (broken) throw new Unreadable({ key: "Import.badQuote", at: { row: broken.number } });
  const labels = header.cells.slice(0, MAX_LABELS);
  const heads = labels.map(fold);
  // A long table may repeat its header.
  const isHeader = ({ cells }: SourceRow): boolean => cells.every((cell, i) => fold(cell) === (heads[i] ?? ""));
  const rows = fromHeader.filter((row) => !isHeader(row));
  if (rows.length === 0) throw new Unreadable({ key: "Import.noRows" });
  return { kind: "spreadsheet", labels, rows };
}
