import { expectNoViolations } from "./axe";
import { awaited, isSidebarOpen, lastCard, tracker } from "./play";
import { chatLog, expect, LAPTOP, ready, test } from "./table";

test("a new world's GM picks the game, loads the starter once and opens the guide", async ({ table }) => {
  const gm = await table.open("gm", { sample: 0, lang: "en", sidebar: "closed" });
  const card = gm.locator(".sr-welcome").first();
  const setting = (key: string) => gm.evaluate((name) => (window as any).game.settings.get("senretsu", name), key);
  const count = (name: string) => gm.evaluate((key) => (window as any).game[key].size, name);
  await expect(card).toContainText("Welcome to Senretsu");
  await expect.poll(() => isSidebarOpen(gm)).toBe(true);

  await card.getByRole("button", { name: /^The d6 game/ }).click();
  await gm.locator("dialog select").selectOption("d10");
  await gm.locator("dialog").getByRole("button", { name: "OK" }).click();
  await expect(card.getByRole("button", { name: /^The d6 game/ })).toHaveAttribute("aria-pressed", "true");
  expect([await setting("game"), await setting("skillDie")]).toEqual(["d6", "d10"]);
  await expectNoViolations(gm, ".sr-welcome");

  await card.getByRole("button", { name: "Open the guide" }).click();
  await expect(gm.locator(".journal-entry .journal-entry-page").first()).toBeVisible();

  // Two separate clicks, the second before the card has changed.
  await card.getByRole("button", { name: /^Load the d6 starter/ }).evaluate((button: HTMLElement) => {
    button.click();
    button.click();
  });
  await expect(awaited(gm)).toContainText("Up now");
  await expect(lastCard(gm)).toContainText("Turn 1");
  await gm.reload();
  await ready(gm);
  await expect(card).toContainText("starter fight is loaded");
  await expect(card.locator("[data-do=loadStarter]")).toHaveCount(0);
  expect([await count("combats"), await count("actors")]).toEqual([1, 8]);

  const [other, player] = [await table.open("gm2", { lang: "ja" }), await table.open("p1")];
  await expect(chatLog(other).locator(".sr-welcome")).toContainText("戦列へようこそ");
  await expect(player.locator(".sr-welcome")).toHaveCount(0);
});

test("the GM loads a scenario once, springs its trap, rehearses its boss and starts the fight", async ({ table }) => {
  const gm = await table.open("gm", { sample: 0, lang: "ja", sidebar: "chat", viewport: LAPTOP });
  const card = gm.locator(".sr-welcome").first();
  const journal = gm.locator(".journal-entry");
  const sizes = () => gm.evaluate(() => ["actors", "items", "journal"].map((key) => (window as any).game[key].size));
  await card.getByRole("button", { name: "d100のシナリオを読み込む" }).click();
  await expect(journal).toContainText("黒枠の招待状");
  await expect(journal.locator(".content-link.broken")).toHaveCount(0);
  await gm.evaluate(async () => void (await (window as any).game.items.getName("落とし穴").delete()));
  await card.getByRole("button", { name: "d100のシナリオを開く" }).click();
  await expect.poll(sizes).toEqual([4, 3, 1]);

  await journal.getByText("落とし穴を発動する").click();
  await gm.locator("dialog button[type=submit]").first().click();
  await expect(lastCard(gm)).toContainText("落とし穴");

  await gm.evaluate(
    async () => void (await (window as any).game.items.getName("館の主").sheet.render({ force: true })),
  );
  const started = gm.waitForEvent("worker");
  await gm.locator(".sr-encounter").getByRole("button", { name: "模擬戦" }).dispatchEvent("click");
  await started;
  const rehearsal = gm.locator(".sr-rehearsal");
  await expect
    .poll(async () => Number(await rehearsal.getByRole("progressbar").getAttribute("value")))
    .toBeGreaterThan(150);
  await rehearsal.locator("[data-action=cancel]").click();
  await expect(rehearsal.locator(".sr-risks tbody th")).toHaveCount(4);

  await journal.getByText("吸血鬼との戦闘を始める").dispatchEvent("click");
  await expect(tracker(gm).locator(".sr-chip")).toHaveCount(5);
  await expect(card).toHaveCount(1);
  await gm.evaluate(async () => void (await (window as any).game.senretsu.loadStarter("d100")));
  const characters = () => (window as any).game.actors.filter(({ type }: any) => type === "d100Character").length;
  expect(await gm.evaluate(characters)).toBe(4);
});
