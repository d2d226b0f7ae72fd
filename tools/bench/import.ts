// What a GM's import costs, from the choice of a file until the Actors tab lists the last of its rows.
import { randomUUID } from "node:crypto";
import { type Browser, chromium, type Page } from "@playwright/test";
import { startTable } from "../../practice/server/index";
import { ensureBrowser } from "../browser";
import { PRACTICE_DIR, SYSTEM_DIR } from "../build/paths";

const FEW = 200;
const MANY = 2000;
const PATIENCE_MS = 120_000;

export interface ImportCosts {
  tenfold: number;
  msWith200: number;
  msWith2000: number;
}

function spreadsheet(length: number): Buffer {
  const rows = Array.from({ length }, (_, i) => `Row ${i},${10 + (i % 30)},${i % 9},Teeth`);
  return Buffer.from(["Name,HP,MP,Weapon", ...rows].join("\n"));
}

const listed = (page: Page): Promise<number> => page.evaluate('document.querySelectorAll("#actors .entry").length');

async function importRows(page: Page, length: number): Promise<void> {
  const total = (await listed(page)) + length;
  const file = { name: "monsters.csv", mimeType: "text/csv", buffer: spreadsheet(length) };
  await page.locator(".sr-import [data-part=file]").setInputFiles(file);
  await page.locator(".sr-import [data-part=confirm]:enabled").dispatchEvent("click");
  // Looking more often would add to the time that is measured.
  await page.waitForFunction(`document.querySelectorAll("#actors .entry").length === ${total}`, null, { polling: 100 });
  await page.locator(".sr-import").waitFor({ state: "detached" });
}

async function measure(browser: Browser, url: string): Promise<ImportCosts> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(PATIENCE_MS);
  const seat = { seat: "gm", game: "d100", world: randomUUID(), lang: "en", standin: "0", foundry: "14" };
  await page.goto(`${url}?${new URLSearchParams(seat)}`);
  await page.waitForFunction("window.game?.ready");
  await page.evaluate('game.settings.set("senretsu", "battlefieldShow", false)');
  await page.locator("#sidebar-tabs [data-tab=actors]").click();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

  const spentSoFar = async (): Promise<number> => {
    await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))");
    const { metrics } = await devtools.send("Performance.getMetrics");
    return (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN) * 1000;
  };
  /** Each import finds the world as the first did. */
  const costOf = async (length: number): Promise<number> => {
    await page.evaluate(
      `Actor.deleteDocuments(game.actors.filter(({ name }) => name.startsWith("Row ")).map(({ id }) => id)).then(() => ui.actors.render()).then(() => null)`,
    );
    await page.locator("#actors .sr-import-button").dispatchEvent("click");
    await page.locator(".sr-import").waitFor();
    const before = await spentSoFar();
    await importRows(page, length);
    return (await spentSoFar()) - before;
  };
  // The first import loads the importer and warms it up.
  await costOf(FEW);
  const msWith200 = ((await costOf(FEW)) + (await costOf(FEW))) / 2;
  const msWith2000 = await costOf(MANY);
  return { tenfold: msWith2000 / msWith200, msWith200, msWith2000 };
}

/** In CPU time of the GM's main thread, with the built system on the practice table and the starter fight under way. */
export async function benchImport(): Promise<ImportCosts> {
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: ["--disable-gpu"] });
  const table = await startTable({ systemDir: SYSTEM_DIR, clientDir: PRACTICE_DIR, port: 0 });
  try {
    return await measure(browser, table.url);
  } finally {
    await browser.close();
    await table.close();
  }
}
