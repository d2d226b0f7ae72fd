// The odds of an attack, found by playing the real rule once for each face.
import { netDamage } from "../common/effects";
import { attackElements } from "../common/elements";
import { draftOf, getFighter } from "../common/fight";
import * as chance from "../common/odds";
import type { Memo, Odds, OwnOdds, Spread } from "../common/odds";
import { addModifiers, sum } from "../common/parts";
import { play, type Prompt, type Rule } from "../common/questions";
import type { ActionOf } from "./actions";
import { damageRollOf } from "./damage";
import { successChance } from "./dice";
import { damageSpread } from "./odds-dice";
import { damageParts, profileOf } from "./profile";
import { askReactions, react } from "./reactions";
import { rollUnder, sidesOfDie, skillParts } from "./skills";
import { type D6Fight, type D6Fighter, talentOf } from "./state";
import { fells } from "./wounds";

type Attack = ActionOf<"attack">;

/** Plays a step of one skill die once for each face. */
const eachFace = <T>(fight: D6Fight, step: () => Rule<T>): T[] =>
  chance.facesOf(sidesOfDie(fight.settings.skillDie)).map((face) =>
    play(
      step(),
      () => face,
      () => 0,
    ),
  );

/** One face of the hit roll that hits. */
interface Hit {
  chance: number;
  margin: number;
  damage: Spread;
}

function hitsOf(fight: D6Fight, action: Attack, memo: Memo): Hit[] {
  const attacker = getFighter(fight, action.fighter);
  const profile = profileOf(attacker, action);
  const modifiers = addModifiers([], attacker, "damage", action.modifiers);
  const [usual, critical] = [damageRollOf(profile, false, modifiers), damageRollOf(profile, true, modifiers)];
  const sides = sidesOfDie(fight.settings.skillDie);
  return memo(JSON.stringify([sides, sum(profile.target), usual, critical]), () =>
    eachFace(fight, () => rollUnder("hit", attacker, sides, profile.target))
      .filter(({ success }) => success)
      .map(({ roll, margin }) => ({
        chance: 1 / sides,
        margin,
        damage: damageSpread(roll.mark === "critical" ? critical : usual),
      })),
  );
}

/** B7: what the target does: nothing if it cannot react, else its standing answer, else `choice`. */
export function answerOf(fight: D6Fight, target: D6Fighter, choice = "take"): string | undefined {
  const pick = ({ options }: Prompt): number => Math.max(0, options.map(({ id }) => id).indexOf(choice));
  const asking = askReactions({ ...fight, log: [] }, [target], () => 0, []);
  return play(asking, () => 1, pick).get(target.id);
}

/** The odds of an attack against its first target. `choice` is the reaction, if one is asked. It changes nothing. */
export function d6Odds(fight: D6Fight, action: Attack, memo = chance.newMemo(), choice = "take"): Odds {
  const { modifiers, ruled } = action;
  const target = getFighter(fight, action.targets[0]);
  const attacker = getFighter(fight, action.fighter);
  const elements = attackElements(attacker, profileOf(attacker, action).lead.elements);
  const answer = answerOf(fight, target, choice);
  // A reaction spends an action and carried modifiers, and writes to the log, so each is played on a fresh copy.
  function reaction(margin: number): Rule<boolean> {
    const scratch = draftOf({ ...fight, fighters: [target] });
    return react(scratch, getFighter(scratch, target.id), answer, margin, modifiers);
  }
  const raws: Spread = new Map();
  let hit = 0;
  for (const each of hitsOf(fight, action, memo)) {
    const cancelled = eachFace(fight, () => reaction(each.margin));
    const lands = (each.chance * cancelled.filter((is) => !is).length) / cancelled.length;
    chance.addSpread(raws, each.damage, lands);
    hit += lands;
  }
  const damage = chance.addSpread(new Map(), raws, 1, (raw) =>
    netDamage(sum(damageParts(fight, target, { raw, elements, defending: answer === "defend" }, modifiers)), ruled),
  );
  chance.addChance(damage, 0, 1 - hit);
  return chance.oddsFrom(hit, damage, (dealt) => fells(target, dealt));
}

export function d6OwnOdds(fight: D6Fight, action: Attack, memo = chance.newMemo()): OwnOdds {
  const hits = hitsOf(fight, action, memo);
  const damage: Spread = new Map();
  for (const each of hits) chance.addSpread(damage, each.damage, 1 / hits.length);
  return { hit: hits.reduce((all, each) => all + each.chance, 0), damage };
}

/** C2: the chance of a talent's roll if nobody opposes it, or null if it rolls nothing. */
export function d6TalentChance(fight: D6Fight, { fighter, item, modifiers }: ActionOf<"talent">): number | null {
  const user = getFighter(fight, fighter);
  const skill = talentOf(user, item)?.skill;
  if (!skill) return null;
  return successChance(sidesOfDie(fight.settings.skillDie), sum(skillParts(user, skill, "check", modifiers)));
}
