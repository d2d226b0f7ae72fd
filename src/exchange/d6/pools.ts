// B1: how an imported maximum meets the formula that a d6 character's follows.
import { sum } from "../../rules/common/parts";
import { MAX_NUMBER } from "../../rules/common/schemas";
import { D6_POOLS, maximumParts, type Parameters } from "../../rules/d6/character";
import type { Settling } from "../format";
import { type FieldValues, type SystemData, withValues } from "../system-data";
import { valueAt } from "../words";

const bonusOf = (system: SystemData, pool: string): number => Number(valueAt(system, `${pool}.bonus`));

function formulaOf(system: SystemData, pool: (typeof D6_POOLS)[number]): number {
  return sum(maximumParts(pool, valueAt(system, "parameters") as Parameters, bonusOf(system, pool)));
}

/** A character follows the formula where that agrees with its maximum, or holds a value that was given none. */
export function settleNew(given: FieldValues, { base, role, stated }: Settling & { stated: FieldValues }): FieldValues {
  const system = withValues(base, given);
  const settled = { ...given };
  for (const pool of D6_POOLS) {
    const formula = formulaOf(system, pool);
    const max = given[`${pool}.max`];
    const agrees = `${pool}.max` in stated ? max === formula : Number(max) <= formula;
    if (role === "character" && agrees) settled[`${pool}.max`] = null;
    settled[`${pool}.value`] ??= Math.min(formula, MAX_NUMBER);
  }
  return settled;
}

/** A character's maximum that follows the formula goes on doing so: any difference becomes its bonus. */
export function settlePasted(given: FieldValues, { base, role }: Settling): FieldValues {
  const system = withValues(base, given);
  const settled = { ...given };
  for (const pool of D6_POOLS) {
    const max = given[`${pool}.max`];
    if (typeof max !== "number") continue;
    const bonus = bonusOf(base, pool) + max - formulaOf(system, pool);
    const follows = valueAt(base, `${pool}.max`) === null;
    const agrees = bonus === bonusOf(base, pool);
    const staysFree = role === "character" ? (follows || agrees) && Math.abs(bonus) <= MAX_NUMBER : follows && agrees;
    if (!staysFree) continue;
    settled[`${pool}.max`] = null;
    if (!agrees) settled[`${pool}.bonus`] = bonus;
  }
  return settled;
}
