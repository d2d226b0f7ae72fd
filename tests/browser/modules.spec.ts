import { GAMES } from "./games";
import { openParty } from "./party";
import { aimAt, awaited, chip, dialog, lastCard, messages, openSheet, tracker, withFight } from "./play";
import { chatLog, expect, queueDice, test } from "./table";

declare const game: any, ui: any, Hooks: any, Handlebars: any, Actor: any, Item: any, Combat: any;

const [{ weapon, foe, dice }] = GAMES;

test("what a module adds to a card stays, and no helper of its shadows our values", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await gm.evaluate(() => {
    for (const name of ["round", "name", "label", "total", "text", "id", "what", "index", "lang"])
      Handlebars.registerHelper(name, () => "SHADOWED");
    Hooks.on("renderChatMessageHTML", (_message, html) => {
      const content = html.querySelector(".message-content");
      content.insertAdjacentHTML("afterbegin", "<p class=module>before</p>");
      content.querySelector(".sr-card-heading")?.insertAdjacentHTML("beforeend", "<p class=module>inside</p>");
      content.insertAdjacentHTML("beforeend", "<p class=module>after</p>");
    });
  });
  await queueDice(gm, ...dice);
  await aimAt(gm, weapon, foe);
  await expect(lastCard(gm)).toContainText("30 → 21");
  await expect(messages(gm).last().locator(".module")).toHaveText(["before", "inside", "after"]);
  await openSheet(gm, "Aoi");
  expect(
    await gm.locator(".senretsu").evaluateAll((all) => all.map(({ outerHTML }) => outerHTML).join()),
  ).not.toContain("SHADOWED");

  await gm.evaluate(async () => {
    const card = game.messages.contents.at(-1);
    await card.update({ content: `<p class=stored>noted</p>${card.content}` });
  });
  await expect(messages(gm).last().locator(".stored")).toBeVisible();
  await expect(messages(gm).last().locator(".message-content")).not.toContainText("Senretsu");
});

test("createDialog passes on all its arguments, and the Log button is one of core's controls", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const passed = await gm.evaluate(async () => {
    const core = Object.getPrototypeOf(Actor);
    core.createDialog = async (...args) => args;
    const args = [{ name: "A" }, { keepId: true }, { folders: [] }, { force: true }];
    return Promise.all([Actor, Item].map(({ implementation }) => implementation.createDialog(...args)));
  });
  for (const args of passed)
    expect(args).toEqual([{ name: "A" }, { keepId: true }, { folders: [], types: expect.any(Array) }, { force: true }]);

  const lookOf = (selector: string) =>
    gm.locator(selector).evaluate((button: HTMLElement) => {
      const { fontFamily, backgroundColor, border } = getComputedStyle(button);
      return [button.offsetWidth, button.offsetHeight, button.textContent, fontFamily, backgroundColor, border];
    });
  expect(await lookOf(".sr-log")).toEqual(await lookOf("[data-action=export]"));
  await expect(chatLog(gm).getByRole("button", { name: "Export the log" })).toBeVisible();
});

test("a screen that cannot be drawn says so, and core's buttons stay alive @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const failure = ".sr-failed";
  const party = await openParty(gm);
  await gm.evaluate(
    async () => void (await game.actors.getName("Aoi").items.contents[0].sheet.render({ force: true })),
  );
  const sheet = await openSheet(gm, "Aoi");
  const screens = [tracker(gm), party, sheet, gm.locator(".senretsu-item"), messages(gm).last()];
  const redrawAll = () =>
    gm.evaluate(async () => {
      for (const app of (window as any).foundry.applications.instances.values())
        if (app === ui.combat || /senretsu/i.test(app.id)) await app.render();
      for (const message of game.messages) await ui.chat.updateMessage(message);
    });

  await test.step("in a template", async () => {
    table.expectError(/broken helper/);
    await gm.evaluate(() => {
      (window as any).coreIf = Handlebars.helpers.if;
      Handlebars.registerHelper("if", function (this: any, ...args) {
        // Only our templates have one of these.
        const { lang, senretsu } = args[1].data.root;
        if (lang || (senretsu && this === senretsu)) throw new Error("broken helper");
        return (window as any).coreIf.apply(this, args);
      });
    });
    await redrawAll();
    for (const screen of screens) await expect(screen.locator(failure)).toContainText("could not be drawn");
    await tracker(gm).locator("[data-action=nextTurn]").click();
    await expect.poll(() => withFight(gm, (combat) => combat.combatant.name)).toBe("Hayate");
    await gm.evaluate(() => Handlebars.registerHelper("if", (window as any).coreIf));
    await redrawAll();
    await expect(gm.locator(failure)).toHaveCount(0);
    await expect(awaited(gm)).toContainText("Hayate");
    await gm.keyboard.press("Escape");
  });

  await test.step("core's own slip, on an update to another encounter", async () => {
    await gm.evaluate(async () => {
      const other = await Combat.create({});
      await other.update({ sort: 1 });
      await other.delete();
    });
    await expect(chip(gm, "Aoi")).toBeVisible();
  });

  await test.step("in stored data, and the encounter can still be deleted", async () => {
    table.expectError(/TypeError/);
    await withFight(gm, async (combat) => {
      await combat.update({
        "system.posts": combat.system.posts.map((post: any) => ({ ...post, modifiers: null, timers: null })),
      });
    });
    await expect(tracker(gm).locator(failure)).toBeVisible();
    await tracker(gm).locator("[data-action=endCombat]").click();
    await dialog(gm).locator("[data-action=yes]").click();
    await expect(tracker(gm).locator("[data-action=addFighters]")).toBeVisible();
  });
});

test("a tracker whose template cannot be fetched keeps core's buttons", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  table.expectError(/tracker\.hbs/);
  await gm.route("**/tracker.hbs", (route) => route.fulfill({ status: 404 }));
  await gm.reload();
  await gm.locator("#sidebar-tabs [data-tab=combat]").click();
  await expect(tracker(gm).locator("> *")).toHaveClass([/header/, /sr-failed/, /combat-controls/]);
});
