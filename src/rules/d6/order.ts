// B5: who acts when, and how ties are broken.
import { note } from "../common/effects";
import { isRunning, present, SIDES } from "../common/fight";
import type { Rule } from "../common/questions";
import type { Reason } from "../common/rule-set";
import { whyForbidden } from "../common/traits";
import { d6Dice } from "./dice";
import { actionsLeft, type D6Fight, type D6Fighter, isDead, isDying, speedOf, whyUnable } from "./state";

export const paceOf = (fighter: D6Fighter): number => fighter.combatant.pace ?? speedOf(fighter);

const takesPart = (fighter: D6Fighter): boolean => !isDead(fighter) && !isDying(fighter) && !fighter.combatant.fled;
const tieOf = ({ combatant }: D6Fighter): number => combatant.tie ?? Number.MAX_SAFE_INTEGER;

/** B5, B6: those who wait go last, and otherwise the faster go first. */
function compare(a: D6Fighter, b: D6Fighter): number {
  return Number(a.combatant.waited) - Number(b.combatant.waited) || paceOf(b) - paceOf(a) || tieOf(a) - tieOf(b);
}

export const actingOrder = (fight: D6Fight): D6Fighter[] => fight.fighters.filter(takesPart).sort(compare);

/** C5: one whom a condition holds loses its action, but is still in the fight. */
export const whyNoAction = (fighter: D6Fighter): Reason | null => whyUnable(fighter) ?? whyForbidden(fighter, "action");

/** The first in the order who still has an action. */
export function upNow(fight: D6Fight): D6Fighter | undefined {
  if (fight.encounter.phase !== "act") return undefined;
  let up: D6Fighter | undefined;
  for (const fighter of fight.fighters) {
    if (actionsLeft(fighter) > 0 && (!up || compare(fighter, up) < 0) && !whyNoAction(fighter)) up = fighter;
  }
  return up;
}

export function whyNotUp(fight: D6Fight, fighter: D6Fighter): Reason | null {
  const unable = whyNoAction(fighter);
  if (unable || !isRunning(fight) || upNow(fight) === fighter) return unable;
  return actionsLeft(fighter) === 0 ? { key: "alreadyActed", rule: "B6" } : { key: "notYourTurn", rule: "B5" };
}

export function spendAction(fight: D6Fight, fighter: D6Fighter): void {
  if (isRunning(fight)) fighter.combatant.spent++;
}

/** Runs of fighters with an equal key, lowest key first. */
function runsBy(fighters: readonly D6Fighter[], key: (fighter: D6Fighter) => number): D6Fighter[][] {
  const runs = new Map<number, D6Fighter[]>();
  for (const fighter of fighters) {
    const run = runs.get(key(fighter));
    if (run) run.push(fighter);
    else runs.set(key(fighter), [fighter]);
  }
  return [...runs].sort(([a], [b]) => a - b).map(([, run]) => run);
}

/** B5: the lowest die goes first, and those still tied roll again. */
function* breakTie(tied: D6Fighter[], thrown: Map<D6Fighter, number[]>): Rule<D6Fighter[]> {
  if (tied.length === 1) return tied;
  for (const fighter of tied) {
    const earlier = thrown.get(fighter) ?? [];
    const faces = yield d6Dice("tie", fighter.id, [[1, 6]], { kind: "plain" }, earlier.length);
    thrown.set(fighter, [...earlier, ...faces]);
  }
  const order: D6Fighter[] = [];
  for (const run of runsBy(tied, (fighter) => present(thrown.get(fighter)?.at(-1)))) {
    order.push(...(yield* breakTie(run, thrown)));
  }
  return order;
}

/** B5: more tied monsters of one side than this act as a crowd. */
const MOST_WHO_ROLL = 10;

/** By its first member, the others of each crowd. The hidden count apart, or a crowd in sight would tell of them. */
function crowdsAmong(tied: readonly D6Fighter[]): Map<D6Fighter, D6Fighter[]> {
  const monsters = tied.filter(({ pc }) => !pc);
  const crowds = runsBy(monsters, ({ combatant, hidden }) => 2 * SIDES.indexOf(combatant.side) + Number(hidden));
  return new Map(crowds.filter(({ length }) => length > MOST_WHO_ROLL).map((all) => [present(all[0]), all.slice(1)]));
}

/** B5: anew every turn. A crowd has agreed to act as it is listed, and its first member rolls for it. */
export function* rollTies(fight: D6Fight): Rule {
  const thrown = new Map<D6Fighter, number[]>();
  let position = 0;
  for (const run of runsBy(fight.fighters.filter(takesPart), (fighter) => -paceOf(fighter))) {
    const crowds = run.length > MOST_WHO_ROLL ? crowdsAmong(run) : null;
    const followers = crowds && new Set([...crowds.values()].flat());
    const rollers = followers ? run.filter((fighter) => !followers.has(fighter)) : run;
    for (const fighter of yield* breakTie(rollers, thrown)) {
      const others = crowds?.get(fighter);
      fighter.combatant.tie = position++;
      if (others) for (const { combatant } of others) combatant.tie = position++;
      const faces = thrown.get(fighter);
      if (!faces) continue;
      // A tie with nobody in sight would give a hidden fighter away.
      const secrecy = rollers.filter(({ hidden }) => !hidden).length < 2 && { gmOnly: true };
      const data = { faces: faces.join(" › "), ...(others && { count: others.length }) };
      note(fight, others ? "crowdTie" : "tie", { who: fighter.id, data, ...secrecy });
    }
  }
}

/** B5: tied allies may agree their order. */
export function whyNoSwap(one: D6Fighter, other: D6Fighter): Reason | null {
  const tied = one !== other && one.combatant.side === other.combatant.side && paceOf(one) === paceOf(other);
  if (!tied || one.combatant.tie === other.combatant.tie) return { key: "notTied", rule: "B5" };
  const busy = [one, other].find((each) => each.combatant.spent > 0 || each.combatant.waited || whyNoAction(each));
  return busy ? { key: "tooLateToSwap", rule: "B5", who: busy.id } : null;
}
