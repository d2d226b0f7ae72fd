import type { Locator, Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { dialog, openSheet, setUp, submit, withActor, withFight } from "./play";
import { expect, showTab, test, told } from "./table";

const ours = (path: string) => `systems/senretsu/${path}.svg`;

const storedFigure = (page: Page, name: string) => withActor(page, name, (actor) => actor.toObject().system.figure);
const storedBackdrop = (page: Page) => withFight(page, (combat) => combat?.flags.senretsu?.backdrop);

async function figureOnSheet(page: Page, name: string): Promise<Locator> {
  const sheet = await openSheet(page, name);
  await sheet.locator("[data-action=toggleEditing]").click();
  await sheet.locator("[data-action=tab][data-tab=notes]").click();
  return sheet.getByRole("group", { name: "Battlefield figure" });
}

/** Answers the practice table's file picker. */
async function pickFile(page: Page, path: string) {
  await dialog(page).getByLabel("Image path").fill(path);
  await dialog(page).locator("[data-action=ok]").click();
}

test("a player gives their character a figure on its sheet @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  const figure = await figureOnSheet(p1, "Aoi");
  const preview = figure.getByRole("img");
  await expect(preview).toHaveAttribute("src", ours("figures/knight"));

  await figure.getByLabel("Size").selectOption({ label: "Large" });
  await figure.getByLabel("Mirrored").check();
  await expect(preview).toHaveClass("large mirrored");
  await figure.getByRole("button", { name: "Choose a picture" }).click();
  await submit(p1, { Address: "systems/senretsu/system.json" });
  await expect(dialog(p1).getByRole("alert")).toContainText("cannot be loaded as a picture");
  await submit(p1, { Address: ours("figures/mage") });
  await expect(preview).toHaveAttribute("src", ours("figures/mage"));
  await expect
    .poll(() => storedFigure(gm, "Aoi"))
    .toEqual({ img: ours("figures/mage"), size: "large", mirrored: true });
  await expectNoViolations(p1, ".sr-figure-form");

  await figure.getByRole("button", { name: "Use the portrait" }).click();
  await expect(preview).toHaveAttribute("src", ours("figures/knight"));
});

test("a saved encounter starts with its backdrop, and its monsters with their public figures @both", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  expect(await storedBackdrop(p1)).toBe(ours("backdrops/cave"));
  expect(await storedFigure(gm, "Golem")).toMatchObject({ size: "large" });
  await withFight(gm, async (combat) => void (await combat.delete()));

  const wyrm = { img: ours("figures/spikedDragonHead"), size: "huge", mirrored: true };
  await gm.evaluate(async (figure) => {
    const { Actor, Item } = window as any;
    const monsters = [];
    for (const name of ["Wyrm", "Dragon"]) {
      const { uuid } = await Actor.create({ name, type: "d6Monster", system: { figure } });
      monsters.push({ uuid, name, count: 1 });
    }
    await Item.create({ name: "Lair", type: "d6Encounter", system: { monsters } });
  }, wyrm);
  await setUp(gm, "Dragon", { prototypeToken: { name: "Old man", texture: { src: ours("icons/mage") } } });
  // An actor without items opens in edit mode.
  const dragon = await openSheet(gm, "Dragon");
  await expect(dragon.locator(".sr-figure-preview img")).toHaveAttribute("src", ours("figures/mage"));
  await expect(dragon.locator(".sr-figure-form")).toContainText("in disguise");
  await dragon.locator("[data-action=close]").click();

  await (await showTab(gm, "items")).locator(".entry-name").click();
  const sheet = gm.locator(".sr-encounter");
  const chosen = sheet.getByRole("button", { pressed: true });
  await expect(chosen).toHaveText("Field");
  await sheet.getByRole("button", { name: "Your picture" }).click();
  await pickFile(gm, "systems/senretsu/system.json");
  await told(gm, "cannot be loaded as a picture");
  await expect(chosen).toHaveText("Field");
  await sheet.getByRole("button", { name: "Your picture" }).click();
  await pickFile(gm, ours("icons/welcome"));
  await expect(chosen.locator("img")).toHaveAttribute("src", ours("icons/welcome"));
  await sheet.getByRole("button", { name: "Castle" }).click();
  await expect(chosen).toHaveText("Castle");
  await expectNoViolations(gm, ".sr-encounter");

  await sheet.locator("[data-action=start]").click();
  await expect.poll(() => withFight(p1, (combat) => combat?.started)).toBe(true);
  expect(await storedBackdrop(p1)).toBe(ours("backdrops/castle"));
  expect(await storedFigure(p1, "Wyrm")).toEqual(wyrm);
  expect(await storedFigure(p1, "Old man")).toEqual({ img: "", size: "medium", mirrored: false });
});
