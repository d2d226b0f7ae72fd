// What the card of a called roll tells: who has failed, and whether a trap has sprung on them.
import { type CastMember, type Receipt, titleOf } from "../../referee/receipt";
import type { Line } from "../../rules/common/lines";

export function wasCalled(receipt: Receipt): boolean {
  const label = titleOf(receipt)?.label;
  return label === "call" || label === "secretCall";
}

export const springsAt = (receipt: Receipt): number | undefined => titleOf(receipt)?.springsAt;

/** Whether the line is a roll that was called for, and not one that a trap has led to. */
export const isCalledOn = (receipt: Receipt, line: Line | undefined): boolean =>
  line?.type === "roll" && wasCalled(receipt) && receipt.lines.indexOf(line) < (springsAt(receipt) ?? Infinity);

/** Those who have failed a call that did nothing to them. */
export function unpunishedIn(receipt: Receipt): CastMember[] {
  if (!wasCalled(receipt) || springsAt(receipt) !== undefined) return [];
  const failed = receipt.lines.flatMap((line) => (line.type === "roll" && !line.success ? line.first.who : []));
  return receipt.cast.filter(({ id }) => failed.includes(id));
}
