// Rounds pass only in a fight. Until one is running, a status's count waits on the actor.
import { type CombatantState, type Fight, type Fighter, isRunning, type Timer } from "./fight";
import { heldStatuses, type StatusId } from "./statuses";

const countIn = (timers: readonly Timer[] | undefined, status: StatusId): number =>
  timers?.find((timer) => timer.status === status)?.rounds ?? 0;

/** 0 for a status that has no end, or does not hold. */
export const roundsLeft = ({ statuses, combatant, carried }: Fighter, status: StatusId): number =>
  statuses[status] ? Math.max(countIn(combatant.timers, status), countIn(carried?.timers, status)) : 0;

function keepTimers({ combatant, carried }: Fighter, keeps: (timer: Timer) => unknown): void {
  if (combatant.timers.length > 0) combatant.timers = combatant.timers.filter(keeps);
  if (carried?.timers.length) carried.timers = carried.timers.filter(keeps);
}

export const stopTimer = (fighter: Fighter, status: StatusId): void =>
  keepTimers(fighter, (timer) => timer.status !== status);

/** With 0 rounds the status has no end. */
export function setTimer(fight: Fight, fighter: Fighter, status: StatusId, rounds: number): void {
  stopTimer(fighter, status);
  const keeper = isRunning(fight) ? fighter.combatant : (fighter.carried ?? fighter.combatant);
  if (rounds > 0) keeper.timers = [...keeper.timers, { status, rounds }];
}

/** Follows statuses that were set by hand or before the fight: a timer starts with one, and goes with it. */
export function settleTimers(fight: Fight, fighter: Fighter): void {
  const { statuses, combatant, carried, conditions = [] } = fighter;
  if (combatant.timers.length === 0 && !carried?.timers.length && conditions.length === 0) return;
  keepTimers(fighter, ({ status }) => statuses[status]);
  if (!isRunning(fight)) return;
  for (const { status } of carried?.timers ?? []) setTimer(fight, fighter, status, roundsLeft(fighter, status));
  for (const { id: status, rounds } of conditions) {
    if (rounds > 0 && statuses[status] && roundsLeft(fighter, status) === 0) setTimer(fight, fighter, status, rounds);
  }
}

/** The statuses that would run out in a fight. */
export function timedStatuses(fighter: Fighter): StatusId[] {
  const { statuses, conditions = [] } = fighter;
  const usuallyEnds = (status: StatusId): boolean => conditions.some(({ id, rounds }) => id === status && rounds > 0);
  return heldStatuses(statuses).filter((status) => roundsLeft(fighter, status) > 0 || usuallyEnds(status));
}

export const statusesWithTimers = ({ timers = [] }: Partial<CombatantState>): StatusId[] =>
  timers.map(({ status }) => status);
