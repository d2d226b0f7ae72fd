import type { Locator, Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { GAMES } from "./games";
import { chip, dialog, openSheet, setUp, withActor } from "./play";
import { expect, ready, test, told } from "./table";

declare const Hooks: any;

const piece = (name: string, hp: number, params: Record<string, string>) =>
  JSON.stringify({
    kind: "character",
    data: {
      name,
      memo: `About ${name}`,
      commands: "1D6 luck",
      status: [{ label: "HP", value: hp, max: hp }],
      params: Object.entries(params).map(([label, value]) => ({ label, value })),
    },
  });

async function paste(sheet: Locator, text: string) {
  const page = sheet.page();
  await sheet.getByRole("button", { name: "Paste a Ccfolia piece" }).click();
  await page.getByLabel("Paste here").fill(text);
  await page.getByRole("button", { name: "Apply to the sheet" }).click();
  await expect(page.getByLabel("Paste here")).toHaveCount(0);
}

const contentOf = (page: Page, name: string) =>
  withActor(page, name, (actor) => {
    const { system, items, prototypeToken } = actor.toObject();
    const palette = actor.getFlag("senretsu", "palette")?.text ?? "";
    // A hand edit in a d6 fight marks a fresh wound, in its own time.
    delete system.wounded;
    return { system, palette, token: prototypeToken.name, items: items.map((item) => [item.name, item.system]) };
  });

for (const { game, hero, weapon, tag } of GAMES) {
  test(`${game}: a player undoes two pastes after a reload, and is told what was edited since ${tag}`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { game, lang: "en", sidebar: "combat" });
    const p1 = await table.open("p1", { lang: "en", sidebar: "combat" });
    await setUp(p1, hero, { "system.hp.value": 9 });
    const original = await contentOf(p1, hero);
    let sheet = await openSheet(p1, hero);
    const undo = () => sheet.getByRole("button", { name: "Undo the paste" });
    await expect(undo()).toHaveCount(0);

    const strength = game === "d100" ? "Damage" : "DB";
    await paste(sheet, piece("Hana", 9, { "Weapon 1": weapon, [`Weapon 1 ${strength}`]: "3", "Weapon 2": "Cane" }));
    await expect(chip(gm, "Hana")).toContainText("9/9");
    const first = await contentOf(p1, "Hana");
    expect(first.items).toHaveLength(original.items.length + 1);
    expect(first.items.slice(0, -1)).not.toEqual(original.items);
    await paste(sheet, piece("Taro", 40, { Weapon: "Club" }));
    await expect(chip(gm, "Taro")).toContainText("40/40");

    await p1.reload();
    await ready(p1);
    sheet = await openSheet(p1, "Taro");
    await test.step("an edit made while the question is open is named before it is taken", async () => {
      await undo().click();
      await expect(dialog(p1)).toContainText(/Taro → Hana[^]*Club/);
      await expect(dialog(p1).getByRole("alert")).toHaveCount(0);
      await setUp(p1, "Taro", { "system.hp.value": 33 });
      await dialog(p1).locator("[data-action=yes]").click();
      await expect(dialog(p1).getByRole("alert")).toContainText("HP 33 → 9");
      await expectNoViolations(p1, ".sr-import");
      await dialog(p1).locator("[data-action=yes]").click();
      await expect(chip(gm, "Hana")).toContainText("9/9");
      await told(p1, "The paste has been undone");
      expect(await contentOf(p1, "Hana")).toEqual(first);
    });

    await test.step("a refused write says so, and the undo can be made again", async () => {
      const veto = await p1.evaluate(() => Hooks.on("preUpdateActor", () => false));
      await paste(sheet, piece("Jiro", 5, { Weapon: "Spear" }));
      await told(p1, "nothing was pasted");
      expect(await contentOf(p1, "Hana")).toEqual(first);
      await undo().click();
      await dialog(p1).locator("[data-action=yes]").click();
      await told(p1, "not wholly undone");
      await p1.evaluate((id) => Hooks.off("preUpdateActor", id), veto);
    });

    await undo().click();
    await dialog(p1).locator("[data-action=yes]").click();
    await expect(undo()).toHaveCount(0);
    expect(await contentOf(p1, hero)).toEqual(original);
  });
}
