// What attacks, spells and items do to statuses, and what the GM's own conditions do each round.
import { type Amount, type Notation, parseAmount, rollWritten } from "./amounts";
import { deal, giveStatus, setStatus } from "./effects";
import { type Condition, type Fight, type Fighter, present } from "./fight";
import type { Rule } from "./questions";
import { isOwnStatus, type StatusId } from "./statuses";

/** What an attack, spell or item does to a target's conditions. An empty `status` does nothing. */
export interface ConditionEffect {
  status: StatusId | "";
  removes: boolean;
  rounds: number;
}

/** The game's own statuses, then those that the GM has made. */
export const statusIds = (builtIn: readonly StatusId[], { conditions = [] }: Fighter): StatusId[] => [
  ...builtIn,
  ...conditions.map(({ id }) => id),
];

export const isKnownStatus = ({ conditions = [] }: Fighter, status: StatusId): boolean =>
  !isOwnStatus(status) || conditions.some(({ id }) => id === status);

/** An item can still name a condition that the GM has deleted, and then does nothing. */
export function applyCondition(fight: Fight, target: Fighter, { status, removes, rounds }: ConditionEffect): void {
  if (!status || !isKnownStatus(target, status)) return;
  if (removes) setStatus(fight, target, status, false);
  else giveStatus(fight, target, status, rounds);
}

/** C1: what the condition deals each round, or null. */
export function roundDamageOf({ amount, dice, sides, damage }: Condition, notation: Notation): Amount | null {
  if (amount) return parseAmount(amount, notation, "damage");
  return dice + damage > 0 ? { sign: 1, diceGroups: dice > 0 ? [[dice, sides]] : [], flat: damage } : null;
}

export const harmfulConditions = ({ conditions = [], statuses }: Fighter, notation: Notation): Condition[] =>
  conditions.filter((each) => statuses[each.id] && roundDamageOf(each, notation));

/** One round's damage from a condition. Armour, elements and reactions do not count against it. */
export function* conditionDamage(
  fight: Fight,
  fighter: Fighter,
  condition: Condition,
  notation: Notation,
): Rule<number> {
  const { name } = condition;
  const amount = present(roundDamageOf(condition, notation));
  const index = fighter.conditions?.indexOf(condition);
  const value = yield* rollWritten(fight, "condition", fighter.id, amount, { name, index });
  return deal(fight, fighter, [{ label: "raw", value }], null);
}
