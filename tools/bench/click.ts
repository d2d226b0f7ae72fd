// What the GM's click on a target costs, with the battlefield, the chat and two sheets open.
import type { GameId } from "../../src/rules/common/games";
import { bcdiceAttacks } from "./rules";
import { type Cost, openSeat, type Seat, type Table } from "./seat";
import { median, warmMicros } from "./timing";

/** It has room for the sheets beside the party. */
const DESKTOP = { width: 1920, height: 1080 };
const FIGHTERS = 20;
const WARM_UP_ATTACKS = 3;
const ATTACKS = 7;

export interface ClickCosts {
  /** The click on the weapon, which marks the targets and works out their odds. */
  aimMs: number;
  /** The click on the target, which makes the attack. */
  clickMs: number;
  inBcdiceAttacks: number;
  /** The most of any one application in any one attack. */
  redraws: number;
}

/** With the real mouse. A click begins as its button is released, and ends when the seat has nothing left to do. */
async function costOfClick(seat: Seat, spot: string, isShown: string): Promise<Cost> {
  const { mouse } = seat.page;
  const { x, y } = await seat.run<{ x: number; y: number }>(spot);
  await mouse.move(x, y);
  await mouse.down();
  const cost = await seat.costOf(() => mouse.up());
  if (!(await seat.run<boolean>(isShown))) throw new Error(`The seat was at rest, but ${isShown} is false.`);
  return cost;
}

export async function benchClick(table: Table, game: GameId): Promise<ClickCosts> {
  const seat = await openSeat(table, game, DESKTOP);
  await seat.run(`growForClicks(${FIGHTERS})`);
  const bcdice = await bcdiceAttacks();
  const attacks: ClickCosts[] = [];
  for (let i = 0; i < WARM_UP_ATTACKS + ATTACKS; i++) {
    await seat.run("nextAttacker()");
    const aim = await costOfClick(seat, "weaponSpot()", "showsTargets()");
    const click = await costOfClick(seat, "targetSpot()", "showsResult()");
    // Just after the click, so that a slow spell of the machine hits both alike.
    const inBcdiceAttacks = (1000 * click.cpuMs) / warmMicros(bcdice);
    attacks.push({ aimMs: aim.cpuMs, clickMs: click.cpuMs, inBcdiceAttacks, redraws: await seat.run("mostRenders()") });
  }
  await seat.page.close();
  const timed = attacks.slice(WARM_UP_ATTACKS);
  return {
    aimMs: median(timed.map(({ aimMs }) => aimMs)),
    clickMs: median(timed.map(({ clickMs }) => clickMs)),
    inBcdiceAttacks: median(timed.map(({ inBcdiceAttacks }) => inBcdiceAttacks)),
    redraws: Math.max(...attacks.map(({ redraws }) => redraws)),
  };
}
