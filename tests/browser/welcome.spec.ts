import { expectNoViolations } from "./axe";
import { awaited, isSidebarOpen, lastCard } from "./play";
import { chatLog, expect, ready, test } from "./table";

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
