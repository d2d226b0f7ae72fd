// The part of a card that its reader may see, and has not seen yet.
import type { Receipt } from "../../../referee/receipt";
import type { Reader } from "../../cards/reader";
import { type Shown, shownLines } from "../../cards/rows";

/** By the row, so that a change to what is secret is no news. Two fighters can have one name. */
const keyOf = ({ line, row }: Shown): string => JSON.stringify([line.type === "roll" ? line.first.who : line.who, row]);

/** Called rolls come in any order, so the news is not always at the end. */
export function newsOf(reader: Reader, earlier: Receipt | null): Shown[] {
  const known = earlier ? shownLines({ ...reader, receipt: earlier }).map(keyOf) : [];
  return shownLines(reader).filter((shown) => {
    const index = known.indexOf(keyOf(shown));
    if (index >= 0) known.splice(index, 1);
    return index < 0;
  });
}
