// How d6 fighters behave in a rehearsal.
import { getFighter } from "../common/fight";
import { meanOf } from "../common/odds";
import { sum } from "../common/parts";
import type { Prompt } from "../common/questions";
import { refusal } from "../common/rule-set";
import { arsenal, byPreference, END_ROUND, hpOf, type Means, type Tactic } from "../common/tactic";
import type { D6Action } from "./actions";
import { damageRollOf, damageSpread } from "./damage";
import { successChance } from "./dice";
import { d6 } from "./index";
import type { Attack } from "./items";
import { upNow } from "./order";
import { PURPOSE_SKILLS } from "./other-actions";
import { profileOf } from "./profile";
import { isSingle, whyGone, whyNotFound, whyOutOfReach } from "./reach";
import { sidesOfDie } from "./skills";
import { type D6Fight, type D6Fighter, isDead, whyUnable } from "./state";

type Rated = Means & { attack: Attack };

function attacksOf({ settings }: D6Fight, fighter: D6Fighter): Rated[] {
  return fighter.statBlock.attacks.map((attack) => {
    const profile = profileOf(fighter, { item: attack.id, combine: null, levels: null, modifiers: [] });
    const damage = meanOf(damageSpread(damageRollOf(profile, false, [])));
    const expected = damage * successChance(sidesOfDie(settings.skillDie), sum(profile.target));
    // Of two that are as strong the first is used, which an error in the last decimal must not change.
    const strength = Number(expected.toFixed(9));
    return { attack, strength, area: !isSingle(attack) };
  });
}

const needsCare = (fighter: D6Fighter): boolean =>
  !whyGone(fighter) &&
  hpOf(fighter) <= Math.max(1, fighter.statBlock.maxHp / 3) &&
  hpOf(fighter) < fighter.statBlock.maxHp;

function healing(fight: D6Fight, { id, statBlock, stock, combatant }: D6Fighter): D6Action | undefined {
  const remedy = statBlock.remedies.find((each) => stock[each.id]);
  if (!remedy) return undefined;
  const [patient] = fight.fighters
    .filter((each) => each.combatant.side === combatant.side && needsCare(each))
    .sort((a, b) => hpOf(a) - hpOf(b));
  if (!patient) return undefined;
  const targets = [patient.id];
  const use: D6Action = {
    type: "use",
    force: false,
    fighter: id,
    item: remedy.id,
    targets,
    modifiers: [],
    ruled: null,
  };
  return refusal(d6, fight, use) ? undefined : use;
}

function firstInReach(
  fight: D6Fight,
  fighter: D6Fighter,
  attacks: readonly Rated[],
  enemies: readonly D6Fighter[],
): D6Action | undefined {
  for (const { attack } of attacks) {
    const target = enemies.find(({ id }) => !whyOutOfReach(fight, fighter, attack, id));
    if (!target) continue;
    return {
      type: "attack",
      force: false,
      fighter: fighter.id,
      item: attack.id,
      targets: [target.id],
      combine: null,
      levels: null,
      modifiers: [],
      ruled: null,
    };
  }
  return undefined;
}

/** C10: one who has nobody to strike looks for an enemy who is hiding. */
function search(fight: D6Fight, fighter: D6Fighter, enemies: readonly D6Fighter[]): D6Action | undefined {
  const hider = enemies.find((each) => whyNotFound(fight, fighter, each));
  if (!hider) return undefined;
  return {
    type: "skill",
    force: false,
    fighter: fighter.id,
    purpose: "observe",
    skill: PURPOSE_SKILLS.observe,
    targets: [hider.id],
    text: "",
    modifiers: [],
  };
}

/** With no AP an ability costs 精神, which is spent only by one who has no other attack. */
function affordable({ pools }: D6Fighter, attacks: readonly Rated[]): readonly Rated[] {
  const free = pools.ap > 0 ? attacks : attacks.filter(({ attack }) => attack.skill !== "ability");
  return free.length > 0 ? free : attacks;
}

/** A reaction costs the turn's action, so it is kept for a blow that would fell. */
function reaction(fight: D6Fight, { who, options }: Prompt): number {
  const hp = hpOf(getFighter(fight, who));
  const leavesStanding = options.findIndex(({ damage }) => damage !== undefined && (damage === 0 || hp - damage > 1));
  if (leavesStanding >= 0) return leavesStanding;
  // What is no attack cannot be dodged, and is let pass.
  const dodge = options.findIndex(({ id }) => id === "dodge");
  return Math.max(0, dodge);
}

export function d6Tactic(opening: D6Fight): Tactic<D6Fight, D6Action> {
  const attacksAgainst = arsenal(opening.fighters, (fighter) => attacksOf(opening, fighter));
  return {
    next(fight, random) {
      const fighter = upNow(fight);
      if (!fighter) return END_ROUND;
      const care = healing(fight, fighter);
      if (care) return care;
      const { id, combatant } = fighter;
      const enemies = fight.fighters.filter((each) => each.combatant.side !== combatant.side && !whyUnable(each));
      const attacks = affordable(fighter, attacksAgainst(fighter, enemies.length));
      const attack = firstInReach(fight, fighter, attacks, byPreference(fighter, enemies, random));
      const move = attack ?? search(fight, fighter, enemies);
      if (move) return move;
      const advances = combatant.rank === "back" && attacks.length > 0;
      return advances
        ? { type: "move", force: false, fighter: id, to: "front" }
        : { type: "pass", force: false, fighter: id };
    },
    isTurn: () => true,
    answer: reaction,
    isMidBlow: () => false,
    isDown: (fighter) => isDead(fighter) || (!fighter.combatant.fled && whyUnable(fighter) !== null),
    isDead,
  };
}
