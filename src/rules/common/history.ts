// A character's history: a line for each wrap-up, and for each level that is bought.
import * as v from "valibot";
import type { Fighter } from "./fight";
import { readStored } from "./stored";
import type { WrapUp } from "./wrap-up";

const growthSchema: v.GenericSchema<Growth> = v.object({
  date: v.string(),
  text: v.optional(v.string()),
  xp: v.optional(v.number()),
  money: v.optional(v.number()),
  items: v.optional(v.array(v.object({ id: v.string(), uuid: v.string(), name: v.string(), quantity: v.number() }))),
  level: v.optional(v.object({ name: v.string(), before: v.number(), after: v.number() })),
});

/** A line as an actor stores it, in JSON. Null if it is blank or damaged. */
export const readGrowth = (line: unknown): Growth | null => readStored(growthSchema, line);

/** Only a line of an earlier release gives an `id` and a `uuid`. That item comes and goes with the line. */
export interface RewardItem {
  id: string;
  uuid: string;
  name: string;
  quantity: number;
}

/** One line of a character's history. */
export interface Growth extends Pick<WrapUp, "date">, Partial<Pick<WrapUp, "text" | "xp" | "money">> {
  items?: RewardItem[];
  level?: { name: string; before: number; after: number };
  /** Stands for a stored line that cannot be read. */
  isDamaged?: boolean;
}

export function recordGrowth({ history }: Fighter, growth: Growth): void {
  if (!history) return;
  const lastLine = Math.max(0, ...Object.keys(history).map(Number));
  history[lastLine + 1] = growth;
}

export function totalsByName(rewards: readonly RewardItem[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const { name, quantity } of rewards) totals.set(name, (totals.get(name) ?? 0) + quantity);
  return totals;
}

/** As `readGrowth`, but a damaged line keeps its number and says that it is there. */
export const historyLineOf = (text: string): Growth | null =>
  text ? (readGrowth(text) ?? { date: "", isDamaged: true }) : null;
