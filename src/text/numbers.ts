// Numbers as people type them, and as we show them.
/** What Japanese input methods and word processors give for a minus. */
const MINUS = /^[−ー‐‑‒–—―]/u;
const NUMBER = /^[+-]?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$|^[+-]?\.\d+$/;

/** Full-width signs and digits become plain ones. */
export const tidyNumber = (text: string): string =>
  text
    .normalize("NFKC")
    .trim()
    .replace(MINUS, "-")
    .replace(/^([+-])\s+/, "$1")
    .replace("。", ".");

/** Null for anything that is not a number, the empty text included. */
export function readNumber(text: string): number | null {
  const tidy = tidyNumber(text);
  return NUMBER.test(tidy) ? Number(tidy.replaceAll(",", "")) + 0 : null;
}

/** For a bar's input: `-5` and `+5` change the value, and `5` or `=-5` set it. */
export function readAdjustment(text: string, current: number): number | null {
  const tidy = tidyNumber(text);
  if (tidy.startsWith("=")) return readNumber(tidy.slice(1));
  const number = readNumber(tidy);
  return number !== null && /^[+-]/.test(tidy) ? current + number : number;
}

/** A, B … Z, AA, AB … */
export const letters = (index: number): string =>
  (index >= 26 ? letters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

/** With a real minus sign. */
export const plain = (value: number): string => (value < 0 ? `−${-value}` : String(value));

export const signed = (value: number): string => (value < 0 ? plain(value) : `+${value}`);
