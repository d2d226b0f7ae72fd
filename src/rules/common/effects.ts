// The small changes that rules are made of. Each also writes its line for the card.
import { verdictsOn } from "./elements";
import type { CombatantState, Condition, Fight, Fighter } from "./fight";
import type { DealtLine, NoteLine, StatusLine, TitleLine } from "./lines";
import { addPart, type Part, sum } from "./parts";
import type { PoolId } from "./pools";
import type { StatusId } from "./statuses";
import { roundsLeft, setTimer, timedStatuses } from "./timers";

export function note(fight: Fight, key: NoteLine["key"], rest: Omit<NoteLine, "type" | "key"> = {}): void {
  fight.log.push({ type: "note", key, ...rest });
}

export function title(
  fight: Fight,
  label: TitleLine["label"],
  rest: Partial<Omit<TitleLine, "type" | "label">> = {},
): void {
  fight.log.push({ type: "title", label, whom: [], ...rest });
}

export function setPool<P extends PoolId>(
  fight: Fight,
  fighter: { id: string; pools: Record<P, number> },
  pool: P,
  after: number,
): void {
  const before = fighter.pools[pool];
  if (before === after) return;
  fighter.pools[pool] = after;
  fight.log.push({ type: "pool", who: fighter.id, pool, before, after });
}

const conditionOf = ({ conditions }: Fighter, status: StatusId): Condition | undefined =>
  conditions?.find(({ id }) => id === status);

function logStatus(fight: Fight, fighter: Fighter, status: StatusId, on: boolean, rounds = 0): void {
  const name = conditionOf(fighter, status)?.name;
  const line: StatusLine = { type: "status", who: fighter.id, status, on };
  if (name) line.name = name;
  if (rounds > 0) line.rounds = rounds;
  fight.log.push(line);
}

export function setStatus(fight: Fight, fighter: Fighter, status: StatusId, on: boolean): void {
  if (Boolean(fighter.statuses[status]) === on) return;
  fighter.statuses[status] = on;
  logStatus(fight, fighter, status, on);
}

/** Gives a status for some rounds, or with 0 for as long as it usually lasts. The longer of two durations holds. */
export function giveStatus(fight: Fight, fighter: Fighter, status: StatusId, given: number): void {
  const usual = conditionOf(fighter, status)?.rounds ?? 0;
  const rounds = given || usual;
  // One that was set by hand gets its count only in a fight.
  const running = roundsLeft(fighter, status) || (fighter.statuses[status] ? usual : 0);
  const endless = rounds === 0 || status === "dead" || (fighter.statuses[status] && running === 0);
  const left = endless ? 0 : Math.max(rounds, running);
  setTimer(fight, fighter, status, left);
  fighter.statuses[status] = true;
  logStatus(fight, fighter, status, true, left);
}

export type Counted = Pick<CombatantState, "timers" | "modifiers">;

function older<T extends { rounds: number }>(list: T[], counted: T[]): T[] {
  return list.flatMap((each) => {
    if (each.rounds === 0 || !counted.includes(each)) return each;
    return each.rounds > 1 ? { ...each, rounds: each.rounds - 1 } : [];
  });
}

/** Counts down these of its timed statuses and modifiers, and ends those that run out. No time passes for the dead. */
export function passRound(fight: Fight, fighter: Fighter, { timers, modifiers }: Counted): void {
  const { combatant, statuses } = fighter;
  if (statuses.dead) return;
  for (const timer of combatant.timers) {
    if (timer.rounds <= 1 && timers.includes(timer)) setStatus(fight, fighter, timer.status, false);
  }
  combatant.timers = older(combatant.timers, timers);
  combatant.modifiers = older(combatant.modifiers, modifiers);
}

/** Ends statuses with the fight, but for those that another is counting. The dead are not said to recover. */
export function endWithFight(fight: Fight, fighter: Fighter, others: readonly StatusId[] = []): void {
  for (const status of [...fighter.combatant.timers.map((timer) => timer.status), ...others]) {
    if (!fighter.statuses[status] || fighter.countedElsewhere?.includes(status)) continue;
    if (fighter.statuses.dead) fighter.statuses[status] = false;
    else setStatus(fight, fighter, status, false);
  }
}

/** A rest outlasts any count of rounds. */
export function endTimed(fight: Fight, fighter: Fighter): void {
  for (const status of timedStatuses(fighter)) setStatus(fight, fighter, status, false);
}

/** Never under 0, unless the GM has ruled another figure. */
export const netDamage = (total: number, ruled: number | null): number => ruled ?? Math.max(0, total);

/** Records what a target takes, with the terms that bring the parts to their `netDamage`, and what its `elements` have met. */
export function deal(
  fight: Fight,
  target: Fighter,
  parts: Part[],
  ruled: number | null,
  elements?: readonly string[],
): number {
  const rolled = sum(parts);
  const [unruled, total] = [netDamage(rolled, null), netDamage(rolled, ruled)];
  addPart(parts, "floor", unruled - rolled);
  addPart(parts, "ruled", total - unruled);
  const verdicts = elements ? verdictsOn(target, elements) : [];
  const line: DealtLine = { type: "dealt", label: "damage", who: target.id, parts, total };
  if (verdicts.length > 0) line.verdicts = verdicts;
  fight.log.push(line);
  return total;
}

/** Raises HP, never above the maximum. `Infinity` is all that it lacks. */
export function restore(fight: Fight, target: Fighter, given: number): void {
  const { hp } = target.pools;
  const amount = Number.isFinite(given) ? given : Math.max(0, target.statBlock.maxHp - hp);
  fight.log.push({ type: "dealt", label: "healing", who: target.id, parts: [], total: amount });
  setPool(fight, target, "hp", Math.max(hp, Math.min(target.statBlock.maxHp, hp + amount)));
}
