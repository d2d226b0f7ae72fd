// A fighter's ways of dealing damage in a rehearsal, and which of them suits which enemy.
import { meanAmount, type Notation, parseAmount } from "./amounts";
import { attackElements, elementsIn, multiplierOn } from "./elements";
import type { Fighter } from "./fight";
import { triggersOnUse } from "./intent";
import { sumOf } from "./parts";
import { ratedOnce } from "./tactic";
import { costPoolOf, type Talent, whyNotAffordable } from "./talents";

/** A way of doing harm, with a rough figure for how much. */
export interface Means {
  strength: number;
  area: boolean;
  elements: readonly string[];
  /** Its user's conditions and modifiers add their elements to it (C5). */
  isWielded?: boolean;
  /** It is used on oneself, and reaches the enemies from there. */
  isOnSelf?: boolean;
}

/** With `only`, it is meant for those, and not for any enemy. */
export type Aimed<M, F> = M & { only?: readonly F[] };

/** What an item's own triggers deal to the enemy when it is used. */
export function triggerMeans(user: Fighter, item: string, notation: Notation, isOnSelf = false): Means {
  const blows = triggersOnUse(user, item).filter(
    ({ does, who }) => does === "damage" && (who === "enemies" || (who === "target" && !isOnSelf)),
  );
  const amounts = blows.flatMap(({ amount }) => parseAmount(amount, notation, "damage") ?? []);
  const area = blows.some(({ who }) => who === "enemies");
  return { strength: sumOf(amounts.map(meanAmount)), area, elements: elementsIn(blows[0]?.element), isOnSelf };
}

export const isFreeTalent = ({ cost, uses }: Talent): boolean => cost === 0 && uses === null;

/** HP is paid only out of its upper half. */
export function isWillingToPay(user: Fighter, talent: Talent): boolean {
  if (whyNotAffordable(user, talent)) return false;
  return costPoolOf(user, talent) !== "hp" || (user.pools.hp - talent.cost) * 2 >= user.statBlock.maxHp;
}

const worthOf = ({ strength, area }: Means, enemies: number): number => strength * (area && enemies > 1 ? 2 : 1);

const elementsOf = (user: Fighter, { elements, isWielded }: Means): readonly string[] =>
  isWielded ? attackElements(user, elements) : elements;

function doElementsMatter(user: Fighter, all: readonly Means[], enemies: readonly Fighter[]): boolean {
  let hasAffinities = false;
  for (const { statBlock } of enemies) {
    for (const { unless } of statBlock.affinities ?? []) {
      // It shrugs off even damage with no element.
      if (unless) return true;
      hasAffinities = true;
    }
  }
  return hasAffinities && all.some((means) => elementsOf(user, means).length > 0);
}

/** B16, C7: those who resist a means are struck with it last, and those who are immune never. */
function byElements<F extends Fighter, M extends Means>(
  user: F,
  all: readonly M[],
  enemies: readonly F[],
): Aimed<M, F>[] {
  const choices: { means: M; worth: number; only: F[] }[] = [];
  for (const means of all) {
    const elements = elementsOf(user, means);
    const groups = new Map<number, F[]>();
    for (const enemy of enemies) {
      const multiplier = multiplierOn(enemy, elements);
      if (multiplier === 0) continue;
      // A weakness makes the means the better one, but draws nobody away from the enemy that it prefers.
      const share = Math.min(1, multiplier);
      const only = groups.get(share) ?? [];
      if (only.length === 0) choices.push({ means, worth: worthOf(means, enemies.length) * multiplier, only });
      groups.set(share, only);
      only.push(enemy);
    }
  }
  return choices.sort((a, b) => b.worth - a.worth).map(({ means, only }) => Object.assign({}, means, { only }));
}

/** Gives a fighter's means against these enemies, the strongest first. Their order is that in which it prefers them. */
export function arsenal<F extends Fighter, M extends Means>(
  fighters: readonly F[],
  meansOf: (fighter: F) => M[],
): (fighter: F, enemies: readonly F[]) => readonly Aimed<M, F>[] {
  const rated = ratedOnce(fighters, (fighter) => {
    const all = meansOf(fighter);
    const against = (enemies: number): M[] => [...all].sort((a, b) => worthOf(b, enemies) - worthOf(a, enemies));
    return { one: against(1), several: against(2), hasOnSelf: all.some(({ isOnSelf }) => isOnSelf) };
  });
  return (fighter, enemies) => {
    const { one, several, hasOnSelf } = rated(fighter);
    const all = enemies.length > 1 ? several : one;
    const ranked = doElementsMatter(fighter, all, enemies) ? byElements(fighter, all, enemies) : all;
    return hasOnSelf ? ranked.map((each) => (each.isOnSelf ? { ...each, only: [fighter] } : each)) : ranked;
  };
}
