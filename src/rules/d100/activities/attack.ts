// A17, A18: an attack with a weapon, from the hit roll to the wound.
import { spendCarried } from "../../common/carried";
import { title } from "../../common/effects";
import { attackElements, elementsIn } from "../../common/elements";
import { getFighter, isRunning, type Modifier, present } from "../../common/fight";
import type { Throw } from "../../common/lines";
import type { Rule } from "../../common/questions";
import type { Reason } from "../../common/rule-set";
import { stillAlive } from "../../common/struck";
import { afterUse } from "../../common/triggers/occasions";
import type { Act, ActivityId, Plan } from "../actions";
import { askDefenders, contest, earnSp, opposedThrow } from "../checks";
import { type Chain, damageTaken, rollChain } from "../damage";
import { afflict, checkSurvival, wound } from "../falling";
import { asItStood, wasDead } from "../group";
import type { Weapon } from "../items";
import { markMeeting } from "../meeting";
import {
  afterMove,
  guardsOf,
  hasEnemyInFront,
  isRetreat,
  isScreened,
  whyNotInMelee,
  whyNoTouch,
  whyOutOfRange,
} from "../ranks";
import { canEvade, whyNoWeapon } from "../situation";
import { type D100Fight, type D100Fighter, weaponOf } from "../state";
import { evasionParts, hitParts, powerParts, weaponCap } from "../totals";
import { D100_TRIGGERS } from "../triggers";
import type { Activity } from "./activity";

/** A15: a blow in melee engages the two, whether it hits or not. */
function engage(one: D100Fighter, other: D100Fighter): void {
  if (!one.combatant.engaged.includes(other.id)) one.combatant.engaged = [...one.combatant.engaged, other.id];
}

export function engageIn(fight: D100Fight, attacker: D100Fighter, target: D100Fighter): void {
  // A8: one who fell back in the same instant takes the blow, but has left.
  const hasLeft = isRetreat(fight, asItStood(fight, target).combatant, target.combatant);
  markMeeting(fight, attacker, target);
  if (!isRunning(fight) || hasLeft) return;
  engage(attacker, target);
  engage(target, attacker);
}

/** A4: the target evades if it can. Says whether the strike hits. */
export function* strikeAt(
  fight: D100Fight,
  attacker: D100Fighter,
  target: D100Fighter,
  strike: Throw,
  once: readonly Modifier[],
): Rule<boolean> {
  const defender = asItStood(fight, target);
  let evasion: Throw | undefined;
  if (canEvade(defender)) {
    yield* askDefenders(fight, "evasion", [target], [{ id: "roll", label: "evasion" }]);
    const parts = evasionParts(fight, defender, asItStood(fight, attacker), once);
    spendCarried(target, "evasion");
    evasion = yield* opposedThrow("evasion", target, parts, strike);
  }
  return contest(fight, strike, target, evasion, ["hit", "miss"]);
}

/** C5, C7. */
export const weaponElements = (attacker: D100Fighter, weapon: Weapon): readonly string[] =>
  attackElements(attacker, elementsIn(weapon.elements));

export const weaponChain = (weapon: Weapon): Chain => ({
  digits: 1,
  critical: weapon.critical,
  cap: weaponCap(weapon),
});

function* attack(fight: D100Fight, attacker: D100Fighter, act: Act): Rule {
  const { modifiers, move, ruled } = act;
  const weapon = present(weaponOf(attacker, act.item));
  const target = getFighter(fight, act.targets[0]);
  const [striker, defender] = [asItStood(fight, attacker), asItStood(fight, target)];
  title(fight, "attack", { who: attacker.id, whom: [target.id], name: weapon.name, img: weapon.img, item: weapon.id });

  const aim = hitParts(fight, striker, { weapon, move, target: defender }, modifiers);
  spendCarried(attacker, "hit");
  const strike = yield* opposedThrow("hit", attacker, aim);
  const hit = yield* strikeAt(fight, attacker, target, strike, modifiers);
  earnSp(fight, attacker, strike);
  if (isMelee(weapon, act.activity)) engageIn(fight, attacker, target);
  if (!hit || stillAlive(fight, [target], (each) => wasDead(fight, each)).length === 0) return;

  const chain = weaponChain(weapon);
  const { total } = yield* rollChain(fight, attacker, "damage", chain, powerParts(attacker, weapon, modifiers));
  const damage = yield* damageTaken(fight, target, [{ label: "raw", value: total }], {
    armour: true,
    elements: weaponElements(attacker, weapon),
    modifiers,
    ruled,
  });
  if (wound(fight, target, damage)) yield* checkSurvival(fight, [target], modifiers);
  afflict(fight, target, weapon);
  const dealt = new Map<D100Fighter, number>().set(target, damage);
  yield* afterUse(D100_TRIGGERS, fight, { user: attacker, item: weapon.id, targets: [target], dealt, isAttack: true });
}

export const isMelee = (weapon: Weapon, activity: ActivityId): boolean =>
  weapon.kind === "melee" || (weapon.kind === "throwable" && activity === "attack");

/** A16, A17, A26: what the move or the situation has against the weapon. */
function whyNoAttack(fight: D100Fight, attacker: D100Fighter, plan: Plan): Reason | null {
  const weapon = present(weaponOf(attacker, plan.item));
  if (plan.move === "full") return { key: "attackAtFullMove", rule: "A16" };
  if (weapon.kind === "missile" && plan.move !== "still") return { key: "missileOnTheMove", rule: "A17" };
  return whyNoWeapon(fight, attacker, weapon, isMelee(weapon, plan.activity));
}

/** A12, A13, A17: reach, judged from where the move ends, and guards. */
function whyAttackFallsShort(fight: D100Fight, unmoved: D100Fighter, plan: Plan, target: D100Fighter): Reason | null {
  const attacker = afterMove(fight, unmoved, plan);
  const weapon = present(weaponOf(attacker, plan.item));
  if (target.statuses.dead) return { key: "targetDead", who: target.id };
  if (!isRunning(fight)) return null;
  if (!isMelee(weapon, plan.activity)) {
    if (hasEnemyInFront(fight, attacker)) return { key: "enemyInFront", rule: "A17" };
    return whyOutOfRange(fight, attacker, target, weapon.range);
  }
  return whyMeleeFallsShort(fight, attacker, target);
}

/** A12, A13: for an attacker who has made its move. */
export function whyMeleeFallsShort(fight: D100Fight, attacker: D100Fighter, target: D100Fighter): Reason | null {
  // A charmed or quarrelling fighter can strike an ally whom it could touch.
  if (target.combatant.side === attacker.combatant.side) return whyNoTouch(fight, attacker, target);
  const [guard] = guardsOf(fight, target);
  return whyNotInMelee(fight, attacker, target) ?? (guard ? { key: "guarded", rule: "A12", who: guard.id } : null);
}

export const weaponActivity: Activity = {
  targeting: {
    allowsSelf: false,
    outOfReach: whyAttackFallsShort,
    mayRetarget(fight, fighter, plan, declared) {
      const melee = isMelee(present(weaponOf(fighter, plan.item)), plan.activity);
      const hitsTheGuard = melee && guardsOf(fight, declared).some((guard) => guard.id === plan.targets[0]);
      return hitsTheGuard || (melee && isScreened(fight, fighter, declared)) || declared.combatant.retreat !== null;
    },
  },
  impossible: (fighter, { item }) => (weaponOf(fighter, item) ? null : { key: "itemGone" }),
  forbidden: whyNoAttack,
  perform: attack,
};
