// A8–A10: who declares first, and who acts when.
import { isSurprised, isYetToJoin, otherSide, present, type Side } from "../common/fight";
import { asItStood, isInGroup } from "./group";
import { isMidTurn, unplanned } from "./several-actions";
import { whyUnable } from "./situation";
import { agilityOf, type D100Fight, type D100Fighter, isConscious } from "./state";

export const canAct = (fight: D100Fight, fighter: D100Fighter): boolean =>
  whyUnable(fight, asItStood(fight, fighter)) === null;

export const paceOf = (fighter: D100Fighter): number => fighter.combatant.pace ?? agilityOf(fighter);

/** A9: delayers follow the rest, and engaged retreaters follow them. Uncommitted plans are still secret. */
export function lateness({ encounter }: D100Fight, { combatant }: D100Fighter): number {
  const late = combatant.retreat === "engaged" ? 2 : Number(combatant.delayed);
  return late > 0 && encounter.declaring.includes(combatant.side) ? 0 : late;
}

function compare(fight: D100Fight, a: D100Fighter, b: D100Fighter): number {
  return lateness(fight, a) - lateness(fight, b) || paceOf(b) - paceOf(a);
}

/** A8: those who can act, in simultaneous groups. */
export function actingOrder(fight: D100Fight): string[][] {
  const sorted = fight.fighters.filter((each) => canAct(fight, each)).sort((a, b) => compare(fight, a, b));
  const groups: string[][] = [];
  sorted.forEach((fighter, i) => {
    const before = sorted[i - 1];
    if (before && compare(fight, before, fighter) === 0) groups.at(-1)?.push(fighter.id);
    else groups.push([fighter.id]);
  });
  return groups;
}

/** A group or a turn (C8) that has begun plays to its end, whatever happens to the order meanwhile. */
export function upNow(fight: D100Fight): D100Fighter[] {
  const { phase, group } = fight.encounter;
  if (phase !== "act") return [];
  let up: D100Fighter[] = [];
  for (const fighter of fight.fighters) {
    if (fighter.combatant.done) continue;
    if (group.length > 0) {
      if (isInGroup(fight, fighter)) up.push(fighter);
      continue;
    }
    if (isMidTurn(fighter) && canAct(fight, fighter)) return [fighter];
    const order = up.length > 0 ? compare(fight, fighter, present(up[0])) : -1;
    if (order > 0 || !canAct(fight, fighter)) continue;
    if (order < 0) up = [fighter];
    else up.push(fighter);
  }
  return up;
}

const knowledgeOf = (fighter: D100Fighter | undefined): number => fighter?.statBlock.stats.knowledge ?? -Infinity;

/** A10: of those who are conscious, the one with the best 知識. */
export function wisestOf(fight: D100Fight, side: Side): D100Fighter | undefined {
  let wisest: D100Fighter | undefined;
  for (const fighter of fight.fighters) {
    const counts = fighter.combatant.side === side && isConscious(fighter);
    if (counts && knowledgeOf(fighter) > knowledgeOf(wisest)) wisest = fighter;
  }
  return wisest;
}

/** A10: the side whose best 知識 is lower declares first, and the foes do on a tie. */
export function declaringOrder(fight: D100Fight): [Side, Side] {
  const first = knowledgeOf(wisestOf(fight, "party")) < knowledgeOf(wisestOf(fight, "foes")) ? "party" : "foes";
  return [first, otherSide(first)];
}

/** Whether it is of the declaring side and has yet to declare, for any of its actions. */
const isUndeclared = (fight: D100Fight, fighter: D100Fighter): boolean =>
  fighter.combatant.side === fight.encounter.declaring[0] &&
  unplanned(fighter) > 0 &&
  canAct(fight, fighter) &&
  !isSurprised(fight, fighter) &&
  !isYetToJoin(fight, fighter);

export const undeclared = (fight: D100Fight): D100Fighter[] =>
  fight.fighters.filter((each) => isUndeclared(fight, each));

export function firstUndeclared(fight: D100Fight): D100Fighter | undefined {
  for (const fighter of fight.fighters) if (isUndeclared(fight, fighter)) return fighter;
  return undefined;
}
