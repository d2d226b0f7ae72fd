// What attacks, spells and items do to statuses, and what the GM's own conditions do each round.
import { deal, giveStatus, setStatus } from "./effects";
import type { Condition, Fight, Fighter } from "./fight";
import { basePip } from "./lines";
import { addPart, type Part, sum, sumOf } from "./parts";
import { dice, type Rule } from "./questions";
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

/** An item can still name a condition that the GM has deleted, and then does nothing. */
export function applyCondition(fight: Fight, target: Fighter, { status, removes, rounds }: ConditionEffect): void {
  if (!status) return;
  if (isOwnStatus(status) && !target.conditions?.some(({ id }) => id === status)) return;
  if (removes) setStatus(fight, target, status, false);
  else giveStatus(fight, target, status, rounds);
}

export const harmfulConditions = ({ conditions = [], statuses }: Fighter): Condition[] =>
  conditions.filter(({ id, dice: count, damage }) => statuses[id] && (count > 0 || damage > 0));

/** One round's damage from a condition. Armour and reactions do not count against it. */
export function* conditionDamage(fight: Fight, fighter: Fighter, condition: Condition): Rule<number> {
  const { name, dice: count, sides, damage } = condition;
  const index = fighter.conditions?.indexOf(condition);
  const faces = count > 0 ? yield dice("condition", fighter.id, [[count, sides]], { kind: "plain" }, index) : [];
  const pips = faces.map((face) => basePip(face, sides));
  const parts: Part[] = [];
  addPart(parts, "base", damage);
  const total = sumOf(faces) + sum(parts);
  fight.log.push({ type: "amount", label: "condition", name, who: fighter.id, pips, parts, total });
  return deal(fight, fighter, [{ label: "raw", value: total }], null);
}
