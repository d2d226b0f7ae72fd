import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "@playwright/test";
import { startTable } from "../../practice/server/index";
import { type GameId, GAMES } from "../../src/rules/common/games";
import { ensureBrowser } from "../browser";
import { PRACTICE_DIR, SYSTEM_DIR } from "../build/paths";
import { median, medianRatio } from "./timing";

const WARM_UP_ATTACKS = 1;
const ATTACKS = 5;
/** For any write that trails an action. */
const SETTLE_MS = 60;

interface Cost {
  cpuMs: number;
  writes: number;
}

interface Seat {
  grow(size: number): Promise<unknown>;
  attack(answering?: boolean): Promise<Cost>;
  close(): Promise<void>;
}

async function openSeat(browser: Browser, url: string, game: GameId): Promise<Seat> {
  const world = randomUUID();
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(
    `${url}?${new URLSearchParams({ seat: "gm", game, world, lang: "en", standin: "0", foundry: "14" })}`,
  );
  await page.waitForFunction("window.game?.ready");
  // One attack's animation would run on into the time of the next.
  await page.evaluate('game.settings.set("senretsu", "battlefieldShow", false)');
  await page.addScriptTag({ path: fileURLToPath(new URL("in-page.js", import.meta.url)) });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

  const spentSoFar = async (): Promise<Cost> => {
    await sleep(SETTLE_MS);
    const { metrics } = await devtools.send("Performance.getMetrics");
    const { roundTrips } = (await (await fetch(`${url}practice/worlds/${world}`)).json()) as { roundTrips: number };
    return { cpuMs: (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN) * 1000, writes: roundTrips };
  };
  return {
    grow: (size) => page.evaluate(`bench.grow(${size})`),
    async attack(answering = false) {
      const before = await spentSoFar();
      await page.evaluate(`bench.attack(${answering})`);
      const after = await spentSoFar();
      return { cpuMs: after.cpuMs - before.cpuMs, writes: after.writes - before.writes };
    },
    close: () => page.close(),
  };
}

export interface TableCosts {
  tenfold: number;
  msWith20: number;
  msWith200: number;
  writes: number;
  /** In the d6 game, when the target is asked for its reaction. */
  writesIfAsked?: number;
}

async function measure(browser: Browser, url: string, game: GameId): Promise<TableCosts> {
  const [few, many] = await Promise.all([openSeat(browser, url, game), openSeat(browser, url, game)]);
  // The first attack warms both seats up, and in the d6 game it is the one that asks for a reaction.
  const [first] = await Promise.all([few.attack(game === "d6"), many.attack(game === "d6")]);
  await Promise.all([few.grow(20), many.grow(200)]);
  const pairs: [Cost, Cost][] = [];
  for (let i = 0; i < WARM_UP_ATTACKS + ATTACKS; i++) pairs.push([await few.attack(), await many.attack()]);
  await Promise.all([few.close(), many.close()]);
  const timed = pairs.slice(WARM_UP_ATTACKS);
  const [with20, with200] = [timed.map(([cost]) => cost.cpuMs), timed.map(([, cost]) => cost.cpuMs)];
  return {
    tenfold: medianRatio(with200, with20),
    msWith20: median(with20),
    msWith200: median(with200),
    writes: Math.max(...pairs.flat().map(({ writes }) => writes)),
    ...(game === "d6" && { writesIfAsked: first.writes }),
  };
}

/** What an attack costs in the browser, by game, with the built system on the practice table. */
export async function benchTable(): Promise<Record<string, TableCosts>> {
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: ["--disable-gpu"] });
  const table = await startTable({ systemDir: SYSTEM_DIR, clientDir: PRACTICE_DIR, port: 0 });
  try {
    const costs: Record<string, TableCosts> = {};
    for (const game of GAMES) costs[game] = await measure(browser, table.url, game);
    return costs;
  } finally {
    await browser.close();
    await table.close();
  }
}
