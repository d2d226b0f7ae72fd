// A card together with who reads it, and what that reader knows of the fighters on it.
import type { CastMember, Receipt } from "../../referee/receipt";
import { nameFor, sees, seesNumbers, type Viewer } from "../viewer";

export interface Reader {
  receipt: Receipt;
  viewer: Viewer;
}

export const memberOf = ({ receipt }: Reader, id: string | undefined): CastMember | undefined =>
  receipt.cast.find((member) => member.id === id);

export const nameOf = (reader: Reader, id: string | undefined): string => nameFor(reader.viewer, memberOf(reader, id));

export function isSeen(reader: Reader, id: string | undefined): boolean {
  const member = memberOf(reader, id);
  return member !== undefined && sees(reader.viewer, member);
}

/** Whether the reader may know the numbers of this fighter. */
export function showsNumbers(reader: Reader, id: string): boolean {
  const member = memberOf(reader, id);
  return member !== undefined && seesNumbers(reader.viewer, member);
}

export const isCall = ({ prompts }: Receipt): boolean => prompts.some(({ step }) => step === "call");
