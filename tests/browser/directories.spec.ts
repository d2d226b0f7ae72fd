import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { dialog, offer, withActor, withFight } from "./play";
import { chooseFromMenu, drag, expect, openPack, ready, showTab, test, told } from "./table";

declare const game: any, fromUuid: any, Actor: any;

const entry = (page: Page, name: string) =>
  page.locator("#actors .entry").filter({ has: page.getByRole("button", { name, exact: true }) });

async function exportData(page: Page, name: string) {
  const saved = page.waitForEvent("download");
  await chooseFromMenu(entry(page, name), "Export Data");
  return { file: (await saved).suggestedFilename(), text: await readFile(await (await saved).path(), "utf8") };
}

async function importData(page: Page, name: string, text: string) {
  await chooseFromMenu(entry(page, name), "Import Data");
  await dialog(page)
    .getByLabel("File")
    .setInputFiles({ name: "a.json", mimeType: "text/json", buffer: Buffer.from(text) });
  await dialog(page).locator("[data-action=ok]").click();
}

test("a player cannot read the monsters' compendiums", async ({ table }) => {
  const gm = await table.open("gm");
  const p1 = await table.open("p1", { sidebar: "compendium" });
  await expect(p1.locator('[data-pack="senretsu.d6-items-ja"]')).toBeVisible();
  await expect(p1.locator("[data-pack*=fighters]")).toHaveCount(0);
  const uuid = await gm.evaluate(() => game.packs.get("senretsu.d6-fighters-ja").index.contents[0].uuid);
  expect(
    await p1.evaluate(
      async (link) => [await fromUuid(link), game.packs.get("senretsu.d6-fighters-ja").index.size],
      uuid,
    ),
  ).toEqual([null, 0]);
  await expect(p1.evaluate(() => game.packs.get("senretsu.d6-fighters-ja").getDocuments())).rejects.toThrow(
    "lack permission",
  );
  expect((await p1.request.get("practice/packs/d6-fighters-ja?seat=p1")).status()).toBe(403);
});

test("in an empty world the GM gives a player a character, which can be copied, exported and imported", async ({
  table,
}) => {
  const gm = await table.open("gm", { sample: 0, lang: "en", sidebar: "closed" });
  const p1 = await table.open("p1", { lang: "en", sidebar: "actors" });
  const pack = await openPack(gm, "d100-fighters-en");
  await drag(pack.locator(".entry", { hasText: "Aoi" }), await showTab(gm, "actors"));
  await chooseFromMenu(pack.locator(".entry", { hasText: "Hayate" }), "Import");
  await expect(gm.locator("#actors .entry")).toHaveCount(2);
  await expect(p1.locator("#actors .entry")).toHaveCount(0);

  const give = async (level: string) => {
    await chooseFromMenu(entry(gm, "Aoi"), "Configure Ownership");
    await dialog(gm).getByLabel("PL1").selectOption({ label: level });
    await dialog(gm).locator("[data-action=ok]").click();
  };
  await give("Owner");
  await p1.locator("#players").getByRole("button", { name: "PL1" }).click();
  await dialog(p1).getByLabel("Player character").selectOption({ label: "Aoi" });
  await dialog(p1).locator("[data-action=ok]").click();
  await expect(gm.locator("#players")).toContainText("PL1 [Aoi]");
  await entry(p1, "Aoi").locator(".entry-name").click();
  await expect(offer(p1, "Longsword", p1.locator(".senretsu-actor"))).toBeEnabled();
  await entry(p1, "Aoi").locator(".entry-menu").click();
  await expect(p1.locator("#context-menu button")).toHaveText(["Export Data", "Import Data"]);
  await p1.keyboard.press("Escape");

  await withActor(gm, "Aoi", async (actor) => void (await actor.toggleStatusEffect("prone")));
  const { file, text } = await exportData(gm, "Aoi");
  const data = JSON.parse(text);
  expect(file).toMatch(/^fvtt-Actor-aoi-\w{16}\.json$/);
  expect(data).not.toHaveProperty("_id");
  expect(data).toMatchObject({ ownership: { default: 0 }, prototypeToken: { bar1: { attribute: "hp" } } });
  // Any Foundry that runs the system must accept the file, whichever version the table plays.
  expect(new Set(text.match(/(?<="coreVersion": ")[^"]+/g))).toEqual(new Set(["13.347"]));
  expect(data._stats.exportSource.systemId).toBe("senretsu");

  const contentOf = (name: string) =>
    withActor(gm, name, (actor) => [
      actor.toObject().system,
      actor.items.map((item) => item.name),
      [...actor.statuses],
    ]);
  const aoi = await contentOf("Aoi");
  await chooseFromMenu(entry(gm, "Aoi"), "Duplicate");
  await expect(entry(gm, "Aoi (Copy)")).toBeVisible();
  expect(await contentOf("Aoi (Copy)")).toEqual(aoi);

  const before = await table.dump();
  await importData(gm, "Hayate", "{ not json");
  await told(gm, "This is not a file that Export Data made");
  await importData(gm, "Hayate", JSON.stringify({ ...data, type: "d6Monster" }));
  await told(gm, "The file's type is “Monster (d6)”");
  expect(await table.dump()).toEqual(before);
  // Foundry's own files have more fields than the table models.
  const effects = data.effects.map((effect) => ({ ...effect, changes: [], duration: { startTime: 30 }, tint: "#fff" }));
  await importData(gm, "Hayate", `\uFEFF${JSON.stringify({ ...data, name: "Twin", effects })}`);
  await expect(entry(gm, "Twin")).toBeVisible();
  expect(await contentOf("Twin")).toEqual(aoi);

  await give("Default");
  await expect(p1.locator("#actors .entry-name")).toHaveText(["Aoi (Copy)"]);
});

test("a monster that is duplicated or exported from a fight outlives the fight", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", sidebar: "actors" });
  await chooseFromMenu(entry(gm, "Goblin"), "Duplicate");
  const { text } = await exportData(gm, "Golem");
  await gm.evaluate(async () => void (await Actor.create({ name: "Blank", type: "d6Monster" })));
  await importData(gm, "Blank", text);
  await expect(entry(gm, "Golem")).toHaveCount(2);
  await withFight(gm, async (combat) => void (await combat.delete()));
  await expect(entry(gm, "Goblin")).toHaveCount(0);
  await gm.reload();
  await ready(gm);
  await expect(gm.locator("#actors .entry-name")).toHaveCount(6);
});
