import type { Locator, Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { GAMES } from "./games";
import { dialog, openSheet, setSetting, setUp, submit, withActor } from "./play";
import { expect, LAPTOP, showTab, test, told } from "./table";

declare const game: any, practice: any, Actor: any, Item: any;

const TABS = ["fight", "details", "notes"];

const input = (sheet: Locator, path: string) => sheet.locator(`[data-field="${path}"]`);
const toTab = (sheet: Locator, tab: string) => sheet.locator(`[data-action=tab][data-tab=${tab}]`).click();
const mode = (sheet: Locator) => sheet.locator("[data-action=toggleEditing]");
const stored = (page: Page, name: string) =>
  expect.poll(() => withActor(page, name, (actor) => actor.toObject().system));

async function close(sheet: Locator) {
  await sheet.locator(".window-header [data-action=close]").click();
  await expect(sheet).toHaveCount(0);
}

async function switchMode(sheet: Locator) {
  const wasOn = (await mode(sheet).getAttribute("aria-pressed")) === "true";
  await mode(sheet).click();
  await expect(mode(sheet)).toHaveAttribute("aria-pressed", String(!wasOn));
}

/** With the mouse and the keys. A tab in `text` goes on to the next field. */
async function typeInto(field: Locator, text: string) {
  const { keyboard } = field.page();
  await field.click();
  for (const part of text.split(/(\t)/)) await (part === "\t" ? keyboard.press("Tab") : keyboard.type(part));
}

async function createCharacter(gm: Page, name: string, type: string): Promise<Locator> {
  await (await showTab(gm, "actors")).locator(".create-entry").click();
  await dialog(gm).locator("[name=name]").fill(name);
  await dialog(gm).locator("[name=type]").selectOption(type);
  await dialog(gm).locator("[data-action=ok]").click();
  return gm.locator(".senretsu-actor");
}

async function openNewItem(gm: Page, data: object): Promise<Locator> {
  await gm.evaluate(async (item) => void (await (await Item.create(item)).sheet.render({ force: true })), data);
  return gm.locator(".senretsu-item");
}

test("d6: a new character opens ready to be made, and its points count down @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", viewport: LAPTOP, sidebar: "chat" });
  await setSetting(gm, "skillDieAsked", true);
  const sheet = await createCharacter(gm, "Nagi", "d6Character");
  const points = sheet.getByRole("status");
  const step = (name: string) => sheet.getByRole("button", { name });
  await expect(points).toHaveText("Points left 2");
  await expect(sheet.locator(".sr-advice")).toContainText("Spend the points");

  await test.step("every click of a quick series counts", async () => {
    await gm.evaluate(() => practice.setLatency(100));
    await step("Lower Intellect by 1").dblclick();
    await expect(points).toHaveText("Points left 4");
    await gm.evaluate(() => practice.setLatency(0));
  });
  await typeInto(input(sheet, "parameters.speed"), "５\t4\t");
  await expect(points).toHaveText("Points left 1");
  await expect(input(sheet, "hp.value")).toHaveValue("14");

  await switchMode(sheet);
  await expect(sheet.locator(".sr-advice")).toContainText("Points left to spend: 1.");
  await switchMode(sheet);
  await step("Raise Power by 1").click();
  await expect(points).toHaveText("Points left 0");
  await step("Raise Power by 1").click();
  await expect(points).toHaveText("Points left −1");
  await expect(sheet.locator(".sr-notice")).toContainText("add up to 18");
  await stored(gm, "Nagi").toMatchObject({ parameters: { power: 5, speed: 5, stamina: 4, intellect: 1, special: 3 } });

  await setUp(gm, "Nagi", { "system.xp": 3 });
  await expect(points).toHaveText("Total 18");
  await expect(sheet.locator(".sr-notice")).toHaveCount(0);
  await close(sheet);
  await expect(mode(await openSheet(gm, "Ren"))).toHaveAttribute("aria-pressed", "false");
});

test("d100: a new character is typed in, and then shows its skill levels", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", viewport: LAPTOP, sidebar: "chat" });
  const sheet = await createCharacter(gm, "Nagi", "d100Character");
  await typeInto(sheet.getByRole("group", { name: "Stats" }).getByLabel("Strength"), "12\t14\t16\t9\t2\t21\t");
  await typeInto(sheet.getByRole("group", { name: "Skill levels" }).getByLabel("Thief level"), "2");
  await switchMode(sheet);
  await expect(sheet.locator(".sr-stats b")).toHaveText(["12", "14", "16", "9", "2"]);
  await expect(input(sheet, "hp.value")).toHaveValue("21");
  await expect(sheet.locator(".sr-byline")).toHaveText("Thief Lv 2");
  await expect(sheet.locator(".sr-skills button")).toContainText("Thief Lv 2");
  await expect(sheet.locator("[data-action=addItem][data-type=d100Talent]")).toBeInViewport();

  const [own, tabs] = [(await sheet.boundingBox())!, (await gm.locator("#sidebar-tabs").boundingBox())!];
  expect(own.x + own.width, "it leaves the sidebar clear").toBeLessThanOrEqual(tabs.x);
  expect(own.y + own.height).toBeLessThanOrEqual(LAPTOP.height);
});

test("a player writes a profile, and others read as much of it as they may @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await setUp(gm, "Aoi", { system: { profile: { looks: "", story: "" } } });
  await stored(p1, "Aoi").toMatchObject({ profile: { looks: "" } });
  const sheet = await openSheet(p1, "Aoi");
  const looks = "Tall, in a <b>red</b> cloak.\n\nA scar.";
  const story = "Held the gate. ".repeat(30).trim();
  await switchMode(sheet);
  await toTab(sheet, "notes");
  await typeInto(input(sheet, "profile.shortName"), "Ao\tHuman\t17\tMinato\tTall");

  await test.step("a redraw takes neither the text nor the caret", async () => {
    await setUp(gm, "Aoi", { "system.hp.value": 9 });
    await stored(p1, "Aoi").toMatchObject({ hp: { value: 9 } });
    await p1.keyboard.type(looks.slice("Tall".length));
    await input(sheet, "profile.story").fill(story);
    await input(sheet, "profile.looks").click();
    await stored(p1, "Aoi").toMatchObject({ profile: { story } });
    await input(sheet, "profile.story").press("Control+Home");
    for (let place = 0; place < "Held".length; place++) await p1.keyboard.press("ArrowRight");
    await setUp(gm, "Aoi", { "system.hp.value": 8 });
    await expect(input(sheet, "hp.value")).toHaveValue("8");
    await p1.keyboard.type(" on to");
    await close(sheet);
  });
  const written = story.replace("Held", "Held on to");
  const profile = { shortName: "Ao", race: "Human", age: "17", player: "Minato", looks, story: written };
  await stored(gm, "Aoi").toMatchObject({ profile });

  await input(await openSheet(p1, "Aoi"), "profile.story").fill("x".repeat(20_001));
  await p1.keyboard.press("Tab");
  await told(p1, "20000");

  const p2 = await table.open("p2", { lang: "en" });
  const p2Id: string = await p2.evaluate(() => game.user.id);
  const permit = (level: number) => setUp(gm, "Aoi", { ownership: { default: level, [p2Id]: level } });
  await permit(2);
  await expect.poll(() => withActor(p2, "Aoi", (actor) => actor.permission)).toBe(2);
  const seen = await openSheet(p2, "Aoi");
  await toTab(seen, "notes");
  await expect(seen.locator(".sr-byline > span")).toHaveText(["Human", "Age 17", "Played by Minato"]);
  expect(await seen.locator(".sr-prose").allInnerTexts()).toEqual([looks, written]);
  await expect(seen.locator("textarea, .sr-switch, .sr-nudge")).toHaveCount(0);
  await expectNoViolations(p2, ".senretsu-actor .window-content");

  await permit(1);
  await expect(seen.locator(".limited .sr-full-length")).toBeVisible();
  expect(await seen.locator(".sr-prose").allInnerTexts()).toEqual([looks]);
  expect(await seen.innerHTML()).not.toMatch(/Minato|Human|the gate|data-field/);
  await expectNoViolations(p2, ".senretsu-actor .window-content");
});

test("a monster has no player, and its disguise hides its figure and looks", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  await gm.evaluate(async () => {
    const system = { profile: { looks: "Scales" }, figure: { img: "systems/senretsu/figures/spikedDragonHead.svg" } };
    const prototypeToken = { name: "Old man", texture: { src: "systems/senretsu/icons/mage.svg" } };
    await Actor.create({ name: "Dragon", type: "d6Monster", ownership: { default: 1 }, system, prototypeToken });
  });
  const sheet = await openSheet(gm, "Dragon");
  await toTab(sheet, "notes");
  await expect(input(sheet, "profile.race")).toBeVisible();
  await expect(input(sheet, "profile.player")).toHaveCount(0);

  const seen = await openSheet(await table.open("p1", { lang: "en" }), "Dragon");
  await expect(seen.locator(".sr-full-length")).toHaveAttribute("src", /mage/);
  expect(await seen.innerHTML()).not.toMatch(/Scales|spikedDragonHead/);
});

test("a figure of any shape is shown large and whole", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", viewport: LAPTOP, sidebar: "chat" });
  await gm.route("**/shapes/*", (route) => {
    const [width, height] = /(\d+)x(\d+)\.svg/.exec(route.request().url())!.slice(1);
    const body = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`;
    return route.fulfill({ contentType: "image/svg+xml", body });
  });
  const sheet = await openSheet(gm, "Ren");
  await switchMode(sheet);
  await sheet.getByRole("button", { name: "Choose a figure" }).click();
  await dialog(gm).getByLabel("Image path").fill("shapes/900x2400.svg");
  await submit(gm);
  const figure = sheet.locator(".sr-full-length");
  await expect(figure).toHaveAttribute("src", "shapes/900x2400.svg");

  for (const [shape, least] of [
    ["900x2400", 380],
    ["100x100", 220],
    ["1920x1080", 220],
  ] as const) {
    await setUp(gm, "Ren", { "system.figure.img": `shapes/${shape}.svg` });
    await expect(figure).toHaveAttribute("src", `shapes/${shape}.svg`);
    await figure.evaluate((image: HTMLImageElement) => image.decode());
    await expect(figure).toHaveCSS("object-fit", "contain");
    await expect(figure).toBeInViewport({ ratio: 1 });
    const [box, plate] = [(await figure.boundingBox())!, (await sheet.locator(".sr-vitals").boundingBox())!];
    expect(Math.max(box.width, box.height), shape).toBeGreaterThanOrEqual(least);
    expect(box.y + box.height, `${shape} is clear of the plate`).toBeLessThanOrEqual(plate.y);
  }
});

test("an item opens to be read, and has its fields in labelled groups in edit mode", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const system = { active: true, skill: "ability", costPool: "ap", cost: 2, modifiers: [{ scope: "hit", value: 1 }] };
  await withActor(gm, "Ren", async (actor, data) => void (await actor.createEmbeddedDocuments("Item", [data])), {
    name: "Flare",
    type: "d6Talent",
    system,
  });
  const actor = await openSheet(gm, "Ren");
  const item = gm.locator(".senretsu-item");
  await actor.getByRole("button", { name: "Open Flare" }).click();
  await expect(item.locator(".sr-facts dd")).toHaveText(["✓", "AP", "2", "Ranged", "Ability", "+1"]);
  await expect(item.locator("[data-field]")).toHaveCount(0);
  await expect(item.locator(".sr-notes .sr-heading")).toHaveText("Description None yet");
  await expectNoViolations(gm, ".senretsu-item .window-content");
  await close(item);

  await switchMode(actor);
  await actor.getByRole("button", { name: "Open Flare" }).click();
  const cost = item.getByRole("group", { name: "Cost and uses" });
  await expect(cost).toContainText("costs 1 AP more");
  const edges = await cost
    .locator("[data-field]")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().bottom));
  expect(edges, "the hint leaves its row level").toEqual([edges[0], edges[0], edges[0]]);
});

/** Each button in a sheet that is under 24 px either way, and how many there are in all. */
function measureButtons(root: Element): { count: number; small: string[] } {
  for (const fold of root.querySelectorAll("details")) fold.open = true;
  const selector = ".window-content :is(button, summary, select, [data-action], label:has([type=checkbox]))";
  const buttons = [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const small = buttons.filter((each) => {
    const { width, height } = each.getBoundingClientRect();
    return Math.min(width, height) < 24;
  });
  return { count: buttons.length, small: small.map((each) => each.outerHTML.slice(0, 120)) };
}

async function expectLargeButtons(sheet: Locator, what: string) {
  const { count, small } = await sheet.evaluate(measureButtons);
  expect(count, what).toBeGreaterThan(2);
  expect.soft(small, what).toEqual([]);
}

for (const { game: id, hero, foe, tag } of GAMES) {
  test(`${id}: set-up fields are only in edit mode, each in a labelled group ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game: id, lang: "en", theme: id === "d6" ? "light" : "dark" });
    const pathsOf = (fields: Locator) => fields.evaluateAll((all) => all.map((each) => each.dataset.field!));
    const isUsedInPlay = (path: string) => /\.value$|^(sp|xp|money|worn|quantity)$/.test(path);
    for (const name of [hero, foe]) {
      const sheet = await openSheet(gm, name);
      const inPlay = await pathsOf(sheet.locator("[data-field]:not(.sr-options *)"));
      expect(inPlay).toContain("hp.value");
      expect(inPlay.filter((path) => !isUsedInPlay(path))).toEqual([]);
      await switchMode(sheet);
      const loose = await pathsOf(sheet.locator("[data-field]:not(.sr-group:has(> .sr-heading) *)"));
      expect(loose.filter((path) => !isUsedInPlay(path))).toEqual([]);
      for (const tab of name === hero ? TABS : []) {
        await toTab(sheet, tab);
        await expectNoViolations(gm, ".senretsu-actor .window-content");
      }
      await close(sheet);
    }
  });

  test(`${id}: every button of every sheet is at least 24 px, in both modes ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game: id, lang: "en", viewport: LAPTOP, sidebar: "chat" });
    const row = { id: "row", name: "Luck", value: 1, max: 3 };
    await setUp(gm, hero, { system: { counters: [row], ownSkills: [row], affinities: [{ element: "fire" }] } });
    await withActor(
      gm,
      hero,
      async (actor, type) => void (await actor.createEmbeddedDocuments("Item", [{ name: "Rope", type }])),
      `${id}Belonging`,
    );
    for (const name of [hero, foe]) {
      const sheet = await openSheet(gm, name);
      for (const shown of ["play", "edit"]) {
        for (const tab of TABS) {
          await toTab(sheet, tab);
          await expectLargeButtons(sheet, `${name}, ${shown}, ${tab}`);
        }
        await switchMode(sheet);
      }
      await close(sheet);
    }

    const types: string[] = await gm.evaluate(() => Object.keys(game.system.documentTypes.Item));
    for (const type of types.filter((each) => each.startsWith(id))) {
      const item = await openNewItem(gm, { name: type, type });
      if (type.endsWith("Talent")) {
        await item.locator("[data-action=addModifier]").click();
        await item.locator("[data-preset=damage]").click();
        await expect(item.locator(".sr-trigger")).toBeVisible();
      }
      await expectLargeButtons(item, `${type}, edit`);
      if (!type.endsWith("Encounter")) {
        await switchMode(item);
        await expectLargeButtons(item, `${type}, play`);
      }
      await close(item);
    }
  });
}
