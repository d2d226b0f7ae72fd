// Times a whole rehearsal of each game's starter fight in the browser, from the click that opens its window.
import type { GameId } from "../../src/rules/common/games";
import { openSeat, type Table } from "./seat";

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
  document.querySelector("#senretsu-battlefield [data-action=rehearse]").click();
  const [firstMs, lastMs] = [await Promise.race([first, last]), await last];
  return { firstMs, lastMs, status: document.querySelector(".sr-rehearsal [role=status]").textContent };
})()`;

export async function benchRehearsal(table: Table, game: GameId): Promise<RehearsalTimes> {
  const { page } = await openSeat(table, game);
  let workers = 0;
  page.on("worker", (worker) => (workers += Number(worker.url().includes("rehearsal-worker"))));
  const { firstMs, lastMs, status } = await page.evaluate<{ firstMs: number; lastMs: number; status: string }>(
    CLICK_AND_WATCH,
  );
  await page.close();
  if (!status.startsWith("Played 10,000 fights")) throw new Error(`The rehearsal did not finish: ${status}`);
  return { seconds: lastMs / 1000, firstEstimateMs: firstMs, workers };
}
