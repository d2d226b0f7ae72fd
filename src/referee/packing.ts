// Packs JSON as `packed.ts` reads it. Nothing is lost, and only a referee needs this.
import { DIGITS, MARK, REACH, swapQuotes } from "./packed";

/** A shorter stretch is no longer than the reference to it. */
const SHORTEST = 5;
const LONGEST = DIGITS.length - 1;
/** How many earlier places that begin alike are compared. */
const TRIES = 32;
const BUCKETS = 4096;

interface Stretch {
  distance: number;
  length: number;
}

/** JSON's own escapes keep the mark out of the text, and a reference from cutting an emoji in half. */
const withEscapes = (json: string): string =>
  json.replace(/[~\ud800-\udfff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** For each place in the text, the latest before it that may begin alike, or −1. */
function earlierPlaces(text: string): Int32Array {
  const latest = new Int32Array(BUCKETS).fill(-1);
  const earlier = new Int32Array(text.length).fill(-1);
  for (let at = 0; at + SHORTEST <= text.length; at++) {
    let bucket = 0;
    for (let i = 0; i < SHORTEST; i++) bucket = (bucket * 31 + text.charCodeAt(at + i)) % BUCKETS;
    earlier[at] = latest[bucket] ?? -1;
    latest[bucket] = at;
  }
  return earlier;
}

function longestStretch(text: string, earlier: Int32Array, at: number): Stretch {
  let best = { distance: 0, length: 0 };
  let from = earlier[at] ?? -1;
  for (let tries = 0; tries < TRIES && from >= 0 && at - from <= REACH && best.length < LONGEST; tries++) {
    const most = Math.min(LONGEST, at - from, text.length - at);
    let length = 0;
    while (length < most && text.charCodeAt(from + length) === text.charCodeAt(at + length)) length++;
    if (length > best.length) best = { distance: at - from, length };
    from = earlier[from] ?? -1;
  }
  return best;
}

function referenceTo({ distance, length }: Stretch): string {
  const digits = [Math.floor(distance / DIGITS.length), distance % DIGITS.length, length];
  return MARK + digits.map((digit) => DIGITS.charAt(digit)).join("");
}

/** Gives the JSON itself if that is no longer. */
export function packed(json: string, primer = ""): string {
  const text = primer + withEscapes(json);
  const earlier = earlierPlaces(text);
  let result = MARK;
  let copiedTo = primer.length;
  for (let at = copiedTo; at < text.length; at = Math.max(at + 1, copiedTo)) {
    const stretch = longestStretch(text, earlier, at);
    if (stretch.length < SHORTEST) continue;
    result += swapQuotes(text.slice(copiedTo, at)) + referenceTo(stretch);
    copiedTo = at + stretch.length;
  }
  result += swapQuotes(text.slice(copiedTo));
  return result.length < json.length ? result : json;
}
