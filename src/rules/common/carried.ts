// A carried modifier waits on its owner for the next roll of its scope.
import { type Fight, type Fighter, getFighter, type Modifier, type Scope } from "./fight";
import type { Handlers } from "./rule-set";
import { type CommonActionOf, MAX_MODIFIERS } from "./schemas";

export const carriedBy = ({ carried }: Fighter): readonly Modifier[] => carried?.modifiers ?? [];

/** For totals that outlast the next roll. */
export const withoutCarried = <F extends Fighter>(fighter: F): F => ({ ...fighter, carried: undefined });

function setCarried({ carried }: Fighter, modifiers: Modifier[]): void {
  if (carried) carried.modifiers = modifiers;
}

const isAlike = (one: Modifier, other: Modifier): boolean =>
  one.scope === other.scope && one.name === other.name && one.value === other.value;

/** Uses up what the fighter carries for a roll that is being made, and gives it. Work out the roll's terms first. */
export function spendCarried(fighter: Fighter, scope: Scope): Modifier[] {
  const spent: Modifier[] = [];
  const kept: Modifier[] = [];
  for (const each of carriedBy(fighter)) (each.scope === scope ? spent : kept).push(each);
  if (fighter.spent) fighter.spent[scope] ??= spent;
  if (spent.length > 0) setCarried(fighter, kept);
  return spent;
}

export const carriedHandlers: Handlers<Fight, CommonActionOf<"carry" | "drop">> = {
  carry: {
    withoutGm: "outsideEncounters",
    impossible(fight, { fighter, value }) {
      if (value === 0) return { key: "noAmount" };
      const isFull = carriedBy(getFighter(fight, fighter)).length >= MAX_MODIFIERS;
      return isFull ? { key: "tooManyModifiers", data: { max: MAX_MODIFIERS } } : null;
    },
    perform(fight, { scope, name, value, ...action }) {
      const fighter = getFighter(fight, action.fighter);
      setCarried(fighter, [...carriedBy(fighter), { scope, name, value }]);
    },
  },
  // It names the modifier and not its index, which another seat can have changed.
  drop: {
    withoutGm: "outsideEncounters",
    impossible: (fight, action) =>
      carriedBy(getFighter(fight, action.fighter)).some((each) => isAlike(each, action))
        ? null
        : { key: "modifierGone" },
    perform(fight, action) {
      const fighter = getFighter(fight, action.fighter);
      const index = carriedBy(fighter).findIndex((each) => isAlike(each, action));
      setCarried(fighter, carriedBy(fighter).toSpliced(index, 1));
    },
  },
};
