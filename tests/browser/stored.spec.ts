import { readFileSync, writeFileSync } from "node:fs";
import { latestFormat, MIGRATIONS } from "../../src/foundry/core/formats";
import { openLoot } from "./party";
import {
  aimAt,
  cards,
  chip,
  withActor,
  d100s,
  d6s,
  dialog,
  expectHp,
  gmTool,
  lastCard,
  offer,
  openSheet,
  submit,
  tracker,
  withFight,
} from "./play";
import { expect, notifications, popOut, queueDice, ready, test } from "./table";

// A world as each format stored it. A released format's file is never written again.
const fileOf = (format: number) => `tests/worlds/format-${format}.json`;
const stored = (format: number) => JSON.parse(readFileSync(fileOf(format), "utf8"));
const LATEST = latestFormat(MIGRATIONS);

if (process.env.SENRETSU_SAVE_WORLD) {
  test("saves a world of today's format @v13", async ({ table }) => {
    const gm = await table.open("gm", { game: "d100", lang: "en" });
    await queueDice(gm, ...d100s(60, 10, 45, 42));
    await aimAt(gm, "Longsword", "Orc");
    await expect(lastCard(gm)).toContainText("30 → 21");
    await gm.evaluate(async () => {
      const { game, Scene, Item } = window as any;
      const combat = await game.senretsu.loadStarter("d6");
      const golem = combat.combatants.find((each: any) => each.name === "Golem").actor;
      const scene = await Scene.create({
        name: "Cave",
        tokens: [{ name: "Guardian", actorId: golem.id, actorLink: false }],
      });
      await combat.createEmbeddedDocuments("Combatant", [
        { tokenId: scene.tokens.contents[0].id, sceneId: scene.id, actorId: golem.id },
      ]);
      await Item.create({ name: "Heirloom", type: "d100Weapon", system: { power: 7, weight: 12 } });
      const monsters = [{ uuid: golem.uuid, name: "Golem", count: 2, rank: "back", reserve: true }];
      await Item.create({ name: "Ambush", type: "d6Encounter", system: { noEscape: true, monsters } });
      const dread = { id: "own-dread00000", name: "Dread", img: golem.img, dice: 0, sides: 6, damage: 1, rounds: 2 };
      await game.settings.set(
        "senretsu",
        "conditions",
        JSON.stringify([{ ...dread, modifiers: [{ scope: "hit", value: -1 }] }]),
      );
      const gou = combat.combatants.find((each: any) => each.name === "Gou");
      await game.senretsu.act(combat, { type: "condition", targets: [gou.id], status: dread.id, on: true });
      await gou.actor.update({ "system.money": 70 });
      const data = { ...gou.actor.toObject(), name: "Bystander", prototypeToken: { name: "Bystander" }, flags: {} };
      await game.senretsu.damage(await gou.actor.constructor.create(data), 3, { text: "Falling rock" });
    });
    await gmTool(gm, "Guardian", "Deal damage", { Amount: "4" });
    await expectHp(gm, "Guardian", 16);
    await queueDice(gm, ...d6s(2, 5, 6));
    await gm.locator("#combat .sr-chip", { hasText: "Ren" }).click();
    await aimAt(gm, "Ordinary weapon", "Guardian");
    await expect(tracker(gm).locator(".sr-waiting")).toBeVisible();
    writeFileSync(fileOf(LATEST), `${JSON.stringify(await table.dump())}\n`);
  });
}

test("a world of format 1 opens whole, and its fights go on @both", async ({ table }) => {
  await table.load(stored(1));
  const gm = await table.open("gm", { lang: "en", sample: 0 });
  expect(
    await gm.evaluate(() => ["actors", "items", "combats"].map((name) => (window as any).game[name].size)),
  ).toEqual([16, 2, 2]);
  await expect(chip(gm, "Gou")).toContainText("Dread (2 left)");
  expect(await withActor(gm, "Gou", ({ system }) => system.money)).toBe(70);
  await expect(cards(gm).nth(1)).toContainText("30 → 21");
  await expect(offer(gm, "Longsword", await openSheet(gm, "Aoi"))).toContainText("Hit 44");
  await expectHp(gm, "Guardian", 16);
  await lastCard(gm).getByRole("button", { name: "Take it" }).click();
  await expectHp(gm, "Guardian", 10);
  await expectHp(gm, "Golem A", 20);
  await cards(gm).nth(1).getByRole("button", { name: "Undo" }).click();
  await expectHp(gm, "Orc A", 30);
  expect(await gm.evaluate('game.settings.get("senretsu", "format")')).toBe(LATEST);
});

test("a world of format 2 opens whole, with its packed and shelved undo lists @both", async ({ table }) => {
  await table.load(stored(2));
  const gm = await table.open("gm", { lang: "en", sample: 0 });
  await expect(chip(gm, "Gou")).toContainText("Dread (2 left)");
  await lastCard(gm).getByRole("button", { name: "Take it" }).click();
  await expectHp(gm, "Guardian", 10);
  const undo = (text: string) => cards(gm).filter({ hasText: text }).getByRole("button", { name: "Undo" }).click();
  await undo("30 → 21");
  await expectHp(gm, "Orc", 30);
  const bystanderHp = () => gm.evaluate<number>('game.actors.getName("Bystander").system.hp.value');
  const hurt = await bystanderHp();
  await undo("Falling rock");
  await expect.poll(bystanderHp).toBe(hurt + 3);
});

test("a world of a newer format gets a warning and is not rewritten", async ({ table }) => {
  const text = JSON.stringify(stored(1));
  const newer = text.replace('"senretsu.format","value":"1"', '"senretsu.format","value":"999"');
  expect(newer).not.toBe(text);
  await table.load(JSON.parse(newer));
  const gm = await table.open("gm", { lang: "en", sample: 0 });
  await withFight(gm, async (combat) => void (await combat.nextRound()));
  expect((await notifications(gm)).filter(({ message }) => message.includes("newer release"))).toHaveLength(2);
  expect(await table.roundTrips()).toBe(0);
});

for (const isPassedOn of [false, true]) {
  test(`a wrap-up from before there was a bag is undone whole, ${isPassedOn ? "its gift put away" : "as it is"}`, async ({
    table,
  }) => {
    await table.load(JSON.parse(readFileSync("tests/worlds/format-1-wrap-up.json", "utf8")));
    const gm = await table.open("gm", { lang: "en", sample: 0 });
    const owned = () =>
      withActor(gm, "Aoi", ({ system, items }) => [
        system.xp,
        system.money,
        items.map((item: any) => `${item.name} ${item.system.quantity ?? 1}`),
      ]);
    expect(await owned()).toEqual([3, 40, ["Torch 3", "Dagger 1"]]);
    const bag = await openLoot(gm, "bag");
    if (isPassedOn) {
      await bag.getByRole("button", { name: "Put in Dagger" }).click();
      await expect(lastCard(gm)).toContainText("Into the bag");
    }
    await bag.locator("[data-action=close]").click();
    const card = cards(gm).filter({ hasText: "Each receives: Dagger ×1" });
    await card.getByRole("button", { name: "Undo" }).click();
    if (isPassedOn) await dialog(gm).locator("[data-action=yes]").click();
    await expect(card).toHaveClass(/undone/);
    expect(await owned()).toEqual([0, 0, ["Torch 2"]]);
    await expect((await openLoot(gm, "bag")).locator(".sr-shared")).toContainText("The bag is empty");
  });
}

test("a world whose ledgers are plain JSON finishes its commit, and goes on, undoes and corrects @both", async ({
  table,
}) => {
  await table.load(JSON.parse(readFileSync("tests/worlds/format-1-plain-ledgers.json", "utf8")));
  const gm = await table.open("gm", { lang: "en", sample: 0 });
  const card = (text: string) => cards(gm).filter({ hasText: text });
  async function undo(text: string) {
    await card(text).getByRole("button", { name: "Undo" }).click();
    await expect(card(text)).toHaveClass(/undone/);
  }
  await expectHp(gm, "Wolf", 9);
  await undo("Cut off");
  await expectHp(gm, "Wolf", 12);

  await card("Ordinary weapon").getByRole("button", { name: "Take it" }).click();
  await expectHp(gm, "Golem", 10);
  await card("Rockfall").getByRole("button", { name: "Undo" }).click();
  await dialog(gm).locator("[data-action=yes]").click();
  await expectHp(gm, "Golem", 20);

  for (const [text, name, hp] of [
    ["30 → 21", "Orc", 29],
    ["59 → 51", "Rin", 58],
  ] as const) {
    await card(text).getByRole("button", { name: "Correct" }).click();
    await submit(gm, { "Final amount": "1" });
    await expectHp(gm, name, hp);
  }

  // The correction has moved the world's entries out of its setting.
  await gm.reload();
  await ready(gm);
  await popOut(gm, "chat");
  expect(await gm.evaluate('game.settings.get("senretsu", "ledger").length')).toBeLessThan(1000);
  await undo("Into the bag");
  expect(await withActor(gm, "Kai", ({ items }) => items.getName("Heirloom").system.power)).toBe(7);
  await card("Thorn 4").getByRole("button", { name: "Undo" }).click();
  await dialog(gm).locator("[data-action=yes]").click();
  await expectHp(gm, "Rin", 87);
  expect(await notifications(gm)).toEqual([]);
});
