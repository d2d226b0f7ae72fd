import { test } from "./practice";
import { drag, expect, notifications, openPack, popOut, showTab } from "./table";

declare const game: any, foundry: any, Folder: any, Hooks: any, JournalEntry: any, Macro: any, ChatMessage: any;

test("a sheet saves, keeps focus, takes drops, and is read-only to others", async ({ table }) => {
  const gm = await table.open("gm", { lang: "en" });
  await (await showTab(gm, "actors")).getByRole("button", { name: "Ogre" }).click();
  const sheet = gm.locator(".application.sheet");
  await expect(sheet).toContainText("Health");
  await expect(sheet.locator("input.fixture")).toHaveCSS("height", "41px");
  await sheet.locator("[name='system.hp.value']").fill("4");
  await sheet.locator("[name=name]").focus();
  await expect(sheet.locator("[name='system.hp.value']")).toHaveAttribute("value", "4");
  await expect(sheet.locator("[name=name]")).toBeFocused();
  await sheet.locator("prose-mirror .toggle").click();
  await sheet.locator("prose-mirror textarea").fill("<p>Big</p>");
  await sheet.locator("[data-action=save]").click();
  await expect.poll(() => gm.evaluate(() => game.actors.getName("Ogre").system.notes)).toBe("<p>Big</p>");
  await openPack(gm, "gear-en");
  await drag(gm.locator(".compendium-directory .entry"), sheet);
  await expect(sheet.locator("li")).toHaveText(["Club", "Rope"]);

  await gm.evaluate(() =>
    game.actors
      .getName("Ogre")
      .update({ "ownership.default": 2 })
      .then(() => {}),
  );
  const p1 = await table.open("p1");
  await (await showTab(p1, "actors")).getByRole("button", { name: "Ogre" }).click();
  await expect(p1.locator(".sheet [name=name]")).toBeDisabled();
  await expect(
    p1.evaluate(() => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      const App = HandlebarsApplicationMixin(ApplicationV2);
      App.PARTS = { body: { template: "systems/senretsu/two-roots.hbs" } };
      return new App().render({ force: true });
    }),
  ).rejects.toThrow("must render a single HTML element");
});

test("the tracker runs turns, time passes, and a re-sort keeps the turn with its holder", async ({ table }) => {
  const gm = await table.open("gm");
  await gm.locator("#combat [data-action=nextRound]").click();
  await expect.poll(() => gm.evaluate(() => [game.combat.round, game.time.worldTime])).toEqual([2, 10]);
  await gm.locator("#combat [data-action=nextTurn]").click();
  await expect(gm.locator("#combat .combatant.active")).toContainText("B");
  await gm.evaluate(() => game.combat.combatant.update({ initiative: 0 }).then(() => {}));
  await expect(gm.locator("#combat .combatant").last()).toHaveClass(/active/);
  await popOut(gm, "combat");
  await expect(gm.locator("#combat-popout .combatant")).toHaveCount(5);
  await gm.locator("#combat [data-action=endCombat]").click();
  await gm.locator("dialog [data-action=yes]").click();
  await expect(gm.locator(".combatant")).toHaveCount(0);
});

test("the shell creates actors, follows journal links, and runs a macro from the hotbar", async ({ table }) => {
  const gm = await table.open("gm", { sample: 0, lang: "en", sidebar: "actors" });
  await gm.locator("#actors .create-entry").click();
  await gm.locator("dialog [name=name]").fill("<b>Aoi</b>");
  await gm.keyboard.press("Enter");
  await expect(gm.locator(".sheet .window-title")).toHaveText("Hero: <b>Aoi</b>");
  await gm.locator(".sheet [data-action=close]").click();

  await gm.evaluate(async () => {
    const folder = await Folder.create({ name: "Party", type: "Actor" });
    await game.actors.contents[0].update({ folder: folder.id });
    const pages = [
      { name: "One", text: { content: "<p>line</p>".repeat(80) } },
      { name: "Two", sort: 1, text: { content: "<h2>Far away</h2>" } },
    ];
    const journal = await JournalEntry.create({ name: "Rules", pages });
    await ChatMessage.create({ content: `@UUID[${journal.pages.getName("Two").uuid}#far-away]{Read}` });
    Hooks.on("hotbarDrop", async (_bar: unknown, { uuid }: any, slot: string) => {
      const macro = await Macro.create({ name: "Greet", type: "script", command: `ui.notifications.info("${uuid}")` });
      await game.user.assignHotbarMacro(macro, slot);
    });
  });
  await drag(gm.locator("#actors .folder .entry"), gm.locator("#hotbar [data-slot='3']"));
  await gm.locator("#hotbar").getByRole("button", { name: "Greet" }).click();
  expect(await notifications(gm)).toEqual([
    { type: "info", message: await gm.evaluate(() => game.actors.contents[0].uuid) },
  ]);
  await (await showTab(gm, "chat")).locator(".content-link").click();
  await expect(gm.getByRole("heading", { name: "Far away" })).toBeInViewport();

  await gm.locator("#chat [data-action=flush]").click();
  await gm.keyboard.press("Escape");
  await expect(gm.locator("#chat .chat-message")).toHaveCount(1);
  await gm.locator("#chat [data-action=flush]").click();
  await gm.locator("dialog [data-action=yes]").click();
  await expect(gm.locator("#chat .chat-message")).toHaveCount(0);
});
