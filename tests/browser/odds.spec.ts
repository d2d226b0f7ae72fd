import { expectNoViolations } from "./axe";
import { chip, offer, setSetting, tracker } from "./play";
import { expect, test } from "./table";

test("the GM sees odds while aiming, and a player only what the settings open", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "ja" });
  await offer(gm, "Longsword").click();
  await expect(chip(gm, "Orc").locator(".sr-odds")).toHaveText(/Hit \d+% Mean \d+\.\d Fell <?\d+%/);
  await expect(chip(gm, "Shaman").locator(".sr-odds")).toHaveCount(0);
  await chip(gm, "Wolf").hover();
  await expect(tracker(gm).locator(".sr-plot-summary")).toContainText("Wolf: hit");
  await chip(gm, "Wolf").locator(".sr-chip-face").focus();
  await chip(gm, "Orc").locator(".sr-chip-face").focus();
  await expect(tracker(gm).locator(".sr-plot-summary")).toContainText("Orc: hit");
  await expect(tracker(gm).getByRole("img", { name: /^Chance by damage: 1/ })).toBeVisible();
  await expectNoViolations(gm, "#combat .senretsu");

  await offer(p1, "Longsword").click();
  await expect(chip(p1, "Orc")).toHaveClass(/legal/);
  await expect(tracker(p1).locator(".sr-odds, .sr-plot-bars")).toHaveCount(0);
  await setSetting(gm, "openOdds", true);
  await expect(tracker(p1).locator(".sr-plot-summary")).toContainText("命中時のダメージロール");
  await expect(tracker(p1).locator(".sr-odds")).toHaveCount(0);
});
