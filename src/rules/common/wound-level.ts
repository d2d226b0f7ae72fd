// How badly a fighter is hurt, for those who may not know its HP.
import type { Fighter } from "./fight";

export type WoundLevel = "unhurt" | "hurt" | "grave";

/** C9: a third of its HP or less is a grave wound. */
export function woundLevel({ pools, statBlock }: Fighter): WoundLevel {
  if (pools.hp >= statBlock.maxHp) return "unhurt";
  return pools.hp * 3 <= statBlock.maxHp ? "grave" : "hurt";
}
