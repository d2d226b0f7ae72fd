// B10: an attack, from the hit roll to the wound.
import { spendCarried } from "../common/carried";
import { deal, netDamage, note, setPool, setStatus, title } from "../common/effects";
import { attackElements } from "../common/elements";
import { getFighter, isRunning, present } from "../common/fight";
import { noFirstTarget } from "../common/handlers";
import { addModifiers, sum } from "../common/parts";
import type { Rule } from "../common/questions";
import type { Reason } from "../common/rule-set";
import { noneStruck, stillAlive } from "../common/struck";
import { whyForbidden } from "../common/traits";
import { afterUse } from "../common/triggers/occasions";
import type { ActionOf } from "./actions";
import { damageRollOf, rollDamage } from "./damage";
import { spendAction, whyNotUp } from "./order";
import { combinedSkill, damageParts, leadOf, profileOf, usesAbility } from "./profile";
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
  const several = !isRunning(fight) && !isSingle(leadOf(attacker, action));
  return targets.length > 1 && !several ? { key: "oneTarget" } : noFirstTarget(fight, targets);
}

export function attackForbidden(fight: D6Fight, action: AttackAction): Reason | null {
  const attacker = getFighter(fight, action.fighter);
  const first = present(attackOf(attacker, action.item)).skill;
  if (first === combinedSkill(attacker, action)) return { key: "sameSkill", rule: "B14" };
  const needsStep =
    leadOf(attacker, action).range === "melee" && attacker.combatant.rank === "back" && isRunning(fight);
  return (
    whyNotUp(fight, attacker) ??
    (usesAbility(attacker, action) ? whyForbidden(attacker, "magic") : null) ??
    (needsStep ? whyForbidden(attacker, "move") : null) ??
    attackOutOfReach(fight, action)
  );
}

export function attackOutOfReach(fight: D6Fight, action: AttackAction): Reason | null {
  const attacker = getFighter(fight, action.fighter);
  return whyOutOfReach(fight, attacker, leadOf(attacker, action), action.targets[0]);
}

/** B15: an attacker is never caught by its own attack. */
export function caughtByAttack(fight: D6Fight, action: AttackAction): D6Fighter[] {
  const attacker = getFighter(fight, action.fighter);
  const caught = attackTargets(fight, leadOf(attacker, action), action.targets);
  return caught.includes(attacker) ? caught.filter((each) => each !== attacker) : caught;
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
  const { lead, uncombined } = profile;
  const apTiming = profile.usesAbility ? fight.settings.apTiming : null;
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

  if (apTiming === "before") payForAbility(fight, attacker);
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
  if (apTiming === "onHit") payForAbility(fight, attacker);

  const damageRoll = damageRollOf(
    profile,
    hit.roll.mark === "critical",
    addModifiers([], attacker, "damage", modifiers),
  );
  const raw = yield* rollDamage(fight, attacker, damageRoll);
  spendCarried(attacker, "damage");
  const elements = attackElements(attacker, lead.elements);
  const living = stillAlive(fight, targets, isDead);
  const answers = yield* askReactions(
    fight,
    living,
    (target, defending) => netDamage(sum(damageParts(fight, target, { raw, elements, defending }, modifiers)), ruled),
    modifiers,
  );

  const dealt = new Map<D6Fighter, number>();
  for (const target of living) {
    const answer = answers.get(target.id);
    if (yield* react(fight, target, answer, hit.margin, modifiers)) continue;
    const parts = damageParts(fight, target, { raw, elements, defending: answer === "defend" }, modifiers);
    const damage = deal(fight, target, parts, ruled, elements);
    dealt.set(target, damage);
    spendCarried(target, "defence");
    yield* woundByAttack(fight, target, damage, modifiers);
    if (!isDead(target)) afflict(fight, target, lead);
  }
  const struck = [...dealt.keys()];
  yield* afterUse(D6_TRIGGERS, fight, { user: attacker, item: lead.id, targets: struck, dealt, isAttack: true });
}
