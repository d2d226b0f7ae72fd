import type { Page } from "@playwright/test";
import { trap, wrapUp } from "./party";
import * as play from "./play";
import { aimAt, chip, d100s, d6s, dialog, expectHp, lastCard, offer, pick, submit, tracker } from "./play";
import { diceLeft, expect, queueDice, ready, showTab, test } from "./table";

const tags = (page: Page) => tracker(page).locator(".sr-modifier");

async function addModifier(page: Page, scope: string, value: string, label = "") {
  const before = await tags(page).count();
  await tracker(page).getByRole("button", { name: "Add a modifier" }).click();
  await submit(page, { "Applies to": scope, Value: value, Label: label });
  await expect(tags(page)).toHaveCount(before + 1);
}

/** Has a monster use its first attack, out of turn. */
const strike = (gm: Page, monster: string, target: string) =>
  play.withFight(
    gm,
    async (combat, senretsu, names) => {
      const [by, whom] = names.map((name: string) => combat.combatants.find((each: any) => each.name === name));
      const item = by.actor.items.find(({ type }: any) => ["d100Weapon", "d6Attack"].includes(type));
      return senretsu.attack(item, whom, { force: true });
    },
    [monster, target],
  );

test("d100: a player's Evasion +20 waits through a reload and their own attack, for the blow at them", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await pick(p1, "Aoi");
  await addModifier(p1, "Evasion", "＋２０", "Cover");
  await addModifier(p1, "Hit", "5");
  await tags(p1).last().click();
  await expect(tags(p1)).toHaveText(["Cover Evasion +20 ×"]);
  await expect(chip(gm, "Aoi")).toContainText("Evasion +20");

  await p1.reload();
  await ready(p1);
  await showTab(p1, "combat");
  await pick(p1, "Aoi");
  await queueDice(gm, ...d100s(60, 10, 45, 42));
  await aimAt(p1, "Longsword", "Orc");
  await expectHp(gm, "Orc", 21);
  await expect(lastCard(gm)).not.toContainText("Cover");

  await queueDice(gm, ...d100s(10, 50));
  await strike(gm, "Orc", "Aoi");
  await expect(lastCard(p1)).toContainText("Cover +20");
  await expect(chip(p1, "Aoi")).not.toContainText("Evasion +20");
  await expect(lastCard(gm)).toContainText("Cover +20");
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expect(chip(p1, "Aoi")).toContainText("Evasion +20");
});

test("d6: a modifier counts in a waiting reaction, a needless remedy asks, and a trap's stun is kept", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });

  await test.step("a remedy on the unhurt", async () => {
    await play.withActor(gm, "Ren", async (actor) => {
      await actor.createEmbeddedDocuments("Item", [{ name: "Tonic", type: "d6Remedy" }]);
    });
    await pick(p1, "Ren");
    await aimAt(p1, "Tonic", "Gou");
    await expect(dialog(p1)).toContainText("would heal or cure nothing for Gou");
    await dialog(p1).locator("[data-action=no]").click();
    await expect(offer(p1, "Tonic")).toContainText("1");
    await expect(play.awaited(p1)).toHaveText("Up now: Ren");
  });

  await test.step("modifiers added while the card waits", async () => {
    await queueDice(gm, ...d6s(2, 4, 1));
    await strike(gm, "Goblin", "Ren");
    await expect(lastCard(p1).getByRole("button", { name: "Take it 4 damage" })).toBeVisible();
    await addModifier(p1, "Dodge target", "2", "Smoke");
    await addModifier(p1, "Damage reduction", "3");
    await expect(lastCard(p1).getByRole("button", { name: "Take it 1 damage" })).toBeVisible();
    await queueDice(gm, [6, 5]);
    await lastCard(p1).getByRole("button", { name: "Dodge 5 or less" }).click();
    await expect(lastCard(p1).locator(".sr-outcome")).toHaveText(["Hit", "Dodged"]);
    await expect(lastCard(p1)).toContainText("Smoke +2");
    await expect(chip(p1, "Ren").getByText("Damage reduction +3")).toBeVisible();
    await expect(chip(p1, "Ren")).not.toContainText("Dodge target");
  });

  await test.step("a stun outside any encounter", async () => {
    await play.withFight(gm, async (combat) => void (await combat.delete()));
    await queueDice(gm, [10, 10], [6, 3]);
    await trap(gm, { Amount: "9", "Counts as an attack, so it can stun": true }, ["Ren"]);
    const timers = () => play.withActor(p1, "Ren", (actor) => actor.system.carried.timers);
    await expect.poll(timers).toEqual([{ status: "stunned", rounds: 3 }]);
    await wrapUp(gm, { Rest: true });
    await expect.poll(() => play.statusesOf(p1, "Ren")).toEqual([]);
    expect([await timers(), await diceLeft(gm)]).toEqual([[], []]);
  });
});
