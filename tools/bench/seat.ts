// A GM's seat at the practice table, and what a piece of work costs it.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import { startTable } from "../../practice/server/index";
import { type GameId, GAMES } from "../../src/rules/common/games";
import { ensureBrowser } from "../browser";
import { PRACTICE_DIR, SYSTEM_DIR } from "../build/paths";

/** A seat is at rest once it has spent next to nothing for this long. */
const REST = { forMs: 120, cpuMs: 0.8 };

const LAPTOP = { width: 1440, height: 900 };

export interface Table {
  browser: Browser;
  url: string;
}

/** Does `work` with the built system on a practice table of its own. */
export async function atTable<Result>(work: (table: Table) => Promise<Result>): Promise<Result> {
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: ["--disable-gpu"] });
  const server = await startTable({ systemDir: SYSTEM_DIR, clientDir: PRACTICE_DIR, port: 0 });
  try {
    return await work({ browser, url: server.url });
  } finally {
    await browser.close();
    await server.close();
  }
}

export async function inEachGame<Result>(
  table: Table,
  measure: (table: Table, game: GameId) => Promise<Result>,
): Promise<Record<string, Result>> {
  const results: Record<string, Result> = {};
  for (const game of GAMES) results[game] = await measure(table, game);
  return results;
}

export interface Cost {
  cpuMs: number;
  writes: number;
  /** Of those writes. */
  bytes: number;
}

export interface Seat {
  page: Page;
  /** Calls a method of `window.bench` in in-page.js. */
  run<Result>(call: string): Promise<Result>;
  costOf(work: () => Promise<unknown>): Promise<Cost>;
}

/** It has the starter fight, with the battlefield open and its show off. */
export async function openSeat({ browser, url }: Table, game: GameId, viewport = LAPTOP): Promise<Seat> {
  const world = randomUUID();
  const page = await browser.newPage({ viewport });
  await page.goto(
    `${url}?${new URLSearchParams({ seat: "gm", game, world, lang: "en", standin: "0", foundry: "14" })}`,
  );
  await page.waitForFunction("window.game?.ready");
  await page.waitForSelector(".sr-figure");
  // One attack's animation would run on into the time of the next.
  await page.evaluate('game.settings.set("senretsu", "battlefieldShow", false)');
  for (const script of ["starter-page.js", "in-page.js"])
    await page.addScriptTag({ path: fileURLToPath(new URL(script, import.meta.url)) });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

  const cpuMsSoFar = async (): Promise<number> => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN) * 1000;
  };
  const cpuMsAtRest = async (): Promise<number> => {
    let cpuMs = await cpuMsSoFar();
    for (let earlier = -Infinity; cpuMs - earlier > REST.cpuMs; cpuMs = await cpuMsSoFar()) {
      earlier = cpuMs;
      await sleep(REST.forMs);
    }
    return cpuMs;
  };
  const spentSoFar = async (): Promise<Cost> => {
    const cpuMs = await cpuMsAtRest();
    const counts = await fetch(`${url}practice/worlds/${world}`);
    const { roundTrips, bytesSent } = (await counts.json()) as { roundTrips: number; bytesSent: number };
    return { cpuMs, writes: roundTrips, bytes: bytesSent };
  };
  const run = <Result>(call: string): Promise<Result> => page.evaluate<Result>(`bench.${call}`);
  return {
    page,
    run,
    async costOf(work) {
      const before = await spentSoFar();
      await work();
      const after = await spentSoFar();
      return {
        cpuMs: after.cpuMs - before.cpuMs,
        writes: after.writes - before.writes,
        bytes: after.bytes - before.bytes,
      };
    },
  };
}
