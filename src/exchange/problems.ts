// What can be wrong with an import or a dice command, and the limits on what is read.
import type { LangKey } from "../rules/common/keys";
import type { Translate } from "../text/translate";

export interface Problem {
  key: LangKey;
  data?: Record<string, string | number>;
  /** As a spreadsheet numbers and letters them. A piece has a number in its list, and no column. */
  at?: { row: number; column?: string; isPiece?: boolean };
  /** Its fighter is left out. */
  isError?: boolean;
  /** Its value goes into the notes instead. */
  isNoted?: boolean;
}

/** Input that cannot be read at all. */
export class Unreadable extends Error {
  constructor(readonly problem: Problem) {
    super(problem.key);
  }
}

function positionKey({ isPiece, column }: NonNullable<Problem["at"]>): LangKey {
  if (isPiece) return "Import.at.piece";
  return column ? "Import.at.cell" : "Import.at.row";
}

export function problemText(t: Translate, { key, data, at, isNoted }: Problem): string {
  const problem = isNoted ? t("Import.noted", { problem: t(key, data) }) : t(key, data);
  if (!at) return problem;
  return t(positionKey(at), { row: at.row, column: at.column ?? "", problem });
}

export const MAX_MEGABYTES = 5;
export const MAX_ROWS = 2000;
export const MAX_LABELS = 500;

/** A zip can hold pictures, which are not read. */
const MAX_FILE_MEGABYTES = 50;
const MEGABYTE = 1024 * 1024;

/** For text, and for all that is unpacked from a zip. */
export function checkSize(bytes: number, key: LangKey = "Import.tooBig"): void {
  if (bytes > MAX_MEGABYTES * MEGABYTE) throw new Unreadable({ key, data: { max: MAX_MEGABYTES } });
}

/** For a file that has yet to be opened. */
export function checkFileSize(bytes: number): void {
  if (bytes <= MAX_FILE_MEGABYTES * MEGABYTE) return;
  throw new Unreadable({ key: "Import.fileTooBig", data: { max: MAX_MEGABYTES, maxZip: MAX_FILE_MEGABYTES } });
}

export function checkShape(rows: number, labels: number): void {
  if (rows > MAX_ROWS) throw new Unreadable({ key: "Import.tooManyRows", data: { max: MAX_ROWS } });
  if (labels > MAX_LABELS) throw new Unreadable({ key: "Import.tooManyLabels", data: { max: MAX_LABELS } });
}
