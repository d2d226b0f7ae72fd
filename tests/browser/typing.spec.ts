import type { Locator, Page } from "@playwright/test";
import { GAMES } from "./games";
import { wrapUp } from "./party";
import { dialog, expectHp, gmTool, openSheet, setSetting, setUp, submit, withActor } from "./play";
import { drag, expect, openPack, showTab, test, told } from "./table";

declare const game: any, practice: any, Actor: any, Item: any, Scene: any;

const input = (sheet: Locator, path: string) => sheet.locator(`[data-field="${path}"]`).first();
const toTab = (sheet: Locator, tab: string) => sheet.locator(`[data-action=tab][data-tab=${tab}]`).click();
async function toEditMode(sheet: Locator) {
  await sheet.locator("[data-action=toggleEditing]").click();
  await expect(sheet.locator(".editing")).toBeVisible();
}
const close = (sheet: Locator) => sheet.locator("[data-action=close]").click();
const answer = (page: Page, name: string | RegExp) => dialog(page).getByRole("button", { name }).click();

/** With the mouse and the keys, since `fill` selects the text by itself. */
async function typeInto(field: Locator, text: string, key: string | null = "Enter") {
  await field.click({ position: { x: 3, y: 10 } });
  await field.page().keyboard.type(text);
  if (key) await field.page().keyboard.press(key);
}

function expectStored(page: Page, name: string, path: string) {
  const read = (actor: any, at: string) => at.split(".").reduce((data, key) => data[key], actor.system);
  return expect.poll(() => withActor(page, name, read, path));
}

for (const { game: id, hero, tag } of GAMES) {
  test(`${id}: a signed number changes an amount, and a lowered maximum cuts it ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game: id, lang: "en" });
    const stored = (path: string) => expectStored(gm, hero, path);
    const counters = [{ id: "arrows", name: "Arrows", value: 18, max: 20 }];
    await setUp(gm, hero, { system: { hp: { value: 14, max: 30 }, money: 1450, counters } });
    const sheet = await openSheet(gm, hero);
    const hp = input(sheet, "hp.value");

    await typeInto(hp, "-3");
    await expect(hp).toHaveValue("11");
    await typeInto(hp, "－３", "Tab");
    await expect(hp).toHaveValue("8");
    await sheet.locator(".sr-hp .sr-label").click();
    await gm.keyboard.type("＋２１\n");
    await expectHp(gm, hero, 29);

    await test.step("a dialog's number is replaced too", async () => {
      await gmTool(gm, hero, "Deal damage");
      await typeInto(input(dialog(gm), "amount"), "12", null);
      await expect(input(dialog(gm), "amount")).toHaveValue("12");
      await close(dialog(gm));
    });

    await test.step("the same change twice, before the first is stored", async () => {
      await toTab(sheet, "details");
      await typeInto(input(sheet, "money"), "+50");
      await stored("money").toBe(1500);
      await gm.evaluate(() => practice.setLatency(150));
      await gm.keyboard.type("-100\n-100\n");
      await stored("money").toBe(1300);
    });

    await test.step("a quantity is an amount, and a bonus is not", async () => {
      await sheet.locator("[data-action=addItem][data-type$=Belonging]").click();
      await typeInto(input(sheet.locator(".tab.active"), "quantity"), "+2");
      await expect.poll(() => withActor(gm, hero, (actor) => actor.items.contents.at(-1).system.quantity)).toBe(3);
      await toEditMode(sheet);
      const bonus = id === "d6" ? "slots.bonus" : "bonus.hit";
      for (const value of [-3, -2]) {
        await typeInto(input(sheet, bonus), String(value));
        await stored(bonus).toBe(value);
      }
    });

    await test.step("a hurt token follows its base actor's maximum", async () => {
      await gm.evaluate(async (type) => {
        const base = await Actor.create({ name: "Troll", type, system: { hp: { value: 30, max: 30 } } });
        const { tokens } = await Scene.create({ name: "Cave", tokens: [{ actorId: base.id }, { actorId: base.id }] });
        await tokens.contents[0].actor.update({ "system.hp.value": 29 });
        await tokens.contents[1].actor.update({ "system.hp.value": 4 });
        await base.update({ "system.hp.max": 10 });
      }, `${id}Monster`);
      await expect
        .poll(() =>
          gm.evaluate(() => game.scenes.getName("Cave").tokens.map((token: any) => token.actor.system.hp.value)),
        )
        .toEqual([10, 4]);
    });

    await typeInto(input(sheet, "counters.0.max"), "12");
    await stored("counters.0.value").toBe(12);
    await setUp(gm, hero, { "system.hp.max": 10 });
    await stored("hp").toMatchObject({ value: 10, max: 10 });
    if (id === "d6") {
      await setUp(gm, hero, { system: { parameters: { special: 5 }, ap: { value: 4 } } });
      await setUp(gm, hero, { "system.parameters.special": 2 });
      return stored("ap").toMatchObject({ value: 2, max: 2 });
    }

    await test.step("below 0, an edit of the digits sets HP, and a new minus asks", async () => {
      await typeInto(hp, "=-3");
      await expect(hp).toHaveValue("-3");
      for (const key of ["End", "Backspace", "2", "Enter"]) await gm.keyboard.press(key);
      await expectHp(gm, hero, -2);
      await expect(hp).toHaveAttribute("value", "-2");
      await typeInto(hp, "-2");
      await answer(gm, "Take off 2 (to −4)");
      await expect(hp).toHaveValue("-4");
      await typeInto(hp, "-1");
      await answer(gm, "Set it to −1");
      await expectHp(gm, hero, -1);
    });
  });

  test(`${id}: nothing typed is lost to a click, another seat or closing ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game: id, lang: "en" });
    const player = await table.open("p1", { lang: "en" });
    const counter = (name: string) => ({ id: name, name, value: 1, max: null });
    const counters = () =>
      expect.poll(() => withActor(gm, hero, ({ system }) => system.counters.map((c: any) => `${c.name} ${c.value}`)));
    await setUp(gm, hero, { "system.counters": [counter("a"), counter("b")] });
    await player.evaluate(() => practice.setLatency(150));
    const sheet = await openSheet(player, hero);
    await toEditMode(sheet);
    await toTab(sheet, "details");

    await typeInto(input(sheet, "counters.1.name"), "Arrows ", null);
    await sheet.locator("[data-action=addRow][data-path=counters]").click();
    await expect(input(sheet, "counters.2.name")).toBeVisible();
    await typeInto(input(sheet, "counters.0.name"), "Luck ", null);
    await sheet.locator('[data-keep="regain/counter-a"]').click();
    await counters().toEqual(["Luck a 2", "Arrows b 1", "Counter 0"]);
    await expect(input(sheet, "counters.0.value")).toHaveValue("2");

    await test.step("a row is followed when another seat deletes the one above, or deletes it", async () => {
      await typeInto(input(sheet, "counters.1.value"), "7", null);
      await setUp(gm, hero, { "system.counters": [counter("b"), counter("c"), counter("d")] });
      await expectStored(player, hero, "counters.0.id").toBe("b");
      await player.keyboard.press("Enter");
      await counters().toEqual(["b 7", "c 1", "d 1"]);
      await expect(input(sheet, "counters.0.name")).toHaveValue("b");
      await typeInto(input(sheet, "counters.0.value"), "9", null);
      await setUp(gm, hero, { "system.counters": [counter("c"), counter("d")] });
      await expectStored(player, hero, "counters.0.id").toBe("c");
      await player.keyboard.press("Enter");
      await told(player, "what you typed was not saved");
      await expect(input(sheet, "counters.0.name")).toHaveValue("c");
    });

    await test.step("× asks first", async () => {
      const cross = sheet.locator("[data-action=deleteRow][data-path=counters]");
      await cross.first().click();
      await answer(player, "Cancel");
      await cross.last().click();
      await expect(dialog(player)).toContainText("Delete d?");
      await answer(player, "Delete");
      await counters().toEqual(["c 1"]);
      await expect(cross).toHaveCount(1);
    });

    await test.step("a redraw leaves the caret where it was", async () => {
      await typeInto(input(sheet, "counters.0.name"), "", "End");
      await setUp(gm, hero, { "system.money": 77 });
      await expect(input(sheet, "money")).toHaveValue("77");
      await player.keyboard.type("oins");
      await withActor(player, hero, (actor) => void actor.sheet.close());
      await counters().toEqual(["coins 1"]);
    });

    const editNotes = async () => {
      await toTab(await openSheet(player, hero), "notes");
      await sheet.locator("prose-mirror .toggle").click();
      return sheet.locator("prose-mirror textarea");
    };
    await (await editNotes()).fill("Owes 5 gold");
    await close(sheet);
    await expectStored(player, hero, "notes").toBe("Owes 5 gold");

    await test.step("an editor that was only opened overwrites nothing", async () => {
      await editNotes();
      await setUp(gm, hero, { "system.notes": "Paid" });
      await expectStored(player, hero, "notes").toBe("Paid");
      await close(sheet);
      await typeInto(input(await openSheet(player, hero), "counters.0.value"), "5");
      await counters().toEqual(["coins 5"]);
      await expectStored(gm, hero, "notes").toBe("Paid");
    });

    await test.step("a saved encounter keeps a count that is typed, and asks before it drops a monster", async () => {
      await gm.evaluate(async (type) => {
        const monsters = ["Rat", "Bat"].map((name) => ({ name, uuid: `Actor.${name}` }));
        await (await Item.create({ name: "Cellar", type, system: { monsters } })).sheet.render({ force: true });
        practice.setLatency(150);
      }, `${id}Encounter`);
      const saved = gm.locator(".senretsu-item");
      await typeInto(input(saved, "monsters.1.count"), "4", null);
      await input(saved, "monsters.1.reserve").click();
      await saved.locator("[data-action=deleteRow]").first().click();
      await expect(dialog(gm)).toContainText("Delete Rat?");
      await answer(gm, "Delete");
      await expect
        .poll(() => gm.evaluate(() => game.items.getName("Cellar").toObject().system.monsters))
        .toMatchObject([{ name: "Bat", count: 4, reserve: true }]);
      await saved.locator("prose-mirror .toggle").click();
      await saved.locator("prose-mirror textarea").fill("Closed by its deletion, with no error");
      await gm.evaluate(async () => void (await game.items.getName("Cellar").delete()));
      await expect(saved).toHaveCount(0);
    });
  });
}

test("A28: one suit and one shield are worn, however the others arrive", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const armour = () =>
    expect.poll(() =>
      withActor(gm, "Aoi", ({ items }) =>
        items.filter((item: any) => item.type === "d100Armour").map((item: any) => `${item.name} ${item.system.worn}`),
      ),
    );
  await withActor(gm, "Aoi", async (actor) => {
    await game.combat.delete();
    await actor.deleteEmbeddedDocuments("Item", [], { deleteAll: true });
    const piece = (name: string) => ({ name, type: "d100Armour", system: { shield: name.includes("shield") } });
    await actor.createEmbeddedDocuments("Item", ["Hide", "Tin shield", "Felt", "Oak shield"].map(piece));
    await Item.create(piece("Gift mail"));
  });
  const first = ["Hide true", "Tin shield true", "Felt false", "Oak shield false"];
  await armour().toEqual(first);
  await wrapUp(gm, { "Add an item": "Armour and shields: Gift mail" }, ["Aoi"]);
  await armour().toEqual([...first, "Gift mail false"]);

  const pack = await openPack(gm, "d100-items-en");
  const sheet = await openSheet(gm, "Aoi");
  await withActor(gm, "Aoi", (actor) => void actor.sheet.setPosition({ left: 880, top: 40 }));
  await drag(pack.locator(".entry", { hasText: "Plate armour" }), sheet.locator(".sr-portrait"));
  await armour().toEqual([...first, "Gift mail false", "Plate armour false"]);

  await toTab(sheet, "details");
  await input(sheet.locator(".sr-item", { hasText: "Felt" }), "worn").click();
  const rest = ["Oak shield false", "Gift mail false", "Plate armour false"];
  await armour().toEqual(["Hide false", "Tin shield true", "Felt true", ...rest]);
  await sheet.locator(".sr-item", { hasText: "Felt" }).locator("[data-action=openItem]").click();
  await toEditMode(gm.locator(".senretsu-item"));
  await input(gm.locator(".senretsu-item"), "shield").click();
  await armour().toEqual(["Hide false", "Tin shield true", "Felt false", ...rest]);
});

test("d6: the skill die question is in front of the new sheet, and a condition keeps what is not shown", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", sample: 0 });
  await (await showTab(gm, "actors")).getByRole("button", { name: "Create" }).click();
  await dialog(gm).locator("select").selectOption({ label: "Adventurer (d6)" });
  await dialog(gm).locator("[data-action=ok]").click();
  await expect(gm.locator(".senretsu-actor")).toBeVisible();
  await submit(gm, { "d6: skill die": "d10" });
  await expect.poll(() => gm.evaluate(() => game.settings.get("senretsu", "skillDieAsked"))).toBe(true);

  const modifiers = [{ scope: "magic", value: 10 }];
  const blessing = { id: "own-blessing", name: "Blessing", img: "systems/senretsu/icons/status-up.svg", modifiers };
  await setSetting(gm, "game", "d6");
  await setSetting(gm, "conditions", JSON.stringify([{ ...blessing, rounds: 3, dice: 0, sides: 6, damage: 0 }]));
  await gm.evaluate(() => void new (game.settings.menus.get("senretsu.conditionsEditor").type)().render(true));
  await gm.locator(".sr-condition [data-action=edit]").click();
  await submit(gm, { Name: "Grace" });
  await expect
    .poll(() => gm.evaluate(() => JSON.parse(game.settings.get("senretsu", "conditions"))))
    .toMatchObject([{ name: "Grace", modifiers }]);
});
