// B17–B19: wounds, stuns, and the statuses that go on hurting.
import { applyCondition, conditionDamage, type ConditionEffect, harmfulConditions } from "../common/conditions";
import { deal, note, restore, setPool, setStatus } from "../common/effects";
import { isRunning, type Modifier } from "../common/fight";
import type { Rule } from "../common/questions";
import type { Reason } from "../common/rule-set";
import { setTimer } from "../common/timers";
import { endOnBeingHurt } from "../common/traits";
import { baseDamage, D6_NOTATION } from "./dice";
import { rollAmount, rollMind } from "./skills";
import { type D6Fight, type D6Fighter, DYING_HP, isDead, isDying, stunLeft } from "./state";

/** B17: the statuses that HP decides. */
export function markHp(fight: D6Fight, fighter: D6Fighter): void {
  if (isDead(fighter)) {
    fighter.statuses.dying = false;
    fighter.statuses.stunned = false;
  }
  setStatus(fight, fighter, "dead", isDead(fighter));
  setStatus(fight, fighter, "dying", isDying(fighter));
}

/** Follows HP that was typed in by hand, which overrules a death. */
export function followHp(fight: D6Fight, fighter: D6Fighter): void {
  // An undo that gives back a difference can take more than is left.
  fighter.pools.hp = Math.max(0, fighter.pools.hp);
  if (fighter.pools.hp > 0) fighter.statuses.dead = false;
  if (isRunning(fight) && fighter.pools.hp < fighter.statBlock.maxHp) fighter.pools.wounded = 1;
  markHp(fight, fighter);
}

/** B17: whether so much damage would leave the fighter dying or dead. */
export function fells(fighter: D6Fighter, damage: number): boolean {
  return isDead(fighter) || fighter.pools.hp - damage <= DYING_HP;
}

export function wound(fight: D6Fight, target: D6Fighter, damage: number): void {
  if (damage <= 0) return;
  setPool(fight, target, "hp", Math.max(0, target.pools.hp - damage));
  if (isRunning(fight)) target.pools.wounded = 1;
  endOnBeingHurt(fight, target);
  markHp(fight, target);
}

/** B18: a second stun keeps the longer count. With 0 turns it lasts until it is removed, which is the longest. */
export function stun(fight: D6Fight, target: D6Fighter, turns: number): void {
  const endless = turns === 0 || (target.statuses.stunned && stunLeft(target) === 0);
  const rounds = endless ? 0 : Math.max(stunLeft(target), turns);
  target.combatant.stun = isRunning(fight) ? rounds : 0;
  setTimer(fight, target, "stunned", isRunning(fight) ? 0 : rounds);
  target.statuses.stunned = true;
  fight.log.push({ type: "status", who: target.id, status: "stunned", on: true, ...(rounds > 0 && { rounds }) });
}

/** B17: HP alone decides who is dying, and that one at 0 is dead. */
export function whyFixed(target: D6Fighter, { status, removes }: ConditionEffect): Reason | null {
  const who = target.id;
  if (status === "dying") return removes === isDying(target) ? { key: "dyingByHp", rule: "B17" } : null;
  if (status === "stunned" && !removes && isDead(target)) return { key: "targetDead", who };
  return status === "dead" && removes && target.pools.hp <= 0 ? { key: "deadAtZero", rule: "B17", who } : null;
}

/** B9: the added effect of an attack or a remedy, or the GM's own. */
export function afflict(fight: D6Fight, target: D6Fighter, given: Partial<ConditionEffect>): void {
  const { status = "", removes = false, rounds = 0 } = given;
  const effect = { status, removes, rounds };
  if (whyFixed(target, effect)) return;
  // A stun is counted in actions lost (B18), not by the clock.
  if (status === "stunned" && !removes) return stun(fight, target, rounds);
  if (status !== "dying") applyCondition(fight, target, effect);
  if (status === "dead" || status === "dying") markHp(fight, target);
}

/** B18: the wound of one attack, which can stun an adventurer. */
export function* woundByAttack(fight: D6Fight, target: D6Fighter, damage: number, once: readonly Modifier[]): Rule {
  const shocking = damage > 0 && damage * 2 >= target.pools.hp;
  wound(fight, target, damage);
  if (!shocking || !target.pc || isDead(target)) return;
  if (yield* rollMind(fight, target, once, "resistance")) return;
  stun(fight, target, yield* rollAmount(fight, "stun", target.id, [1, 6]));
}

/** B20: never the dead, and never above the maximum. */
export function heal(fight: D6Fight, target: D6Fighter, amount: number): void {
  if (isDead(target)) return note(fight, "beyondHealing", { who: target.id });
  restore(fight, target, amount);
  markHp(fight, target);
}

export function rest(fight: D6Fight, fighter: D6Fighter): void {
  setPool(fight, fighter, "hp", Math.max(fighter.pools.hp, fighter.statBlock.maxHp));
  markHp(fight, fighter);
  setStatus(fight, fighter, "stunned", false);
}

const LINGERING = ["burning", "poisoned"] as const;
const LINGERING_LEVEL = 2;

const isSpared = (fighter: D6Fighter): boolean => isDead(fighter) || fighter.combatant.fled;

function lingeringOn({ statuses }: D6Fighter): (typeof LINGERING)[number][] {
  const held: (typeof LINGERING)[number][] = [];
  for (const status of LINGERING) if (statuses[status]) held.push(status);
  return held;
}

export const suffersLingering = (fighter: D6Fighter): boolean =>
  !isSpared(fighter) && lingeringOn(fighter).length + harmfulConditions(fighter, D6_NOTATION).length > 0;

/** B19: burning, poison and the GM's own conditions hurt at the end of each turn. */
export function* sufferLingering(fight: D6Fight, fighter: D6Fighter): Rule {
  for (const status of lingeringOn(fighter)) {
    if (isSpared(fighter)) return;
    const value = yield* rollAmount(fight, status, fighter.id, baseDamage(LINGERING_LEVEL));
    wound(fight, fighter, deal(fight, fighter, [{ label: "raw", value }], null));
  }
  for (const condition of harmfulConditions(fighter, D6_NOTATION)) {
    if (!isSpared(fighter)) wound(fight, fighter, yield* conditionDamage(fight, fighter, condition, D6_NOTATION));
  }
}
