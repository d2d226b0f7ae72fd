import { expectNoViolations } from "./axe";
import { openParty, trap } from "./party";
import { chip, expectHp, lane, picker, pickFighters, tracker } from "./play";
import { expect, LAPTOP, test } from "./table";

test("an ally joins the party, and comes to a saved encounter as itself, with its wounds", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", sidebar: "combat" });
  const p1 = await table.open("p1", { lang: "en", sidebar: "combat" });
  await gm.evaluate(async () => {
    const { Actor, game } = window as any;
    await game.combat.delete();
    await Actor.create({ name: "Hound", type: "d6Monster" });
  });

  await (await openParty(gm)).locator("[data-action=addAlly]").click();
  await pickFighters(gm, { Hound: true });
  await expect(gm.locator(".sr-member", { hasText: "Hound" })).toContainText("Ally");
  await trap(gm, { Amount: "4" }, ["Hound"]);
  await expectHp(gm, "Hound", 9);
  await expect((await openParty(p1)).locator(".sr-member", { hasText: "Hound" })).toContainText("9/13");

  await gm.evaluate(async () => {
    const saved = await (window as any).Item.create({ name: "Ambush", type: "d6Encounter" });
    await saved.sheet.render({ force: true });
  });
  const sheet = gm.locator(".sr-encounter");
  await sheet.locator("[data-action=addMonster]").click();
  await pickFighters(gm, { Goblin: "2", Golem: "1" });
  await expect(sheet.locator(".sr-listed")).toHaveCount(2);
  await sheet.locator(".sr-listed", { hasText: "Golem" }).getByLabel("Side").selectOption("party");
  await sheet.locator("[data-action=rehearse]").click();
  const rehearsal = gm.locator("#senretsu-rehearsal");
  await expect(rehearsal.locator(".sr-risks")).toContainText(/Hound.*Golem|Golem.*Hound/s, { timeout: 30_000 });
  await rehearsal.locator("[data-action=close]").click();
  await sheet.locator("[data-action=start]").click();

  await expect(lane(p1, "party", "front")).toContainText("Golem");
  await expect(lane(p1, "party", "front")).toContainText("Hound");
  await expect(chip(p1, "Hound")).toContainText("9/13");
  await expect(chip(p1, "Goblin B")).toBeVisible();
  expect(await gm.evaluate(`game.actors.filter(({ name }) => name.startsWith("Hound")).length`)).toBe(1);
});

test("fighters are added several kinds at a time, from a list with search and numbers", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "ja", sidebar: "combat", viewport: LAPTOP });
  const p1 = await table.open("p1", { lang: "ja", sidebar: "combat" });
  const before = await tracker(gm).locator(".sr-chip").count();
  await tracker(gm).locator("[data-action=addFighters]").click();
  await picker(gm).locator("[data-search]").fill("ごぶ");
  await expect(picker(gm).locator("[data-name]:visible")).toHaveText([/ゴブリン/]);
  await gm.keyboard.press("Enter");
  await gm.keyboard.type("200");
  await expect(picker(gm).locator(".sr-picked")).toContainText(`あと${200 - before}枠`);
  await expect(picker(gm).locator("[data-action=ok]")).toBeDisabled();

  await picker(gm).locator("[data-search]").fill("");
  await picker(gm).getByRole("button", { name: "ゴーレムを増やす" }).click();
  await picker(gm).getByLabel("登場のしかた").selectOption("hidden");
  await expectNoViolations(gm, ".sr-picker");
  await pickFighters(gm, { ゴブリン: "２" });
  await expect(tracker(gm).locator(".sr-chip")).toHaveCount(before + 3);
  await expect(tracker(p1).locator(".sr-chip")).toHaveCount(before);
});
