// A24, A25: wounds, the survival check, and coming round.
import { spendCarried } from "../common/carried";
import { applyCondition, type ConditionEffect } from "../common/conditions";
import { note, restore, setPool, setStatus } from "../common/effects";
import { type Modifier, present } from "../common/fight";
import type { Throw } from "../common/lines";
import { sum } from "../common/parts";
import { choose, type Option, type Prompt, type Rule } from "../common/questions";
import type { Reason } from "../common/rule-set";
import { stopTimer } from "../common/timers";
import { endOnBeingHurt } from "../common/traits";
import { D100, d100Dice, digitOf, survivalChance, survives } from "./dice";
import { isInGroup } from "./group";
import type { D100Fight, D100Fighter } from "./state";
import { survivalParts } from "./totals";

function survivalPrompt(fighter: D100Fighter, once: readonly Modifier[]): Prompt {
  const target = sum(survivalParts(fighter, once));
  const option: Option = { id: "roll", label: "survival", target, chance: survivalChance(target) };
  return { step: "survival", who: fighter.id, options: [option] };
}

/** A24. Players roll their own. */
export function* checkSurvival(fight: D100Fight, fallen: readonly D100Fighter[], once: readonly Modifier[] = []): Rule {
  if (fallen.length === 0) return;
  yield* choose(fallen.filter((each) => each.pc).map((each) => survivalPrompt(each, once)));
  for (const fighter of fallen) {
    const parts = survivalParts(fighter, once);
    spendCarried(fighter, "survival");
    const face = present((yield d100Dice("survival", fighter.id, D100, { kind: "digit" }))[0]);
    const success = survives(face, sum(parts));
    const digit = digitOf(face);
    const first: Throw = {
      label: "survival",
      who: fighter.id,
      mode: "under",
      sides: 100,
      face,
      digit,
      parts,
      mark: null,
    };
    fight.log.push({ type: "roll", first, outcome: success ? "survives" : "dies", success });
    // A sleep that would have run out does not end a faint from wounds.
    stopTimer(fighter, "unconscious");
    if (success) setStatus(fight, fighter, "unconscious", true);
    else {
      fighter.statuses.unconscious = false;
      setStatus(fight, fighter, "dead", true);
    }
    // A8: only a member of the simultaneous group still acts.
    if (!isInGroup(fight, fighter)) fighter.combatant.done = true;
  }
}

/** A24: at 0 HP a fighter falls. */
export const isFelled = (hp: number): boolean => hp <= 0;

/** Takes HP, and says whether that calls for a survival check (A24, A25). */
export function wound(fight: D100Fight, target: D100Fighter, damage: number): boolean {
  setPool(fight, target, "hp", target.pools.hp - damage);
  if (damage > 0) endOnBeingHurt(fight, target);
  return damage > 0 && isFelled(target.pools.hp) && !target.statuses.dead;
}

/** A25: with 1 HP or more the unconscious come round, on the ground. */
export function wake(fight: D100Fight, fighter: D100Fighter): void {
  if (fighter.pools.hp < 1 || !fighter.statuses.unconscious) return;
  setStatus(fight, fighter, "unconscious", false);
  setStatus(fight, fighter, "prone", true);
}

export function heal(fight: D100Fight, target: D100Fighter, amount: number): void {
  if (target.statuses.dead) return note(fight, "beyondHealing", { who: target.id });
  const wasDown = target.pools.hp <= 0;
  if (wasDown) target.statuses.unconscious = true;
  restore(fight, target, amount);
  if (wasDown) wake(fight, target);
}

export function rest(fight: D100Fight, fighter: D100Fighter): void {
  setPool(fight, fighter, "hp", Math.max(fighter.pools.hp, fighter.statBlock.maxHp));
  for (const status of ["unconscious", "prone"] as const) setStatus(fight, fighter, status, false);
}

/** The raised keep their HP, and so stay unconscious until it is 1 or more. */
export function raise(fight: D100Fight, target: D100Fighter): void {
  if (!target.statuses.dead) return;
  setStatus(fight, target, "dead", false);
  setStatus(fight, target, target.pools.hp > 0 ? "prone" : "unconscious", true);
}

/** Follows HP that was typed in by hand. That is no wound, so nothing is rolled. */
export function followHp(fight: D100Fight, fighter: D100Fighter): void {
  const { statuses, pools } = fighter;
  if (pools.hp > 0 && statuses.dead) {
    statuses.dead = false;
    statuses.unconscious = true;
  }
  if (pools.hp > 0) wake(fight, fighter);
  else if (!statuses.dead) {
    statuses.unconscious = true;
    stopTimer(fighter, "unconscious");
  }
}

/** A23: the condition of a spell, weapon or item. Only HP wakes one who is down from wounds. */
export function afflict(fight: D100Fight, target: D100Fighter, effect: Partial<ConditionEffect>): void {
  const { status = "", removes = false, rounds = 0 } = effect;
  if (target.statuses.dead) return;
  if (removes && status === "unconscious") wake(fight, target);
  else applyCondition(fight, target, { status, removes, rounds });
}

/** A25: what the GM cannot take away by naming it. */
export function whyFixed({ id, pools, statuses }: D100Fighter, { status, removes }: ConditionEffect): Reason | null {
  if (!removes || status !== "unconscious") return null;
  if (statuses.dead) return { key: "targetDead", who: id };
  return pools.hp <= 0 ? { key: "downFromWounds", rule: "A25", who: id } : null;
}

/** The GM's own setting of a condition, which holds for the dead too. */
export function setCondition(fight: D100Fight, target: D100Fighter, effect: ConditionEffect): void {
  if (effect.removes && effect.status === "dead" && target.pools.hp <= 0) raise(fight, target);
  else applyCondition(fight, target, effect);
}
