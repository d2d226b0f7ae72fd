// How fighters choose their actions in a rehearsal, as far as both games agree.
import type { Fight, Fighter } from "./fight";
import type { Prompt } from "./questions";
import type { Action } from "./rule-set";

export type Random = () => number;

/** How a game's fighters behave in a rehearsal, as docs/rehearsal.md describes it. It chooses; the rules decide. */
export interface Tactic<T extends Fight = Fight, A extends Action = Action> {
  /** The next action of a running fight. */
  next(fight: T, random: Random): A;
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

/** A way of doing harm, with a rough figure for how much. */
export interface Means {
  strength: number;
  area: boolean;
}

/** Gives a fighter's means, strongest first. They are rated once, as the fighter stands when the rehearsal begins. */
export function arsenal<F extends Fighter, M extends Means>(
  fighters: readonly F[],
  meansOf: (fighter: F) => M[],
): (fighter: F, enemies: number) => readonly M[] {
  const ranked = (fighter: F, areaWorth: number): M[] => {
    const worth = ({ strength, area }: M): number => strength * (area ? areaWorth : 1);
    return meansOf(fighter).sort((a, b) => worth(b) - worth(a));
  };
  const againstOne = new Map(fighters.map((each) => [each.id, ranked(each, 1)]));
  const againstSeveral = new Map(fighters.map((each) => [each.id, ranked(each, 2)]));
  return ({ id }, enemies) => (enemies > 1 ? againstSeveral : againstOne).get(id) ?? [];
}
