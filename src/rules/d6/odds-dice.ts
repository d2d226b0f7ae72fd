// The exact chances of a damage roll.
import { addSpread, dieSpread, joined, type Spread } from "../common/odds";
import { sum } from "../common/parts";
import { sidesOf } from "../common/questions";
import type { DamageRoll } from "./damage";
import { baseDamage, bonusOf, damageDice, rolledDamage } from "./dice";

/** The chance of each total that `rollDamage` can give. */
export function damageSpread({ level, bonusDice, critical, parts }: DamageRoll): Spread {
  const [count] = baseDamage(level);
  const pips = sidesOf(damageDice(level, bonusDice))
    .map((sides, i) => dieSpread(sides, (face) => (i < count ? face : bonusOf(face, sum(critical)))))
    .reduce((all, die) => joined(all, die, (a, b) => a + b));
  return addSpread(new Map(), pips, 1, (total) => rolledDamage(total + sum(parts)));
}
