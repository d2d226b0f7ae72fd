import type { Page } from "@playwright/test";
import { dialog, tracker } from "./play";
import { Quiet } from "./random/quiet";
import { expect } from "./table";

// A GM plays both sides of the sample fight in the tracker, with seeded dice.

declare const CONFIG: any;

const MOST_STEPS = 250;

/** False if none of its attacks reaches a foe who stands. */
export async function attackAFoe(seat: Page) {
  for (const attack of await tracker(seat).locator(".sr-offer.main:not([aria-disabled])").all()) {
    await attack.click();
    await expect(tracker(seat).locator(".sr-aiming")).toBeVisible();
    const side = await tracker(seat).locator(".sr-lane:has(.sr-chip.picked)").getAttribute("data-side");
    const foes = tracker(seat).locator(
      `.sr-lane:not([data-side=${side}]) .sr-chip.legal:not(.fallen, :has(img[src*=unconscious]))`,
    );
    if ((await foes.count()) > 0) {
      await foes.first().click();
      return true;
    }
    await tracker(seat).locator("[data-action=stopAiming]").click();
  }
  return false;
}

async function takeTurn(gm: Page) {
  if (!(await attackAFoe(gm))) await tracker(gm).locator(".sr-offer[data-offer=pass]").click();
}

/** Plays until a side is beaten, and ends the fight. `between` runs before each step. */
export async function fightAlone(gm: Page, between?: (step: number) => Promise<unknown>) {
  const quiet = new Quiet([gm]);
  await quiet.watch(gm);
  await gm.evaluate(() => {
    let state = 7;
    CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  });
  const end = tracker(gm).locator("[data-action=encounterOffer][data-offer=end]");
  const answers = tracker(gm).locator("[data-do=answer]");
  for (let step = 0; (await end.count()) === 0 || (await answers.count()) > 0; step++) {
    expect(step, "steps of the fight").toBeLessThan(MOST_STEPS);
    await between?.(step);
    await ((await answers.count()) > 0 ? answers.first().click() : takeTurn(gm));
    await quiet.reached();
  }
  await end.click();
  await quiet.reached();
  await expect(dialog(gm)).toHaveCount(0);
}
