import type { Locator, Page } from "@playwright/test";
import { seededRandom } from "../../../src/rules/common/random";
import { LAPTOP, popOut, ready, showTab, type Table } from "../table";
import { Quiet } from "./quiet";

declare const game: any, CONFIG: any;

/** The seats differ in language and layout, so moves and checks find things by their markup, never by their words. */
const SEATING = [
  { name: "gm", lang: "en", sidebar: "both", viewport: undefined },
  { name: "p1", lang: "ja", sidebar: "both", viewport: undefined },
  { name: "p2", lang: "ja", sidebar: "combat", viewport: LAPTOP },
] as const;

export interface Seat {
  name: string;
  page: Page;
  hasChat: boolean;
}

/** Something that a person does. It gives false, having changed nothing, if the screens do not allow it now. */
export interface Move {
  name: string;
  weight: number;
  make(session: Session): Promise<boolean>;
}

/** Looks at the quiet table, and lists what is wrong. */
export type Check = (session: Session) => Promise<string[]>;

/** A GM and two players at the starter fight, with the chance that decides what they do. */
export class Session {
  /** Everything that was done, to read when a check fails. */
  readonly story: string[] = [];
  /** What the moves have asked to keep secret: cards by the seats that may not read them, and secret calls. */
  readonly privateCards = new Map<string, Seat[]>();
  readonly secretCalls = new Set<string>();
  /** Dialogs that were closed or declined, after which nothing need happen. */
  dismissals = 0;
  readonly random: () => number;
  private readonly quiet: Quiet;

  private constructor(
    readonly seats: Seat[],
    seed: number,
  ) {
    this.random = seededRandom(seed);
    this.quiet = new Quiet(seats.map(({ page }) => page));
  }

  static async open(table: Table, rules: "d100" | "d6", seed: number): Promise<Session> {
    const open = async ({ name, ...screen }: (typeof SEATING)[number]): Promise<Seat> => ({
      name,
      page: await table.open(name, { game: rules, ...screen }),
      hasChat: screen.sidebar === "both",
    });
    const [gm, ...players] = SEATING;
    const session = new Session([await open(gm), ...(await Promise.all(players.map(open)))], seed);
    for (const { page } of session.seats) await session.quiet.watch(page);
    await session.settle();
    return session;
  }

  get gm(): Seat {
    return this.seats[0];
  }

  get players(): Seat[] {
    return this.seats.slice(1);
  }

  pick<T>(list: readonly T[]): T {
    return list[Math.floor(this.random() * list.length)];
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  settle(): Promise<void> {
    return this.quiet.reached();
  }

  /** The GM's tab rolls every die. It is seeded anew for each move, since a reload forgets. */
  async seedDice(): Promise<void> {
    await this.gm.page.evaluate(
      (state) => void (CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647),
      1 + Math.floor(this.random() * 2147483646),
    );
  }

  /** One of the seats that show `selector`. Mostly a player's, since the GM can click for anyone. */
  async seatWith(selector: string): Promise<Seat | undefined> {
    const counts = await Promise.all(this.seats.map(({ page }) => page.locator(selector).count()));
    const able = this.seats.filter((_, i) => counts[i] > 0);
    const players = able.filter((seat) => seat !== this.gm);
    return this.pick(players.length > 0 && this.chance(0.85) ? players : able);
  }

  /** One of the matches, or undefined if there is none. */
  async oneOf(candidates: Locator): Promise<Locator | undefined> {
    return this.pick(await candidates.filter({ visible: true }).all());
  }

  /** Clicks one of the matches with the mouse, and waits for all that follows. False if there is none. */
  async click(seat: Seat, candidates: Locator): Promise<boolean> {
    const target = await this.oneOf(candidates);
    if (!target) return false;
    const label = await target.evaluate(
      (element) => element.ariaLabel ?? (element.closest("label") ?? element).textContent!,
    );
    this.note(seat, `clicks ${label.replace(/\s+/g, " ").trim()}`);
    await target.click();
    await this.settle();
    return true;
  }

  note(seat: Seat, text: string): void {
    this.story.push(`  ${seat.name} ${text}`);
  }

  /** Fails if `work` ends with no write, no message to the user and no dismissed dialog: a click has been lost. */
  async expectingEffect(work: () => Promise<unknown>): Promise<void> {
    const signs = () => this.quiet.effects + this.dismissals;
    const before = signs();
    await work();
    if (signs() === before) throw new Error("A click did nothing, and nobody was told why");
  }

  cardIds(): Promise<string[]> {
    return this.gm.page.evaluate(() => game.messages.map(({ id }: any) => id));
  }

  /** The id of the first card that `work` posts, if it posts any. */
  async cardPostedBy(work: () => Promise<unknown>): Promise<string | undefined> {
    const known = await this.cardIds();
    await work();
    return (await this.cardIds()).find((id) => !known.includes(id));
  }

  async reload(seat: Seat): Promise<void> {
    this.note(seat, "reloads");
    await seat.page.reload({ waitUntil: "commit" });
    await ready(seat.page);
    await this.quiet.watch(seat.page);
    if (seat.hasChat) await popOut(seat.page, "chat");
    await showTab(seat.page, "combat");
    await this.settle();
  }
}
