import type { Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { tracker, withFight } from "./play";
import { expect, type Table, test } from "./table";

const app = (gm: Page) => gm.locator(".sr-rehearsal");
const status = (gm: Page) => app(gm).getByRole("status");
const press = (gm: Page, name: string) => app(gm).getByRole("button", { name }).click();
const rehearse = (gm: Page) => tracker(gm).getByRole("button", { name: "Rehearse" }).click();
const expectWorkers = (gm: Page, count: number) => expect.poll(() => gm.workers().length).toBe(count);

const setCores = (gm: Page, value: number) =>
  gm.evaluate(`Object.defineProperty(navigator, "hardwareConcurrency", { value: ${value}, configurable: true }), null`);

/** One against one, so that 10,000 fights are soon over. */
async function duel(table: Table) {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  await withFight(gm, async (combat) => {
    const others = combat.combatants.filter(({ name }: any) => name !== "Ren" && name !== "Goblin");
    await combat.deleteEmbeddedDocuments(
      "Combatant",
      others.map(({ id }: any) => id),
    );
  });
  return gm;
}

/** Workers are given the first batch and no other, so a run stays under way however fast the machine is. */
const holdRuns = (gm: Page) =>
  gm.evaluate(() => {
    (window as any).Worker = class extends Worker {
      override postMessage(message: unknown) {
        if (typeof message === "string" || message === 0) super.postMessage(message);
      }
    };
  });

test("1, 2 and 7 workers come to the same result, and none is left", async ({ table }) => {
  const gm = await duel(table);
  let started = 0;
  gm.on("worker", () => started++);
  const results = new Set<string>();
  for (const [cores, workers] of [
    [1, 1],
    [3, 2],
    [8, 7],
  ] as const) {
    started = 0;
    await setCores(gm, cores);
    await rehearse(gm);
    await expect(status(gm)).toContainText("Played 10,000 fights");
    // The bars' sizes are not rounded, so one fight's difference would show.
    results.add(await app(gm).locator(".sr-estimate").innerHTML());
    expect(started).toBe(workers);
    await expectWorkers(gm, 0);
    await gm.locator("#senretsu-rehearsal [data-action=close]").click();
    await expect(app(gm)).toHaveCount(0);
  }
  expect([...results]).toEqual([expect.stringContaining("Chance of victory")]);
});

test("a run shows a provisional estimate, and its workers end with Cancel, a new run and the window", async ({
  table,
}) => {
  const gm = await duel(table);
  await holdRuns(gm);
  await setCores(gm, 64);
  await rehearse(gm);
  await expect(app(gm).locator(".sr-verdict")).toContainText(/Provisional chance.*Fights so far: \d+/s);
  await expect(status(gm)).toContainText("provisional");
  await expect(app(gm).getByRole("progressbar")).toHaveAttribute("value", "100");
  await expectWorkers(gm, 8);
  await expectNoViolations(gm, ".sr-rehearsal");

  await press(gm, "Cancel");
  await expect(status(gm)).toContainText("Cancelled. Fights played: 100.");
  await expect(app(gm).locator(".sr-verdict")).not.toContainText(/Provisional|so far/);
  await expectWorkers(gm, 0);

  await setCores(gm, 4);
  await press(gm, "Run again");
  await expect(app(gm).locator(".provisional .sr-comparison")).toContainText("against the previous run");
  await expectWorkers(gm, 3);
  await setCores(gm, 3);
  await press(gm, "Add and run");
  await expect(app(gm).getByRole("checkbox")).toHaveCount(2);
  await expect(app(gm).getByRole("progressbar")).toHaveAttribute("value", "100");
  await expectWorkers(gm, 2);

  await gm.locator("#senretsu-rehearsal [data-action=close]").click();
  await expectWorkers(gm, 0);
});

test("one worker that fails ends the others, and the next run works", async ({ table }) => {
  const gm = await duel(table);
  await gm.evaluate(() => {
    let hasSpoilt = false;
    (window as any).Worker = class extends Worker {
      override postMessage(message: unknown) {
        super.postMessage(hasSpoilt ? message : "no JSON");
        hasSpoilt = true;
      }
    };
  });
  table.expectError(/not valid JSON|without its checks/);
  await setCores(gm, 4);
  await rehearse(gm);
  await expect(status(gm)).toContainText("could not run");
  await expect(app(gm).locator(".sr-verdict")).toHaveCount(0);
  await expectWorkers(gm, 0);
  await press(gm, "Run again");
  await expect(status(gm)).toContainText("Played 10,000 fights");
});

test("several workers give a hopeless fight up after the first 100, as one does", async ({ table }) => {
  const gm = await duel(table);
  await withFight(gm, async ({ combatants }) => {
    for (const { actor } of combatants)
      await actor.deleteEmbeddedDocuments(
        "Item",
        actor.items.map(({ id }: any) => id),
      );
  });
  await setCores(gm, 4);
  await rehearse(gm);
  await expect(status(gm)).toContainText("the first 100 fights were all stalemates");
  await expectWorkers(gm, 0);
});
