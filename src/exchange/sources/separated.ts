// Reads CSV, TSV and copied cells.
import Papa from "papaparse";
import type { GameId } from "../../rules/common/games";
import { MAX_ROWS, Unreadable } from "../problems";
import type { ImportSource, SourceRow } from "./source";
import { candidatesIn, HEADER_WITHIN, likeliest, tableSource } from "./table";

const DELIMITERS = ["\t", ",", ";", "|"];

type ParsedRow = SourceRow & { hasBadQuote: boolean };

/**
 * A cell such as `"Big" Bob` only starts with a quotation mark, and copied cells leave it unescaped.
 * Between tabs even a lone mark is text, since no cell holds a tab. Elsewhere it may be a lost closing one.
 */
function withStrayQuotesEscaped(text: string, delimiter: string): string {
  const isTab = delimiter === "\t";
  const inside = isTab ? '[^"\\t]*' : '[^"]*';
  const plain = `[^\\n${delimiter}]`;
  const quoted = `"${inside}(?:""${inside})*" *(?!${plain})`;
  const stray = isTab ? `"${plain}*` : `"(?=${plain}*")${plain}*`;
  const cell = new RegExp(`(?<!${plain})(?:${quoted}|(${stray}))`, "g");
  return text.replace(cell, (whole, literal?: string) => (literal ? `"${literal.replaceAll('"', '""')}"` : whole));
}

/** The rows that hold something, numbered as a spreadsheet shows them. */
function rowsOf(text: string, delimiter: string, limit: number): ParsedRow[] {
  const rows: ParsedRow[] = [];
  let number = 0;
  Papa.parse<string[]>(withStrayQuotesEscaped(text, delimiter), {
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

export function readSeparated(given: string, game: GameId): ImportSource {
  const text = given.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  // Papa Parse's own guess at the delimiter is misled by a title.
  const best = likeliest(DELIMITERS.flatMap((each) => candidatesIn(game, each, rowsOf(text, each, HEADER_WITHIN))));
  const rows = rowsOf(text, best.from, 2 * MAX_ROWS);
  const broken = rows.find(({ number, hasBadQuote }) => hasBadQuote && number >= best.header.number);
  if (broken) throw new Unreadable({ key: "Import.badQuote", at: { row: broken.number } });
  return tableSource(game, best, rows);
}
