// How fighters choose their actions in a rehearsal, as far as both games agree.
import type { Fight, Fighter } from "./fight";
import type { Prompt } from "./questions";
import type { Action } from "./rule-set";

export type Random = () => number;

/** How a game's fighters behave in a rehearsal, as docs/rehearsal.md describes it. It chooses; the rules decide. */
export interface Tactic<T extends Fight = Fight, A extends Action = Action> {
  /** The next action of a running fight. */
  next(fight: T, random: Random): A;
  /** Whether `next` has just put this very action to `refusal`, and had it passed. */
  hasChecked?(action: A): boolean;
  /** Whether it counts as a fighter's turn in the tally. */
  isTurn(action: A): boolean;
  /** The index of the option taken. */
  answer(fight: T, prompt: Prompt): number;
  /** Whether blows of the same instant are still to land, so that it is too early to name a winner. */
  isMidBlow(fight: T): boolean;
  isDown(fighter: T["fighters"][number]): boolean;
  isDead(fighter: T["fighters"][number]): boolean;
}

export const END_ROUND = { type: "endRound", force: false } as const;

export const hpOf = ({ pools }: Fighter): number => pools.hp;

/** Those of the other side who are not down. */
export function standingAgainst<F extends Fighter>(fight: Fight<F>, actor: F, isDown: (fighter: F) => boolean): F[] {
  const enemies: F[] = [];
  for (const each of fight.fighters)
    if (each.combatant.side !== actor.combatant.side && !isDown(each)) enemies.push(each);
  return enemies;
}

/** Those of the healer's side who need care, the lowest HP first. */
export function patientsOf<F extends Fighter>(fight: Fight<F>, healer: F, needsCare: (fighter: F) => boolean): F[] {
  const patients: F[] = [];
  for (const each of fight.fighters)
    if (each.combatant.side === healer.combatant.side && needsCare(each)) patients.push(each);
  return patients.length > 1 ? patients.sort((a, b) => hpOf(a) - hpOf(b)) : patients;
}

/** The party goes for the lowest `toughness` first, and the foes pick at random. It reorders `enemies`. */
export function byPreference<F extends Fighter>(
  actor: F,
  enemies: F[],
  random: Random,
  toughness: (enemy: F) => number = hpOf,
): F[] {
  if (actor.combatant.side === "party") return enemies.sort((a, b) => toughness(a) - toughness(b));
  for (let last = enemies.length - 1; last > 0; last--) {
    const drawn = Math.floor(random() * (last + 1));
    [enemies[last], enemies[drawn]] = [enemies[drawn] as F, enemies[last] as F];
  }
  return enemies;
}

/** Rates a fighter once: as it stands when the rehearsal begins, or when it is summoned or takes a new form. */
export function ratedOnce<F extends Fighter, R>(fighters: readonly F[], rate: (fighter: F) => R): (fighter: F) => R {
  const ratings = new WeakMap(fighters.map((each) => [each.statBlock, rate(each)]));
  return (fighter) => {
    let rating = ratings.get(fighter.statBlock);
    if (rating === undefined) ratings.set(fighter.statBlock, (rating = rate(fighter)));
    return rating;
  };
}
