import { expect, type Table } from "../table";
import { seatsAgree } from "./agreement";
import { CARD_MOVES } from "./card-moves";
import { nothingJams } from "./jams";
import { plantSecrets } from "./secrets";
import { type Check, type Move, Session } from "./session";
import { TRACKER_MOVES } from "./tracker-moves";
import { WINDOW_MOVES } from "./window-moves";

declare const game: any;

/** A new screen joins by adding its moves here. */
const MOVES: Move[] = [...TRACKER_MOVES, ...CARD_MOVES, ...WINDOW_MOVES];

/** Plays moves at random, and runs every check after each. */
export class RandomPlayer {
  private constructor(
    readonly session: Session,
    private readonly checks: Check[],
  ) {}

  static async seated(table: Table, rules: "d100" | "d6", seed: number): Promise<RandomPlayer> {
    const session = await Session.open(table, rules, seed);
    const { page } = session.gm;
    // The sample fight has started with dice that no seed decided.
    await page.evaluate(async () => void (await game.combat.previousTurn()));
    await expect(page.locator("#combat [data-action=startCombat]")).toBeVisible();
    const player = new RandomPlayer(session, [seatsAgree, nothingJams, await plantSecrets(session)]);
    await player.move("what moves the fight on");
    return player;
  }

  async problems(): Promise<string[]> {
    return (await Promise.all(this.checks.map((check) => check(this.session)))).flat();
  }

  /** The first of the moves that is possible, in an order drawn by weight. `name` puts that move first. */
  async move(name?: string): Promise<void> {
    const { session } = this;
    if (name && !MOVES.some((move) => move.name === name)) throw new Error(`No move is called "${name}"`);
    const drawn = MOVES.map((move) => ({ move, rank: move.name === name ? 1 : session.random() ** (1 / move.weight) }));
    await session.seedDice();
    for (const { move } of drawn.sort((one, other) => other.rank - one.rank)) {
      const heading = session.story.push(move.name) - 1;
      if (await move.make(session)) break;
      if (session.story.length === heading + 1) session.story.pop();
    }
    expect(await this.problems()).toEqual([]);
  }
}
