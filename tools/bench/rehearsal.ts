// Times a whole rehearsal of each game's starter fight in the browser, from the click that opens its window.
import { randomUUID } from "node:crypto";
import type { Browser } from "@playwright/test";
import { type GameId, GAMES } from "../../src/rules/common/games";

export interface RehearsalTimes {
  /** Wall time until the result of 10,000 fights is on screen. */
  seconds: number;
  firstEstimateMs: number;
  workers: number;
}

/** It gives the times at which the first figures and the last were painted, and what the window then says. */
const CLICK_AND_WATCH = `(async () => {
  const seen = (selector) => new Promise((resolve) => {
    const watching = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      watching.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    watching.observe(document.body, { childList: true, subtree: true });
  });
  const start = performance.now();
  const first = seen(".sr-rehearsal .sr-verdict");
  const last = seen(".sr-rehearsal:has([role=status]:not(:empty)) [data-action=run]");
  document.querySelector("#combat [data-action=rehearse]").click();
  const [firstMs, lastMs] = [await Promise.race([first, last]), await last];
  return { firstMs, lastMs, status: document.querySelector(".sr-rehearsal [role=status]").textContent };
})()`;

async function measure(browser: Browser, url: string, game: GameId): Promise<RehearsalTimes> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  try {
    let workers = 0;
    page.on("worker", (worker) => (workers += Number(worker.url().includes("rehearsal-worker"))));
    const query = { seat: "gm", game, world: randomUUID(), lang: "en", standin: "0", foundry: "14" };
    await page.goto(`${url}?${new URLSearchParams(query)}`);
    await page.waitForFunction("window.game?.ready");
    await page.waitForSelector("#combat [data-action=rehearse]", { state: "attached" });
    // The battlefield is the last to be drawn as a world opens.
    await page.waitForSelector(".sr-figure");
    await page.waitForFunction("document.getAnimations().length === 0");
    const { firstMs, lastMs, status } = await page.evaluate<{ firstMs: number; lastMs: number; status: string }>(
      CLICK_AND_WATCH,
    );
    if (!status.startsWith("Played 10,000 fights")) throw new Error(`The rehearsal did not finish: ${status}`);
    return { seconds: lastMs / 1000, firstEstimateMs: firstMs, workers };
  } finally {
    await page.close();
  }
}

/** `url` is that of a practice table with the built system. */
export async function benchRehearsal(browser: Browser, url: string): Promise<Record<string, RehearsalTimes>> {
  const times: Record<string, RehearsalTimes> = {};
  for (const game of GAMES) times[game] = await measure(browser, url, game);
  return times;
}
