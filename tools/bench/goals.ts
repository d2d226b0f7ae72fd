// The goal of each figure, and the table that sets the two side by side.
import { rounded } from "./timing";

type Goal = { atMost: number } | { atLeast: number };

export const GOALS = {
  clickInBcdiceAttacks: { atMost: 20 },
  redrawsPerAttack: { atMost: 2 },
  writesPerAttack: { atMost: 7 },
  tenfoldCost: { atMost: 12 },
  areaTenfoldCost: { atMost: 10 },
  attackVsBcdice: { atLeast: 100 },
  actionsPerBcdiceAttack: { atLeast: 80 },
  oddsPerBcdiceAttack: { atLeast: 3 },
  bundleKb: { atMost: 250 },
  bundleWithBattlefieldKb: { atMost: 250 },
} satisfies Record<string, Goal>;

export type Figures = Record<keyof typeof GOALS, number>;

function row(key: string, figure: number, goal: Goal): string {
  const [words, isMet] =
    "atMost" in goal
      ? [`${goal.atMost} or less`, figure <= goal.atMost]
      : [`${goal.atLeast} or more`, figure >= goal.atLeast];
  return `${key.padEnd(26)}${String(rounded(figure)).padStart(8)}   ${words.padEnd(14)}${isMet ? "met" : "MISSED"}`;
}

export function besideGoals(figures: Figures): string {
  const keys = Object.keys(GOALS) as (keyof Figures)[];
  return keys.map((key) => row(key, figures[key], GOALS[key])).join("\n");
}
