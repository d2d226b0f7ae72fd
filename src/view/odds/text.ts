// Who is shown odds, and how they are written.
import type { Viewer } from "../viewer";

export const seesOdds = ({ isGM, openOdds }: Viewer): boolean => isGM || openOdds === true;

/** Rounding never turns a chance into a certainty. */
export function chanceText(chance: number): string {
  const percent = Math.round(chance * 100);
  if (percent === 0 && chance > 0) return "<1%";
  return percent === 100 && chance < 1 - 1e-12 ? ">99%" : `${percent}%`;
}

export const meanText = (mean: number): string => mean.toFixed(mean < 99.95 ? 1 : 0);
