// What an attack costs as the fight grows from 20 to 200 fighters.
import type { GameId } from "../../src/rules/common/games";
import { type Cost, openSeat, type Seat, type Table } from "./seat";
import { median, medianRatio } from "./timing";

const WARM_UP_ROUNDS = 1;

export interface TenfoldCosts {
  tenfold: number;
  msWith20: number;
  msWith200: number;
  writes: number;
}

/** The two seats take turns, so that a slow spell of the machine hits both alike. */
async function compare([few, many]: [Seat, Seat], grow: string, attack: string, rounds: number): Promise<TenfoldCosts> {
  await Promise.all([few.run(`${grow}(20)`), many.run(`${grow}(200)`)]);
  const attackAt = (seat: Seat): Promise<Cost> => seat.costOf(() => seat.run(attack));
  const pairs: [Cost, Cost][] = [];
  for (let i = 0; i < WARM_UP_ROUNDS + rounds; i++) pairs.push([await attackAt(few), await attackAt(many)]);
  await Promise.all([few.page.close(), many.page.close()]);
  const timed = pairs.slice(WARM_UP_ROUNDS);
  const [with20, with200] = [timed.map(([cost]) => cost.cpuMs), timed.map(([, cost]) => cost.cpuMs)];
  return {
    tenfold: medianRatio(with200, with20),
    msWith20: median(with20),
    msWith200: median(with200),
    writes: Math.max(...pairs.flat().map(({ writes }) => writes)),
  };
}

const twoSeats = (table: Table, game: GameId): Promise<[Seat, Seat]> =>
  Promise.all([openSeat(table, game), openSeat(table, game)]);

export interface AttackCosts extends TenfoldCosts {
  /** In the d6 game, when the target is asked for its reaction. */
  writesIfAsked?: number;
}

export async function benchAttack(table: Table, game: GameId): Promise<AttackCosts> {
  const seats = await twoSeats(table, game);
  // The first attack warms both seats up, and in the d6 game it is the one that asks for a reaction.
  const [first] = await Promise.all(seats.map((seat) => seat.costOf(() => seat.run(`attack(${game === "d6"})`))));
  const costs = await compare(seats, "grow", "attack()", 5);
  return { ...costs, ...(game === "d6" && { writesIfAsked: first?.writes }) };
}

export const benchArea = async (table: Table, game: GameId): Promise<TenfoldCosts> =>
  compare(await twoSeats(table, game), "growForArea", "areaAttack()", 3);
