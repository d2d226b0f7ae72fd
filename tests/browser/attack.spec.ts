import { aimAt, awaited, cards, chip, d100s, d6s, expectHp, lane, lastCard, offer, openSheet, tracker } from "./play";
import { diceLeft, drag, expect, openPack, queueDice, ready, test } from "./table";

test("d100: a player drags a weapon onto the sheet and hits a monster with it @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en", sidebar: "closed" });
  const sheet = await openSheet(p1, "Aoi");
  await openPack(p1, "d100-items-en");
  await drag(p1.locator(".compendium-directory .entry", { hasText: "Battle axe" }), sheet.locator(".sr-stats"));
  await expect(offer(p1, "Battle axe", sheet)).toContainText("Hit 39");

  // Hit 60 + 39 against 50 + 15; digits 10 and 10, capped at 9, and 4; +12; armour 3 + 2.
  await queueDice(gm, ...d100s(60, 50, 40, 70, 24, 52, 10));
  await offer(p1, "Battle axe", sheet).click();
  await expect(chip(p1, "Orc")).toHaveClass(/legal/);
  await expect(chip(p1, "Shaman")).toContainText("not in the front rank");
  await chip(p1, "Orc").click();

  await expectHp(gm, "Orc", 0);
  for (const seat of [gm, p1]) {
    await expect(cards(seat).locator(".sr-what")).toHaveText(["The fight begins", "Battle axe"]);
    await expect(lastCard(seat).locator(".sr-pip").first()).toHaveText("10");
    await expect(lastCard(seat).locator(".sr-pip").nth(1)).toHaveText("10→9");
    await expect(lastCard(seat).locator(".sr-dealt b")).toHaveText("30");
    await expect(awaited(seat)).toHaveText("Up now: Hayate");
  }
  await expect(lastCard(gm).locator(".sr-badge b")).toHaveText(["99", "65", "0"]);
  await expect(lastCard(gm)).toContainText("30 → 0");
  await expect(lastCard(p1).locator(".sr-badge b")).toHaveText(["99", "50+?", "0"]);
  expect(await lastCard(p1).innerHTML()).not.toMatch(/65|30 →|rmour/);
  await expect(chip(p1, "Orc").locator(".sr-bar")).toHaveCount(0);
  expect(await diceLeft(gm)).toEqual([]);

  const rolls = await p1.evaluate(() =>
    (window as any).game.messages.contents.at(-1).rolls.map((roll: any) => {
      const copy = (window as any).Roll.fromJSON(JSON.stringify(roll));
      return [copy.constructor.name, copy.formula, copy.total, copy.attackerWins ?? copy.link?.critical ?? null];
    }),
  );
  expect(rolls).toEqual([
    ["D100OpposedRoll", "1d100 + 39", 99, null],
    ["D100OpposedRoll", "1d100", 50, true],
    ["D100DamageRoll", "1d100", 10, true],
    ["D100DamageRoll", "1d100", 9, true],
    ["D100DamageRoll", "1d100", 4, false],
    ["D100DigitRoll", "1d100", 10, null],
  ]);

  await p1.reload();
  await ready(p1);
  await expect(lastCard(p1).locator(".sr-dealt b")).toHaveText("30");
  await expect(awaited(p1)).toHaveText("Up now: Hayate");
});

test("d6: a player hits a monster, the GM answers for it, and HP changes @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await queueDice(gm, [6, 1], [3, 2], [3, 3], ...d6s(5, 4));
  await aimAt(p1, "Sword", "Golem");
  await expect(lastCard(p1)).toContainText("Waiting for Golem");
  await expectHp(gm, "Golem", 20);
  await lastCard(gm).getByRole("button", { name: "Take it" }).click();

  await expectHp(gm, "Golem", 14);
  for (const seat of [gm, p1]) {
    await expect(lastCard(seat).locator(".sr-pip")).toHaveText(["2", "3", "5", "4"]);
    await expect(lastCard(seat).locator(".sr-pip.critical")).toHaveText(["5"]);
    await expect(lastCard(seat).locator(".sr-dealt b")).toHaveText("6");
    await expect(lastCard(seat)).toContainText("3 → 2");
  }
  await expect(lastCard(p1)).not.toContainText("20 → 14");
  const rolls = await p1.evaluate(() =>
    (window as any).game.messages.contents
      .at(-1)
      .rolls.map((roll: any) => [roll.constructor.name, roll.total, roll.mark ?? roll.bonus]),
  );
  expect(rolls).toEqual([
    ["D6SkillRoll", 1, "critical"],
    ["D6DamageRoll", 6, 1],
  ]);
});

test("dragging a chip changes its rank, and a targeted token is attacked at once @v13", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await drag(chip(gm, "Shaman"), lane(gm, "foes", "back"));
  await expect(lane(gm, "foes", "back")).toContainText("Shaman");

  await gm.evaluate(async () => {
    const { game, Scene, practice } = window as any;
    const orc = game.actors.find((actor: any) => actor.name === "Orc");
    const scene = await Scene.create({ name: "Map", tokens: [{ name: "Brute", actorId: orc.id, actorLink: false }] });
    const [token] = scene.tokens.contents;
    await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, sceneId: scene.id, actorId: orc.id }]);
    await practice.viewScene(scene.id);
    practice.target([token.id]);
  });
  await queueDice(gm, ...d100s(60, 10, 45, 42));
  await offer(gm, "Longsword").click();
  await expectHp(gm, "Brute", 21);
  await expectHp(gm, "Orc", 30);
  await expect(tracker(gm).locator(".sr-aiming")).toHaveCount(0);
});

test("one person alone can play: a player's seat brings a GM along", async ({ table }) => {
  const p1 = await table.open("p1", { game: "d100", lang: "ja", standin: 1 });
  await aimAt(p1, "ロングソード", "オーク");
  await expect(lastCard(p1)).toContainText("アオイ → オーク");
  await expect(awaited(p1)).toHaveText("手番：ハヤテ");
});
