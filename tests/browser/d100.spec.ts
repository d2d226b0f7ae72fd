import type { Page } from "@playwright/test";
import {
  aimAt,
  awaited,
  chip,
  d100s,
  dialog,
  expectHp,
  gmTool,
  lane,
  lastCard,
  offer,
  pick,
  setSetting,
  setUp,
  statusesOf,
  submit,
  tracker,
} from "./play";
import { diceLeft, expect, notifications, queueDice, test } from "./table";

const option = (page: Page, name: string) => tracker(page).locator(`.sr-options [data-field=${name}]`);
const panelOf = (page: Page, name: string) =>
  expect(tracker(page).locator(".sr-panel-heading .sr-name")).toHaveText(name);

/** Waits until the table is waiting for `name`, whose panel then opens by itself. */
async function turn(page: Page, name: string, label?: string, target?: string) {
  await expect(tracker(page).locator(".sr-chip.up.picked .sr-name")).toHaveText(name);
  if (label) await (target ? aimAt(page, label, target) : offer(page, label).click());
}

const rollSurvival = (page: Page) => lastCard(page).getByRole("button", { name: "Survival check" }).click();

test("d100: three rounds from first declaration to first aid @v13", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await gm.evaluate(async () => {
    const { combat } = (window as any).game;
    const extras = combat.combatants.filter((each: any) => /Wolf|Shaman|Hayate/.test(each.name));
    await combat.deleteEmbeddedDocuments(
      "Combatant",
      extras.map((each: any) => each.id),
    );
  });
  await setUp(gm, "Aoi", { "system.hp.value": 3 });
  await setUp(gm, "Koharu", { "system.hp.value": 18 });
  await setUp(gm, "Goblin", { "system.hp.value": 3, "system.stats.agility": 17 });
  await setUp(gm, "Orc", { "system.hp.value": 15 });
  const [p1, p2] = await Promise.all([table.open("p1", { lang: "en" }), table.open("p2", { lang: "en" })]);
  await offer(gm, "Use declarations").click();

  await test.step("a simultaneous knock-out", async () => {
    await expect(awaited(gm)).toHaveText("Yet to declare: Goblin, Orc");
    await turn(gm, "Goblin", "Mace", "Aoi");
    await expect(awaited(p1)).toHaveText("Yet to declare: Orc");
    await expect(chip(p1, "Goblin").locator(".sr-intent")).toHaveCount(0);
    await turn(gm, "Orc", "Battle axe", "Koharu");
    await expect(chip(p1, "Goblin").locator(".sr-intent")).toHaveText("goes for Aoi");
    await turn(p1, "Aoi", "Longsword", "Goblin");
    await turn(p2, "Koharu");
    await tracker(p2).getByRole("button", { name: "All", exact: true }).click();
    await offer(p2, "Do nothing").click();

    await expect(awaited(p1)).toHaveText("Acting together: Aoi, Goblin");
    await queueDice(gm, ...d100s(90, 10, 45, 1, 50), ...d100s(90, 10, 45, 1, 55), ...d100s(10, 90));
    await turn(p1, "Aoi", "Carry out");
    await expectHp(gm, "Goblin", -11);
    await turn(gm, "Goblin", "Carry out");
    await expect(lastCard(p2)).toContainText("Waiting for Aoi");
    await expect(lastCard(p1).locator(".sr-answers")).toHaveText([/100%/]);
    await rollSurvival(p1);
    await expectHp(gm, "Aoi", -7);
    await turn(p2, "Koharu", "Carry out");
    await turn(p2, "Shion", "Carry out");
    await turn(gm, "Orc", "Carry out");
    await expect(chip(p2, "Koharu")).toContainText("Engaged");
    for (const name of ["Aoi", "Goblin"]) expect(await statusesOf(gm, name)).toEqual(["unconscious"]);
  });

  await test.step("an engaged retreat and a revival", async () => {
    await offer(gm, "Repeat last round (1)").click();
    await turn(p2, "Koharu");
    await option(p2, "to").selectOption("middle");
    await expect(tracker(p2).locator(".sr-options")).toContainText("acts last, evasion −40");
    await aimAt(p2, "Mending hand", "Aoi");
    await turn(p2, "Shion", "Do nothing");

    await queueDice(gm, ...d100s(10, 90), ...d100s(50, 45));
    await expect(awaited(p2)).toHaveText("Up now: Shion");
    await turn(p2, "Shion", "Carry out");
    await turn(gm, "Orc", "Carry out");
    await expect(lastCard(gm).locator(".sr-badge b")).toHaveText(["45", "75"]);
    await turn(p2, "Koharu", "Carry out");
    await expectHp(gm, "Aoi", 4);
    await expect(lane(p1, "party", "middle")).toContainText("Koharu");
    await expect(chip(p1, "Koharu")).not.toContainText("Engaged");
    await expect(chip(p1, "Aoi")).toContainText("Prone");
  });

  await test.step("a guard and an area spell", async () => {
    await turn(gm, "Orc", "Battle axe", "Aoi");
    await turn(p1, "Aoi", "Stand up");
    await turn(p2, "Koharu", "Guard", "Aoi");
    await turn(p2, "Shion");
    await option(p2, "delay").check();
    await aimAt(p2, "Fire burst", "Orc");

    // The spell: casting, the orc's resistance, two digits, two armour rolls and two survival checks.
    await queueDice(gm, ...d100s(90, 10, 49, 1, 55), ...d100s(80, 10, 49, 49, 1, 1, 55, 55));
    await turn(p1, "Aoi", "Carry out");
    await turn(p2, "Koharu", "Carry out");
    await turn(gm, "Orc");
    await expect(tracker(gm).locator(".sr-panel")).toContainText("Guarded by Koharu.");
    await aimAt(gm, "Change target", "Koharu");
    await rollSurvival(p2);
    await turn(p2, "Shion", "Carry out");
    await expectHp(gm, "Orc", -5);
    await expectHp(gm, "Goblin", -31);
    await expect(chip(p2, "Goblin")).toContainText("Dead");
    await expect(tracker(p2).locator(".sr-phase")).toContainText("Round 3");
  });

  await offer(gm, "End the fight").click();
  await expect(lastCard(gm)).toContainText("Koharu is still unconscious");
  await expect(tracker(p1).locator(".sr-phase")).toContainText("The fight is over");
  await aimAt(p1, "First aid", "Koharu");
  await expectHp(gm, "Koharu", 1);
  await expect.poll(() => statusesOf(gm, "Koharu")).toEqual(["prone"]);
  expect(await statusesOf(gm, "Aoi")).toEqual([]);
  expect(await diceLeft(gm)).toEqual([]);
});

test("d100: terrain, the GM's leave, a player's own evasion and a plain check", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await setSetting(gm, "defenceRolls", "players");
  await offer(gm, "Encounter settings").click();
  await submit(gm, { Underwater: true });
  await expect(tracker(gm).locator(".sr-phase")).toContainText("Underwater");
  await gmTool(gm, "Wolf", "Terrain exceptions", { Underwater: true });
  await expect(chip(p1, "Wolf")).toContainText("Ignores Underwater");

  await expect(offer(p1, "Longsword")).toHaveAttribute("aria-disabled", "true");
  await offer(p1, "Longsword").dispatchEvent("click");
  await expect.poll(() => notifications(p1)).toMatchObject([{ message: "This weapon cannot be used underwater." }]);

  await queueDice(gm, ...d100s(50, 50), ...d100s(10, 90), ...d100s(37));
  await pick(gm, "Aoi");
  await offer(gm, "Longsword").dispatchEvent("click");
  await chip(gm, "Wolf").locator(".sr-chip-face").dispatchEvent("click");
  await expect(dialog(gm)).toContainText("This weapon cannot be used underwater.");
  await dialog(gm).locator("[data-action=yes]").click();
  await expect(lastCard(gm)).toContainText("Allowed by the GM");
  await expect(lastCard(gm).locator(".sr-badge b")).toHaveText(["54", "85"]);

  await turn(p1, "Hayate", "Do nothing");
  await turn(gm, "Wolf", "Fangs", "Aoi");
  await lastCard(p1).getByRole("button", { name: "Evade" }).click();
  // 17 + 30 − 5 for the mail and − 40 for the water, where the shield is of no use.
  await expect(lastCard(gm).locator(".sr-badge b")).toHaveText(["45", "92"]);

  await panelOf(p1, "Aoi");
  await tracker(p1).getByRole("button", { name: "Add a modifier" }).click();
  await submit(p1, { "Applies to": "Plain checks", Value: "＋１５", Label: "Rope" });
  await expect(tracker(p1).locator(".sr-modifier")).toContainText("Rope");
  await offer(p1, "Check…").click();
  await submit(p1, { "Stat or skill": "Strength", Difficulty: "Hard (+20)" });
  await expect(lastCard(p1).locator(".sr-badge b")).toHaveText(["70", "70"]);
  await expect(lastCard(p1).locator(".sr-outcome")).toHaveText("Success");
  await expect(lastCard(p1)).toContainText("Rope +15");
  expect(await diceLeft(gm)).toEqual([]);
});
