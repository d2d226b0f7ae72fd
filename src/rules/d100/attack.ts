import { spendCarried } from "../common/carried";
import { title } from "../common/effects";
import { getFighter, isRunning, present } from "../common/fight";
import type { Throw } from "../common/lines";
import type { Rule } from "../common/questions";
import { stillAlive } from "../common/struck";
import type { Act } from "./actions";
import { askDefenders, contest, earnSp, opposedThrow } from "./checks";
import { type Chain, damageTaken, rollChain } from "./damage";
import { afflict, checkSurvival, wound } from "./falling";
import { asItStood, wasDead } from "./group";
import { isMelee } from "./plan-checks";
import { isBehind } from "./ranks";
import { type D100Fight, type D100Fighter, isConscious, type Weapon, weaponOf } from "./state";
import { evasionParts, hitParts, powerParts, weaponCap } from "./totals";

/** A15 */
function engage(one: D100Fighter, other: D100Fighter): void {
  if (!one.post.engaged.includes(other.id)) one.post.engaged = [...one.post.engaged, other.id];
}

export const weaponChain = (weapon: Weapon): Chain => ({
  digits: 1,
  critical: weapon.critical,
  cap: weaponCap(weapon),
});

export function* attack(fight: D100Fight, attacker: D100Fighter, act: Act): Rule {
  const { modifiers, move, ruled } = act;
  const weapon = present(weaponOf(attacker, act.item));
  const target = getFighter(fight, act.targets[0]);
  const [striker, defender] = [asItStood(fight, attacker), asItStood(fight, target)];
  title(fight, "attack", { who: attacker.id, whom: [target.id], name: weapon.name, img: weapon.img });

  const aim = hitParts(fight, striker, { weapon, move, target: defender }, modifiers);
  spendCarried(attacker, "hit");
  const strike = yield* opposedThrow("hit", attacker, aim);
  let evasion: Throw | undefined;
  if (isConscious(defender)) {
    yield* askDefenders(fight, "evasion", [target], [{ id: "roll", label: "evasion" }]);
    const parts = evasionParts(fight, defender, striker, modifiers);
    spendCarried(target, "evasion");
    evasion = yield* opposedThrow("evasion", target, parts, strike);
  }
  const hit = contest(fight, strike, target, evasion, ["hit", "miss"]);
  earnSp(fight, attacker, strike);
  // A8: one who fell back in the same instant takes the blow, but has left.
  const hasLeft = isBehind(target.post.rank, defender.post.rank);
  if (isMelee(weapon, act.deed) && isRunning(fight) && !hasLeft) {
    engage(attacker, target);
    engage(target, attacker);
  }
  if (!hit || stillAlive(fight, [target], (each) => wasDead(fight, each)).length === 0) return;

  const chain = weaponChain(weapon);
  const { total } = yield* rollChain(fight, attacker, "damage", chain, powerParts(attacker, weapon, modifiers));
  const damage = yield* damageTaken(fight, target, [{ label: "raw", value: total }], {
    armour: true,
    modifiers,
    ruled,
  });
  if (wound(fight, target, damage)) yield* checkSurvival(fight, [target], modifiers);
  afflict(fight, target, weapon);
}
