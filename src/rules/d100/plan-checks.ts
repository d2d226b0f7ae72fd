import { findFighter, getFighter, isRunning, present } from "../common/fight";
import { noTarget } from "../common/handlers";
import type { Reason } from "../common/rule-set";
import { noneStruck } from "../common/struck";
import type { Plan } from "./actions";
import { asItStood } from "./group";
import { whyGuardsClash, whyNoGuard } from "./guarding";
import * as ranks from "./ranks";
import { whyNoMagic, whyNoSight, whyNoWeapon, whyUnable } from "./situation";
import { consumableOf, type D100Fight, type D100Fighter, raisesDead, spellOf, type Weapon, weaponOf } from "./state";

export const isMelee = (weapon: Weapon, deed: Plan["deed"]): boolean =>
  weapon.kind === "melee" || (weapon.kind === "throwable" && deed === "attack");

const TARGETED: readonly Plan["deed"][] = ["attack", "throw", "spell", "item", "guard"];

export function planImpossible(fight: D100Fight, fighter: D100Fighter, plan: Plan): Reason | null {
  const { deed, item, targets, to } = plan;
  if (to !== null && !fight.struck && !ranks.ranksOf(fight).includes(to)) return { key: "noSuchRank" };
  if (!TARGETED.includes(deed)) return null;
  const gearOf = deed === "item" ? consumableOf : deed === "spell" ? spellOf : weaponOf;
  if (deed !== "guard" && !gearOf(fighter, item)) return { key: "itemGone" };
  if (deed === "item" && !fighter.stock[item ?? ""]) return { key: "usedUp" };
  if (fight.struck) return noneStruck(fight);
  if (deed !== "spell" && deed !== "item" && targets[0] === fighter.id) return { key: "notOneself" };
  if (targets.length > 1 && !(deed === "spell" && spellOf(fighter, item)?.area)) return { key: "oneTarget" };
  const missing = noTarget(fight, { targets: targets.slice(0, 1) });
  return missing ?? (deed === "guard" ? whyGuardsClash(fight, fighter, getFighter(fight, targets[0])) : null);
}

/** A14 */
function whyNoMove(fight: D100Fight, fighter: D100Fighter, { to, move }: Plan): Reason | null {
  const metres = ranks.gapBetween(fight.stage, fighter.post.rank, to ?? fighter.post.rank);
  const range = ranks.moveDistance(fighter.sheet.stats.agility, move);
  return metres > range ? { key: "tooFar", rule: "A14", data: { metres, range } } : null;
}

/** A16, A17, A26 */
function whyNoAttack(fight: D100Fight, attacker: D100Fighter, plan: Plan): Reason | null {
  const weapon = present(weaponOf(attacker, plan.item));
  if (plan.move === "full") return { key: "attackAtFullMove", rule: "A16" };
  if (weapon.kind === "missile" && plan.move !== "still") return { key: "missileOnTheMove", rule: "A17" };
  return whyNoWeapon(fight, attacker, weapon, isMelee(weapon, plan.deed));
}

/** A12, A13, A17 */
function whyAttackFallsShort(fight: D100Fight, attacker: D100Fighter, plan: Plan, target: D100Fighter): Reason | null {
  const weapon = present(weaponOf(attacker, plan.item));
  if (target.statuses.dead) return { key: "targetDead", who: target.id };
  if (!isRunning(fight)) return null;
  if (!isMelee(weapon, plan.deed)) {
    if (ranks.hasEnemyInFront(fight, attacker)) return { key: "enemyInFront", rule: "A17" };
    return ranks.whyOutOfRange(fight, attacker, target, weapon.range);
  }
  // A charmed or quarrelling fighter can strike an ally whom it could touch.
  if (target.post.side === attacker.post.side) {
    return ranks.canTouch(fight, attacker, target) ? null : { key: "cannotTouch", rule: "A13", who: target.id };
  }
  const [guard] = ranks.guardsOf(fight, target);
  return (
    ranks.whyNotInMelee(fight, attacker, target) ?? (guard ? { key: "guarded", rule: "A12", who: guard.id } : null)
  );
}

/** A13, A22, A23, A26 */
function whyNoSpell(fight: D100Fight, caster: D100Fighter, plan: Plan): Reason | null {
  const spell = present(spellOf(caster, plan.item));
  if (plan.move !== "still") return { key: "spellOnTheMove", rule: "A22" };
  if (caster.pools.mp < spell.cost) return { key: "noMp", rule: "A23" };
  return whyNoMagic(fight, caster, spell) ?? (plan.spared.length > 0 ? { key: "gmSpares", rule: "A13" } : null);
}

/** A13, A22, A23, A26 */
function whySpellFallsShort(fight: D100Fight, caster: D100Fighter, plan: Plan, target: D100Fighter): Reason | null {
  const spell = present(spellOf(caster, plan.item));
  const unseen = whyNoSight(fight, caster, spell, target);
  if (unseen) return unseen;
  if (target.id === caster.id) return null;
  if (spell.reach === "self") return { key: "selfOnly", rule: "A23" };
  if (target.statuses.dead && !spell.area && !raisesDead(spell)) return { key: "targetDead", who: target.id };
  if (plan.willing && target.post.side !== caster.post.side) return { key: "enemyResists", rule: "A22" };
  if (!isRunning(fight)) return null;
  if (spell.reach === "far") return ranks.whyOutOfRange(fight, caster, target, spell.range);
  return ranks.canTouch(fight, caster, target) ? null : { key: "cannotTouch", rule: "A13", who: target.id };
}

/** An item is handed over like a touch spell (A13). */
function whyItemFallsShort(fight: D100Fight, user: D100Fighter, target: D100Fighter): Reason | null {
  if (target.statuses.dead) return { key: "targetDead", who: target.id };
  const reaches = target.id === user.id || !isRunning(fight) || ranks.canTouch(fight, user, target);
  return reaches ? null : { key: "cannotTouch", rule: "A13", who: target.id };
}

/** A26 */
function whyNotStand({ statuses, post }: D100Fighter, { move, to }: Plan): Reason | null {
  if (!statuses.prone) return { key: "notProne" };
  return move === "still" && (to ?? post.rank) === post.rank ? null : { key: "standingTakesRound", rule: "A26" };
}

/** What stops the deed whoever its target is. */
function whyNoDeed(fight: D100Fight, fighter: D100Fighter, plan: Plan): Reason | null {
  const { deed, move } = plan;
  if (deed === "stand") return whyNotStand(fighter, plan);
  if (deed === "item") return move === "full" ? { key: "itemAtFullMove" } : null;
  if (deed === "spell") return whyNoSpell(fight, fighter, plan);
  return deed === "attack" || deed === "throw" ? whyNoAttack(fight, fighter, plan) : null;
}

/** The move comes first, so reach is judged from where the move ends. */
export function planOutOfReach(fight: D100Fight, fighter: D100Fighter, plan: Plan): Reason | null {
  if (!TARGETED.includes(plan.deed)) return null;
  const stood = asItStood(fight, fighter);
  const target = asItStood(fight, getFighter(fight, plan.targets[0]));
  if (plan.deed === "guard") return whyNoGuard(fight, stood, plan, target);
  const actor = ranks.afterMove(stood, plan.to);
  if (plan.deed === "item") return whyItemFallsShort(fight, actor, target);
  return (plan.deed === "spell" ? whySpellFallsShort : whyAttackFallsShort)(fight, actor, plan, target);
}

export function planForbidden(fight: D100Fight, fighter: D100Fighter, plan: Plan): Reason | null {
  const stood = asItStood(fight, fighter);
  return (
    whyUnable(fight, stood) ??
    whyNoMove(fight, stood, plan) ??
    whyNoDeed(fight, stood, plan) ??
    planOutOfReach(fight, fighter, plan)
  );
}

export const isLegal = (fight: D100Fight, fighter: D100Fighter, plan: Plan): boolean =>
  (planImpossible(fight, fighter, plan) ?? planForbidden(fight, fighter, plan)) === null;

/** A11: the ways in which what is carried out may differ from what was declared. */
export function whyNotAsDeclared(fight: D100Fight, fighter: D100Fighter, declared: Plan, plan: Plan): Reason | null {
  const differs: Reason = { key: "notDeclared", rule: "A11" };
  const from = fighter.post.rank;
  if (plan.move !== declared.move || !ranks.isOnTheWay(from, declared.to ?? from, plan.to ?? from)) return differs;
  if (plan.deed === "move") return null;
  if (plan.deed !== declared.deed || plan.item !== declared.item) return differs;
  const meant = findFighter(fight, declared.targets[0]);
  if (!meant || meant.id === plan.targets[0]) return null;
  if (plan.deed === "spell" && meant.post.retreat !== null) return null;
  if (plan.deed === "attack" || plan.deed === "throw") {
    const melee = isMelee(present(weaponOf(fighter, plan.item)), plan.deed);
    const hitsTheGuard = melee && ranks.guardsOf(fight, meant).some((guard) => guard.id === plan.targets[0]);
    if (hitsTheGuard || meant.post.retreat !== null) return null;
  }
  return { key: "newTargetNeedsGm", rule: "A11" };
}
