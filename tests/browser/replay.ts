import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { BrowserContextOptions, Page } from "@playwright/test";
import { expect, LAPTOP, test } from "./table";

// Exporting the log by clicking, and reading and watching the file. All of it works in either language.

export const logWindow = (seat: Page) => seat.locator("#senretsu-log");
export const preview = (seat: Page) => logWindow(seat).frameLocator("iframe");

/** By the names of `exportLog`'s options. */
type LogChoices = Partial<Record<"title" | "from" | "to", string> & Record<"undone" | "chatter" | "secrets", boolean>>;

export async function chooseInLog(seat: Page, choices: LogChoices) {
  for (const [name, value] of Object.entries(choices)) {
    const input = logWindow(seat).locator(`[data-field=${name}]`);
    if (typeof value === "boolean") await input.setChecked(value);
    else await input.fill(value).then(() => input.blur());
  }
}

/** The seat must have the chat in sight. */
export async function openLog(seat: Page) {
  await seat.locator(".sr-log").click();
  await expect(preview(seat).locator("h1")).toBeVisible();
}

export interface SavedLog {
  path: string;
  text: string;
}

/** Presses Save in the open window, and closes that. */
export async function saveLog(seat: Page): Promise<SavedLog> {
  const [download] = await Promise.all([
    seat.waitForEvent("download"),
    logWindow(seat).locator("[data-action=saveLog]").click(),
  ]);
  const path = test.info().outputPath(`${randomUUID()}-${download.suggestedFilename()}`);
  await download.saveAs(path);
  await logWindow(seat).locator("[data-action=close]").click();
  await expect(logWindow(seat)).toHaveCount(0);
  return { path, text: await readFile(path, "utf8") };
}

export async function exportReplay(seat: Page, choices: LogChoices = {}): Promise<SavedLog> {
  await openLog(seat);
  await chooseInLog(seat, choices);
  return saveLog(seat);
}

/** Opens the file from disk, offline, in a browser of its own for `read`. Any request or error fails the test. */
export async function withReplay(
  seat: Page,
  { path }: SavedLog,
  read: (page: Page) => Promise<unknown>,
  options: BrowserContextOptions = {},
) {
  const browser = seat.context().browser()!;
  const context = await browser.newContext({ viewport: LAPTOP, offline: true, ...options });
  const address = pathToFileURL(path).href;
  const faults: string[] = [];
  await context.route(
    (url) => url.href !== address,
    (route) => {
      faults.push(`request: ${route.request().url()}`);
      return route.abort();
    },
  );
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
  // What the page's own policy refuses is never requested, and is reported here.
  page.on("console", (message) => void (message.type() === "error" && faults.push(message.text())));
  try {
    await page.goto(address);
    await read(page);
  } finally {
    await context.close();
  }
  expect(faults).toEqual([]);
}

export const theatre = (page: Page) => page.locator(".sr-theatre");
export const control = (page: Page, name: "play" | "back" | "step" | "close") =>
  theatre(page).locator(`[data-control=${name}]`);
export const watchedFigure = (page: Page, name: string) =>
  theatre(page).locator(".sr-figure", { has: page.getByTitle(name, { exact: true }) });

/** Presses Watch on one fight of the page, counted from 0. */
export async function startWatching(page: Page, fight = 0) {
  await page.locator("[data-watch]").nth(fight).click();
  await expect(theatre(page).locator(".sr-figure").first()).toBeVisible();
}

/** Lets the fight play by itself to its end, with the page's clock run forward. The theatre stays open. */
export async function watchToTheEnd(page: Page, fight = 0) {
  await page.clock.install();
  await startWatching(page, fight);
  await expect(theatre(page)).toHaveAttribute("data-state", "playing");
  const steps = Number(await theatre(page).getByRole("slider").getAttribute("max"));
  for (let step = 0; step < steps; step++) await page.clock.fastForward(10_000);
  await expect(theatre(page)).toHaveAttribute("data-state", "ended");
  await expect(theatre(page).locator(".sr-theatre-place")).toHaveText(`${steps} / ${steps}`);
}
