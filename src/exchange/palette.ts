// An actor's chat palette: its lines, and the values that their labels stand for.
import type { GameId } from "../rules/common/games";
import { type DiceCommand, type Lookup, readCommand } from "./dice";
import { matchLabel } from "./labels";
import type { Problem } from "./problems";
import type { SystemData } from "./system-data";
import { targetOf } from "./targets";
import { fold, valueAt } from "./words";

/** Stored in an actor's flag. */
export interface Palette {
  text: string;
  /** The piece's labels, each with the id of the target that it went to. */
  values: { label: string; text: string; target: string }[];
}

export const EMPTY_PALETTE: Palette = { text: "", values: [] };

const DEFINITION = /^[/／]{2}([^=＝]+)[=＝](.+)$/;

const linesOf = ({ text }: Palette): string[] =>
  text
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);

/** A stat gives what the sheet holds now; any other label, what the piece or a `//label=value` line gave it. */
export function lookupFor(palette: Palette, game: GameId, system: SystemData): Lookup {
  const defined = linesOf(palette).flatMap((line) => {
    const [, label, text = ""] = DEFINITION.exec(line) ?? [];
    return label ? { label, text: text.trim(), target: "" } : [];
  });
  // Reversed, so that the first of two like labels counts.
  const values = new Map([...defined, ...palette.values].reverse().map((each) => [fold(each.label), each]));
  return (label) => {
    const kept = values.get(fold(label));
    const target = kept ? targetOf(kept.target) : matchLabel(game, label);
    const live = target && !target.item ? valueAt(system, target.path) : undefined;
    return typeof live === "number" ? String(live) : kept?.text;
  };
}

export interface PaletteLines {
  rollable: (DiceCommand & { line: string })[];
  unrollable: { line: string; problem: Problem }[];
}

export function readPalette(palette: Palette, game: GameId, system: SystemData): PaletteLines {
  const lookup = lookupFor(palette, game, system);
  const lines: PaletteLines = { rollable: [], unrollable: [] };
  for (const line of linesOf(palette).filter((each) => !DEFINITION.test(each))) {
    const read = readCommand(line, lookup);
    if ("key" in read) lines.unrollable.push({ line, problem: read });
    else lines.rollable.push({ ...read, line });
  }
  return lines;
}
