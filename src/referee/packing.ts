// Packs a ledger's JSON, which repeats itself a great deal, as `~` and then raw DEFLATE in Base64.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { LEDGER_PRIMER } from "./ledger-primer";

const MARK = "~";
const AS_BYTES = true;
const dictionary = strToU8(LEDGER_PRIMER);

/** Gives the JSON itself if that is no longer. */
export function packed(json: string): string {
  const text = MARK + btoa(strFromU8(deflateSync(strToU8(json), { dictionary }), AS_BYTES));
  return text.length < json.length ? text : json;
}

/** Plain JSON stays as it is. Null if the packing is damaged. */
export function unpacked(text: unknown): unknown {
  if (typeof text !== "string" || !text.startsWith(MARK)) return text;
  try {
    return strFromU8(inflateSync(strToU8(atob(text.slice(MARK.length)), AS_BYTES), { dictionary }));
  } catch {
    return null;
  }
}
