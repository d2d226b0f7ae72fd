// What the 300th attack of a fight costs in the browser, over the 10th.
import { fileURLToPath } from "node:url";
import type { GameId } from "../../src/rules/common/games";
import { type Cost, openSeat, type Seat, type Table } from "./seat";
import { medianRatio } from "./timing";

const [EARLY, LATE] = [10, 300];
const WARM_UP_ATTACKS = 2;
const ATTACKS = 7;

/** A fight in which the middle one of the attacks that count is the `nth`. Most of its history is copied, not played. */
async function openFight(table: Table, game: GameId, nth: number): Promise<Seat> {
  const seat = await openSeat(table, game);
  const { page } = seat;
  await page.addScriptTag({ path: fileURLToPath(new URL("long-fight-page.js", import.meta.url)) });
  await page.evaluate("longFight.prepare().then(longFight.attack)");
  await page.evaluate(`longFight.age(${nth - 1 - WARM_UP_ATTACKS - Math.ceil(ATTACKS / 2)})`);
  return seat;
}

const attackAt = (seat: Seat): Promise<Cost> =>
  seat.costOf(() => seat.page.evaluate("longFight.attack().then(bench.nextFrame)"));

/** Each is the 300th attack over the 10th. */
export interface LongFightCosts {
  cpuRatio: number;
  /** Once the old messages have been taken off the page, which leaves what the system itself does. */
  cpuRatioWithoutLog: number;
  bytesRatio: number;
}

async function ratiosOf(early: Seat, late: Seat): Promise<(unit: keyof Cost) => number> {
  const pairs: [Cost, Cost][] = [];
  for (let i = 0; i < WARM_UP_ATTACKS + ATTACKS; i++) pairs.push([await attackAt(early), await attackAt(late)]);
  const series = (side: 0 | 1, unit: keyof Cost): number[] =>
    pairs.slice(WARM_UP_ATTACKS).map((pair) => pair[side][unit]);
  return (unit) => medianRatio(series(1, unit), series(0, unit));
}

export async function benchLongFight(table: Table, game: GameId): Promise<LongFightCosts> {
  const [early, late] = await Promise.all([openFight(table, game, EARLY), openFight(table, game, LATE)]);
  const withLog = await ratiosOf(early, late);
  for (const { page } of [early, late])
    await page.evaluate('document.querySelectorAll("#chat .chat-message").forEach((each) => each.remove())');
  const withoutLog = await ratiosOf(early, late);
  await Promise.all([early.page.close(), late.page.close()]);
  return { cpuRatio: withLog("cpuMs"), cpuRatioWithoutLog: withoutLog("cpuMs"), bytesRatio: withLog("bytes") };
}
