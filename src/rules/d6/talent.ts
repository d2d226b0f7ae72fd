// C2: an active talent, from its cost to its triggers.
import { setStatus, title } from "../common/effects";
import { getFighter, isRunning, present } from "../common/fight";
import { noFirstTarget } from "../common/handlers";
import { triggersHarm, triggersOnUse } from "../common/intent";
import type { Rule } from "../common/questions";
import type { Handler, Reason } from "../common/rule-set";
import { noneStruck, stillAlive } from "../common/struck";
import { payForTalent, whyNotAffordable } from "../common/talents";
import { whyForbidden } from "../common/traits";
import { afterUse } from "../common/triggers/occasions";
import type { ActionOf } from "./actions";
import { payForAbility, stepUp } from "./attack";
import type { D6Talent } from "./items";
import { spendAction, whyNotUp } from "./order";
import { attackTargets, isSingle, whyGone, whyOutOfReach } from "./reach";
import { askReactions, react } from "./reactions";
import { rollCheck } from "./skills";
import { type D6Fight, type D6Fighter, isDead, talentOf } from "./state";
import { afterLoss, D6_TRIGGERS } from "./triggers";

type Use = ActionOf<"talent">;

function usedIn(fight: D6Fight, { fighter, item }: Use): [D6Fighter, D6Talent] {
  const user = getFighter(fight, fighter);
  return [user, present(talentOf(user, item))];
}

/** One that harms never catches its user. */
export function caughtByTalent(fight: D6Fight, action: Use): D6Fighter[] {
  const [user, { id, range }] = usedIn(fight, action);
  if (range === "self") return [user];
  const caught = attackTargets(fight, { range }, action.targets);
  return triggersHarm(user, id) ? caught.filter((each) => each !== user) : caught;
}

function talentImpossible(fight: D6Fight, { fighter, item, targets }: Use): Reason | null {
  const user = getFighter(fight, fighter);
  const range = talentOf(user, item)?.range;
  if (!range) return { key: "itemGone" };
  if (range === "self") return null;
  if (fight.struck) return noneStruck(fight);
  if (targets.includes(fighter) && triggersHarm(user, item)) return { key: "notOneself" };
  const several = !isSingle({ range }) && !isRunning(fight);
  return targets.length > 1 && !several ? { key: "oneTarget" } : noFirstTarget(fight, targets);
}

/** B15 for what harms. Help reaches any ally, as a remedy does (B20). */
function talentOutOfReach(fight: D6Fight, action: Use): Reason | null {
  const [user, { id, range }] = usedIn(fight, action);
  if (range === "self") return null;
  if (triggersHarm(user, id)) return whyOutOfReach(fight, user, { range }, action.targets[0]);
  const target = getFighter(fight, action.targets[0]);
  const isEnemy = isRunning(fight) && target.combatant.side !== user.combatant.side;
  return whyGone(target) ?? (isEnemy ? { key: "alliesOnly", rule: "C2" } : null);
}

function talentForbidden(fight: D6Fight, action: Use): Reason | null {
  const [user, talent] = usedIn(fight, action);
  return (
    whyNotUp(fight, user) ??
    (talent.skill === "ability" ? whyForbidden(user, "magic") : null) ??
    whyNotAffordable(user, talent) ??
    talentOutOfReach(fight, action)
  );
}

/** B7: after a roll that succeeds, each enemy whom it is aimed at can oppose it for itself. */
function* unopposed(fight: D6Fight, user: D6Fighter, targets: D6Fighter[], margin: number): Rule<D6Fighter[]> {
  const opponents = targets.filter(({ combatant }) => combatant.side !== user.combatant.side);
  const answers = yield* askReactions(fight, opponents, null, []);
  const taken: D6Fighter[] = [];
  for (const target of targets)
    if (!(yield* react(fight, target, answers.get(target.id), margin, []))) taken.push(target);
  return taken;
}

function* useTalent(fight: D6Fight, action: Use): Rule {
  const [user, talent] = usedIn(fight, action);
  const { id, name, img, skill, range } = talent;
  const harms = triggersHarm(user, id);
  const caught = caughtByTalent(fight, action);
  const triggers = [...triggersOnUse(user, id)];
  title(fight, "talent", { who: user.id, whom: caught.map((each) => each.id), name, img, item: id, triggers });
  spendAction(fight, user);
  const paid = payForTalent(fight, user, talent);
  if (paid) afterLoss(fight, user, paid);
  if (harms) setStatus(fight, user, "hiding", false);
  if (harms && range === "melee") stepUp(fight, user);

  let targets = stillAlive(fight, caught, isDead);
  if (skill) {
    const timing = skill === "ability" ? fight.settings.apTiming : null;
    if (timing === "before") payForAbility(fight, user);
    const { success, margin } = yield* rollCheck(fight, user, skill, action.modifiers);
    if (!success) return;
    if (timing === "onHit") payForAbility(fight, user);
    targets = yield* unopposed(fight, user, targets, margin);
  }
  const isAttack = harms && skill !== "" && range !== "self";
  yield* afterUse(D6_TRIGGERS, fight, { user, item: id, targets, isAttack });
}

export const talentHandler: Handler<D6Fight, Use> = {
  turn: true,
  impossible: talentImpossible,
  forbidden: talentForbidden,
  outOfReach: talentOutOfReach,
  perform: useTalent,
};
