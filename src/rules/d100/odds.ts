// The odds of an attack or a spell, from the same totals that it would be rolled with.
import { netDamage } from "../common/effects";
import { elementsIn, scaledDamage } from "../common/elements";
import { getFighter, present } from "../common/fight";
import * as chance from "../common/odds";
import type { Memo, Odds, OwnOdds, Spread } from "../common/odds";
import { sum } from "../common/parts";
import { type Act, usesWeapon } from "./actions";
import { weaponChain, weaponElements } from "./activities/attack";
import { halved, resists, spellParts } from "./activities/spell";
import type { Chain } from "./damage";
import { armourPoints } from "./dice";
import { isFelled } from "./falling";
import { asItStood } from "./group";
import { chainSpread, contestChance } from "./odds-dice";
import { canEvade } from "./situation";
import { type D100Fight, type D100Fighter, spellOf, weaponOf } from "./state";
import { evasionParts, gearParts, hitParts, magicParts, powerParts } from "./totals";

/** The numbers that decide an attack or a spell against one target. */
interface Blow {
  base: number;
  /** Null if the target rolls nothing. */
  against: number | null;
  /** Null for a spell that only gives or removes a condition. */
  chain: Chain | null;
  bonus: number;
  /** Null if armour does not count. */
  defence: number | null;
  resisted: "negate" | "half" | "noCritical";
  elements: readonly string[];
}

function blowOf(fight: D100Fight, act: Act, target: D100Fighter): Blow | null {
  const { activity, item, move, modifiers } = act;
  const actor = getFighter(fight, act.fighter);
  const [striker, defender] = [asItStood(fight, actor), asItStood(fight, target)];
  const defence = sum(gearParts(fight, defender, "defence", modifiers));
  if (usesWeapon(act)) {
    const weapon = present(weaponOf(actor, item));
    return {
      base: sum(hitParts(fight, striker, { weapon, move, target: defender }, modifiers)),
      against: canEvade(defender) ? sum(evasionParts(fight, defender, striker, modifiers)) : null,
      chain: weaponChain(weapon),
      bonus: sum(powerParts(actor, weapon, modifiers)),
      defence,
      resisted: "negate",
      elements: weaponElements(actor, weapon),
    };
  }
  const spell = activity === "spell" ? spellOf(actor, item) : undefined;
  if (!spell || spell.effect === "healing" || (spell.area && act.spared.includes(target.id))) return null;
  const resistance = sum(gearParts(fight, defender, "resistance", modifiers));
  return {
    base: sum(magicParts(fight, striker, spell.school, modifiers)),
    against: resists(fight, actor, spell, act, target) ? resistance : null,
    chain: spell.effect === "none" ? null : { digits: spell.digits, critical: spell.critical, cap: spell.cap },
    bonus: sum(spellParts(actor, spell.bonus, "damage", modifiers)),
    defence: spell.armour ? defence : null,
    resisted: spell.resisted,
    elements: elementsIn(spell.elements),
  };
}

const rolled = (chain: Chain, bonus: number, memo: Memo): Spread =>
  memo(JSON.stringify([chain, bonus]), () => chainSpread(chain, bonus));

/** A21, A23: what is left after armour of a blow that reaches its target, in full or resisted. */
function taken(blow: Blow, inFull: boolean, memo: Memo): Spread {
  const { chain, bonus, defence, resisted } = blow;
  if (!chain) return chance.certain(0);
  return memo(JSON.stringify([chain, bonus, defence, inFull || resisted]), () => {
    const uncritical = !inFull && resisted === "noCritical";
    const raw = rolled(uncritical ? { ...chain, critical: null } : chain, bonus, memo);
    const armour = defence === null ? chance.certain(0) : chance.dieSpread(100, (face) => armourPoints(face, defence));
    const isHalved = !inFull && resisted === "half";
    return chance.joined(raw, armour, (total, points) => netDamage((isHalved ? halved(total) : total) - points, null));
  });
}

/** The odds of an action against its first target, or null if it is no attack or spell, or heals. It changes nothing. */
export function d100Odds(fight: D100Fight, act: Act, memo = chance.newMemo()): Odds | null {
  const target = getFighter(fight, act.targets[0]);
  const blow = blowOf(fight, act, target);
  if (!blow) return null;
  const wins = (against: number | null): number =>
    memo(`${blow.base}/${against}`, () => contestChance(blow.base, against));
  const hit = wins(blow.against);
  // A22: a spell that has not failed outright still reaches one who resists it.
  const reaches = blow.resisted === "negate" ? hit : wins(null);
  const scaled = (left: number): number => (blow.chain ? (act.ruled ?? scaledDamage(left, target, blow.elements)) : 0);
  const damage = chance.addSpread(new Map(), taken(blow, true, memo), hit, scaled);
  if (reaches > hit) chance.addSpread(damage, taken(blow, false, memo), reaches - hit, scaled);
  chance.addChance(damage, 0, 1 - reaches);
  return chance.oddsFrom(hit, damage, (dealt) => isFelled(target.pools.hp - dealt));
}

export function d100OwnOdds(fight: D100Fight, act: Act, memo = chance.newMemo()): OwnOdds | null {
  const blow = blowOf(fight, act, getFighter(fight, act.targets[0]));
  return blow?.chain ? { hit: null, damage: rolled(blow.chain, blow.bonus, memo) } : null;
}
