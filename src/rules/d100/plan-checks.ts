import { findFighter, getFighter, isRunning, present } from "../common/fight";
import { noTarget } from "../common/handlers";
import type { Reason } from "../common/rule-set";
import { noneStruck } from "../common/struck";
import type { Plan } from "./actions";
import { asItStood } from "./group";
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
  return noTarget(fight, { targets: targets.slice(0, 1) });
}

/** A14 */
function whyNoMove(fight: D100Fight, fighter: D100Fighter, { to, move }: Plan): Reason | null {
  const metres = ranks.gapBetween(fight.stage, fighter.post.rank, to ?? fighter.post.rank);
  const range = ranks.moveDistance(fighter.sheet.stats.agility, move);
  return metres > range ? { key: "tooFar", rule: "A14", data: { metres, range } } : null;
}

/** A12, A13, A16, A17, A26 */
function whyNoAttack(fight: D100Fight, attacker: D100Fighter, plan: Plan, target: D100Fighter): Reason | null {
  const weapon = present(weaponOf(attacker, plan.item));
  const melee = isMelee(weapon, plan.deed);
  if (plan.move === "full") return { key: "attackAtFullMove", rule: "A16" };
  if (weapon.kind === "missile" && plan.move !== "still") return { key: "missileOnTheMove", rule: "A17" };
  const hindered = whyNoWeapon(fight, attacker, weapon, melee);
  if (hindered) return hindered;
  if (target.statuses.dead) return { key: "targetDead", who: target.id };
  if (!isRunning(fight)) return null;
  if (!melee) {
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
function whyNoSpell(fight: D100Fight, caster: D100Fighter, plan: Plan, target: D100Fighter): Reason | null {
  const spell = present(spellOf(caster, plan.item));
  if (plan.move !== "still") return { key: "spellOnTheMove", rule: "A22" };
  if (caster.pools.mp < spell.cost) return { key: "noMp", rule: "A23" };
  const hindered = whyNoMagic(fight, caster, spell) ?? whyNoSight(fight, caster, spell, target);
  if (hindered) return hindered;
  if (plan.spared.length > 0) return { key: "gmSpares", rule: "A13" };
  if (target.id === caster.id) return null;
  if (spell.reach === "self") return { key: "selfOnly", rule: "A23" };
  if (target.statuses.dead && !spell.area && !raisesDead(spell)) return { key: "targetDead", who: target.id };
  if (plan.willing && target.post.side !== caster.post.side) return { key: "enemyResists", rule: "A22" };
  if (!isRunning(fight)) return null;
  if (spell.reach === "far") return ranks.whyOutOfRange(fight, caster, target, spell.range);
  return ranks.canTouch(fight, caster, target) ? null : { key: "cannotTouch", rule: "A13", who: target.id };
}

/** An item is handed over like a touch spell (A13), and takes the deed of the round. */
function whyNoItem(fight: D100Fight, user: D100Fighter, { move }: Plan, target: D100Fighter): Reason | null {
  if (move === "full") return { key: "itemAtFullMove" };
  if (target.statuses.dead) return { key: "targetDead", who: target.id };
  const reaches = target.id === user.id || !isRunning(fight) || ranks.canTouch(fight, user, target);
  return reaches ? null : { key: "cannotTouch", rule: "A13", who: target.id };
}

/** A12 */
function whyNoGuard(fight: D100Fight, guard: D100Fighter, ward: D100Fighter): Reason | null {
  if (!isRunning(fight)) return { key: "notRunning" };
  if (ward.statuses.dead) return { key: "targetDead", who: ward.id };
  return ward.post.side === guard.post.side ? null : { key: "alliesOnly", rule: "A12" };
}

/** A26 */
function whyNotStand({ statuses, post }: D100Fighter, { move, to }: Plan): Reason | null {
  if (!statuses.prone) return { key: "notProne" };
  return move === "still" && (to ?? post.rank) === post.rank ? null : { key: "standingTakesRound", rule: "A26" };
}

/** The move comes first, so a deed is judged from where the move ends. */
export function planForbidden(fight: D100Fight, fighter: D100Fighter, plan: Plan): Reason | null {
  const stood = asItStood(fight, fighter);
  const stopped = whyUnable(fight, stood) ?? whyNoMove(fight, stood, plan);
  if (stopped) return stopped;
  if (plan.deed === "stand") return whyNotStand(stood, plan);
  if (!TARGETED.includes(plan.deed)) return null;
  const actor = ranks.afterMove(stood, plan.to);
  const target = asItStood(fight, getFighter(fight, plan.targets[0]));
  if (plan.deed === "item") return whyNoItem(fight, actor, plan, target);
  if (plan.deed === "guard") return whyNoGuard(fight, actor, target);
  return (plan.deed === "spell" ? whyNoSpell : whyNoAttack)(fight, actor, plan, target);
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
  if (plan.deed === "attack" || plan.deed === "throw") {
    const melee = isMelee(present(weaponOf(fighter, plan.item)), plan.deed);
    const hitsTheGuard = melee && ranks.guardsOf(fight, meant).some((guard) => guard.id === plan.targets[0]);
    if (hitsTheGuard || meant.post.retreat !== null) return null;
  }
  return { key: "newTargetNeedsGm", rule: "A11" };
}
