// How d6 fighters behave in a rehearsal.
import { type Aimed, arsenal, type Means, triggerMeans } from "../common/arsenal";
import { getFighter } from "../common/fight";
import { meanOf } from "../common/odds";
import { sum } from "../common/parts";
import { ployChooser } from "../common/ploys";
import type { Prompt } from "../common/questions";
import { refusal } from "../common/rule-set";
import { byPreference, END_ROUND, hpOf, patientsOf, standingAgainst, type Tactic } from "../common/tactic";
import { whyForbidden } from "../common/traits";
import type { D6Action } from "./actions";
import { damageRollOf } from "./damage";
import { D6_NOTATION, successChance } from "./dice";
import { d6 } from "./index";
import { damageSpread } from "./odds-dice";
import { upNow } from "./order";
import { PURPOSE_SKILLS } from "./other-actions";
import { profileOf } from "./profile";
import { isSingle, whyGone, whyNotFound, whyOutOfReach } from "./reach";
import { sidesOfDie } from "./skills";
import { type D6Fight, type D6Fighter, isDead, whyUnable } from "./state";
import { canUse, d6Ploys, harmingTalents, type Use } from "./tactic-talents";

type Rated = Means & Use;

function attacksOf({ settings }: D6Fight, fighter: D6Fighter): Rated[] {
  return fighter.statBlock.attacks.map((attack) => {
    const profile = profileOf(fighter, { item: attack.id, combine: null, levels: null, modifiers: [] });
    const damage = meanOf(damageSpread(damageRollOf(profile, false, [])));
    const added = triggerMeans(fighter, attack.id, D6_NOTATION).strength;
    const expected = (damage + added) * successChance(sidesOfDie(settings.skillDie), sum(profile.target));
    // Of two that are as strong the first is used, which an error in the last decimal must not change.
    const strength = Number(expected.toFixed(9));
    return {
      type: "attack",
      using: attack,
      strength,
      area: !isSingle(attack),
      elements: attack.elements,
      isWielded: true,
    };
  });
}

const isUnable = (fighter: D6Fighter): boolean => whyUnable(fighter) !== null;

const needsCare = (fighter: D6Fighter): boolean =>
  !whyGone(fighter) &&
  hpOf(fighter) <= Math.max(1, fighter.statBlock.maxHp / 3) &&
  hpOf(fighter) < fighter.statBlock.maxHp;

function healing(fight: D6Fight, healer: D6Fighter): D6Action | undefined {
  const { id, statBlock, stock } = healer;
  const remedy = statBlock.remedies.find((each) => stock[each.id]);
  if (!remedy) return undefined;
  const [patient] = patientsOf(fight, healer, needsCare);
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

/** The use on the first of the candidates that it can reach. */
function aimAt(fight: D6Fight, fighter: D6Fighter, use: Use, candidates: readonly D6Fighter[]): D6Action | undefined {
  const { id } = fighter;
  const item = use.using.id;
  for (const target of candidates) {
    const targets = [target.id];
    if (use.type === "talent") {
      const talent: D6Action = { type: "talent", force: false, fighter: id, item, targets, modifiers: [] };
      if (!refusal(d6, fight, talent)) return talent;
    } else if (!whyOutOfReach(fight, fighter, use.using, target.id)) {
      return {
        type: "attack",
        force: false,
        fighter: id,
        item,
        targets,
        combine: null,
        levels: null,
        modifiers: [],
        ruled: null,
      };
    }
  }
  return undefined;
}

function firstInReach(
  fight: D6Fight,
  fighter: D6Fighter,
  attacks: readonly Aimed<Rated, D6Fighter>[],
  enemies: readonly D6Fighter[],
): D6Action | undefined {
  for (const attack of attacks) {
    const action = aimAt(fight, fighter, attack, attack.only ?? enemies);
    if (action) return action;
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

const costsMind = ({ pools }: D6Fighter, { using }: Use): boolean => pools.ap <= 0 && using.skill === "ability";

/** With no AP an ability costs 精神, which is spent only by one who has no other attack. */
function affordable<U extends Use>(fighter: D6Fighter, attacks: readonly U[]): readonly U[] {
  const [usable, free]: [U[], U[]] = [[], []];
  for (const each of attacks) {
    if (!canUse(fighter, each)) continue;
    usable.push(each);
    if (!costsMind(fighter, each)) free.push(each);
  }
  return free.length > 0 ? free : usable;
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
  const attacksAgainst = arsenal(opening.fighters, (fighter) => [
    ...attacksOf(opening, fighter),
    ...harmingTalents(opening, fighter),
  ]);
  const choosePloy = ployChooser(opening.fighters, {
    ploysOf: d6Ploys,
    isDown: isUnable,
    needsCare,
  });
  return {
    next(fight, random) {
      const fighter = upNow(fight);
      if (!fighter) return END_ROUND;
      const care = healing(fight, fighter);
      if (care) return care;
      const { id, combatant } = fighter;
      const enemies = byPreference(fighter, standingAgainst(fight, fighter, isUnable), random);
      const attacks = affordable(fighter, attacksAgainst(fighter, enemies));
      const ploy = choosePloy(fight, fighter, { enemies, canAttack: attacks.length > 0 }, (use, targets) =>
        canUse(fighter, use) && !costsMind(fighter, use) ? aimAt(fight, fighter, use, targets) : undefined,
      );
      const move = ploy ?? firstInReach(fight, fighter, attacks, enemies) ?? search(fight, fighter, enemies);
      if (move) return move;
      const advances = combatant.rank === "back" && attacks.length > 0 && !whyForbidden(fighter, "move");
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
