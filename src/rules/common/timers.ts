import { type Fight, type Fighter, isRunning, type Timer } from "./fight";

// Rounds pass only in a fight. Until one is running, a status's count waits on the actor.

const countIn = (timers: readonly Timer[] | undefined, status: string): number =>
  timers?.find((timer) => timer.status === status)?.rounds ?? 0;

/** 0 for a status that has no end, or does not hold. */
export const roundsLeft = ({ statuses, post, carried }: Fighter, status: string): number =>
  statuses[status] ? Math.max(countIn(post.timers, status), countIn(carried?.timers, status)) : 0;

function keepTimers({ post, carried }: Fighter, keeps: (timer: Timer) => unknown): void {
  if (post.timers.length > 0) post.timers = post.timers.filter(keeps);
  if (carried?.timers.length) carried.timers = carried.timers.filter(keeps);
}

export const stopTimer = (fighter: Fighter, status: string): void =>
  keepTimers(fighter, (timer) => timer.status !== status);

/** With 0 rounds the status has no end. */
export function setTimer(fight: Fight, fighter: Fighter, status: string, rounds: number): void {
  stopTimer(fighter, status);
  const keeper = (!isRunning(fight) && fighter.carried) || fighter.post;
  if (rounds > 0) keeper.timers = [...keeper.timers, { status, rounds }];
}

/** Follows statuses that were set by hand or before the fight: a timer starts with one, and goes with it. */
export function settleTimers(fight: Fight, fighter: Fighter): void {
  const { statuses, carried, conditions = [] } = fighter;
  keepTimers(fighter, ({ status }) => statuses[status]);
  if (!isRunning(fight)) return;
  for (const { status } of carried?.timers ?? []) setTimer(fight, fighter, status, roundsLeft(fighter, status));
  for (const { id: status, rounds } of conditions) {
    if (rounds > 0 && statuses[status] && roundsLeft(fighter, status) === 0) setTimer(fight, fighter, status, rounds);
  }
}

/** The statuses that would run out in a fight. */
export function timedStatuses(fighter: Fighter): string[] {
  const { statuses, conditions = [] } = fighter;
  const usuallyEnds = (status: string): boolean => conditions.some(({ id, rounds }) => id === status && rounds > 0);
  return Object.keys(statuses).filter(
    (status) => statuses[status] && (roundsLeft(fighter, status) > 0 || usuallyEnds(status)),
  );
}
