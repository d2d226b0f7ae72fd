import type { Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { fightAlone } from "./lone-fight";
import { d100s, expectHp, hpOf, lastCard, offer, setSetting, setUp, submit, withFight } from "./play";
import { control, exportReplay, startWatching, theatre, watchedFigure, watchToTheEnd, withReplay } from "./replay";
import { expect, PHONE, queueDice, test } from "./table";

declare const game: any, ChatMessage: any;

const PICTURES = /data:image\/[\w+]+;base64,[\w+/=]+/g;

const place = (page: Page) => theatre(page).locator(".sr-theatre-place");
const goTo = (page: Page, step: number) => theatre(page).getByRole("slider").fill(String(step));

const hurt = (gm: Page, name: string, amount: number) =>
  withFight(
    gm,
    async (combat, senretsu, [who, total]) =>
      void (await senretsu.damage(
        combat.combatants.find((each) => each.name === who),
        total,
      )),
    [name, amount],
  );

const closeEncounter = (gm: Page) => withFight(gm, async (combat) => void (await combat.delete()));

/** Serves a full-length picture with clear margins, whose head is `colour`. */
async function servePicture(seat: Page, path: string, colour: string) {
  const shapes = `<rect x="500" y="200" width="400" height="500" fill="${colour}"/><rect x="400" y="700" width="600" height="1700"/>`;
  const body = `<svg xmlns="http://www.w3.org/2000/svg" width="1600" height="2400">${shapes}</svg>`;
  await seat.route(`**/${path}`, (route) => route.fulfill({ body, contentType: "image/svg+xml" }));
}

for (const [rules, lang, tag, victory] of [
  ["d100", "ja", "@v13", "勝利"],
  ["d6", "en", "", "Victory"],
] as const) {
  test(`${rules}: a fight is played, exported, and watched to its end from the file alone ${tag}`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { game: rules, lang });
    await fightAlone(gm);
    const party = await withFight(gm, (combat) =>
      combat.combatants
        .filter(({ actor }) => actor.type.endsWith("Character"))
        .map(({ name, actor }) => ({ name, ...actor.system.hp })),
    );
    await closeEncounter(gm);
    const file = await exportReplay(gm, { title: "Chapter one" });
    const pictures = file.text.match(PICTURES)!;
    expect(new Set(pictures).size).toBe(pictures.length);
    expect(file.text).toMatch(/game-icons\.net[^]*CC BY 3\.0[^]*Patrick Steele-Idem/);

    await withReplay(gm, file, async (page) => {
      await expect(page.locator("h1")).toHaveText("Chapter one");
      await expect(page.locator(".sr-cast b")).toHaveCount(4);
      expect(await page.locator(".sr-round-heading").count()).toBeGreaterThan(1);
      await expect(page.locator(".sr-verdict")).toHaveText(victory);
      await expect(page.locator("main .sr-working").last()).toBeHidden();
      await expectNoViolations(page, "body");

      await watchToTheEnd(page);
      await expect(theatre(page).locator(".sr-figure.foes.fallen")).toHaveCount(4);
      for (const { name, value, max } of party)
        await expect(watchedFigure(page, name).locator(".sr-gauge b")).toHaveText(`${value}/${max}`.replace("-", "−"));
      await expect(theatre(page).locator(".foes .sr-gauge")).toHaveCount(0);
      await control(page, "play").click();
      await expect(theatre(page).locator(".fallen")).toHaveCount(0);
      await control(page, "close").click();
      await expect(theatre(page)).toBeHidden();
    });

    const phone = { viewport: PHONE, hasTouch: true, reducedMotion: "reduce", colorScheme: "dark" } as const;
    await withReplay(
      gm,
      file,
      async (page) => {
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
        await expectNoViolations(page, "body");
        await startWatching(page);
        await expect(theatre(page)).toHaveAttribute("data-state", "paused");
        for (const name of ["back", "play", "step", "close"] as const)
          await expect(control(page, name)).toBeInViewport({ ratio: 1 });
      },
      phone,
    );

    const unscripted = async (page: Page) => {
      await expect(page.locator("[data-watch]")).toBeHidden();
      await page.locator("main summary").last().click();
      await expect(page.locator("main .sr-working").last()).toBeVisible();
    };
    await withReplay(gm, file, unscripted, { javaScriptEnabled: false });
  });
}

test("play, pause and step show the fight as it stands after undo, a correction and an edit", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const full = await hpOf(gm, "Aoi");
  await hurt(gm, "Aoi", 9);
  await expect(lastCard(gm)).toContainText(`${full} → ${full - 9}`);
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expectHp(gm, "Aoi", full);
  await hurt(gm, "Aoi", 2);
  await expect(lastCard(gm)).toContainText(`${full} → ${full - 2}`);
  await lastCard(gm).getByRole("button", { name: "Correct" }).click();
  await submit(gm, { "Final amount": "4" });
  await expectHp(gm, "Aoi", full - 4);
  await setUp(gm, "Shion", { system: { hp: { value: 3 } } });
  await offer(gm, "Do nothing").click();
  await expect(lastCard(gm)).toContainText("Does nothing");
  await queueDice(gm, ...d100s(30, 90));
  await withFight(gm, async (combat, senretsu) => {
    const named = (name: string) => combat.combatants.find((each) => each.name === name);
    const bow = named("Hayate").actor.items.find(({ system }) => system.kind === "missile");
    await senretsu.attack(bow, named("Orc"), { force: true });
  });
  await expect(lastCard(gm)).toContainText("Hayate → Orc");
  await closeEncounter(gm);

  const file = await exportReplay(gm);
  expect(file.text).toContain('"motion":"shot"');
  await withReplay(gm, file, async (page) => {
    await page.clock.install();
    await startWatching(page);
    await control(page, "play").click();
    await expect(control(page, "play")).toHaveAccessibleName("Play");
    await goTo(page, 1);
    await page.clock.fastForward(60_000);
    await expect(place(page)).toHaveText(/^1 /);
    await expect(watchedFigure(page, "Aoi")).toContainText(`${full}/${full}`);

    await control(page, "step").click();
    await expect(theatre(page).locator(".sr-show")).toContainText("4");
    await expect(watchedFigure(page, "Aoi")).toContainText(`${full - 4}/${full}`);
    await expect(watchedFigure(page, "Shion")).toContainText("14/14");
    await page.keyboard.press("ArrowRight");
    await expect(watchedFigure(page, "Shion")).toContainText("3/14");
    await expect(theatre(page).getByRole("log")).toContainText("Does nothing");
    await expect(theatre(page).getByRole("log")).not.toContainText("Undone");
    await control(page, "back").click();
    await expect(watchedFigure(page, "Shion")).toContainText("14/14");
    await expectNoViolations(page, ".sr-theatre-controls");

    await control(page, "play").click();
    await expect(control(page, "play")).toHaveAccessibleName("Pause");
    await page.clock.fastForward(10_000);
    await expect(place(page)).not.toHaveText(/^[123] /);
  });
});

test("the file's bytes hold nothing that an onlooker may not see", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await servePicture(gm, "lurker.svg", "#f00");
  await withFight(gm, async (combat, senretsu) => {
    const named = (name: string) => combat.combatants.find((each) => each.name === name);
    await combat.previousTurn();
    await named("Orc").actor.update({ system: { hp: { value: 9871, max: 9871 }, bonus: { defence: 4643 } } });
    await named("Shaman").actor.update({ img: "lurker.svg" });
    await named("Shaman").update({ hidden: true, name: "Zyxlurker" });
    await senretsu.act(combat, { type: "configure", declarations: true });
    await senretsu.act(combat, { type: "start" });
    await senretsu.damage(named("Orc"), 5);
    await senretsu.damage(named("Zyxlurker"), 1);
    await ChatMessage.create({ content: "Zyxwhisper", whisper: [game.user.id] });
    const plan = { fighter: named("Goblin").id, activity: "other", text: "Zyxplan" };
    await senretsu.act(combat, { type: "declare", plans: [plan], force: true });
    await senretsu.damage(named("Aoi"), 1);
  });
  expect(JSON.stringify(await table.dump())).toMatch(/^(?=.*Zyxplan)(?=.*4643)/);
  const lurker = await withFight(gm, (combat) => combat.combatants.find(({ hidden }) => hidden).id);

  const [open, secret] = [await exportReplay(gm), await exportReplay(gm, { secrets: true })];
  const words = ({ text }: typeof open) => text.replace(PICTURES, "");
  for (const known of ["Zyxlurker", lurker, "Zyxwhisper", "9871", "9866"]) {
    expect(words(secret)).toContain(known);
    expect(words(open)).not.toContain(known);
  }
  expect(secret.text).toContain("data:image/webp");
  expect(open.text).not.toContain("data:image/webp");
  expect(words(open).match(/Zyxplan|4643|lurker|Actor\.|Combat\.|"(lines|cast|maxHp)":|systems\//g)).toBeNull();
  await withReplay(gm, open, async (page) => {
    await watchToTheEnd(page);
    await expect(theatre(page).locator(".sr-figure")).toHaveCount(7);
  });

  await setSetting(gm, "openNumbers", true);
  const opened = words(await exportReplay(gm));
  expect(opened).toContain("9866/9871");
  expect(opened).not.toContain("Zyxlurker");
});

test("names stay text, a 立ち絵 is small and cropped to its face, and a missing picture is an initial", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const name = '</script><img src=x onerror="alert(1)"><!--';
  await servePicture(gm, "tall.svg", "#f00");
  await gm.route("**/broken.png", (route) => route.fulfill({ body: "no picture", contentType: "image/png" }));
  await setUp(gm, "Aoi", { img: "tall.svg", system: { profile: { player: "Sam", race: "Elf", shortName: "A." } } });
  await setUp(gm, "Shion", { img: "broken.png" });
  await withFight(
    gm,
    async (combat, senretsu, name) => {
      const named = (wanted: string) => combat.combatants.find((each) => each.name === wanted);
      for (const { actor } of [named("Aoi"), named("Shion")])
        await ChatMessage.create({ content: "Hello", speaker: { actor: actor.id, alias: actor.name } });
      await named("Orc").update({ name });
      await senretsu.damage(named(name), 1);
    },
    name,
  );

  const file = await exportReplay(gm, { title: name });
  const [embedded, ...others] = file.text.match(/data:image\/webp[^"]+/g)!;
  expect(others).toEqual([]);
  await withReplay(gm, file, async (page) => {
    await expect(page).toHaveTitle(name);
    await expect(page.locator("img")).toHaveCount(0);
    await expect(page.locator(".sr-cast li").first()).toContainText(/Aoi\s+Elf \/ Age 19\s+Played by Sam/);
    const [aoi, shion] = [page.locator(".talk").first(), page.locator(".talk").last()];
    await expect(aoi.locator(".sr-speaker b")).toHaveText("A.");
    const face = await aoi.locator(".sr-avatar").screenshot();
    const seen = await page.evaluate(
      async (addresses) => {
        const images = addresses.map((src) => Object.assign(new Image(), { src }));
        await Promise.all(images.map((image) => image.decode()));
        const canvas = new OffscreenCanvas(48, 48).getContext("2d")!;
        canvas.drawImage(images[0], 0, 0);
        return { middle: [...canvas.getImageData(24, 24, 1, 1).data], height: images[1].height };
      },
      [`data:image/png;base64,${face.toString("base64")}`, embedded],
    );
    expect(seen.middle[0] - seen.middle[1]).toBeGreaterThan(200);
    expect(seen.height).toBeLessThan(500);
    const initial = (entry: typeof aoi) =>
      entry.locator(".sr-avatar").evaluate((avatar) => getComputedStyle(avatar, "::before").opacity);
    expect([await initial(aoi), await initial(shion)]).toEqual(["0", "1"]);

    await watchToTheEnd(page);
    await expect(watchedFigure(page, name)).toHaveCount(1);
    await expect(watchedFigure(page, "Aoi").locator("img")).toHaveAttribute("src", embedded);
    await expect(watchedFigure(page, "Shion").locator("img")).toHaveAttribute("src", /%3ES%3C/);
  });
});

test("reinforcements and summoned monsters enter with the card that brings them @v13", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await withFight(gm, async (combat, senretsu) => {
    const named = (name: string) => combat.combatants.find((each) => each.name === name);
    const monster = (name: string) => (window as any).Actor.create({ name, type: "d100Monster" });
    const [imp, troll] = [await monster("Imp"), await monster("Troll")];
    const waiting = { actorId: troll.id, hidden: true, flags: { senretsu: { reserve: true } } };
    const [{ id }] = await combat.createEmbeddedDocuments("Combatant", [waiting]);
    const triggers = [{ when: "fall", who: "self", does: "summon", amount: "2", monster: imp.uuid }];
    await named("Wolf").actor.createEmbeddedDocuments("Item", [
      { name: "Pack", type: "d100Talent", system: { triggers } },
    ]);
    await senretsu.damage(named("Wolf"), 500);
    await senretsu.act(combat, { type: "arrive", reserves: [{ id, name: "Troll" }] });
  });
  await expect(lastCard(gm)).toContainText("Reinforcements");
  await withReplay(gm, await exportReplay(gm), async (page) => {
    await startWatching(page);
    for (const [index, count] of [8, 10, 11].entries()) {
      await goTo(page, index + 1);
      await expect(theatre(page).locator(".sr-figure")).toHaveCount(count);
    }
    await expect(watchedFigure(page, "Troll")).toHaveCount(1);
  });
});

test("a fight that has lost a card, or whose cards have no scenes, is still text", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  for (const amount of [1, 2, 3]) await hurt(gm, "Golem", amount);
  const html = () => gm.evaluate<string>("game.senretsu.exportLog()");
  expect(await html()).toContain("data-watch=");

  await gm.evaluate(async () => void (await game.messages.contents.at(-2).delete()));
  const gapped = await html();
  expect(gapped).not.toContain("<script");

  await gm.evaluate(async () => {
    for (const card of game.messages.filter(({ type }) => type === "card")) await card.update({ "system.scene": "" });
  });
  const file = await exportReplay(gm);
  expect(file.text).toBe(gapped);
  await withReplay(gm, file, async (page) => {
    await expect(page.getByRole("heading")).toContainText(["Fight 1", "Turn 1", "Fight 1: the result"]);
    await expect(page.locator(".sr-summary .foes .taken")).toHaveText("4");
    await expect(page.getByRole("button")).toHaveCount(0);
  });
});
