// What a GM's import costs, from the choice of a file until the Actors tab lists the last of its rows.
import type { Page } from "@playwright/test";
import { openSeat, type Table } from "./seat";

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

export async function benchImport(table: Table): Promise<ImportCosts> {
  const seat = await openSeat(table, "d100");
  const { page } = seat;
  page.setDefaultTimeout(PATIENCE_MS);
  await page.locator("#sidebar-tabs [data-tab=actors]").click();

  /** Each import finds the world as the first did. */
  const costOf = async (length: number): Promise<number> => {
    await page.evaluate(
      `Actor.deleteDocuments(game.actors.filter(({ name }) => name.startsWith("Row ")).map(({ id }) => id)).then(() => ui.actors.render()).then(() => null)`,
    );
    await page.locator("#actors .sr-import-button").dispatchEvent("click");
    await page.locator(".sr-import").waitFor();
    await seat.run("nextFrame()");
    const { cpuMs } = await seat.costOf(() => importRows(page, length).then(() => seat.run("nextFrame()")));
    return cpuMs;
  };
  // The first import loads the importer and warms it up.
  await costOf(FEW);
  const msWith200 = ((await costOf(FEW)) + (await costOf(FEW))) / 2;
  const msWith2000 = await costOf(MANY);
  await page.close();
  return { tenfold: msWith2000 / msWith200, msWith200, msWith2000 };
}
