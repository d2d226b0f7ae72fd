// B15, C10: whom an attack can reach, and whom a wide one catches.
import { getFighter, getFighters, isRunning } from "../common/fight";
import type { Reason } from "../common/rule-set";
import { struckIn } from "../common/struck";
import type { Attack } from "./items";
import { type D6Fight, type D6Fighter, isDead, whyUnable } from "./state";

/** Of an attack or a talent. */
type Reach = Pick<Attack, "range">;

export const isSingle = ({ range }: Reach): boolean => range === "melee" || range === "ranged";

export function whyGone(target: D6Fighter): Reason | null {
  if (isDead(target)) return { key: "targetDead", who: target.id };
  return target.combatant.fled ? { key: "targetFled", rule: "B8", who: target.id } : null;
}

/** Outside a fight there are no ranks, so a wide attack takes those who were named. */
export function attackTargets(fight: D6Fight, attack: Reach, named: readonly string[]): D6Fighter[] {
  const struck = struckIn(fight);
  if (struck) return struck;
  const fighters = getFighters(fight, named);
  const [mark] = fighters;
  if (!mark || isSingle(attack) || !isRunning(fight)) return fighters;
  const { side, rank } = mark.combatant;
  return fight.fighters.filter(
    (each) =>
      each.combatant.side === side && (attack.range === "all" || each.combatant.rank === rank) && !whyGone(each),
  );
}

/** C10: the other side cannot single out one who is hiding. Only observing can, and that is how it is found. */
export function whyNotFound(fight: D6Fight, actor: D6Fighter, target: D6Fighter): Reason | null {
  const hides = isRunning(fight) && target.statuses.hiding && target.combatant.side !== actor.combatant.side;
  return hides ? { key: "targetHiding", rule: "C10", who: target.id } : null;
}

const screens = (fighter: D6Fighter, { combatant }: D6Fighter): boolean =>
  fighter.combatant.side === combatant.side && fighter.combatant.rank === "front" && !whyUnable(fighter);

export function whyOutOfReach(
  fight: D6Fight,
  attacker: D6Fighter,
  attack: Reach,
  targetId: string | undefined,
): Reason | null {
  const target = getFighter(fight, targetId);
  const gone = whyGone(target);
  if (gone || !isRunning(fight)) return gone;
  if (target.combatant.side === attacker.combatant.side)
    return isSingle(attack) ? null : { key: "targetIsAlly", who: target.id };
  const notFound = isSingle(attack) ? whyNotFound(fight, attacker, target) : null;
  if (notFound) return notFound;
  if (attack.range !== "melee" || target.combatant.rank === "front") return null;
  if (attacker.combatant.rank === "back") return { key: "backToBack", rule: "B15" };
  const blocked = fight.settings.meleeOverFront === "blocked" && fight.fighters.some((each) => screens(each, target));
  return blocked ? { key: "frontStands", rule: "B15" } : null;
}
