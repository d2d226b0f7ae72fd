// Packs a ledger's JSON, which repeats itself a great deal, as `~` and then raw DEFLATE in Base64.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { LEDGER_PRIMER } from "./ledger-primer";

const MARK = "~";
/** A count or an empty list is not worth the work. */
const SHORTEST = 40;
const AS_BYTES = true;
const dictionary = strToU8(LEDGER_PRIMER);

/** A text is read several times just after it has been written. */
let latest = { text: "", json: "" };

/** Gives the JSON itself if that is no longer. */
export function packed(json: string): string {
  if (json.length < SHORTEST) return json;
  const text = MARK + btoa(strFromU8(deflateSync(strToU8(json), { dictionary }), AS_BYTES));
  latest = { text, json };
  return text.length < json.length ? text : json;
}

/** Plain JSON stays as it is. Null if the packing is damaged. */
export function unpacked(text: unknown): unknown {
  if (typeof text !== "string" || !text.startsWith(MARK)) return text;
  if (text === latest.text) return latest.json;
  try {
    const bytes = strToU8(atob(text.slice(MARK.length)), AS_BYTES);
    latest = { text, json: strFromU8(inflateSync(bytes, { dictionary })) };
    return latest.json;
  } catch {
    return null;
  }
}
