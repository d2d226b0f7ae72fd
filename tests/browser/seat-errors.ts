import type { Page } from "@playwright/test";

/** Runs in the page. A reload cuts its downloads short, and the old page lives just long enough to complain. */
function ignoreCutDownloads(): void {
  const isCut = (error: unknown) => error instanceof TypeError && error.message.startsWith("Failed to fetch");
  addEventListener("pagehide", () => {
    const log = console.error;
    console.error = (...values) => void (isCut(values[0]) || log(...values));
  });
}

/** Reports every console error and uncaught error of a seat. Call it before the page loads. */
export async function watchErrors(page: Page, report: (error: string) => void): Promise<void> {
  await page.addInitScript(ignoreCutDownloads);
  page.on("pageerror", (error) => report(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.type() === "error") report(`${message.text()} (${message.location().url})`);
  });
}
