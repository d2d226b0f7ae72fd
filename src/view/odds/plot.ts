// The chance of each amount of damage, gathered into the bars of a plot.
import type { Spread } from "../../rules/common/odds";
import { sumOf } from "../../rules/common/parts";
import { chanceText } from "./text";

const MOST_BARS = 12;
/** The last bar gathers the long tail of criticals beyond this share of the damage. */
const SPANNED = 0.99;

export interface PlotBar {
  /** The least damage of the bar, its label, and all that it covers. */
  from: number;
  label: string;
  range: string;
  chance: string;
  /** In percent of the tallest bar. */
  height: number;
  lethal: boolean;
}

/** The damage by which `SPANNED` of the chances have been passed. `values` are in rising order. */
function startOfTail(values: [damage: number, chance: number][]): number | undefined {
  let left = SPANNED * sumOf(values.map(([, chance]) => chance));
  for (const [damage, chance] of values) {
    left -= chance;
    if (left <= 0) return damage;
  }
  return undefined;
}

/** Damage above 0, in bars of equal width. A bar begins at `lethal`, so that none before the last straddles it. */
export function plotBars(damage: Spread, lethal: number): PlotBar[] {
  const values = [...damage].filter(([value]) => value > 0).sort(([a], [b]) => a - b);
  const [least, most] = [values[0]?.[0], values.at(-1)?.[0]];
  if (least === undefined || most === undefined) return [];
  const top = startOfTail(values) ?? most;
  const width = Math.ceil((top - least + 1) / MOST_BARS);
  const edge = Number.isFinite(lethal) && lethal > least ? lethal : least;
  const start = edge - Math.ceil((edge - least) / width) * width;
  const last = Math.floor((top - start) / width);
  const chances = Array.from({ length: last + 1 }, () => 0);
  for (const [value, chance] of values) {
    const i = Math.min(last, Math.floor((value - start) / width));
    chances[i] = (chances[i] ?? 0) + chance;
  }
  const tallest = Math.max(...chances);
  return chances.map((chance, i) => {
    const from = Math.max(least, start + i * width);
    const to = Math.min(most, start + (i + 1) * width - 1);
    const isTail = i === last && most > to;
    const label = isTail ? `${from}+` : `${from}`;
    const range = isTail || from === to ? label : `${from}–${to}`;
    const height = Math.ceil((100 * chance) / tallest);
    return { from, label, range, chance: chanceText(chance), height, lethal: from >= lethal };
  });
}
