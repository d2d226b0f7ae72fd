import { setStatus, title } from "../common/effects";
import { findFighter, getFighter, isRunning, isSurprised, type Rank } from "../common/fight";
import type { Rule } from "../common/questions";
import type { Reason } from "../common/rule-set";
import type { Act, Plan } from "./actions";
import { attack } from "./attack";
import { consume } from "./consumables";
import { asItStood, openingOf } from "./group";
import { wardIn } from "./guarding";
import { upNow } from "./order";
import { planForbidden, whyNotAsDeclared } from "./plan-checks";
import { isBehind, moveTo } from "./ranks";
import { whyUnable } from "./situation";
import { cast } from "./spell";
import type { D100Fight, D100Fighter, D100Post } from "./state";

export function whyNotUp(fight: D100Fight, fighter: D100Fighter): Reason | null {
  if (!isRunning(fight) || upNow(fight).includes(fighter)) return null;
  if (isSurprised(fight, fighter)) return { key: "surprised" };
  if (fight.stage.phase === "declare") return { key: "stillDeclaring", rule: "A10" };
  return whyUnable(fight, fighter) ?? { key: fighter.post.done ? "alreadyActed" : "notYourTurn", rule: "A8" };
}

export function actForbidden(fight: D100Fight, act: Act): Reason | null {
  const fighter = getFighter(fight, act.fighter);
  const declared = fighter.post.plan;
  const blocked = whyNotUp(fight, fighter) ?? (declared && whyNotAsDeclared(fight, fighter, declared, act));
  if (blocked) return blocked;
  // What the GM allowed when it was declared stays allowed, though a guard still stands in the way.
  const allowed = declared?.force && declared.targets[0] === act.targets[0] && `${declared.spared}` === `${act.spared}`;
  const reason = planForbidden(fight, fighter, act);
  return allowed && reason?.key !== "guarded" ? null : reason;
}

/** A12: a guard ends in its ward's rank. */
const goalOf = (fight: D100Fight, plan: Plan): Rank | null => findFighter(fight, wardIn(plan))?.post.rank ?? plan.to;

/** A15 */
function retreatTo({ post }: D100Fighter, goal: Rank | null): D100Post["retreat"] {
  if (goal === null || !isBehind(goal, post.rank)) return null;
  return post.engaged.length > 0 ? "engaged" : "free";
}

/** A12, A15: a plan's guard and penalties hold from this moment. */
export function adopt(fight: D100Fight, fighter: D100Fighter, plan: Plan): void {
  const { post } = fighter;
  post.plan = plan;
  post.delayed = plan.delay;
  post.retreat = retreatTo(fighter, goalOf(fight, plan));
  post.guarding = wardIn(plan);
}

/** A9: one who goes last leaves the group that it would have acted with. */
export function leaveGroup({ stage }: D100Fight, fighter: D100Fighter): void {
  stage.group = stage.group.filter((member) => member.id !== fighter.id);
}

/** A8: the first of a simultaneous group to act fixes how they all stand. */
export function spendTurn(fight: D100Fight, fighter: D100Fighter): void {
  if (!isRunning(fight)) return;
  const up = upNow(fight);
  if (fight.stage.group.length === 0 && up.length > 1 && up.includes(fighter)) fight.stage.group = up.map(openingOf);
  fighter.post.done = true;
}

/** A choice made on one's own turn is its own declaration. Says whether it has put the fighter's turn off. */
function declareOnTurn(fight: D100Fight, fighter: D100Fighter, act: Act): boolean {
  const { type: _type, fighter: _fighter, ruled: _ruled, ...plan } = act;
  const { post } = fighter;
  const wasDelayed = post.delayed;
  const wasUp = upNow(fight).includes(fighter);
  adopt(fight, fighter, { ...plan, delay: plan.delay || wasDelayed });
  if (!wasUp || (post.retreat !== "engaged" && post.delayed === wasDelayed)) return false;
  leaveGroup(fight, fighter);
  return !upNow(fight).includes(fighter);
}

export function* carryOut(fight: D100Fight, act: Act): Rule {
  const fighter = getFighter(fight, act.fighter);
  const who = fighter.id;
  if (isRunning(fight) && !fighter.post.plan && declareOnTurn(fight, fighter, act)) {
    return title(fight, "actsLast", { who });
  }
  spendTurn(fight, fighter);
  const goal = goalOf(fight, act);
  fighter.post.guarding = wardIn(act);
  // The ward may have fallen back since the guard was declared.
  if (act.deed === "guard") fighter.post.retreat ??= retreatTo(fighter, goal);
  if (goal) moveTo(fight, fighter, goal);
  if (act.deed === "attack" || act.deed === "throw") return yield* attack(fight, fighter, act);
  if (act.deed === "spell") return yield* cast(fight, fighter, act);
  if (act.deed === "item") return consume(fight, fighter, act);
  const idle = act.deed === "move" && fight.log.length === 0 && act.move === "still";
  title(fight, idle ? "pass" : act.deed, { who, whom: act.targets, name: act.text });
  if (act.deed === "stand" && asItStood(fight, fighter).statuses.prone) setStatus(fight, fighter, "prone", false);
}
