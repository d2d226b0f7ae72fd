import type { Locator, Page } from "@playwright/test";
import { GAMES } from "./games";
import { answerCall, callRoll, openParty } from "./party";
import { awaited, chip, dialog, expectHp, lane, lastCard, offer, openSheet, setUp, tracker, withFight } from "./play";
import { drag, expect, test, told } from "./table";

/** Gives a redraw that has been asked for the time to happen. */
const frames = (page: Page) =>
  page.evaluate(async () => {
    for (let count = 0; count < 5; count++) await new Promise(requestAnimationFrame);
  });

async function pressDuring(target: Locator, meanwhile: () => Promise<unknown>) {
  const page = target.page();
  await target.hover();
  await page.mouse.down();
  await meanwhile();
  await frames(page);
  await page.mouse.up();
}

for (const { game, hero, weapon, foe, tag } of GAMES) {
  test(`${game}: a press survives another seat's write ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game, lang: "en" });
    const player = await table.open("p1", { lang: "en" });
    let hp = 13;
    const wound = (seen: Page) => async () => {
      await setUp(seen === gm ? player : gm, hero, { "system.hp.value": --hp });
      await expectHp(seen, hero, hp);
    };

    await pressDuring(offer(player, weapon), wound(player));
    await expect(tracker(player).locator(".sr-aiming")).toContainText(weapon);
    await expect(chip(player, hero).locator(".sr-bar")).toContainText(`${hp}/`);
    await tracker(player).locator("[data-action=stopAiming]").click();

    const sheet = await openSheet(player, hero);
    await pressDuring(sheet.locator("[data-action=toggleEditing]"), wound(player));
    await expect(sheet.locator(".sr-sheet.editing")).toBeVisible();
    await sheet.locator("[data-action=close]").click();

    const party = await openParty(gm);
    await pressDuring(party.locator("[data-action=heal]"), wound(gm));
    await dialog(gm).locator("[data-action=close]").click();
    await party.locator("[data-action=close]").click();

    await callRoll(gm, {});
    const asks = (page: Page) => lastCard(page).getByRole("group", { name: /'s roll$/ });
    await expect(asks(gm)).toHaveCount(4);
    await pressDuring(asks(gm).last().getByRole("button").first(), async () => {
      await answerCall(player, hero);
      await expect(lastCard(player).locator(".sr-outcome")).toHaveCount(1);
    });
    await expect(lastCard(gm).locator(".sr-outcome")).toHaveCount(2);
    await lastCard(gm).locator("[data-do=cancelCard]").click();
    await expect(asks(gm)).toHaveCount(0);

    await drag(chip(gm, foe), lane(gm, "foes", "back"), () => wound(gm)().then(() => frames(gm)));
    await expect(lane(gm, "foes", "back")).toContainText(foe);

    await test.step("but does not act for the fighter whose turn has come meanwhile", async () => {
      await pressDuring(tracker(gm).locator("[data-action=openSheet]"), async () => {
        await withFight(gm, async (combat) => void (await combat.nextTurn()));
        await expect(awaited(player)).not.toContainText(hero);
      });
      await told(gm, "The panel changed to another fighter");
      await expect(gm.locator(".senretsu-actor")).toHaveCount(0);
    });
  });
}
