import type { Page } from "@playwright/test";
import {
  awaited,
  cards,
  d100s,
  dialog,
  expectHp,
  hpOf,
  lastCard,
  offer,
  setSetting,
  setUp,
  tracker,
  withFight,
} from "./play";
import { diceLeft, expect, notifications, queueDice, type Table, test, told } from "./table";

const MISS = d100s(10, 90);
const HIT = d100s(90, 10, 45, 1);
const all = (page: Page, count: number) => offer(page, `Carry out all (${count})`);
const anyAll = (page: Page) => tracker(page).locator("[data-offer=carryOutAll]");
/** The card of the declarations names the weapons too. */
const blows = (page: Page) => cards(page).filter({ hasText: /Mace|Battle axe|Fangs/, hasNotText: /declar/i });
const warnings = async (page: Page) => (await notifications(page)).filter(({ type }) => type !== "info");

/** The three monsters of the front are up together. The goblin goes for Aoi, and the other two for Koharu. */
async function groupIsUp(table: Table): Promise<Page> {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await withFight(gm, async (combat, senretsu) => {
    const named = (name: string) => combat.combatants.find((each: any) => each.name === name);
    const plans = Object.entries({ Goblin: "Aoi", Orc: "Koharu", Wolf: "Koharu" }).map(([name, target]) => ({
      fighter: named(name).id,
      activity: "attack",
      item: named(name).actor.items.find((each: any) => each.type === "d100Weapon").id,
      targets: [named(target).id],
    }));
    const actions = [
      { type: "configure", declarations: true },
      { type: "pace", targets: plans.map(({ fighter }) => fighter), pace: 99 },
      { type: "declare", plans },
      { type: "commit" },
      { type: "commit" },
    ];
    for (const action of actions) {
      const reply = await senretsu.act(combat, action);
      if (!reply.ok) throw new Error(`${action.type}: ${reply.reason.key}`);
    }
  });
  await expect(awaited(gm)).toHaveText("Acting together: Goblin, Orc, Wolf");
  return gm;
}

test("the GM carries out a group with one click, a card for each, and undoes them one by one @both", async ({
  table,
}) => {
  const gm = await groupIsUp(table);
  const p1 = await table.open("p1", { lang: "en" });
  await expect(awaited(p1)).toContainText("Acting together");
  await expect(anyAll(p1)).toHaveCount(0);
  const hp = await hpOf(gm, "Koharu");

  await queueDice(gm, ...MISS, ...HIT, ...MISS);
  await all(gm, 3).dblclick();
  await expect(awaited(gm)).not.toContainText("Wolf");
  await expect(blows(p1)).toContainText(["Goblin", "Orc", "Wolf"]);
  await expect(anyAll(gm)).toHaveCount(0);
  expect(await hpOf(gm, "Koharu")).toBeLessThan(hp);
  expect([await diceLeft(gm), await warnings(gm)]).toEqual([[], []]);

  await blows(gm).nth(2).getByRole("button", { name: "Undo" }).click();
  await expect(awaited(gm)).toHaveText(/^[^,]*Wolf$/);
  await expect(anyAll(gm)).toHaveCount(0);
  await blows(gm).nth(1).getByRole("button", { name: "Undo" }).click();
  await expectHp(gm, "Koharu", hp);
  await expect(all(gm, 2)).toBeVisible();
});

test("it goes on after a player's answer, and stops when the GM cancels a card", async ({ table }) => {
  const gm = await groupIsUp(table);
  const p1 = await table.open("p1", { lang: "en" });
  await setSetting(gm, "defenceRolls", "players");
  await queueDice(gm, ...MISS, ...d100s(10));
  await all(gm, 3).click();
  await expect(lastCard(gm)).toContainText("Aoi rolls to evade");
  await all(gm, 3).click();
  await told(gm, "An action is waiting for an answer.");

  await expect(lastCard(p1)).toContainText("Goblin");
  await lastCard(p1).locator(".sr-answers button").first().click();
  await expect(lastCard(gm)).toContainText("Koharu rolls to evade");
  await lastCard(gm).getByRole("button", { name: "Cancel" }).click();
  await expect(lastCard(gm)).toContainText("Cancelled");
  await expect(blows(gm)).toHaveCount(2);

  await setSetting(gm, "defenceRolls", "automatic");
  await queueDice(gm, ...MISS, ...MISS);
  await all(gm, 2).click();
  await expect(awaited(gm)).not.toContainText("Wolf");
  await expect(blows(gm)).toContainText(["Goblin", "Orc", "Orc", "Wolf"]);
  expect(await diceLeft(gm)).toEqual([]);
});

test("one whose target has died is left to the GM, who is told why", async ({ table }) => {
  const gm = await groupIsUp(table);
  await withFight(gm, async (combat, senretsu) => {
    const { id } = combat.combatants.find((each: any) => each.name === "Aoi");
    await senretsu.act(combat, { type: "condition", targets: [id], status: "dead", on: true });
  });
  await queueDice(gm, ...MISS, ...MISS);
  await all(gm, 3).click();
  await told(gm, "Goblin has not acted. Aoi is dead.");
  await expect(awaited(gm)).toHaveText(/^[^,]*Goblin$/);
  await expect(blows(gm)).toContainText(["Orc", "Wolf"]);
  await expect(dialog(gm)).toHaveCount(0);
  await expect(tracker(gm).locator(".sr-panel-heading .sr-name")).toHaveText("Goblin");
});

test("a target whom one of them kills is not struck by the next", async ({ table }) => {
  const gm = await groupIsUp(table);
  await setUp(gm, "Koharu", { "system.hp": { value: 1, max: 1 } });
  await queueDice(gm, ...MISS, ...HIT, ...d100s(99));
  await all(gm, 3).click();
  await lastCard(gm).getByRole("button", { name: "Survival check" }).click();
  await told(gm, "Wolf has not acted. Koharu is dead.");
  await expect(blows(gm)).toHaveCount(2);
});

test("when two GMs click at once, each monster acts once", async ({ table }) => {
  const gm = await groupIsUp(table);
  const gm2 = await table.open("gm2", { lang: "en" });
  await expect(all(gm2, 3)).toBeVisible();
  await queueDice(gm, ...MISS, ...MISS, ...MISS);
  // The writer is slowed, so that the second click finds the group as the first did.
  await gm.evaluate("practice.setLatency(150)");
  await Promise.all([gm, gm2].map((page) => anyAll(page).dispatchEvent("click")));
  await expect(awaited(gm2)).not.toContainText("Wolf");
  await expect(blows(gm2)).toHaveCount(3);
  await expect(blows(gm2)).toContainText(["Goblin", "Orc", "Wolf"]);
  const said = (await Promise.all([gm, gm2].map(warnings))).flat().map(({ message }) => message);
  expect(said).toEqual(["The fight has moved on, so that was not done."]);
});

test("a second GM, who is not the writer, can do it too", async ({ table }) => {
  const gm = await groupIsUp(table);
  const gm2 = await table.open("gm2", { lang: "en" });
  await queueDice(gm, ...MISS, ...MISS, ...MISS);
  await all(gm2, 3).click();
  await expect(blows(gm2)).toContainText(["Goblin", "Orc", "Wolf"]);
  expect(await warnings(gm2)).toEqual([]);
});
