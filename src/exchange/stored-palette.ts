// Reads the palette in an actor's flag, whichever release has written it.
import { narrowed } from "./chat/typing";
import { EMPTY_PALETTE, type Palette, type PieceValue } from "./palette";

/** The formula at the start of a line, as it was read while spaces could stand round its signs. */
const SPACED_FORMULA = /^\s*(?:[\d()DB]|\{[^{}]*\}|\s*[-−ー+*/<>=≦≧][-−ー+*/<>=\s]*(?=[\d({]))+(?=\s|$)/;

function closedUp(line: string): string {
  const [formula = ""] = SPACED_FORMULA.exec(narrowed(line)) ?? [];
  if (!/[\d)}][DB][\d({]/.test(formula)) return line;
  const typed = line.slice(0, formula.length).replace(/[{｛][^}｝]*[}｝]|\s/g, (part) => part.trim());
  return typed + line.slice(formula.length);
}

/** These were listed among the values, though they are no status and no param. */
const EXTRAS = ["initiative", "URL"];

function upgraded(values: readonly PieceValue[]): PieceValue[] {
  return values
    .filter(({ label, target }) => target !== "" || !EXTRAS.includes(label))
    .map((value) => (value.target.endsWith(".value") || value.target === "sp" ? { ...value, max: "" } : value));
}

/** One without `extras` tells no status from a param, and its lines must go on rolling what they did. */
export function storedPalette(flag: Partial<Palette> = {}): Palette {
  const palette = { ...EMPTY_PALETTE, ...flag };
  if (flag.extras !== undefined) return palette;
  return { ...palette, text: palette.text.split("\n").map(closedUp).join("\n"), values: upgraded(palette.values) };
}
