import type { Locator, Page } from "@playwright/test";
import { command, field, figure, figures, inHand } from "./battlefield";
import { cards, dialog, pickFighters, tracker, withFight } from "./play";
import { Quiet } from "./random/quiet";
import { expect, LAPTOP, notifications, showTab, test } from "./table";

declare const CONFIG: any;

const MOST_STEPS = 200;
const PARTY = ["Aoi", "Hayate", "Koharu", "Shion"];

const input = (within: Locator, path: string) => within.locator(`[data-field="${path}"]`);

async function type(within: Locator, values: Record<string, string>) {
  for (const [path, text] of Object.entries(values)) {
    await input(within, path).fill(text);
    await input(within, path).press("Enter");
  }
}

/** Adds an item on the actor's sheet, and then these presets on its own. */
async function buildItem(actor: Locator, subtype: string, name: string, presets: string[]): Promise<Locator> {
  await actor.locator(`[data-action=addItem][data-type=${subtype}]`).click();
  // A talent has nothing to edit in its line, so its own sheet opens at once.
  if (subtype !== "d100Talent") await actor.locator("[data-action=openItem]").click();
  const sheet = actor.page().locator(".senretsu-item");
  await sheet.locator("[name=name]").fill(name);
  await sheet.locator("[name=name]").press("Enter");
  for (const [index, preset] of presets.entries()) {
    await sheet.locator(`[data-preset=${preset}]`).click();
    await expect(sheet.locator(".sr-sentence")).toHaveCount(index + 1);
  }
  return sheet;
}

async function close(sheet: Locator) {
  await sheet.locator(".window-header [data-action=close]").click();
  await expect(sheet).toHaveCount(0);
}

async function buildVampire(gm: Page) {
  await (await showTab(gm, "actors")).locator(".create-entry").click();
  await dialog(gm).locator("[name=name]").fill("Count");
  await dialog(gm).locator("[name=type]").selectOption("d100Monster");
  await dialog(gm).locator("[name=name]").press("Enter");
  const actor = gm.locator(".senretsu-actor");
  await type(actor, { "hp.max": "30", actions: "２", "fixed.hit": "200", "fixed.evasion": "-50" });

  for (const [index, [multiplier, element]] of [
    ["0.5", "silver"],
    ["2", "fire"],
  ].entries()) {
    await actor.locator(`[data-action=addRow][data-multiplier="${multiplier}"]`).click();
    await type(actor, { [`affinities.${index}.element`]: element! });
  }
  await input(actor, "affinities.0.unless").check();
  await type(actor, { "affinities.1.multiplier": "3" });

  const bite = await buildItem(actor, "d100Weapon", "Bite", ["drain"]);
  await type(bite, { power: "4" });
  await expect(bite.locator(".sr-sentence")).toHaveText("When this hits, the user regains 50% of the damage.");
  await close(bite);

  const blood = await buildItem(actor, "d100Talent", "Old blood", ["regeneration", "speak", "summon"]);
  await type(blood, { "triggers.1.text": "To me, my children!" });
  await input(blood, "triggers.2.monster").selectOption({ label: "Vampire bat" });
  await expect(blood.locator(".sr-sentence").last()).toContainText("Vampire bat × 2");
  await close(blood);
  await close(actor);
}

/** One click, or an action and its target. Everyone goes for the vampire while he stands, Shion with fire. */
async function takeOneStep(gm: Page, quiet: Quiet) {
  const find = (selector: string) => field(gm).locator(selector);
  const clickFirstOf = async (...choices: Locator[]) => {
    for (const choice of choices) if ((await choice.count()) > 0) return choice.first().click();
    throw new Error("There is nothing to click.");
  };
  if (await dialog(gm).isVisible()) return dialog(gm).locator("footer button").first().click();
  const usable = (offers: string) => find(`.sr-command:not([aria-disabled]):is(${offers})`);
  const isShion = (await inHand(gm).allTextContents()).includes("Shion");
  await clickFirstOf(
    find(".sr-question .sr-answers button"),
    usable("[data-offer=carryOut]"),
    isShion ? usable("[data-offer^=spell]").last() : usable("[data-offer^=attack]"),
    usable("[data-offer=pass], [data-offer=move], [data-offer=cancel]"),
    find(".sr-sky .primary"),
  );
  await quiet.reached();
  const standing = find(".sr-figure.legal:not(.fallen)");
  if ((await find(".sr-aim").count()) > 0)
    await clickFirstOf(standing.and(figure(gm, "Count")), standing, find(".sr-figure.legal"));
}

test("the vampire is built by clicking, and fought to the end with no edit by hand @both", async ({ table }) => {
  const screen = { battlefield: true, viewport: LAPTOP, lang: "en" } as const;
  const gm = await table.open("gm", { ...screen, game: "d100" });
  const p1 = await table.open("p1", screen);
  await withFight(gm, async (combat) => void (await combat.delete()));
  await buildVampire(gm);

  await showTab(gm, "combat");
  await tracker(gm).locator("[data-action=addFighters]").click();
  await pickFighters(gm, { ...Object.fromEntries(PARTY.map((name) => [name, true as const])), Count: "1" });
  await expect(figures(p1)).toHaveCount(5);
  const quiet = new Quiet([gm, p1]);
  for (const page of [gm, p1]) await quiet.watch(page);
  await gm.evaluate((state) => {
    CONFIG.Dice.randomUniform = () => (state = (state * 48271) % 2147483647) / 2147483647;
  }, 20_261_229);

  await command(gm, "Begin the fight").click();
  const end = field(gm).locator(".sr-sky [data-offer=end]");
  for (let step = 0; ; step++) {
    await quiet.reached();
    if ((await end.count()) > 0) break;
    expect(step, "steps of the fight").toBeLessThan(MOST_STEPS);
    await takeOneStep(gm, quiet);
  }
  await end.click();
  await expect(field(p1).locator(".sr-figure.foes.fallen")).toHaveCount(3);

  const told = (await cards(p1).allTextContents()).join("\n");
  for (const words of ["②", "Old blood", "To me, my children!", "Vampire bat", "Weak", "Resist"])
    expect(told).toContain(words);
  await expect(cards(p1).filter({ hasText: "Bite" }).filter({ hasText: /Drain/i }).first()).toBeAttached();
  for (const page of [gm, p1]) expect((await notifications(page)).filter(({ type }) => type !== "info")).toEqual([]);
});
