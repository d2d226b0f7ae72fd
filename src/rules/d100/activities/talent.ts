// C2: an active talent, from its cost to its triggers.
import { spendCarried } from "../../common/carried";
import { title } from "../../common/effects";
import { isRunning, present } from "../../common/fight";
import { triggersHarm, triggersOnUse } from "../../common/intent";
import { addModifiers, addPart, type Part } from "../../common/parts";
import { heldIn } from "../../common/pools";
import type { Rule } from "../../common/questions";
import type { Reason } from "../../common/rule-set";
import { stillAlive } from "../../common/struck";
import { costPoolOf, payForTalent, whyNotAffordable } from "../../common/talents";
import { whyForbidden } from "../../common/traits";
import { afterUse } from "../../common/triggers/occasions";
import type { Act, Plan } from "../actions";
import { earnSp, opposedThrow, rollCheck, scoreOf } from "../checks";
import { passesCheck, PLAIN_GOAL } from "../dice";
import { asItStood, wasDead } from "../group";
import { afterMove, isScreened, spellTargets, whyNoTouch, whyOutOfRange } from "../ranks";
import { type D100Fight, type D100Fighter, isConscious, talentOf } from "../state";
import { gearParts, hitParts } from "../totals";
import { D100_TRIGGERS } from "../triggers";
import type { Activity } from "./activity";
import { engageIn, strikeAt, whyMeleeFallsShort } from "./attack";
import { overcome } from "./spell";

/** A13: an area is a spell's, and a rank is the part of it where the first target stands. One that harms spares its user. */
export function talentTargets(
  fight: D100Fight,
  user: D100Fighter,
  plan: Pick<Plan, "item" | "targets" | "spared">,
): D100Fighter[] {
  const { id, reach, spread } = present(talentOf(user, plan.item));
  if (reach === "self" && spread === "one") return [user];
  const caught = spellTargets(fight, { area: spread !== "one", status: "", removes: false }, plan);
  if (fight.struck) return caught;
  const rankOf = (fighter: D100Fighter): string => asItStood(fight, fighter).combatant.rank;
  const mark = fight.fighters.find((each) => each.id === plan.targets[0]);
  const isInRank = (each: D100Fighter): boolean =>
    spread !== "rank" || !isRunning(fight) || !mark || rankOf(each) === rankOf(mark);
  const harms = triggersHarm(user, id);
  return caught.filter((each) => isInRank(each) && !(harms && each.id === user.id));
}

function baseParts(fight: D100Fight, user: D100Fighter, act: Act, targets: readonly D100Fighter[]): Part[] {
  const { roll, stat } = present(talentOf(user, act.item));
  const { move, modifiers } = act;
  if (roll === "magic") return gearParts(fight, asItStood(fight, user), "magic", modifiers);
  if (roll === "check")
    return addModifiers([{ label: stat, value: user.statBlock.stats[stat] }], user, "check", modifiers);
  const only = targets.length === 1 && targets[0] ? asItStood(fight, targets[0]) : null;
  return hitParts(fight, asItStood(fight, user), { weapon: null, move, target: only }, modifiers);
}

/** The terms of the talent's roll. */
export function talentParts(fight: D100Fight, user: D100Fighter, act: Act, targets: readonly D100Fighter[]): Part[] {
  const { bonus, name } = present(talentOf(user, act.item));
  const parts = baseParts(fight, user, act, targets);
  addPart(parts, "gear", bonus, name);
  return parts;
}

/** A22: only what would do harm is resisted. */
export const resistsTalent = (fight: D100Fight, user: D100Fighter, { item }: Act, target: D100Fighter): boolean =>
  triggersHarm(user, item ?? "") && target !== user && isConscious(asItStood(fight, target));

/** A4: one hit roll, and an evasion roll for each target. */
function* strikeEach(fight: D100Fight, user: D100Fighter, act: Act, targets: D100Fighter[]): Rule<D100Fighter[]> {
  const talent = present(talentOf(user, act.item));
  const aim = talentParts(fight, user, act, targets);
  spendCarried(user, "hit");
  const strike = yield* opposedThrow("hit", user, aim);
  const taken: D100Fighter[] = [];
  for (const target of targets) {
    if (yield* strikeAt(fight, user, target, strike, act.modifiers)) taken.push(target);
    if (talent.reach === "melee") engageIn(fight, user, target);
  }
  earnSp(fight, user, strike);
  return taken;
}

/** A3: a plain check of the talent's stat. */
function* passes(fight: D100Fight, user: D100Fighter, act: Act): Rule<boolean> {
  const parts = talentParts(fight, user, act, []);
  spendCarried(user, "check");
  const roll = yield* rollCheck(fight, user, parts, 0);
  earnSp(fight, user, roll);
  return passesCheck(scoreOf(roll), PLAIN_GOAL);
}

/** Those whom its roll has let it take effect on. */
function* rollFor(fight: D100Fight, user: D100Fighter, act: Act, targets: D100Fighter[]): Rule<D100Fighter[]> {
  const talent = present(talentOf(user, act.item));
  if (talent.roll === "none") return targets;
  if (talent.roll === "check") return (yield* passes(fight, user, act)) ? targets : [];
  if (talent.roll === "hit") return yield* strikeEach(fight, user, act, targets);
  const magic = talentParts(fight, user, act, targets);
  const resisters = targets.filter((each) => resistsTalent(fight, user, act, each));
  return (yield* overcome(fight, user, { magic, targets, resisters }, act.modifiers)) ?? [];
}

function* useTalent(fight: D100Fight, user: D100Fighter, act: Act): Rule {
  const talent = present(talentOf(user, act.item));
  const { id, name, img, roll } = talent;
  const aimedAt = talentTargets(fight, user, act);
  const triggers = [...triggersOnUse(user, id)];
  title(fight, "talent", { who: user.id, whom: aimedAt.map((each) => each.id), name, img, item: id, triggers });
  payForTalent(fight, user, talent);
  const living = stillAlive(fight, aimedAt, (each) => wasDead(fight, each));
  const targets = yield* rollFor(fight, user, act, living);
  if (targets.length > 0) yield* afterUse(D100_TRIGGERS, fight, { user, item: id, targets, isAttack: roll === "hit" });
}

/** A16, A22: one that rolls 魔術 is magic, and needs standing still. */
function whyNoTalent(_fight: D100Fight, user: D100Fighter, { item, move, spared }: Plan): Reason | null {
  const talent = present(talentOf(user, item));
  const isMagic = talent.roll === "magic";
  if (move === "full") return { key: "talentAtFullMove", rule: "C2" };
  if (isMagic && move !== "still") return { key: "spellOnTheMove", rule: "A22" };
  if (spared.length > 0) return { key: "gmSpares", rule: "A13" };
  return (isMagic ? whyForbidden(user, "magic") : null) ?? whyNotAffordable(user, talent);
}

function whyTalentFallsShort(fight: D100Fight, unmoved: D100Fighter, plan: Plan, target: D100Fighter): Reason | null {
  const user = afterMove(fight, unmoved, plan);
  const { id, reach, range, spread } = present(talentOf(user, plan.item));
  if (target.id === user.id) return reach !== "self" && triggersHarm(user, id) ? { key: "notOneself" } : null;
  if (reach === "self") return { key: "selfOnly", rule: "C2" };
  if (target.statuses.dead && spread === "one") return { key: "targetDead", who: target.id };
  if (!isRunning(fight)) return null;
  if (reach === "far") return whyOutOfRange(fight, user, target, range);
  if (reach === "melee" && spread === "one") return whyMeleeFallsShort(fight, user, target);
  return whyNoTouch(fight, user, target);
}

function afterPaying(user: D100Fighter, { item }: Plan): D100Fighter {
  const talent = talentOf(user, item);
  if (!talent) return user;
  const pool = costPoolOf(user, talent);
  const pools = { ...user.pools, ...(pool && pool !== "hp" && { [pool]: heldIn(user, pool) - talent.cost }) };
  return { ...user, pools, combatant: { ...user.combatant, used: [...user.combatant.used, talent.id] } };
}

export const talentActivity: Activity = {
  targeting: {
    allowsSelf: true,
    allowsSeveral: (user, { item }) => talentOf(user, item)?.spread !== "one",
    outOfReach: whyTalentFallsShort,
    mayRetarget: (fight, user, { item }, declared) =>
      declared.combatant.retreat !== null ||
      (talentOf(user, item)?.reach === "melee" && isScreened(fight, user, declared)),
  },
  impossible: (user, { item }) => (talentOf(user, item) ? null : { key: "itemGone" }),
  forbidden: whyNoTalent,
  afterPaying,
  perform: useTalent,
};
