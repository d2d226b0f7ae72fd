// The part of a card that its reader may see, and has not seen yet.
import type { Receipt } from "../../../referee/receipt";
import type { Line } from "../../../rules/common/lines";
import { memberOf, type Reader } from "../../cards/reader";
import { type Row, rowOf } from "../../cards/rows";
import { sees } from "../../viewer";

/** A line, with the row that the card makes of it for this reader. */
export interface Told {
  line: Line;
  row: Row;
}

function toldTo(reader: Reader): Told[] {
  return reader.receipt.lines.flatMap((line) => {
    const row = rowOf(reader, line);
    return row ? { line, row } : [];
  });
}

/** By the row, so that a change to what is secret is no news. Two fighters can have one name. */
const keyOf = ({ line, row }: Told): string => JSON.stringify([line.type === "roll" ? line.first.who : line.who, row]);

/** Called rolls come in any order, so the news is not always at the end. */
export function newsOf(reader: Reader, earlier: Receipt | null): Told[] {
  const known = earlier ? toldTo({ ...reader, receipt: earlier }).map(keyOf) : [];
  return toldTo(reader).filter((told) => {
    const index = known.indexOf(keyOf(told));
    if (index >= 0) known.splice(index, 1);
    return index < 0;
  });
}

export function isSeen(reader: Reader, id: string | undefined): boolean {
  const member = memberOf(reader, id);
  return member !== undefined && sees(reader.viewer, member);
}
