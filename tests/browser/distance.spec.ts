import type { Page } from "@playwright/test";
import { command, field, figure, inHand } from "./battlefield";
import { cards, d100s, lastCard, submit, withFight } from "./play";
import { expect, queueDice, test } from "./table";

const leftOf = async (page: Page, name: string) => (await figure(page, name).boundingBox())!.x;

test("A27: a run across 40 m is cut short, a wolf charges, and the lines meet", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", battlefield: true });
  await withFight(gm, async (combat, senretsu) => {
    const extras = combat.combatants.filter(({ name }: any) => !/Aoi|Wolf/.test(name)).map(({ id }: any) => id);
    await combat.deleteEmbeddedDocuments("Combatant", extras);
    await senretsu.act(combat, { type: "configure", declarations: true });
  });
  const delay = field(gm).locator("[data-field=delay]");
  await expect(delay).toBeVisible();
  await withFight(gm, (combat, senretsu) => senretsu.act(combat, { type: "configure", frontGap: 40 }));
  await expect(field(gm).locator("[data-field=advance]")).toBeVisible();
  // The new input comes before the others, which must survive being moved along.
  await expect(delay).toBeVisible();
  const p1 = await table.open("p1", { lang: "en", battlefield: true });
  const gap = field(p1).locator(".sr-gap");
  await expect(gap).toHaveText("40m");
  const start = await leftOf(p1, "Aoi");

  await expect(field(gm)).toContainText("23 m short of Aoi");
  await field(gm).locator("[data-offer='advance:normal']").click();
  await expect(figure(p1, "Wolf").locator(".intent")).toHaveText("advances");
  await field(p1).locator("[data-field=advance]").fill("２５");
  await field(p1).locator("[data-offer=move]").click();
  await expect(lastCard(p1)).toContainText("advances 25 m");

  await command(p1, "Shorten the move").click();
  await submit(p1, { "Advance (m)": "１０ｍ" });
  await expect(inHand(gm)).toHaveText("Wolf");
  await command(gm, "Carry out").click();
  await expect(cards(p1).filter({ hasText: "Aoi advances 10 m." })).toHaveCount(1);
  await expect(gap).toHaveText("13m");
  await expect.poll(() => leftOf(p1, "Aoi")).toBeLessThan(start - 30);

  await expect(inHand(gm)).toHaveText("Wolf");
  await command(gm, "Fangs").click();
  await figure(gm, "Aoi").click();
  await expect(figure(p1, "Wolf").locator(".intent")).toHaveText("advances, goes for Aoi");
  await field(p1).locator("[data-field=delay]").check();
  await command(p1, "Longsword").click();
  await figure(p1, "Wolf").click();
  // She waits for the wolf, and so needs no charge of her own.
  await expect(figure(p1, "Aoi").locator(".intent")).toHaveText("Longsword → Wolf");
  await queueDice(gm, ...d100s(10, 90, 10, 90));
  await command(gm, "Carry out").click();
  await expect(lastCard(p1)).toContainText("Wolf advances 13 m.");
  await command(p1, "Carry out").click();
  await expect(lastCard(p1)).toContainText("The lines have met");
  await expect(gap).toHaveCount(0);
});
