import { randomUUID } from "node:crypto";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { Seat, World } from "../../practice/shared/protocol";
import { watchErrors } from "./seat-errors";

export { expect };
export { SEATS } from "../../practice/shared/protocol";

export interface TableOptions {
  foundry: 13 | 14;
}

/** The practice table's URL parameters. */
export interface SeatQuery {
  game?: "d100" | "d6";
  lang?: "ja" | "en";
  theme?: "light" | "dark";
  standin?: 0 | 1;
  dsn?: 0 | 1 | "slow" | "stuck";
  sample?: 0 | 1;
}

export type SidebarTab = "chat" | "combat" | "actors" | "items" | "journal" | "compendium";

/** How the user has set their window up. */
export interface Screen {
  /** `closed` is how Foundry starts. `both`, the default here, is the Combat tab with the chat popped out. */
  sidebar?: SidebarTab | "closed" | "both";
  viewport?: { width: number; height: number };
  /** `true` leaves the battlefield as a new user has it, and the sidebar alone. By default the user has turned it off. */
  battlefield?: boolean;
  /** A screen that is tapped. */
  touch?: boolean;
}

/** Core floats no message on the first, and does on the second. */
export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 844 };
export const DESKTOP = { width: 1920, height: 1080 };

export interface Table {
  foundry: 13 | 14;
  /** Opens a seat in this test's world and waits for `game.ready`. `game` and `sample` carry over to later seats. */
  open(seat: Seat, query?: SeatQuery & Screen): Promise<Page>;
  /** Lets matching errors through. The test fails if none occurs. */
  expectError(pattern: RegExp): void;
  /** How many writes the server has been sent in this world. */
  roundTrips(): Promise<number>;
  /** The size of those writes. */
  bytesSent(): Promise<number>;
  dump(): Promise<World>;
  /** Replaces the world, with no sample fight. Call it before `open`: open seats reload. */
  load(world: World): Promise<void>;
}

/** Where the practice table keeps a seat's own settings. A test can still change them, and reload. */
async function turnBattlefieldOff(page: Page, seat: string): Promise<void> {
  const keys = ["battlefield", "battlefieldOnMap"].map((key) => `${seat}/senretsu.${key}`);
  await page.addInitScript((names) => {
    if (location.protocol !== "http:") return;
    for (const name of names) localStorage.setItem(name, localStorage.getItem(name) ?? '"off"');
  }, keys);
}

export const test = base.extend<TableOptions & { table: Table }>({
  foundry: [13, { option: true }],
  table: async ({ browser, baseURL, viewport, request, foundry }, use) => {
    const world = randomUUID();
    const address = `practice/worlds/${world}`;
    const pages: Page[] = [];
    const errors: string[] = [];
    const expected: RegExp[] = [];
    const carried: SeatQuery = {};
    let isNewWorld = true;
    const stored = async () => (await request.get(address, { failOnStatusCode: true })).json();

    await use({
      foundry,
      async open(seat, { sidebar: wanted, viewport: size = viewport, battlefield, touch, ...query } = {}) {
        const sidebar = wanted ?? (battlefield ? undefined : "both");
        carried.game = query.game ?? carried.game ?? "d100";
        carried.sample = query.sample ?? carried.sample ?? 1;
        // A window for each seat: Chromium slows a tab in the background.
        const page = await (await browser.newContext({ baseURL, viewport: size, hasTouch: touch })).newPage();
        if (!battlefield) await turnBattlefieldOff(page, `${world}/${seat}`);
        pages.push(page);
        await watchErrors(page, (error) => errors.push(`${seat}: ${error}`));
        const parameters = Object.entries({ seat, world, foundry, standin: 0, ...query, ...carried }).filter(
          ([, value]) => value !== undefined,
        );
        await page.goto(`./?${new URLSearchParams(parameters.map(([key, value]) => [key, String(value)]))}`, {
          waitUntil: "commit",
        });
        await ready(page);
        // The welcome of a new world brings the chat forward, and would take the sidebar from under a test.
        // The practice table's own tests load another system, which has none.
        const isWelcomed =
          seat === "gm" &&
          !carried.sample &&
          isNewWorld &&
          (await page.evaluate('"welcome" in CONFIG.ChatMessage.dataModels'));
        if (isWelcomed) await page.locator("#chat .sr-welcome").waitFor();
        isNewWorld &&= seat !== "gm" && seat !== "gm2";
        // Loading the sample fight opens the sidebar of the GM who does it.
        if (sidebar === "closed" && carried.sample) await page.evaluate("ui.sidebar.collapse()");
        if (sidebar === "both") await popOut(page, "chat");
        if (sidebar && sidebar !== "closed") await showTab(page, sidebar === "both" ? "combat" : sidebar);
        return page;
      },
      expectError: (pattern) => void expected.push(pattern),
      roundTrips: async () => (await stored()).roundTrips,
      bytesSent: async () => (await stored()).bytesSent,
      dump: async () => (await stored()).world,
      async load(data) {
        isNewWorld = false;
        await request.put(address, { data, failOnStatusCode: true });
      },
    });

    await Promise.all(pages.map((page) => page.context().close()));
    expect(
      errors.filter((error) => !expected.some((pattern) => pattern.test(error))),
      "errors in a seat",
    ).toEqual([]);
    expect(
      expected.filter((pattern) => !errors.some((error) => pattern.test(error))),
      "expected errors that never came",
    ).toEqual([]);
  },
});

/** Waits for a seat to finish starting, as after `page.reload()`. */
export async function ready(page: Page): Promise<void> {
  await page.waitForFunction(() => (window as any).game?.ready, null, { polling: 50 });
}

const tabButton = (page: Page, tab: SidebarTab) => page.locator(`#sidebar-tabs [data-tab=${tab}]`);

export async function showTab(page: Page, tab: SidebarTab): Promise<Locator> {
  await tabButton(page, tab).click();
  return page.locator(`#${tab}`);
}

/** Pops a tab out, and moves its window to the left edge, clear of the sheets. */
export async function popOut(page: Page, tab: SidebarTab): Promise<Locator> {
  await tabButton(page, tab).click({ button: "right" });
  await page.evaluate(async (name) => {
    (await (window as any).ui[name].popout.render()).setPosition({ left: 0, top: 40 });
  }, tab);
  return page.locator(`#${tab}-popout`);
}

/** The chat's popout if there is one, and otherwise its tab. */
export const chatLog = (page: Page) => page.locator("#chat-popout, body:not(:has(#chat-popout)) #chat");

export async function say(page: Page, text: string): Promise<void> {
  await page.locator("#chat-message").fill(text);
  await page.keyboard.press("Enter");
}

/** Opens the window of a compendium, and goes back to the Combat tab. */
export async function openPack(page: Page, name: string): Promise<Locator> {
  await (await showTab(page, "compendium")).locator(`[data-pack="senretsu.${name}"] button`).click();
  await showTab(page, "combat");
  return page.locator(`#compendium-${name}`);
}

export async function chooseFromMenu(target: Locator, label: string): Promise<void> {
  await target.click({ button: "right" });
  await target.page().locator("#context-menu").getByRole("button", { name: label, exact: true }).click();
}

/** Headless Chromium never hides a tab by itself. */
export async function setHidden(page: Page, isHidden: boolean): Promise<void> {
  await page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
}

/** Queues `[sides, face]` pairs on the seat that will roll them. A die of another size fails the test. */
export async function queueDice(page: Page, ...faces: [sides: number, face: number][]): Promise<void> {
  await page.evaluate((queued) => void (window as any).practice.dice.push(...queued), faces);
}

/** The queued dice that have not been rolled. */
export const diceLeft = (page: Page): Promise<[number, number][]> => page.evaluate(() => (window as any).practice.dice);

/** Every notification that this seat has shown, as text. */
export const notifications = (page: Page): Promise<{ type: string; message: string }[]> =>
  page.evaluate(() => (window as any).practice.notifications);

export const told = (page: Page, text: string): Promise<void> =>
  expect.poll(async () => (await notifications(page)).map(({ message }) => message).join()).toContain(text);

/** What the Dice So Nice double has thrown on this seat. */
export const animatedDice = (page: Page): Promise<{ messageId: string | null; dice: [number, number][] }[]> =>
  page.evaluate(() => (window as any).practice.animated);

/** Cuts this seat off just after its next `writes` writes. The last is stored, but the seat never hears back. */
export async function dropAfterWrites(page: Page, writes: number): Promise<void> {
  await page.evaluate((count) => (window as any).practice.dropAfterWrites(count), writes);
}

/** Drags with the mouse, so the browser fires its own HTML5 drag events. `whileOver` runs before the release. */
export async function drag(source: Locator, target: Locator, whileOver?: () => Promise<unknown>): Promise<void> {
  const { mouse } = source.page();
  await source.hover();
  const box = (await source.boundingBox())!;
  await mouse.down();
  await mouse.move(box.x + box.width / 2 + 6, box.y + box.height / 2 + 2, { steps: 2 });
  // The first move over a target gives only `dragenter`.
  await target.hover({ force: true });
  await target.hover({ force: true });
  await whileOver?.();
  await mouse.up();
}
