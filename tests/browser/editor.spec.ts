import type { Locator, Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { dialog, messages, openSheet, setSetting, statusesOf, submit, withActor, withFight } from "./play";
import { expect, test, told } from "./table";

const itemSheet = (page: Page) => page.locator(".senretsu-item").last();
const sentences = (within: Locator) => within.locator(".sr-sentence");
const preset = (within: Locator, id: string) => within.locator(`[data-preset=${id}]`);
const input = (within: Locator, path: string) => within.locator(`[data-field="${path}"]`);

async function type(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Enter");
}

async function openItem(page: Page, owner: string, data: object): Promise<Locator> {
  const open = async (actor: any, item: object) =>
    void (await (await actor.createEmbeddedDocuments("Item", [item]))[0].sheet.render({ force: true }));
  await withActor(page, owner, open, data);
  await itemSheet(page).locator("[data-action=toggleEditing]").click();
  return itemSheet(page);
}

async function openConditions(page: Page): Promise<Locator> {
  await page.evaluate('void new (game.settings.menus.get("senretsu.conditionsEditor").type)().render(true)');
  return page.locator("#senretsu-conditions");
}

test("C2, C3: a talent is built by clicking and typing, and says what it does", { tag: "@both" }, async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const actor = await openSheet(gm, "Aoi");
  await actor.locator("[data-action=toggleEditing]").click();
  await actor.locator("[data-action=addItem][data-type=d100Talent]").click();
  const sheet = itemSheet(gm);
  await expect(input(sheet, "reach")).toHaveCount(0);

  await preset(sheet, "heal").click();
  await expect(sheet.locator("[name=name]")).toHaveValue("Heal");
  await expect(input(sheet, "costPool")).toHaveValue("mp");
  await type(input(sheet, "triggers.0.amount"), "Lv4");
  await told(gm, "HP restored takes no level");
  await type(input(sheet, "triggers.0.amount"), "２Ｄ６ ＋ ３");
  await preset(sheet, "summon").click();
  await expect(sheet.locator(".sr-notice")).toContainText("“Monster” is filled in");
  await input(sheet, "triggers.1.monster").selectOption({ label: "Vampire bat" });
  await sheet.getByRole("button", { name: "Move up" }).last().click();
  await expect(sentences(sheet)).toHaveText([
    "When this is used, the user summons Vampire bat × 2.",
    "When this is used, the target regains 2d6+3 HP.",
  ]);
  await expectNoViolations(gm, ".senretsu-item .sr-triggers");

  await sheet.locator("[data-action=deleteTrigger]").first().click();
  await dialog(gm).locator("[data-action=yes]").click();
  await sheet.locator("[data-action=addModifier]").click();
  await type(input(sheet, "modifiers.0.value"), "＋５");
  const words = "The target regains 2d6+3 HP. Always: Hit +5.";
  await expect(actor.locator(".sr-words").last()).toHaveText(words);
  await sheet.locator("[data-action=postItem]").click();
  await expect(messages(gm).last()).toContainText(words);
});

test("a 21st trigger is refused, by click and from a macro", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const triggers = Array<object>(20).fill({ when: "hit", amount: "1" });
  const sheet = await openItem(gm, "Aoi", { type: "d100Weapon", name: "Flail", system: { triggers } });
  await preset(sheet, "drain").click();
  await told(gm, "Flail can have at most 20");
  const counts = await withActor(gm, "Aoi", async (actor) => {
    const flail = actor.items.find(({ name }: any) => name === "Flail");
    const system = { triggers: [...flail.system.triggers, {}] };
    const tooMany = { type: "d100Talent", name: "Too many", system };
    await flail.update({ system });
    const made = await actor.createEmbeddedDocuments("Item", [tooMany]);
    const owner = await actor.constructor.create({ type: "d100Monster", name: "Owner", items: [tooMany] });
    return [flail.system.triggers.length, made.length, owner ? 1 : 0];
  });
  expect(counts).toEqual([20, 0, 0]);
});

test("a player's editor names no monster or element that they may not know of", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await gm.evaluate(
    'Actor.implementation.create({ type: "d100Monster", name: "Secret", system: { affinities: [{ element: "garlic" }] } }).then(() => {})',
  );
  const p1 = await table.open("p1", { lang: "en" });
  const triggers = [{ does: "summon", monster: "Actor.0123456789abcdef", monsterName: "Imp" }, { amount: "1" }];
  const item = { type: "d100Spell", name: "Call", system: { triggers } };
  const [own, gms] = [await openItem(p1, "Aoi", item), await openItem(gm, "Aoi", item)];
  await expect(own.locator(".sr-notice")).toContainText("“Imp” is gone");
  await expect(input(own, "triggers.0.monster").locator("option")).toHaveText(["Imp"]);
  await expect(own.locator("option[value=garlic]")).toHaveCount(0);
  await expect(input(gms, "triggers.0.monster")).toContainText("Secret");
  await expect(gms.locator("option[value=garlic]").first()).toBeAttached();
});

test("C5, C6: an ailment of the GM's own follows Mind as it is typed, in a fight and outside", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  await setSetting(gm, "game", "d6");
  const editor = await openConditions(gm);
  await editor.getByRole("button", { name: "New condition" }).click();
  await submit(gm, { Name: "Panic", Ability: true, "Damage each round": "lv 1" });
  await editor.locator("[data-action=toggleTriggers]").click();
  await preset(editor, "thorns").click();
  await type(input(editor, "triggers.0.amount"), "2");
  await expect(sentences(editor)).toHaveText(["When hurt by an attack, the attacker takes 2 damage."]);
  await editor.locator("[data-action=addAilment]").click();
  await input(editor, "ailments.0.status").selectOption({ label: "Panic" });
  await type(input(editor, "ailments.0.mind"), "４");
  await expect.poll(() => gm.evaluate('game.settings.get("senretsu", "ailments")')).toContain('"mind":4');
  await editor.locator("[data-action=close]").click();

  const sheet = await openSheet(gm, "Ren");
  const panic = sheet.locator(".sr-tag.status", { hasText: "Panic" });
  for (const isInFight of [true, false]) {
    if (!isInFight) await withFight(gm, async (combat) => void (await combat.delete()));
    await type(input(sheet, "mind.value"), "4");
    await expect(panic).toHaveAttribute("data-tooltip-text", /^Lv1 damage .* Cannot use Ability\. When hurt/);
    await type(input(sheet, "mind.value"), "5");
    await expect(panic).toHaveCount(0);
    expect(await statusesOf(gm, "Ren")).toEqual([]);
  }
});

test("a row that is added takes the focus, so that typing goes on in it", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const sheet = await openSheet(gm, "Orc");
  await sheet.locator("[data-action=toggleEditing]").click();
  await sheet.locator("[data-action=addRow][data-path=affinities]").first().click();
  await expect(sheet.locator("[data-field='affinities.0.element']")).toBeFocused();
  await gm.keyboard.type("holy\n");
  await expect.poll(() => withActor(gm, "Orc", (orc) => orc.system.affinities[0].element)).toBe("holy");

  await withActor(gm, "Orc", async (orc) => void (await orc.items.contents[0].sheet.render(true)));
  const item = gm.locator(".sr-item-sheet");
  await item.locator("[data-preset=damage]").click();
  await expect(input(item, "triggers.0.amount")).toBeFocused();
});
