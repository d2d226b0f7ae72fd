// What the card of a called roll tells: who has failed, and whether a trap has sprung on them.
import { type CastMember, type Receipt, titleOf } from "../../referee/receipt";

export function wasCalled(receipt: Receipt): boolean {
  const label = titleOf(receipt)?.label;
  return label === "call" || label === "secretCall";
}

/** Those who have failed a call that did nothing to them. */
export function unpunishedIn(receipt: Receipt): CastMember[] {
  if (!wasCalled(receipt)) return [];
  const failed = receipt.lines.flatMap((line) => (line.type === "roll" && !line.success ? line.first.who : []));
  return receipt.cast.filter(({ id }) => failed.includes(id));
}
