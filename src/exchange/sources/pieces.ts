// Lays pieces out under shared labels, whichever tool they come from.
import type { GameId } from "../../rules/common/games";
import { readNumber } from "../../text/numbers";
import { placeMatches } from "../columns";
import { COUNTERS } from "../counters";
import { type Match, matchLabel } from "../labels";
import type { Extras } from "../palette";
import { checkShape, Unreadable } from "../problems";
import { ADDED, type Entry, Signature, SIGNATURE, type Targeted } from "../signature";
import { isTargetOf, slotOf } from "../targets";
import type { ImportSource, SourceRow } from "./source";

export interface Piece {
  name: string;
  /** What changes in play. */
  statuses: { label: string; value: string; max: string }[];
  params: { label: string; value: string }[];
  commands: string;
  extras: Extras;
}

export const INITIATIVE = "initiative";

/** The extras that a reader would want in the notes, and the labels that they have there. */
const NOTED_EXTRAS = { initiative: INITIATIVE, memo: "memo", externalUrl: "URL" };

/** Ccfolia writes a maximum of 0 for a status that has none. */
const cellOf = ({ text, max }: Entry): string => (!max || readNumber(max) === 0 ? text : `${text}/${max}`);

/** A status holds a number, so it is no name and no choice. */
function matchEntry(game: GameId, { label, text, max }: Entry): Match | null {
  const match = text === "" ? null : matchLabel(game, label);
  if (match?.path === "name" && !match.item) return null;
  return match && (max === undefined || slotOf(game, match)?.kind === "number") ? match : null;
}

/** A target id for each. A status that means nothing else is a counter. */
export function matchEntries(game: GameId, entries: readonly Entry[]): string[] {
  const ids = placeMatches(entries.map((entry) => matchEntry(game, entry)));
  return entries.map(({ label, max }, index) => ids[index] || (label !== "" && max !== undefined ? COUNTERS : ""));
}

/** A piece of ours says where its labels are not enough. */
function targetedEntries(game: GameId, entries: readonly Entry[], signature: Signature): Targeted[] {
  const signed = signature.targetsOf(entries);
  const understood = matchEntries(game, entries);
  return entries.flatMap((entry, index) => {
    const target = signed[index];
    if (target === ADDED) return [];
    const isSound = target !== undefined && (target === "" || isTargetOf(game, target));
    return { ...entry, target: isSound ? target : (understood[index] ?? "") };
  });
}

/** The pieces of a list share a column where they mean the same by the same label. */
class Columns {
  readonly labels = ["name"];
  readonly suggested = ["name"];

  /** Puts the text into the first such column that is free in `cells`, or into a new one. */
  put(cells: string[], label: string, target: string, text: string): number {
    const fits = (each: string, column: number): boolean =>
      each === label && this.suggested[column] === target && cells[column] === undefined;
    const found = this.labels.findIndex(fits);
    const column = found < 0 ? this.labels.length : found;
    this.labels[column] = label;
    this.suggested[column] = target;
    cells[column] = text;
    checkShape(0, this.labels.length);
    return column;
  }
}

/** A stat that was left blank says nothing. Any other blank status starts at 0. */
function entriesOf(game: GameId, { statuses, params }: Piece): Entry[] {
  const stated = statuses.filter(({ label, value, max }) => value || readNumber(max) || !matchLabel(game, label));
  return [
    ...stated.map(({ label, value, max }) => ({ label, text: value || max || "0", max })),
    ...params.filter(({ label }) => label !== SIGNATURE).map(({ label, value }) => ({ label, text: value })),
  ];
}

function rowOf(game: GameId, piece: Piece, number: number, columns: Columns): SourceRow {
  const { name, statuses, params, extras } = piece;
  checkShape(0, statuses.length + params.length);
  const signature = new Signature(params.find(({ label }) => label === SIGNATURE)?.value ?? "");

  const cells = [name];
  const entries = targetedEntries(game, entriesOf(game, piece), signature).map(({ target, ...entry }) => ({
    ...entry,
    column: columns.put(cells, entry.label, target, cellOf(entry)),
  }));
  for (const [field, label] of Object.entries(NOTED_EXTRAS)) {
    if (extras[field]) columns.put(cells, label, field === "memo" ? "notes" : "", String(extras[field]).trim());
  }

  const lines = piece.commands.split("\n");
  const typed = lines.filter((line) => !signature.isOurLine(line));
  const parts = { entries, commands: typed.join("\n"), hasOurLines: typed.length < lines.length, extras };
  return { number, cells: Array.from(cells, (cell) => cell ?? ""), piece: parts };
}

export function piecesSource(pieces: readonly Piece[], game: GameId): ImportSource {
  if (pieces.length === 0) throw new Unreadable({ key: "Import.empty" });
  checkShape(pieces.length, 0);
  const columns = new Columns();
  const rows = pieces.map((piece, index) => rowOf(game, piece, index + 1, columns));
  return { kind: "pieces", labels: columns.labels, suggested: columns.suggested, rows, warnings: [] };
}
