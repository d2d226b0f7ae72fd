import { command, field, figure, inHand } from "./battlefield";
import {
  aimAt,
  cards,
  chip,
  d100s,
  lastCard,
  offer,
  openSheet,
  setSetting,
  setUp,
  tracker,
  withActor,
  withFight,
} from "./play";
import { diceLeft, expect, queueDice, test } from "./table";

const MISS = d100s(10, 90);

test("C8: a monster declares two actions, changes one, and carries out both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", battlefield: true });
  const p1 = await table.open("p1", { lang: "en" });
  await setUp(gm, "Orc", { "system.actions": 2, "system.stats.agility": 99 });
  await withFight(gm, (combat, senretsu) => senretsu.act(combat, { type: "configure", declarations: true }));
  const strike = async (target: string) => {
    await command(gm, "Battle axe").click();
    await figure(gm, target).click();
  };

  await figure(gm, "Orc").click();
  await strike("Aoi");
  await expect(figure(gm, "Orc")).toContainText("Declared 1/2");
  await command(gm, "The same for the rest").click();
  await expect(figure(gm, "Orc")).toContainText("Declared 2/2");
  await figure(gm, "Orc").click();
  await expect(inHand(gm)).toHaveText("Orc");
  await field(gm).locator("[data-field=slot]").selectOption({ label: "Change action 2" });
  await strike("Koharu");
  await expect(figure(gm, "Orc")).toContainText("①Battle axe → Aoi ②Battle axe → Koharu");
  await expect(chip(p1, "Orc")).not.toContainText("2");

  await withFight(gm, async (combat, senretsu) => {
    for (let side = 0; side < 2; side++) await senretsu.act(combat, { type: "commit" });
  });
  await expect(chip(p1, "Orc")).toContainText("①goes for Aoi ②goes for Koharu");
  await expect(lastCard(p1)).toContainText("②goes for Koharu");

  await queueDice(gm, ...MISS, ...MISS);
  await command(gm, "Carry out").dblclick();
  await expect(figure(gm, "Orc")).toContainText("Action 2/2");
  expect(await diceLeft(gm)).toHaveLength(2);
  await withFight(gm, async (combat) => void (await combat.previousTurn()));
  await queueDice(gm, ...MISS);
  await command(gm, "Carry out all (2 actions)").click();
  await expect(chip(p1, "Orc")).toContainText("Has acted");
  await expect(cards(p1).filter({ hasText: "Battle axe" })).toHaveCount(3);
  expect(await diceLeft(gm)).toEqual([]);
});

test("A28: bare hands are named for each reader, and a weight limit sets the thief's checkbox", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "ja" });
  await expect(tracker(gm).locator(".sr-panel-heading .sr-name")).toHaveText("Aoi");
  await setUp(gm, "Aoi", { "system.thief": 2, "system.warrior": 0 });
  await withActor(gm, "Aoi", async (actor) => {
    await actor.deleteEmbeddedDocuments("Item", [], { deleteAll: true });
    await actor.createEmbeddedDocuments("Item", [{ name: "Mail", type: "d100Armour", system: { weight: 12 } }]);
  });
  await expect(offer(gm, "Bare hands")).toBeVisible();
  await queueDice(gm, ...MISS);
  await aimAt(gm, "Bare hands", "Goblin");
  await expect(lastCard(gm)).toContainText("Bare hands");
  await expect(lastCard(p1)).toContainText("素手");

  const sheet = await openSheet(gm, "Aoi");
  await sheet.locator("[data-action=toggleEditing]").click();
  const checkbox = sheet.locator("[data-field=overLimit]");
  await expect(checkbox).not.toBeChecked();
  await setSetting(gm, "thiefWeight", 10);
  await expect(checkbox).toBeChecked();
  await expect(checkbox).toBeDisabled();
  await expect(sheet).toContainText("Mail weighs 12, over the thief's limit of 10.");
  await expect(sheet).toContainText("Untrained");
});
