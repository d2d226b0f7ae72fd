// What the 300th attack of a fight costs in the browser, over the 10th.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "@playwright/test";
import { startTable } from "../../practice/server/index";
import { type GameId, GAMES } from "../../src/rules/common/games";
import { ensureBrowser } from "../browser";
import { PRACTICE_DIR, SYSTEM_DIR } from "../build/paths";
import { median, medianRatio } from "./timing";

const [EARLY, LATE] = [10, 300];
const WARM_UP_ATTACKS = 2;
const ATTACKS = 7;
/** For the drawing that trails an action. */
const SETTLE_MS = 100;

interface Cost {
  cpuMs: number;
  bytes: number;
}

interface Seat {
  attack(): Promise<Cost>;
  close(): Promise<void>;
}

/** A fight in which the middle one of the attacks that count is the `nth`. */
async function openSeat(browser: Browser, url: string, game: GameId, nth: number): Promise<Seat> {
  const world = randomUUID();
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(
    `${url}?${new URLSearchParams({ seat: "gm", game, world, lang: "en", standin: "0", foundry: "14" })}`,
  );
  await page.waitForFunction("window.game?.ready");
  // One attack's animation would run on into the time of the next.
  await page.evaluate('game.settings.set("senretsu", "battlefieldShow", false)');
  await page.addScriptTag({ path: fileURLToPath(new URL("long-fight-page.js", import.meta.url)) });
  await page.evaluate("longFight.prepare().then(longFight.attack)");
  await page.evaluate(`longFight.age(${nth - 1 - WARM_UP_ATTACKS - Math.ceil(ATTACKS / 2)})`);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

  const spentSoFar = async (): Promise<Cost> => {
    await sleep(SETTLE_MS);
    const { metrics } = await devtools.send("Performance.getMetrics");
    const { bytesSent } = (await (await fetch(`${url}practice/worlds/${world}`)).json()) as { bytesSent: number };
    return { cpuMs: (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN) * 1000, bytes: bytesSent };
  };
  return {
    async attack() {
      const before = await spentSoFar();
      await page.evaluate("longFight.attack()");
      const after = await spentSoFar();
      return { cpuMs: after.cpuMs - before.cpuMs, bytes: after.bytes - before.bytes };
    },
    close: () => page.close(),
  };
}

export interface LongFightCosts {
  /** The 300th attack over the 10th. */
  cpuRatio: number;
  bytesRatio: number;
  msOf10th: number;
  msOf300th: number;
  bytesOf300th: number;
}

async function measure(browser: Browser, url: string, game: GameId): Promise<LongFightCosts> {
  const [early, late] = await Promise.all([openSeat(browser, url, game, EARLY), openSeat(browser, url, game, LATE)]);
  const pairs: [Cost, Cost][] = [];
  for (let i = 0; i < WARM_UP_ATTACKS + ATTACKS; i++) pairs.push([await early.attack(), await late.attack()]);
  await Promise.all([early.close(), late.close()]);
  const series = (side: 0 | 1, unit: keyof Cost): number[] =>
    pairs.slice(WARM_UP_ATTACKS).map((pair) => pair[side][unit]);
  return {
    cpuRatio: medianRatio(series(1, "cpuMs"), series(0, "cpuMs")),
    bytesRatio: medianRatio(series(1, "bytes"), series(0, "bytes")),
    msOf10th: median(series(0, "cpuMs")),
    msOf300th: median(series(1, "cpuMs")),
    bytesOf300th: median(series(1, "bytes")),
  };
}

/** By game, with the built system on the practice table. Most of the long fight's history is copied, not played. */
export async function benchLongFight(): Promise<Record<string, LongFightCosts>> {
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: ["--disable-gpu"] });
  const table = await startTable({ systemDir: SYSTEM_DIR, clientDir: PRACTICE_DIR, port: 0 });
  try {
    const costs: Record<string, LongFightCosts> = {};
    for (const game of GAMES) costs[game] = await measure(browser, table.url, game);
    return costs;
  } finally {
    await browser.close();
    await table.close();
  }
}
