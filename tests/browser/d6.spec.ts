import type { Page } from "@playwright/test";
import { aimAt, awaited, cards, chip, d6s, dialog, expectHp, lastCard, offer, pick, submit, tracker } from "./play";
import { diceLeft, expect, queueDice, showTab, test } from "./table";

async function answer(page: Page, who: string, label: string) {
  await lastCard(page).locator(".sr-ask", { hasText: who }).getByRole("button", { name: label }).click();
}

test("d6: a GM and two players fight for three turns, then give first aid", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const [p1, p2] = await Promise.all([table.open("p1", { lang: "en" }), table.open("p2", { lang: "en" })]);
  const up = async (page: Page, name: string) => {
    await expect(awaited(page)).toHaveText(`Up now: ${name}`);
    await expect(tracker(page).locator(".sr-panel-heading .sr-name")).toHaveText(name);
  };
  const order = () =>
    tracker(p2)
      .locator(".sr-strip img")
      .evaluateAll((all) => all.map((img: any) => img.alt));

  await test.step("turn 1: ties, an escape, waiting, an area attack and poison", async () => {
    // The sample fight has rolled its own ties, so the GM begins it again.
    await lastCard(gm).getByRole("button", { name: "Undo" }).click();
    await queueDice(gm, ...d6s(4, 4, 5, 2, 3, 1, 6, 2));
    await offer(gm, "Begin the fight").click();
    await expect(lastCard(p1)).toContainText("Tied: Suzu rolls 4 › 2");
    await expect.poll(order).toEqual(["Ren", "Suzu", "Giant bat", "Mio", "Goblin", "Venom slime", "Gou", "Golem"]);

    await up(p1, "Ren");
    await offer(p1, "Wait").click();
    await up(p2, "Suzu");
    await queueDice(gm, [6, 4]);
    await offer(p2, "Flee").click();
    await up(gm, "Giant bat");
    await expect(chip(gm, "Suzu")).toContainText("Fled");
    await offer(gm, "Wait").click();
    await up(p2, "Mio");
    expect((await order()).slice(-2)).toEqual(["Ren", "Giant bat"]);

    await queueDice(gm, [6, 2], [3, 3], [3, 3], [6, 5], ...d6s(5, 2));
    await aimAt(p2, "Bomb", "Goblin");
    await expect(lastCard(p2)).toContainText("Waiting for Giant bat, Goblin, Golem");
    await answer(gm, "Goblin", "Defend 4 damage");
    await expect(lastCard(gm)).not.toContainText("Goblin may react");
    await answer(gm, "Giant bat", "Dodge 2 or less · 33%");
    await expect(lastCard(gm)).not.toContainText("Giant bat may react");
    await expectHp(gm, "Goblin", 9);
    await lastCard(gm).getByText("Oppose (spends an action)").click();
    await answer(gm, "Golem", "Oppose: Punch 1 or less · 17%");
    await expect(lastCard(p2).locator(".sr-facts .roll")).toHaveText([
      /^Ability 1d6 ≤ \d → 2$/,
      "Dodge 1d6 ≤ ? → 5 Failure",
      "Oppose: Punch 1d6 ≤ ? → 2 Not enough",
    ]);
    await expect(lastCard(p2).locator(".sr-dealt b")).toHaveText(["7", "4", "7"]);
    await expect(chip(p2, "Goblin")).toContainText("No action left");

    await up(gm, "Venom slime");
    await queueDice(gm, [6, 2], [2, 2], [6, 1]);
    await aimAt(gm, "Venom", "Gou");
    await expect(lastCard(p2)).toContainText("Waiting for Gou");
    await answer(p1, "Gou", "Take it");
    await up(p1, "Gou");
    await queueDice(gm, [6, 2], [3, 3], [6, 5]);
    await aimAt(p1, "Punch", "Golem");
    await expect(lastCard(p1)).toContainText("Golem has acted and cannot react.");
    await up(p1, "Ren");
    await queueDice(gm, ...d6s(2, 5, 1), [3, 2], ...d6s(1, 2));
    await aimAt(p1, "Ordinary weapon", "Goblin");
    await expectHp(p1, "Gou", 11);
  });

  await test.step("turn 2: the tie falls the other way, and a stun", async () => {
    await expect.poll(order).toEqual(["Ren", "Mio", "Gou", "Venom slime", "Golem"]);
    await up(p1, "Ren");
    await offer(p1, "Do nothing").click();
    await up(p2, "Mio");
    await queueDice(gm, [6, 2], [3, 3], [3, 2], [6, 1]);
    await aimAt(p2, "Bomb", "Venom slime");
    await answer(gm, "Venom slime", "Take it 10 damage");
    await up(p1, "Gou");
    await offer(p1, "Do nothing").click();
    await up(gm, "Golem");
    await queueDice(gm, [6, 2], [4, 4], [4, 4], [6, 1], [10, 10], [6, 1], [3, 1]);
    await aimAt(gm, "Hammer", "Ren");
    await expectHp(p1, "Gou", 10);
  });

  await test.step("turn 3: the stunned are skipped, and the GM is offered the end", async () => {
    await expect(tracker(p2).locator(".sr-phase")).toContainText("Turn 3");
    await expect(chip(p2, "Ren")).toContainText("Turns to lose: 1");
    await up(p2, "Mio");
    await offer(p2, "Do nothing").click();
    await up(p1, "Gou");
    await queueDice(gm, [6, 2], [4, 4], [4, 4], [6, 6]);
    await aimAt(p1, "Hammer", "Golem");
    await answer(gm, "Golem", "Take it 9 damage");
    await expect(awaited(p1)).toHaveText("The foes are out of the fight.");
    await expect(offer(p1, "End the fight")).toHaveCount(0);
    await offer(gm, "End the fight").click();
    await expect(lastCard(p2)).toContainText("Ren is wounded");
  });

  await test.step("first aid, once", async () => {
    await pick(p2, "Mio");
    await queueDice(gm, ...d6s(3, 4));
    await aimAt(p2, "First aid", "Ren");
    await expectHp(p1, "Ren", 9);
    await offer(p2, "First aid").click();
    await expect(chip(p2, "Ren")).toContainText("no untreated wound");
    await expect(chip(p2, "Gou")).toHaveClass(/legal/);
  });
  expect(await diceLeft(gm)).toEqual([]);
});

test("d6: in an empty world the GM picks the game and its die, makes a character and grows it", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", sample: 0 });
  await gm.getByRole("button", { name: "Settings" }).click();
  await gm.locator('[name="senretsu.game"]').selectOption("d6");
  await expect(dialog(gm)).toContainText("never names the skill die");
  await submit(gm, { "d6: skill die": "d10" });
  await gm.locator("#settings-config [data-action=close]").click();

  await (await showTab(gm, "actors")).getByRole("button", { name: "Create" }).click();
  await expect(dialog(gm).locator("option")).toHaveText(["Adventurer (d6)", "Monster (d6)"]);
  await dialog(gm).locator("[data-action=ok]").click();
  const sheet = gm.locator(".sr-sheet:not(.sr-notes)");
  const type = async (path: string, text: string) => {
    await sheet.locator(`[data-field="${path}"]`).fill(text);
    await gm.keyboard.press("Enter");
  };
  const mode = sheet.locator("[data-action=toggleEditing]");
  await expect(sheet.getByRole("status")).toHaveText("Points left 2");
  await type("parameters.stamina", "5");
  await expect(sheet.getByRole("status")).toHaveText("Points left 0");
  await expect(sheet.locator('[data-field="hp.value"]')).toHaveValue("15");
  await type("parameters.special", "4");
  await expect(sheet.locator(".sr-notice")).toContainText("add up to 18");
  await type("parameters.intellect", "2");
  await expect(sheet.locator(".sr-notice")).toHaveCount(0);
  await expect(sheet.locator('[data-field="ap.value"]')).toHaveValue("4");

  await sheet.locator("[data-action=tab][data-tab=details]").click();
  await type("xp", "3");
  await sheet.locator("[data-action=tab][data-tab=fight]").click();
  await mode.click();
  await sheet.locator("details[data-keep=more] summary").click();
  await offer(gm, "Kick to level 4 (2 XP)", sheet).click();
  await expect(offer(gm, "Kick", sheet)).toContainText("Lv 4 1d6");
  await expect(sheet.locator('[data-field="xp"]')).toHaveValue("1");
  await expect(offer(gm, "Kick to level 5 (3 XP)", sheet)).toContainText("That takes 3 XP.");

  await queueDice(gm, [10, 10]);
  await sheet.locator(".sr-skills").getByText("Insight").click();
  await expect(cards(gm)).toHaveCount(2);
  await expect(lastCard(gm)).toContainText("Fumble");
  expect(await diceLeft(gm)).toEqual([]);
});
