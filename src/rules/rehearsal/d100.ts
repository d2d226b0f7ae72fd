import { findFighter, type Rank, RANKS } from "../common/fight";
import { sum } from "../common/parts";
import { refusal } from "../common/rule-set";
import { d100 } from "../d100";
import { type Act, type D100Action, IDLE_PLAN, type Plan } from "../d100/actions";
import { asItStood } from "../d100/group";
import { undeclared, upNow } from "../d100/order";
import { isLegal, isMelee } from "../d100/plan-checks";
import { moveNeeded } from "../d100/ranks";
import { type D100Fight, type D100Fighter, isConscious, spellOf } from "../d100/state";
import { combatLevel, powerParts } from "../d100/totals";
import { arsenal, byPreference, END_ROUND, hpOf, type Means, type Random, type Tactic } from "./tactic";

const MEAN_DIGIT = 5.5;

type Deed = Means & Pick<Plan, "deed" | "item">;

/** Spells come first, so they win a tie. One who cannot fight takes to weapons last. */
function deedsOf(fighter: D100Fighter): Deed[] {
  const { sheet } = fighter;
  const deeds: Deed[] = [];
  for (const { id, effect, digits, bonus, area } of sheet.spells) {
    if (effect === "damage") deeds.push({ deed: "spell", item: id, area, strength: digits * MEAN_DIGIT + bonus });
  }
  const isSkilled = combatLevel(sheet) > 0 || sheet.fixed.hit !== null;
  for (const weapon of sheet.weapons) {
    const strength = (MEAN_DIGIT + sum(powerParts(fighter, weapon))) * (isSkilled ? 1 : 0.1);
    deeds.push({ deed: "attack", item: weapon.id, area: false, strength });
    if (weapon.kind === "throwable") deeds.push({ deed: "throw", item: weapon.id, area: false, strength });
  }
  return deeds;
}

/** `base` with the first of the deeds, and then the first of the targets, that the rules allow. */
function firstAllowed(
  fight: D100Fight,
  fighter: D100Fighter,
  base: Plan,
  deeds: readonly Pick<Plan, "deed" | "item">[],
  targets: readonly D100Fighter[],
): Plan | undefined {
  for (const { deed, item } of deeds) {
    for (const { id } of targets) {
      const plan = { ...base, deed, item, targets: [id] };
      if (isLegal(fight, fighter, plan)) return plan;
    }
  }
  return undefined;
}

function healing(fight: D100Fight, healer: D100Fighter): Plan | undefined {
  const spells = healer.sheet.spells.filter(({ effect }) => effect === "healing");
  if (spells.length === 0) return undefined;
  const patients = fight.fighters
    .filter(({ post, pools, sheet, statuses }) => {
      return post.side === healer.post.side && !statuses.dead && pools.hp * 2 <= sheet.maxHp;
    })
    .sort((a, b) => hpOf(a) - hpOf(b));
  const deeds = spells.map(({ id }) => ({ deed: "spell" as const, item: id }));
  return firstAllowed(fight, healer, IDLE_PLAN, deeds, patients);
}

function enemiesOf(fight: D100Fight, fighter: D100Fighter, random: Random): D100Fighter[] {
  const { side } = fighter.post;
  const enemies = fight.fighters.filter((each) => each.post.side !== side && isConscious(each));
  if (fight.stage.phase !== "declare") return byPreference(fighter, enemies, random);
  // A declared blow is lost if its target has fallen, so allies do not all name the same one.
  const claims = new Map<string | undefined, number>();
  for (const { post } of fight.fighters) {
    if (post.side === side && post.plan) claims.set(post.plan.targets[0], (claims.get(post.plan.targets[0]) ?? 0) + 1);
  }
  return byPreference(fighter, enemies, random, (enemy) => hpOf(enemy) * (1 + (claims.get(enemy.id) ?? 0)));
}

/** Where one with nobody in reach goes: forward, except that one who can only shoot keeps out of the front. */
function betterRank({ post, sheet }: D100Fighter): Rank | undefined {
  const fightsClose = sheet.weapons.some((weapon) => isMelee(weapon, "attack"));
  return fightsClose ? RANKS[RANKS.indexOf(post.rank) - 1] : post.rank === "middle" ? undefined : "middle";
}

const actOf = ({ id }: D100Fighter, plan: Plan): Act => ({
  ...plan,
  type: "act",
  force: false,
  fighter: id,
  ruled: null,
});

/** What is left of a declared plan by the fighter's turn. Nobody strikes the fallen, and no GM allows a new target. */
function followThrough(fight: D100Fight, fighter: D100Fighter, plan: Plan, random: Random): Act | undefined {
  const passes = (act: Act): boolean => !refusal(d100, fight, act);
  const declared = actOf(fighter, plan);
  const target = findFighter(fight, plan.targets[0]);
  const isEnemy = target !== undefined && target.post.side !== fighter.post.side;
  const isFallenEnemy = isEnemy && !isConscious(asItStood(fight, target));
  if ((!isFallenEnemy || spellOf(fighter, plan.item)?.area) && passes(declared)) return declared;
  const strikes = plan.deed === "attack" || plan.deed === "throw" || (plan.deed === "spell" && isEnemy);
  const redirected = strikes ? enemiesOf(fight, fighter, random).map(({ id }) => ({ ...declared, targets: [id] })) : [];
  const moveAlone: Act[] = plan.to ? [{ ...declared, deed: "move", item: null, targets: [] }] : [];
  return [...redirected, ...moveAlone].find(passes);
}

export function d100Tactic(opening: D100Fight): Tactic<D100Fight, D100Action> {
  const deedsAgainst = arsenal(opening.fighters, deedsOf);

  function planFor(fight: D100Fight, fighter: D100Fighter, random: Random): Plan | undefined {
    const standing: Plan | null = fighter.statuses.prone ? { ...IDLE_PLAN, deed: "stand" } : null;
    if (standing && isLegal(fight, fighter, standing)) return standing;
    const care = healing(fight, fighter);
    if (care) return care;
    const enemies = enemiesOf(fight, fighter, random);
    const deeds = deedsAgainst(fighter, enemies.length);
    const fromHere = firstAllowed(fight, fighter, IDLE_PLAN, deeds, enemies);
    const to = fromHere || deeds.length === 0 ? undefined : betterRank(fighter);
    if (!to) return fromHere;
    const moving: Plan = { ...IDLE_PLAN, to, move: moveNeeded(fight, fighter, to) };
    return (
      firstAllowed(fight, fighter, moving, deeds, enemies) ?? (isLegal(fight, fighter, moving) ? moving : undefined)
    );
  }

  function declaration(fight: D100Fight, random: Random): D100Action {
    const [fighter] = undeclared(fight);
    if (!fighter) return { type: "commit", force: false };
    const { force, ...plan } = planFor(fight, fighter, random) ?? IDLE_PLAN;
    return { type: "declare", force, plans: [{ ...plan, fighter: fighter.id }] };
  }

  function turn(fight: D100Fight, fighter: D100Fighter, random: Random): Act | undefined {
    if (fighter.post.plan) return followThrough(fight, fighter, fighter.post.plan, random);
    const plan = planFor(fight, fighter, random);
    return plan && actOf(fighter, plan);
  }

  return {
    next(fight, random) {
      if (fight.stage.phase === "declare") return declaration(fight, random);
      const [fighter] = upNow(fight);
      if (!fighter) return END_ROUND;
      return turn(fight, fighter, random) ?? { type: "pass", force: false, fighter: fighter.id };
    },
    // The first option is always to roll.
    answer: () => 0,
    isMidBlow: ({ stage }) => stage.group.length > 0,
    isDown: (fighter) => !isConscious(fighter),
    isDead: ({ statuses }) => Boolean(statuses.dead),
  };
}
