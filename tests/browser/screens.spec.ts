import { expectNoViolations } from "./axe";
import {
  aimAt,
  awaited,
  chip,
  d100s,
  d6s,
  dialog,
  expectHp,
  isSidebarOpen,
  lane,
  lastCard,
  offer,
  openSheet,
  pickFighters,
  setUp,
  tracker,
  withActor,
} from "./play";
import { drag, expect, notifications, openPack, popOut, queueDice, test } from "./table";

for (const [game, theme, lang, hero, tag] of [
  ["d100", "light", "ja", "ハヤテ", "@v13"],
  ["d6", "dark", "en", "Ren", ""],
] as const) {
  test(`axe finds nothing in the ${game} screens, ${theme} ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game, theme, lang });
    await queueDice(gm, ...(game === "d6" ? d6s(1, 4, 6) : d100s(99, 2, 40, 24, 52)));
    await tracker(gm).locator(".sr-offer.main").first().click();
    await tracker(gm).locator(".sr-chip.legal").last().click();
    await expect(lastCard(gm).locator(".sr-who")).toContainText("→");
    await lastCard(gm).locator("[data-keep=working] summary").click();
    await withActor(
      gm,
      hero,
      async (actor) =>
        void (await actor.items.contents[0].sheet.render({ force: true })).setPosition({ left: 980, top: 380 }),
    );
    const sheet = await openSheet(gm, hero);
    await expectNoViolations(gm);
    await sheet.locator("[data-action=toggleEditing]").click();
    await lastCard(gm).locator("[data-do=correctCard]").click();
    await expect(dialog(gm)).toBeVisible();
    await expectNoViolations(gm);
  });
}

test("a fight is played to its end by keyboard, and a focused total shows its parts", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const focused = gm.locator(":focus");
  const reach = async (text: string) => {
    for (let presses = 0; !(await focused.innerText()).includes(text); presses++) {
      expect(presses, `Tab reaches "${text}"`).toBeLessThan(40);
      await gm.keyboard.press("Tab");
    }
  };
  for (const name of ["Goblin", "Giant bat", "Venom slime"]) await setUp(gm, name, { "system.hp.value": 0 });
  await setUp(gm, "Golem", { "system.hp.value": 4 });
  await tracker(gm).locator("[data-action=createCombat]").focus();
  await reach("Ordinary weapon");
  await expect(gm.locator("#tooltip")).toContainText("Power 4");
  await gm.keyboard.press("Enter");
  await expect(focused).toContainText("Golem");
  await gm.keyboard.press("Escape");
  await expect(tracker(gm).locator(".sr-aiming")).toHaveCount(0);
  await reach("Ordinary weapon");
  await gm.keyboard.press("Enter");
  await expect(focused).toContainText("Golem");
  await queueDice(gm, ...d6s(2, 5, 1));
  await gm.keyboard.press("Space");
  await expect(tracker(gm).locator(".sr-waiting")).toBeVisible();
  await tracker(gm).locator("[data-action=createCombat]").focus();
  await reach("Take it");
  await gm.keyboard.press("Enter");
  await expect(focused).toContainText("End the fight");
  await gm.keyboard.press("Enter");
  await expect(tracker(gm)).toContainText("The fight is over");
});

test("a monster is typed in on one screen, as people really type @v13", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await gm.evaluate(async () => void (await (window as any).Actor.create({ name: "Troll", type: "d100Monster" })));
  const sheet = await openSheet(gm, "Troll");
  const input = (path: string) => sheet.locator(`[data-field="${path}"]`);
  await input("stats.strength").selectText();
  for (const text of ["１２", "－２０", "−20", "ー２０", " ＋３ ", "4,000"]) {
    await gm.keyboard.insertText(text);
    await gm.keyboard.press("Tab");
  }
  await input("fixed.hit").fill("４５");
  await sheet.locator("[data-action=addItem]").first().click();
  await input("power").fill("7");
  await input("power").press("Enter");
  const stored = () =>
    withActor(gm, "Troll", ({ system, items }) => [
      ...Object.values(system.stats),
      system.hp.value,
      system.fixed.hit,
      items.contents[0]?.system.power,
    ]);
  await expect.poll(stored).toEqual([12, -20, -20, -20, 3, 4000, 45, 7]);

  await input("stats.agility").fill("fast");
  await input("stats.agility").press("Enter");
  await expect(input("stats.agility")).toHaveAttribute("aria-invalid", "true");
  expect((await notifications(gm)).at(-1)!.message).toBe('Agility: "fast" is not a number.');

  await test.step("an IME composition and an open editor survive an update", async () => {
    const cdp = await gm.context().newCDPSession(gm);
    const name = sheet.locator("[name=name]");
    await name.fill("");
    await cdp.send("Input.imeSetComposition", { text: "とろる", selectionStart: 3, selectionEnd: 3 });
    await setUp(gm, "Troll", { "system.hp.value": 9 });
    const prevented = await name.evaluate(
      (element) =>
        !element.dispatchEvent(
          new KeyboardEvent("keydown", { key: "Enter", isComposing: true, bubbles: true, cancelable: true }),
        ),
    );
    expect([prevented, await name.inputValue()]).toEqual([true, "とろる"]);
    await cdp.send("Input.insertText", { text: "トロル" });
    await sheet.locator("[data-tab=notes][data-action=tab]").click();
    await expect(input("hp.value")).toHaveValue("9");
    await sheet.locator("prose-mirror .toggle").click();
    await sheet.locator("prose-mirror textarea").fill("half a note");
    await setUp(gm, "トロル", { "system.hp.value": 8 });
    await expect(input("hp.value")).toHaveValue("8");
    await expect(sheet.locator("prose-mirror textarea")).toHaveValue("half a note");
    expect(await withActor(gm, "トロル", (actor) => actor.system.stats.agility)).toBe(-20);
  });
});

test("items, actors and folders are dragged where they belong", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", sidebar: "closed" });
  const namesOf = (name: string) =>
    withActor(gm, name, (actor) =>
      actor.items.contents.toSorted((a: any, b: any) => a.sort - b.sort).map((item: any) => item.name),
    );
  const [aoi, hayate] = [await openSheet(gm, "Aoi"), await openSheet(gm, "Hayate")];
  await withActor(gm, "Aoi", (actor) => void actor.sheet.setPosition({ left: 850, top: 40 }));
  await withActor(gm, "Hayate", (actor) => void actor.sheet.setPosition({ left: 260, top: 40 }));
  const row = (name: string) => hayate.locator(".sr-item", { hasText: name });
  await drag(row("Dagger").locator("img").first(), row("Short bow"));
  await expect.poll(async () => (await namesOf("Hayate")).join()).toContain("Dagger,Short bow");
  await drag(row("Short bow"), aoi.locator(".sr-stats"));
  await expect.poll(() => namesOf("Aoi")).toContain("Short bow");

  const slot = gm.locator("#hotbar [data-slot]").first();
  await drag(aoi.locator(".sr-item", { hasText: "Longsword" }), slot);
  await expect(slot).toHaveAttribute("aria-label", "Longsword");
  await gm.evaluate(() => ((window as any).ui.hotbar.locked = true));
  await drag(aoi.locator(".sr-item", { hasText: "Short bow" }), slot);
  await slot.click();
  await expect(tracker(gm).locator(".sr-aiming")).toContainText("Longsword");
  expect(await gm.evaluate(() => (window as any).game.macros.size)).toBe(1);
  expect(await isSidebarOpen(gm)).toBe(true);
  await withActor(gm, "Aoi", (actor) => void actor.sheet.close());
  await openPack(gm, "d6-items-en");
  await gm.evaluate(() =>
    [...(window as any).foundry.applications.instances.values()].at(-1).setPosition({ left: 0, top: 300 }),
  );
  await drag(gm.locator(".compendium-directory .entry", { hasText: "Punch" }), hayate.locator(".sr-stats"));
  await expect.poll(async () => (await notifications(gm)).at(-1)?.message).toContain("Punch belongs to the d6 game");

  await gm.evaluate(async () => {
    const { Folder, Actor } = window as any;
    const folder = await Folder.create({ name: "Rats", type: "Actor" });
    await Actor.createDocuments(["Rat", "Rat king"].map((name) => ({ name, type: "d100Monster", folder: folder.id })));
  });
  await drag((await popOut(gm, "actors")).locator(".folder summary"), lane(gm, "foes", "back"));
  for (const name of ["Rat", "Rat king"])
    await expect(lane(gm, "foes", "back").getByText(name, { exact: true })).toBeVisible();
  await tracker(gm).locator("[data-action=addFighters]").click();
  await pickFighters(gm, { Rat: "２" });
  await expect(chip(gm, "Rat C")).toBeVisible();
});

test("macros check, attack, damage and heal, and modules hear of it @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await queueDice(gm, ...d100s(40, 60, 10, 45, 42));
  const results = await gm.evaluate(async () => {
    const { game, Hooks } = window as any;
    const { check, attack, damage, heal, rules } = game.senretsu;
    const [aoi, orc] = ["Aoi", "Orc"].map((name) => game.combat.combatants.find((each: any) => each.name === name));
    const sword = aoi.actor.items.find((item: any) => item.type === "d100Weapon");
    const heard: unknown[] = [];
    Hooks.on("senretsu.action", (receipt: any) => heard.push([receipt.lines[0].label, orc.actor.system.hp.value]));
    Hooks.once("senretsu.preAction", () => false);
    const replies = [
      await damage(orc, 9),
      await check(aoi.actor.uuid, "agility", { difficulty: 10 }),
      await attack(sword, orc),
      await attack(sword, orc),
      await damage([orc, aoi], 4),
      await heal(orc.actor, 1),
      await heal("nobody", 1),
    ];
    await orc.actor.modifyTokenAttribute("hp", -20, true);
    return {
      heard,
      replies: replies.map((reply) => reply.reason?.key ?? game.messages.has(reply.card)),
      cap: rules.d100.capByWeight(20),
    };
  });
  expect(results).toEqual({
    replies: ["vetoed", true, true, "alreadyActed", true, true, "notAFighter"],
    heard: [
      ["check.agility", 30],
      ["attack", 21],
      ["damage", 17],
      ["heal", 18],
    ],
    cap: 8,
  });
  await expectHp(gm, "Orc", -2);
  await expect(awaited(gm)).toContainText("Hayate");

  await gm.evaluate(() => {
    const drawn = ((window as any).drawn = [] as unknown[]);
    (window as any).Hooks.on("renderJournalEntrySheet", (app: unknown) => drawn.push(app));
  });
  for (const times of [1, 2]) {
    await offer(gm, "Dagger").locator("..").locator(".sr-rule").dispatchEvent("click");
    await expect.poll(() => gm.evaluate(() => (window as any).drawn.length)).toBe(times);
  }
  expect(await gm.evaluate(() => new Set((window as any).drawn).size), "journal windows").toBe(1);
  await expect(gm.locator(".application", { hasText: "A13" })).toBeVisible();
  await aimAt(gm, "Short bow", "Wolf");
});
