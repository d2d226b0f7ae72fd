// Reads packed JSON. A ledger's texts repeat themselves, and every quotation mark in them is escaped again when stored.
//
// A packed text is `~` and then the JSON with `"` and `'` swapped, in which a stretch that has stood earlier is replaced
// by `~` and three digits: two for how far back it began, and one for its length. This is a stored format.

export const MARK = "~";

/** Printable ASCII from `#` to `}`, without the backslash. */
export const DIGITS = String.fromCharCode(...Array.from({ length: 91 }, (_, i) => 35 + i)).replace("\\", "");

/** How far back two digits reach. */
export const REACH = DIGITS.length ** 2 - 1;

export const swapQuotes = (text: string): string => text.replace(/["']/g, (quote) => (quote === '"' ? "'" : '"'));

/** `primer` counts as having stood before the text. Anything that is not packed, such as plain JSON, stays as it is. */
export function unpacked(text: unknown, primer = ""): unknown {
  if (typeof text !== "string" || !text.startsWith(MARK)) return text;
  const [, opening = "", ...pieces] = text.split(MARK);
  let json = swapQuotes(opening);
  let recent = primer + json;
  for (const piece of pieces) {
    const digit = (at: number): number => DIGITS.indexOf(piece.charAt(at));
    const from = recent.length - (digit(0) * DIGITS.length + digit(1));
    const added = recent.slice(from, from + digit(2)) + swapQuotes(piece.slice(3));
    json += added;
    recent = recent.slice(-REACH) + added;
  }
  return json;
}
