// C1: an amount as we show it.
import type { Amount } from "../rules/common/amounts";
import { signed } from "./numbers";

/** Such as `2d6+3`, `5` or `Lv4`, without its sign. */
export function amountText({ diceGroups, flat, level }: Amount): string {
  if (level) return `Lv${level}`;
  const dice = diceGroups.map(([count, sides]) => `${count}d${sides}`).join("+");
  if (!dice) return String(flat);
  return flat === 0 ? dice : dice + signed(flat);
}
