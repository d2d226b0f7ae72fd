// A file or a paste as rows of text under labels, whatever its encoding and its format.
import Encoding from "encoding-japanese";
import type { GameId } from "../rules/common/games";
import { readPieces } from "./pieces";
import { checkSize, Unreadable } from "./problems";
import { readSpreadsheet } from "./spreadsheet";

export interface SourceRow {
  number: number;
  /** One for each label. */
  cells: string[];
  palette?: string;
}

/** Pieces and spreadsheets alike, as text under labels. */
export interface ImportSource {
  kind: "pieces" | "spreadsheet";
  labels: string[];
  rows: SourceRow[];
}

export function textOf(bytes: Uint8Array): string {
  checkSize(bytes.length);
  return Encoding.convert(bytes, { to: "UNICODE", from: "AUTO", type: "string" });
}

/** Throws `Unreadable`. The game's labels tell a header from a title. */
export function readSource(given: string, game: GameId): ImportSource {
  // Pieces are passed round in Discord's code blocks.
  const text = given.replace(/^\uFEFF?[ \t]*```\w*/, "").replace(/```\s*$/, "");
  const trimmed = text.trim();
  if (!trimmed) throw new Unreadable({ key: "Import.empty" });
  if (text.includes("\0")) throw new Unreadable({ key: "Import.notText" });
  const isJson = /^(\{|\[\s*[{\]])/.test(trimmed);
  return isJson ? readPieces(trimmed) : readSpreadsheet(text, game);
}
