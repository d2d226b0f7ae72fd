import type { Page } from "@playwright/test";
import { isWaiting } from "../../src/referee/job";
import { Ledger, type LedgerJson } from "../../src/referee/ledger";
import { attackAFoe } from "./lone-fight";
import { tracker } from "./play";
import { expect, LAPTOP, notifications, test } from "./table";

// Each starter fight from its first turn to its end, by clicks alone, in Japanese. Every seat is a laptop with the
// Combat tab open and no chat in sight.

declare const game: any, CONFIG: any;

const MOST_STEPS = 250;

/** Changes with every step of the fight, and is null while the referee is in the middle of one. */
const progressOf = (page: Page) =>
  page.evaluate<LedgerJson>("game.combat.system.ledger").then((ledgerJson) => {
    const isDue = new Ledger(ledgerJson).jobs.some((job) => !isWaiting(job));
    return ledgerJson.commit || isDue ? null : (ledgerJson.seen ?? null);
  });

async function settle(seats: Page[], since: string | null) {
  await expect.poll(async () => (await progressOf(seats[0])) ?? since, { intervals: [30] }).not.toBe(since);
  const now = await progressOf(seats[0]);
  for (const seat of seats) {
    await expect.poll(() => progressOf(seat), { intervals: [30] }).toBe(now);
    await seat.evaluate(async () => void (await (window as any).ui.combat.render()));
  }
}

/** Players come first, since the GM could click for anyone. */
async function seatWith(seats: Page[], selector: string) {
  for (const seat of seats.toReversed()) if ((await tracker(seat).locator(selector).count()) > 0) return seat;
  return null;
}

async function takeTurn(seat: Page) {
  if (!(await attackAFoe(seat))) await tracker(seat).getByRole("button", { name: "何もしない" }).click();
}

for (const [rules, tag] of [
  ["d100", "@v13"],
  ["d6", ""],
] as const) {
  test(`${rules}: the starter fight is played through, and every seat sees every blow ${tag}`, async ({ table }) => {
    const seats: Page[] = [];
    for (const seat of ["gm", "p1", "p2"] as const)
      seats.push(await table.open(seat, { game: rules, lang: "ja", sidebar: "combat", viewport: LAPTOP }));
    const [gm] = seats;
    await gm.evaluate(() => {
      let state = 7;
      CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
    });
    const end = tracker(gm).locator("[data-action=encounterOffer][data-offer=end]");
    const clickers = new Set<Page>();
    let blows = 0;

    for (let step = 0; (await end.count()) === 0 || (await seatWith(seats, "[data-do=answer]")); step++) {
      expect(step).toBeLessThan(MOST_STEPS);
      const before = await progressOf(gm);
      const known = await gm.evaluate(() =>
        game.messages.filter(({ system }) => system.state === "done").map(({ id }) => id),
      );
      const asked = await seatWith(seats, "[data-do=answer]");
      const seat = asked ?? (await seatWith(seats, ".sr-chip.up.picked"))!;
      clickers.add(seat);
      await (asked ? tracker(seat).locator("[data-do=answer]").first().click() : takeTurn(seat));
      await settle(seats, before);

      const dealt = await gm.evaluate(
        (ids) =>
          game.messages
            .filter(({ id, system }) => system.state === "done" && !ids.includes(id))
            .flatMap(({ id, system }) => {
              const line = JSON.parse(system.receipt).lines.find(({ type }) => type === "dealt");
              return line ? [{ id, total: line.total }] : [];
            }),
        known,
      );
      for (const { id, total } of dealt) {
        const shown = (page: Page) => page.locator(`#senretsu-results [data-notice="${id}"] .sr-dealt b`).first();
        await Promise.all(seats.map((page) => expect(shown(page)).toHaveText(String(total))));
        blows++;
      }
    }

    await end.click();
    for (const seat of seats) {
      await expect(tracker(seat).locator(".sr-phase")).toContainText("戦闘終了");
      expect(await notifications(seat)).toEqual([]);
    }
    expect(clickers.size).toBe(3);
    expect(blows).toBeGreaterThan(3);
  });
}
