// How d100 fighters behave in a rehearsal.
import { type Aimed, arsenal, triggerMeans } from "../common/arsenal";
import { elementsIn } from "../common/elements";
import { findFighter, type Rank, RANKS } from "../common/fight";
import { sum } from "../common/parts";
import { ployChooser } from "../common/ploys";
import { refusal } from "../common/rule-set";
import { byPreference, END_ROUND, hpOf, patientsOf, type Random, standingAgainst, type Tactic } from "../common/tactic";
import { type Act, type D100Action, IDLE_PLAN, type Plan, planOf, usesWeapon } from "./actions";
import { isMelee } from "./activities/attack";
import { approach, worthWalkingFor } from "./approach";
import { closingIn, shortOfRange } from "./closing-in";
import { D100_NOTATION } from "./dice";
import { asItStood } from "./group";
import { d100 } from "./index";
import type { Weapon } from "./items";
import { isLegalAfter } from "./later-plans";
import { firstUndeclared, upNow } from "./order";
import { areApart } from "./positions";
import { goesAnywhere, moveNeeded } from "./ranks";
import { inPlace, planCount, plansLeft, plansOf } from "./several-actions";
import { type D100Fight, type D100Fighter, isConscious, isDead } from "./state";
import { type Armament, d100Ploys, isWide, isWillingTo, triggerArmaments } from "./tactic-talents";
import { combatLevel, powerParts } from "./totals";
import { UNARMED } from "./unarmed";

const MEAN_DIGIT = 5.5;

/** A28: only one who has nothing else strikes unarmed. */
const weaponsOf = ({ statBlock: { weapons, spells } }: D100Fighter): Weapon[] =>
  weapons.length + spells.length > 0 ? weapons : [UNARMED];

/** C8: whether the rules allow the plan as the fighter's next, after those that it has declared. */
const isLegal = (fight: D100Fight, fighter: D100Fighter, plan: Plan): boolean =>
  isLegalAfter(fight, fighter, plansLeft(fighter), plan);

/** Talents and spells come first, so they win a tie. One who cannot fight takes to weapons last. */
function activitiesOf(fighter: D100Fighter): Armament[] {
  const { statBlock } = fighter;
  const activities = triggerArmaments(fighter);
  const added = (item: string): number => triggerMeans(fighter, item, D100_NOTATION).strength;
  for (const { id, effect, digits, bonus, area, elements } of statBlock.spells) {
    const strength = digits * MEAN_DIGIT + bonus + added(id);
    if (effect === "damage")
      activities.push({ activity: "spell", item: id, area, strength, elements: elementsIn(elements) });
  }
  const isSkilled = combatLevel(statBlock) > 0 || statBlock.fixed.hit !== null;
  for (const weapon of weaponsOf(fighter)) {
    const strength = (MEAN_DIGIT + sum(powerParts(fighter, weapon)) + added(weapon.id)) * (isSkilled ? 1 : 0.1);
    const means = { item: weapon.id, area: false, strength, elements: elementsIn(weapon.elements), isWielded: true };
    activities.push({ activity: "attack", ...means });
    if (weapon.kind === "throwable") activities.push({ activity: "throw", ...means });
  }
  return activities;
}

/** `base` with the first of the activities, and then the first of the targets, that the rules allow. */
function firstAllowed(
  fight: D100Fight,
  fighter: D100Fighter,
  base: Plan,
  activities: readonly Aimed<Pick<Plan, "activity" | "item">, D100Fighter>[],
  targets: readonly D100Fighter[],
): Plan | undefined {
  for (const { activity, item, only = targets } of activities) {
    if (!isWillingTo(fighter, { activity, item })) continue;
    for (const { id } of only) {
      const plan = closingIn(fight, fighter, planOf({ ...base, activity, item, targets: [id] }, false), shortOfRange);
      if (isLegal(fight, fighter, plan)) return plan;
    }
  }
  return undefined;
}

const needsCare = ({ pools, statBlock, statuses }: D100Fighter): boolean =>
  !statuses.dead && pools.hp * 2 <= statBlock.maxHp;

const isDown = (fighter: D100Fighter): boolean => !isConscious(fighter);

function healing(fight: D100Fight, healer: D100Fighter, base: Plan): Plan | undefined {
  const patients = healer.statBlock.spells.length > 0 ? patientsOf(fight, healer, needsCare) : [];
  if (patients.length === 0) return undefined;
  const spells = healer.statBlock.spells.filter(({ effect }) => effect === "healing");
  const activities = spells.map(({ id }) => ({ activity: "spell" as const, item: id }));
  return firstAllowed(fight, healer, base, activities, patients);
}

function enemiesOf(fight: D100Fight, fighter: D100Fighter, random: Random): D100Fighter[] {
  const { side } = fighter.combatant;
  const enemies = standingAgainst(fight, fighter, isDown);
  if (fight.encounter.phase !== "declare") return byPreference(fighter, enemies, random);
  // A declared blow is lost if its target has fallen, so allies do not all name the same one.
  const claims = new Map<string | undefined, number>();
  for (const ally of fight.fighters) {
    if (ally.combatant.side !== side) continue;
    for (const { targets } of plansOf(ally)) claims.set(targets[0], (claims.get(targets[0]) ?? 0) + 1);
  }
  return byPreference(fighter, enemies, random, (enemy) => hpOf(enemy) * (1 + (claims.get(enemy.id) ?? 0)));
}

/** Where one with nobody in reach goes: forward, except that one who can only shoot keeps out of the front. */
function betterRank(fighter: D100Fighter): Rank | undefined {
  const { combatant } = fighter;
  const fightsClose = weaponsOf(fighter).some((weapon) => isMelee(weapon, "attack"));
  if (fightsClose) return RANKS[RANKS.indexOf(combatant.rank) - 1];
  return combatant.rank === "middle" ? undefined : "middle";
}

/** Written out, as `planOf` is. */
function actOf({ id: fighter }: D100Fighter, plan: Plan): Act {
  const { activity, item, targets, spared, willing, text, move, to, advance, delay, modifiers } = plan;
  return {
    type: "act",
    force: false,
    fighter,
    ruled: null,
    activity,
    item,
    targets,
    spared,
    willing,
    text,
    move,
    to,
    advance,
    delay,
    modifiers,
  };
}

function declarationOf(fighter: D100Fighter, plan: Plan): D100Action {
  const { activity, item, targets, spared, willing, text, move, to, advance, delay, modifiers } = plan;
  const declared = {
    fighter: fighter.id,
    slot: planCount(fighter),
    activity,
    item,
    targets,
    spared,
    willing,
    text,
    move,
    to,
    advance,
    delay,
    modifiers,
  };
  return { type: "declare", force: false, plans: [declared] };
}

/** What is left of a declared plan by the fighter's turn. Nobody strikes the fallen, and no GM allows a new target. */
function followThrough(fight: D100Fight, fighter: D100Fighter, plan: Plan, random: Random): Act | undefined {
  const declared = actOf(fighter, plan);
  const target = findFighter(fight, plan.targets[0]);
  const isEnemy = target !== undefined && target.combatant.side !== fighter.combatant.side;
  const isFallenEnemy = isEnemy && !isConscious(asItStood(fight, target));
  if ((!isFallenEnemy || isWide(fighter, plan)) && !refusal(d100, fight, declared)) return declared;
  const strikes = usesWeapon(plan) || (isEnemy && (plan.activity === "spell" || plan.activity === "talent"));
  for (const { id } of strikes ? enemiesOf(fight, fighter, random) : []) {
    const redirected = actOf(fighter, { ...plan, targets: [id] });
    if (!refusal(d100, fight, redirected)) return redirected;
  }
  if (!goesAnywhere(plan)) return undefined;
  const moveAlone = actOf(fighter, { ...plan, activity: "move", item: null, targets: [] });
  return refusal(d100, fight, moveAlone) ? undefined : moveAlone;
}

export function d100Tactic(opening: D100Fight): Tactic<D100Fight, D100Action> {
  const activitiesAgainst = arsenal(opening.fighters, activitiesOf);
  const choosePloy = ployChooser(opening.fighters, { ploysOf: d100Ploys, isDown, needsCare });
  let checked: Act | undefined;

  function planFor(fight: D100Fight, fighter: D100Fighter, random: Random): Plan | undefined {
    // C8: it moves or stands up only with its first action.
    const first = fighter.combatant.plan;
    const base = first ? inPlace(first, IDLE_PLAN) : IDLE_PLAN;
    const standing: Plan | null = fighter.statuses.prone && !first ? { ...IDLE_PLAN, activity: "stand" } : null;
    if (standing && isLegal(fight, fighter, standing)) return standing;
    const care = healing(fight, fighter, base);
    if (care) return care;
    const enemies = enemiesOf(fight, fighter, random);
    const activities = activitiesAgainst(fighter, enemies);
    const ploy = choosePloy(fight, fighter, { enemies, canAttack: activities.length > 0 }, (use, targets) =>
      firstAllowed(fight, fighter, base, [use], targets),
    );
    if (ploy) return ploy;
    const fromHere = firstAllowed(fight, fighter, base, activities, enemies);
    const nearer =
      !first && areApart(fight) && approach(fight, fighter, worthWalkingFor(activities, fromHere), enemies);
    if (nearer) return nearer;
    const to = first || fromHere || activities.length === 0 ? undefined : betterRank(fighter);
    if (!to) return fromHere;
    const moving: Plan = { ...IDLE_PLAN, to, move: moveNeeded(fight, fighter, { to }) };
    return (
      firstAllowed(fight, fighter, moving, activities, enemies) ??
      (isLegal(fight, fighter, moving) ? moving : undefined)
    );
  }

  function declaration(fight: D100Fight, random: Random): D100Action {
    const fighter = firstUndeclared(fight);
    if (!fighter) return { type: "commit", force: false };
    return declarationOf(fighter, planFor(fight, fighter, random) ?? IDLE_PLAN);
  }

  function turn(fight: D100Fight, fighter: D100Fighter, random: Random): D100Action | undefined {
    const [declared, later] = plansLeft(fighter);
    const cancel = later && ({ type: "cancel", force: false, fighter: fighter.id } as const);
    checked = declared && followThrough(fight, fighter, declared, random);
    if (declared) return checked ?? cancel;
    const plan = planFor(fight, fighter, random);
    return plan && actOf(fighter, plan);
  }

  return {
    next(fight, random) {
      if (fight.encounter.phase === "declare") return declaration(fight, random);
      const [fighter] = upNow(fight);
      if (!fighter) return END_ROUND;
      return turn(fight, fighter, random) ?? { type: "pass", force: false, fighter: fighter.id };
    },
    hasChecked: (action) => action === checked,
    isTurn: ({ type }) => type !== "declare" && type !== "commit",
    // The first option is always to roll.
    answer: () => 0,
    isMidBlow: ({ encounter }) => encounter.group.length > 0,
    isDown,
    isDead,
  };
}
