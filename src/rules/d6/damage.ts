// B12: the damage roll of an attack. The attack, its odds and the rehearsal all take it from here.
import { basePip, type Pip } from "../common/lines";
import { type Part, sum } from "../common/parts";
import type { Rule } from "../common/questions";
import { baseDamage, bonusPip, d6Dice, damageDice, rolledDamage } from "./dice";
import { criticalAfterRoll, type Profile } from "./profile";
import type { D6Fight, D6Fighter } from "./state";

/** All that decides the roll, so it also serves as the key under which its odds are remembered. */
export interface DamageRoll {
  level: number;
  bonusDice: number;
  /** The Cri値, at or over which a bonus die counts. */
  critical: Part[];
  /** What is added to the dice. */
  parts: Part[];
}

/** A field of an attack that changes its damage belongs here. `modifiers` are the attacker's. */
export function damageRollOf(
  { level, lead, critical }: Profile,
  isCriticalHit: boolean,
  modifiers: Part[],
): DamageRoll {
  return { level, bonusDice: lead.bonusDice, critical: criticalAfterRoll(critical, isCriticalHit), parts: modifiers };
}

export function* rollDamage(
  fight: D6Fight,
  attacker: D6Fighter,
  { level, bonusDice, critical, parts }: DamageRoll,
): Rule<number> {
  const [count, sides] = baseDamage(level);
  const value = sum(critical);
  const faces = yield d6Dice("damage", attacker.id, damageDice(level, bonusDice), { kind: "damage", critical: value });
  const pips: Pip[] = [];
  let added = sum(parts);
  for (const face of faces) {
    const pip = pips.length < count ? basePip(face, sides) : bonusPip(face, value);
    pips.push(pip);
    added += pip.adds;
  }
  const total = rolledDamage(added);
  fight.log.push({ type: "amount", label: "damage", who: attacker.id, pips, parts, total, critical, level });
  return total;
}
