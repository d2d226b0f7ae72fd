// How triggers hurt, heal and are resisted in the d100 game.
import { spendCarried } from "../common/carried";
import { setStatus } from "../common/effects";
import type { Rule } from "../common/questions";
import type { Blow, TriggerRules } from "../common/triggers/game";
import { earnSp, rollCheck, scoreOf } from "./checks";
import { damageTaken } from "./damage";
import { D100_NOTATION, passesCheck, PLAIN_GOAL } from "./dice";
import { afflict, checkSurvival, heal, isFelled, wound } from "./falling";
import { moveTo, ranksOf } from "./ranks";
import { forgetPlansLeft } from "./several-actions";
import { type D100Fight, type D100Fighter, isConscious, isDead } from "./state";
import { gearParts } from "./totals";

function* damage(fight: D100Fight, targets: readonly D100Fighter[], blow: Blow): Rule<Map<string, number>> {
  const { amount, elements, asAttack } = blow;
  const dealt = new Map<string, number>();
  const fallen: D100Fighter[] = [];
  for (const target of targets) {
    const taking = { armour: asAttack, elements, modifiers: [], ruled: null };
    const taken = yield* damageTaken(fight, target, [{ label: "raw", value: amount }], taking);
    dealt.set(target.id, taken);
    if (wound(fight, target, taken)) fallen.push(target);
  }
  yield* checkSurvival(fight, fallen);
  return dealt;
}

/** 抵抗 as a plain check (A3). */
function* resists(fight: D100Fight, target: D100Fighter, difficulty: number): Rule<boolean> {
  const parts = gearParts(fight, target, "resistance");
  spendCarried(target, "resistance");
  const roll = yield* rollCheck(fight, target, parts, difficulty, "resistance");
  earnSp(fight, target, roll);
  return passesCheck(scoreOf(roll), PLAIN_GOAL + difficulty);
}

function afterTransforming(fight: D100Fight, fighter: D100Fighter, isRefilled: boolean): void {
  const { combatant } = fighter;
  // What it has declared was for another body, so it chooses on its turn.
  if (!combatant.done) forgetPlansLeft(fighter);
  combatant.lastPlan = null;
  if (isRefilled) for (const status of ["dead", "unconscious"] as const) setStatus(fight, fighter, status, false);
}

export const D100_TRIGGERS: TriggerRules<D100Fight> = {
  notation: D100_NOTATION,
  formPools: ["mp"],
  isDown: (fighter) => !isConscious(fighter),
  hasFallen: (fighter) => isFelled(fighter.pools.hp) || isDead(fighter),
  isDead,
  damage,
  heal,
  afflict,
  resists,
  ranks: ranksOf,
  move: moveTo,
  afterTransforming,
};
