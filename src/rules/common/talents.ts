// C2: what the talents of both games have in common: modifiers, a cost and uses.
import { note } from "./effects";
import { checkbox, freeText, internal, internalChoice, NOT_NEGATIVE, rowsOf, whole, wholeOrBlank } from "./fields";
import { type Fight, type Fighter, isRunning, SCOPES } from "./fight";
import { addToPool, heldIn, type PoolId, poolNamed } from "./pools";
import type { Reason } from "./rule-set";
import type { ItemOf } from "./shared-fields";
import { TRIGGERS } from "./trigger-fields";

export const TALENT_FIELDS = {
  /** It is also an action. */
  active: checkbox(),
  /** The id of one of the game's pools, or the name of a counter. */
  costPool: freeText(),
  cost: whole(0, NOT_NEGATIVE),
  uses: wholeOrBlank("uses", null, { min: 1 }),
  /** They always hold. */
  modifiers: internal(rowsOf({ scope: internalChoice(SCOPES), value: whole() })),
  ...TRIGGERS,
};

export type Talent = ItemOf<typeof TALENT_FIELDS>;

/** Null if it has no limit. */
export function usesLeft({ combatant }: Fighter, { id, uses }: Talent): number | null {
  return uses === null ? null : Math.max(0, uses - combatant.used.filter((each) => each === id).length);
}

/** The pool that pays for it, or undefined if it is free or its owner has no such pool. */
export const costPoolOf = (fighter: Fighter, { cost, costPool }: Talent): PoolId | undefined =>
  cost > 0 ? poolNamed(fighter, costPool) : undefined;

export function whyNotAffordable(fighter: Fighter, talent: Talent): Reason | null {
  const { cost, costPool } = talent;
  if (usesLeft(fighter, talent) === 0) return { key: "noUsesLeft", rule: "C2" };
  if (cost === 0 || costPool === "") return null;
  const pool = costPoolOf(fighter, talent);
  if (!pool) return { key: "noCounter", rule: "C2", data: { name: costPool } };
  const held = heldIn(fighter, pool);
  // Nobody pays with their last HP.
  const isEnough = pool === "hp" ? held > cost : held >= cost;
  return isEnough ? null : { key: "cannotPay", rule: "C2", data: { cost, held } };
}

/** It is paid even if the roll fails. Gives the pool that has paid. */
export function payForTalent(fight: Fight, fighter: Fighter, talent: Talent): PoolId | undefined {
  const pool = costPoolOf(fighter, talent);
  const spare = pool ? heldIn(fighter, pool) - Number(pool === "hp") : 0;
  if (pool && spare > 0) addToPool(fight, fighter, pool, -Math.min(talent.cost, spare));
  if (talent.uses !== null && isRunning(fight)) {
    fighter.combatant.used = [...fighter.combatant.used, talent.id];
    note(fight, "usesLeft", { data: { count: usesLeft(fighter, talent) ?? 0 }, gmOnly: !fighter.pc });
  }
  return spare > 0 ? pool : undefined;
}
