// B10: an attack, from the hit roll to the wound.
import { spendCarried } from "../common/carried";
import { deal, netDamage, note, setPool, setStatus, title } from "../common/effects";
import { attackElements } from "../common/elements";
import { getFighter, isRunning, present } from "../common/fight";
import { noTarget } from "../common/handlers";
import { addModifiers, type Part, sum } from "../common/parts";
import type { Rule } from "../common/questions";
import type { Reason } from "../common/rule-set";
import { noneStruck, stillAlive } from "../common/struck";
import { whyForbidden } from "../common/traits";
import { afterUse } from "../common/triggers/occasions";
import type { ActionOf } from "./actions";
import { damageRollOf, rollDamage } from "./damage";
import { spendAction, whyNotUp } from "./order";
import { damageParts, profileOf } from "./profile";
import { attackTargets, isSingle, whyOutOfReach } from "./reach";
import { askReactions, react } from "./reactions";
import { noteMindDropped, rollSkill } from "./skills";
import { attackOf, type D6Fight, type D6Fighter, isDead, skillOf } from "./state";
import { D6_TRIGGERS } from "./triggers";
import { afflict, woundByAttack } from "./wounds";

type AttackAction = ActionOf<"attack">;

export const ABILITY_AP = 1;
const MIND_FOR_AP = 2;

export function attackImpossible(fight: D6Fight, action: AttackAction): Reason | null {
  const { item, combine, targets } = action;
  const attacker = getFighter(fight, action.fighter);
  if (!attackOf(attacker, item)) return { key: "itemGone" };
  if (combine === item) return { key: "sameSkill", rule: "B14" };
  if (combine !== null && !attackOf(attacker, combine) && !skillOf(attacker, combine)) return { key: "itemGone" };
  if (fight.struck) return noneStruck(fight);
  if (targets.includes(attacker.id)) return { key: "notOneself" };
  const several = !isSingle(profileOf(attacker, action).lead) && !isRunning(fight);
  return targets.length > 1 && !several ? { key: "oneTarget" } : noTarget(fight, { targets: targets.slice(0, 1) });
}

export function attackForbidden(fight: D6Fight, action: AttackAction): Reason | null {
  const attacker = getFighter(fight, action.fighter);
  const first = present(attackOf(attacker, action.item)).skill;
  const second = attackOf(attacker, action.combine)?.skill ?? action.combine ?? "";
  if (first === second) return { key: "sameSkill", rule: "B14" };
  const { usesAbility, lead } = profileOf(attacker, action);
  const needsStep = lead.range === "melee" && attacker.combatant.rank === "back" && isRunning(fight);
  return (
    whyNotUp(fight, attacker) ??
    (usesAbility ? whyForbidden(attacker, "magic") : null) ??
    (needsStep ? whyForbidden(attacker, "move") : null) ??
    attackOutOfReach(fight, action)
  );
}

export function attackOutOfReach(fight: D6Fight, action: AttackAction): Reason | null {
  const attacker = getFighter(fight, action.fighter);
  return whyOutOfReach(fight, attacker, profileOf(attacker, action).lead, action.targets[0]);
}

/** B15: an attacker is never caught by its own attack. */
export function caughtByAttack(fight: D6Fight, action: AttackAction): D6Fighter[] {
  const attacker = getFighter(fight, action.fighter);
  return attackTargets(fight, profileOf(attacker, action).lead, action.targets).filter((each) => each !== attacker);
}

/** B4, B11: an ability costs 1 AP, or 精神 once there is none. */
export function payForAbility(fight: D6Fight, fighter: D6Fighter): void {
  const { ap, mind } = fighter.pools;
  if (ap > 0) return setPool(fight, fighter, "ap", ap - ABILITY_AP);
  setPool(fight, fighter, "mind", Math.max(0, mind - MIND_FOR_AP));
  if (mind > 0) noteMindDropped(fight, fighter);
}

/** B15: one who strikes from the back ends in the front. */
export function stepUp(fight: D6Fight, { id, combatant }: D6Fighter): void {
  if (combatant.rank !== "back" || !isRunning(fight)) return;
  combatant.rank = "front";
  note(fight, "stepsUp", { who: id });
}

/** B10: hit roll, damage roll, reactions, result. */
export function* attack(fight: D6Fight, action: AttackAction): Rule {
  const { modifiers, ruled } = action;
  const attacker = getFighter(fight, action.fighter);
  const profile = profileOf(attacker, action);
  const { lead, usesAbility, uncombined } = profile;
  const targets = caughtByAttack(fight, action);
  const whom = targets.map(({ id }) => id);
  title(fight, "attack", { who: attacker.id, whom, name: profile.name, img: lead.img, item: lead.id });
  if (uncombined !== null)
    note(fight, "combined", {
      who: attacker.id,
      data: { before: uncombined, after: profile.level },
      gmOnly: !attacker.pc,
    });
  spendAction(fight, attacker);
  setStatus(fight, attacker, "hiding", false);
  if (lead.range === "melee") stepUp(fight, attacker);

  if (usesAbility && fight.settings.apTiming === "before") payForAbility(fight, attacker);
  spendCarried(attacker, "hit");
  const hit = yield* rollSkill(
    fight,
    "hit",
    attacker,
    profile.target,
    ["hit", "miss"],
    skillOf(attacker, profile.skill),
  );
  if (!hit.success) return;
  if (usesAbility && fight.settings.apTiming === "onHit") payForAbility(fight, attacker);

  const damageRoll = damageRollOf(
    profile,
    hit.roll.mark === "critical",
    addModifiers([], attacker, "damage", modifiers),
  );
  const raw = yield* rollDamage(fight, attacker, damageRoll);
  spendCarried(attacker, "damage");
  const elements = attackElements(attacker, lead.elements);
  const partsFor = (target: D6Fighter, defending: boolean): Part[] =>
    damageParts(fight, target, { raw, elements, defending }, modifiers);
  const threat = (target: D6Fighter, defending: boolean): number => netDamage(sum(partsFor(target, defending)), ruled);
  const living = stillAlive(fight, targets, isDead);
  const answers = yield* askReactions(fight, living, threat, modifiers);

  const dealt = new Map<string, number>();
  for (const target of living) {
    const answer = answers.get(target.id);
    if (yield* react(fight, target, answer, hit.margin, modifiers)) continue;
    const damage = deal(fight, target, partsFor(target, answer === "defend"), ruled, elements);
    dealt.set(target.id, damage);
    spendCarried(target, "defence");
    yield* woundByAttack(fight, target, damage, modifiers);
    if (!isDead(target)) afflict(fight, target, lead);
  }
  const struck = living.filter(({ id }) => dealt.has(id));
  yield* afterUse(D6_TRIGGERS, fight, { user: attacker, item: lead.id, targets: struck, dealt, isAttack: true });
}
