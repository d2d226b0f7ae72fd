import type { Locator, Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { openLoot, openWrapUp, wrapUp } from "./party";
import {
  aimAt,
  cards,
  d6s,
  dialog,
  fillIn,
  lastCard,
  messages,
  openSheet,
  setUp,
  submit,
  withActor,
  withFight,
} from "./play";
import { drag, expect, notifications, openPack, queueDice, test, told } from "./table";

const EN = { lang: "en" } as const;

const press = (within: Locator, name: string) => within.getByRole("button", { name, exact: true }).click();
const inBag = (bag: Locator) => bag.locator(".sr-shared .sr-pile");

/** The quantity of each of the fighter's items of this name. */
const pilesOf = (page: Page, name: string, item: string): Promise<number[]> =>
  withActor(
    page,
    name,
    ({ items }, wanted) =>
      items.filter((each: any) => each.name === wanted).map(({ system }: any) => system.quantity ?? 1),
    item,
  );
const moneyOf = (page: Page, name: string): Promise<number> => withActor(page, name, ({ system }) => system.money);

async function undo(gm: Page, text: string) {
  const card = cards(gm).filter({ hasText: text }).last();
  await card.locator("[data-do=undoCard]").click();
  await expect(card).toHaveClass(/undone/);
}

/** Fells these foes, and ends the fight. */
const win = (gm: Page, names: string[]) =>
  withFight(
    gm,
    async (combat, senretsu, fallen) => {
      const targets = fallen.map((name: string) => combat.combatants.getName(name).id);
      await senretsu.act(combat, { type: "condition", targets, status: "dead", on: true });
      await senretsu.act(combat, { type: "end" });
    },
    names,
  );

test("the wrap-up offers the spoils of the fallen once, even after their encounter is gone @both", async ({
  table,
}) => {
  const gm = await table.open("gm", { ...EN, game: "d100" });
  await win(gm, ["Orc", "Wolf", "Goblin"]);
  await withFight(gm, async (combat) => void (await combat.combatants.getName("Wolf").delete()));
  let form = await openWrapUp(gm);
  await expect(form.getByLabel("XP for each")).toHaveValue("50");
  await form.getByLabel("Hand out the spoils").uncheck();
  await expect(form.locator(".sr-pile")).toHaveCount(0);
  await fillIn(form, { Adventure: "A breather" });
  await form.locator("[data-action=ok]").click();
  await expect(lastCard(gm)).toContainText("A breather");
  await withFight(gm, async (combat) => void (await combat.delete()));
  await expect.poll(() => gm.evaluate("game.actors.some(({ name }) => name === 'Orc')")).toBe(false);

  form = await openWrapUp(gm);
  await expect(form.locator(".sr-pile .sr-name")).toHaveText(["Wolf pelt", "Healing draught"]);
  await expect(form.locator(".sr-shares")).toHaveText("18 each, and 3 for the party purse.");
  await expectNoViolations(gm, ".sr-wrap-up");
  await fillIn(form, { "Who gets Wolf pelt": "Hayate", "Quantity of Healing draught": "many", "Other loot": "Ring" });
  await form.locator("[data-action=ok]").click();
  await expect(form.getByRole("alert")).toContainText("Quantity of Healing draught");
  await fillIn(form, { "Quantity of Healing draught": "２", "Who gets Ring": "Aoi" });
  await form.locator("[data-action=ok]").click();
  await expect(lastCard(gm)).toContainText("Party bag: Healing draught ×2");
  const rings = () => Promise.all(["Aoi", "Hayate"].map((name) => pilesOf(gm, name, "Ring")));
  expect([await rings(), await pilesOf(gm, "Hayate", "Wolf pelt"), await moneyOf(gm, "Shion")]).toEqual([
    [[1], []],
    [1],
    18,
  ]);

  await expect((await openWrapUp(gm)).getByLabel("XP for each")).toHaveValue("0");
  await form.locator("[data-action=close]").click();
  await undo(gm, "Party bag: Healing draught");
  expect([await rings(), await moneyOf(gm, "Shion")]).toEqual([[[], []], 0]);
  await expect((await openWrapUp(gm)).getByLabel("XP for each")).toHaveValue("50");
});

test("an unlinked token that is deleted where it fell still leaves its spoils", async ({ table }) => {
  const gm = await table.open("gm", { ...EN, game: "d100" });
  await withFight(gm, async (combat, senretsu) => {
    const { Actor, Scene } = window as any;
    const rat = await Actor.create({ name: "Rat", type: "d100Monster", system: { spoils: { xp: 7 } } });
    const scene = await Scene.create({ name: "Map" });
    const [token] = await scene.createEmbeddedDocuments("Token", [
      { ...rat.toObject().prototypeToken, actorId: rat.id },
    ]);
    await combat.createEmbeddedDocuments("Combatant", [{ tokenId: token.id, actorId: rat.id, sceneId: scene.id }]);
    await token.actor.update({ "system.hp.value": 0 });
    await senretsu.act(combat, { type: "end" });
    await token.delete();
  });
  await expect.poll(() => gm.evaluate("game.combat.combatants.size")).toBe(8);
  await expect((await openWrapUp(gm)).getByLabel("XP for each")).toHaveValue("7");
});

test("two players grab the last potion, and one of them gets it @both", async ({ table }) => {
  const gm = await table.open("gm", { ...EN, game: "d6" });
  const players = await Promise.all([table.open("p1", EN), table.open("p2", EN)]);
  await press(await openLoot(gm, "bag"), "Add to the bag");
  await submit(gm, { "Add an item": "Healing items: Tonic" });
  const bags = await Promise.all(players.map((page) => openLoot(page, "bag")));
  for (const bag of bags) await expect(inBag(bag)).toContainText("Tonic");
  await expectNoViolations(players[0]!, ".sr-bag");

  // Each button stays at hand after it has left the screen, as it does for a player on a slow link.
  const buttons = await Promise.all(bags.map((bag) => bag.getByRole("button", { name: "Take Tonic" }).elementHandle()));
  await gm.evaluate(() => {
    const { game } = window as any;
    const set = game.settings.set.bind(game.settings);
    const opened = new Promise((open) => Object.assign(window, { letThrough: open }));
    game.settings.set = (...given: unknown[]) => opened.then(() => set(...given));
  });
  for (const button of buttons) await button!.click();
  await gm.evaluate("letThrough()");

  const warnings = async () => (await Promise.all(players.map(notifications))).flat().map(({ message }) => message);
  await expect.poll(warnings).toEqual([expect.stringContaining("no longer in the bag")]);
  const tonics = await Promise.all(["Ren", "Gou", "Suzu", "Mio"].map((name) => pilesOf(gm, name, "Tonic")));
  expect(tonics.flat()).toEqual([1]);
  for (const bag of bags) await expect(inBag(bag)).toHaveCount(0);
});

test("a player hands things and money over, and the GM undoes it", async ({ table }) => {
  const gm = await table.open("gm", { ...EN, game: "d100" });
  const p1 = await table.open("p1", EN);
  await setUp(gm, "Aoi", { "system.money": 100 });
  const sword = () =>
    withActor(gm, "Aoi", ({ items }) => {
      const { _stats, ...source } = items.getName("Longsword")?.toObject() ?? {};
      return source;
    });
  const before = await sword();
  const bag = await openLoot(p1, "bag");

  await press(bag, "Hand over Longsword");
  await submit(p1, { To: "Koharu" });
  await expect(lastCard(gm)).toContainText("Longsword ×1");
  expect([await sword(), await pilesOf(gm, "Koharu", "Longsword")]).toEqual([{}, [1]]);
  await undo(gm, "Longsword ×1");
  expect([await sword(), await pilesOf(gm, "Koharu", "Longsword")]).toEqual([before, []]);

  await press(bag, "Put in money");
  await submit(p1, { Amount: "１０１" });
  await expect(dialog(p1).getByRole("alert")).toContainText("100");
  await submit(p1, { Amount: "９０" });
  await expect(bag.locator("[data-money=purse]")).toHaveText("90");
  await press(bag, "Split");
  await submit(p1);
  await expect(bag.locator("[data-money=purse]")).toHaveText("2");
  await expect.poll(() => Promise.all(["Aoi", "Shion"].map((name) => moneyOf(p1, name)))).toEqual([32, 22]);

  await press(bag, "Put in Chain mail");
  await expect(inBag(bag)).toContainText("Chain mail");
  const pack = await openPack(p1, "d100-items-en");
  await p1.evaluate(
    "foundry.applications.instances.get('senretsu-bag-d100').setPosition({ left: 700, top: 400 }) && 0",
  );
  await drag(pack.locator(".entry", { hasText: "Dagger" }), bag.locator(".sr-shared .sr-piles"));
  await told(p1, "only things that your own character carries");
  await expect(inBag(bag)).toHaveCount(1);
});

test("a player buys at the price, like things stack, and shopping needs no GM", async ({ table }) => {
  const gm = await table.open("gm", { ...EN, game: "d6" });
  const p1 = await table.open("p1", EN);
  await gm.evaluate(
    `Item.create({ name: "Secret crown", type: "d6Belonging", system: { price: 5 } }).then(() => null)`,
  );
  await setUp(gm, "Ren", { "system.money": 650 });
  const shop = await openLoot(p1, "shop");
  await expectNoViolations(p1, ".sr-shop");
  await expect(shop.locator(".sr-pile").filter({ hasText: "Secret crown" })).toHaveCount(0);
  await shop.getByLabel("Search by name").fill("ＳＡＮＤ");
  await expect(shop.locator(".sr-pile:visible")).toHaveCount(1);
  const buy = async (Quantity: string) => {
    await press(shop, "Buy Sandwich");
    await submit(p1, { Quantity });
  };

  await buy("4");
  await told(p1, "That takes 800, and Ren has only 650.");
  await buy("2");
  await expect(shop.locator("[data-money=own]")).toHaveText("250");
  await expect.poll(() => pilesOf(p1, "Ren", "Sandwich")).toEqual([3]);
  await undo(gm, "Sandwich ×2");
  expect([await pilesOf(gm, "Ren", "Sandwich"), await moneyOf(gm, "Ren")]).toEqual([[1], 650]);

  // One that heals more is another thing, whatever it is called.
  await withActor(gm, "Ren", async ({ items }) => void (await items.getName("Sandwich").update({ "system.level": 5 })));
  await gm.close();
  await expect.poll(() => p1.evaluate("game.users.activeGM === null")).toBe(true);
  await buy("1");
  await expect.poll(() => pilesOf(p1, "Ren", "Sandwich")).toEqual([1, 1]);
  expect(await moneyOf(p1, "Ren")).toBe(450);
});

test("a damaged bag reads as empty, and its text is kept for the GM", async ({ table }) => {
  const gm = await table.open("gm", { ...EN, game: "d6" });
  await win(gm, ["Giant bat"]);
  await gm.evaluate(`game.settings.set("senretsu", "bags", '{"d6":{"money":5').then(() => null)`);
  await wrapUp(gm, { "Other loot": "Old key" });
  await told(gm, "Party bag");
  await expect(inBag(await openLoot(gm, "bag"))).toContainText("Old key");
  expect(await gm.evaluate("game.journal.contents.at(-1).pages.contents[0].flags.senretsu.damaged")).toBe(
    '{"d6":{"money":5',
  );
});

test("the sheets list spoils, hand things over, sell them and stack what is dropped @both", async ({ table }) => {
  const gm = await table.open("gm", { ...EN, game: "d100" });
  const place = (name: string, left: number) =>
    withActor(gm, name, ({ sheet }, at) => void sheet.setPosition({ left: at, top: 40 }), left);
  const toGear = (sheet: Locator) => sheet.locator("[data-action=tab][data-tab=details]").click();
  const pack = await openPack(gm, "d100-items-en");
  await pack.evaluate((element) => Object.assign(element.style, { left: "0px", top: "40px" }) && 0);
  const entry = (name: string) => pack.locator(".entry", { hasText: name });

  const goblin = await openSheet(gm, "Goblin");
  await place("Goblin", 600);
  await toGear(goblin);
  await expect(goblin.locator(".sr-spoils")).toContainText("XP 10");
  await goblin.locator("[data-action=toggleEditing]").click();
  await drag(entry("Dagger"), goblin.locator(".sr-spoils .sr-heading"));
  await expect(goblin.locator(".sr-linked")).toHaveText("Dagger");
  await goblin.locator("[data-action=pickDrop]").click();
  await submit(gm, { Item: "Consumables: Healing draught" });
  await expect(goblin.locator(".sr-linked")).toHaveCount(2);
  await goblin.locator("[data-path=drops][data-action=addRow]").click();
  await goblin.locator('[data-field="drops.2.name"]').fill("Bent spoon");
  await goblin.locator('[data-field="drops.1.quantity"]').fill("３");
  await goblin.locator("[data-action=toggleEditing]").click();
  await expect(goblin.locator(".sr-spoils p")).toContainText("Dagger ×1, Healing draught ×3, Bent spoon ×1");
  expect(await pilesOf(gm, "Goblin", "Dagger")).toEqual([]);
  await goblin.locator("[data-action=close]").click();

  const aoi = await openSheet(gm, "Aoi");
  await place("Aoi", 600);
  for (const piles of [[1], [2]]) {
    await drag(entry("Healing draught"), aoi.locator(".sr-stats"));
    await expect.poll(() => pilesOf(gm, "Aoi", "Healing draught")).toEqual(piles);
  }
  await press(aoi, "Hand over Healing draught");
  await submit(gm, { To: "Shion" });
  await expect.poll(() => pilesOf(gm, "Shion", "Healing draught")).toEqual([1]);

  await setUp(gm, "Shion", { "system.money": 60 });
  await entry("Healing draught").click();
  const item = gm.locator(".senretsu-item");
  await press(item, "Buy (50 each)");
  await submit(gm, { For: "Shion (60)" });
  await expect.poll(() => pilesOf(gm, "Shion", "Healing draught")).toEqual([2]);
  await item.locator("[data-action=close]").click();

  const shion = await openSheet(gm, "Shion");
  await place("Shion", 0);
  await place("Aoi", 680);
  await drag(aoi.locator(".sr-item", { hasText: "Longsword" }), shion.locator(".sr-showcase"));
  await expect
    .poll(() => Promise.all(["Aoi", "Shion"].map((name) => pilesOf(gm, name, "Longsword"))))
    .toEqual([[], [1]]);
  await toGear(shion);
  await shion.locator("[data-action=openBag]").click();
  await expect(gm.locator(".sr-bag [data-money=own]")).toHaveText("10");
});

test("a weapon stays with its bearer while its blow waits, and a trade's card with the GM", async ({ table }) => {
  const gm = await table.open("gm", { ...EN, game: "d6" });
  const p1 = await table.open("p1", EN);
  await queueDice(gm, ...d6s(2, 5, 1));
  await aimAt(p1, "Ordinary weapon", "Golem");
  await expect(lastCard(gm)).toHaveClass(/waiting/);
  const bag = await openLoot(p1, "bag");
  await press(bag, "Put in Ordinary weapon");
  await told(p1, "A card about Ren is still waiting");
  await lastCard(gm).getByRole("button", { name: "Take it" }).click();
  await expect(lastCard(p1)).toHaveClass(/done/);
  await press(bag, "Put in Ordinary weapon");
  await expect(lastCard(p1)).toContainText("Into the bag");
  await expect(messages(p1).last().locator(".message-delete")).toHaveCount(0);
});
