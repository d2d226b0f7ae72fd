// What every format is read into: text under labels.
import type { Extras, PieceValue } from "../palette";
import type { Problem } from "../problems";

/** A status or a param, with the column that holds it. */
export interface PieceEntry extends Pick<PieceValue, "label" | "text" | "max"> {
  column: number;
}

/** What a piece has besides its cells. */
export interface PieceParts {
  entries: PieceEntry[];
  commands: string;
  hasOurLines: boolean;
  extras: Extras;
}

export interface SourceRow {
  number: number;
  /** One for each label. */
  cells: string[];
  piece?: PieceParts;
}

export interface ImportSource {
  kind: "pieces" | "spreadsheet";
  labels: string[];
  /** The id of the target that each label seems to mean. */
  suggested: string[];
  rows: SourceRow[];
  /** About the source as a whole. */
  warnings: Problem[];
}
