import type { Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { GAMES, skipReactions } from "./games";
import {
  aimAt,
  awaited,
  cards,
  d6s,
  expectHp,
  gmTool,
  lastCard,
  messages,
  notices,
  openSheet,
  submit,
  withFight,
} from "./play";
import { chatLog, DESKTOP, expect, LAPTOP, popOut, queueDice, say, setHidden, showTab, test } from "./table";

declare const Hooks: any, ChatMessage: any, practice: any;

const floating = (page: Page) => page.locator("#chat-notifications .sr-card");

/** Keeps the id of every message that gets a notice in `noticed`. */
const recordNotices = (page: Page) =>
  page.evaluate(() => {
    const noticed: unknown[] = ((window as any).noticed = []);
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) for (const node of addedNodes) noticed.push((node as any).dataset?.notice);
    }).observe(document.body, { childList: true, subtree: true });
  });

for (const { game, hero, weapon, foe, before, after, dice, tag } of GAMES) {
  test(`${game}: every seat learns of a result, its correction and its undoing, whichever tab is open ${tag}`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { game, lang: "en" });
    const p1 = await table.open("p1", { lang: "en", sidebar: "combat", viewport: LAPTOP });
    const p2 = await table.open("p2", { lang: "en", sidebar: "closed", viewport: DESKTOP });
    const learn = (text: string | RegExp) =>
      Promise.all(
        [notices(p1), floating(p2)].map((shown) =>
          expect(shown.filter({ hasText: text })).toBeInViewport({ ratio: 1 }),
        ),
      );
    for (const seat of [gm, p1, p2]) await recordNotices(seat);
    await skipReactions(gm);
    await queueDice(gm, ...dice);
    await aimAt(p1, weapon, foe);
    await learn(new RegExp(`${hero} → ${foe}.*Damage to ${foe}\\s*${before - after}`, "s"));
    expect(await notices(p1).allTextContents()).not.toContainEqual(expect.stringContaining(`${before} →`));

    await expect(lastCard(gm)).toContainText(`Damage to ${foe}`);
    await lastCard(gm).getByRole("button", { name: "Correct" }).click();
    await submit(gm, { [`${hero}, damage (d${game.slice(1)})`]: "4" });
    await learn(new RegExp(`Edited by the GM.*Damage to ${foe}\\s*${before - after - 1}`, "s"));
    await expect(floating(p2)).toHaveCount(0);

    const sounds = await p2.evaluate(() => practice.sounds.filter((name) => name.includes("dice")).length);
    await lastCard(gm).getByRole("button", { name: "Undo" }).click();
    await learn("Undone");
    expect(await p2.evaluate(() => practice.sounds.filter((name) => name.includes("dice")).length)).toBe(sounds);
    await expect(notices(p1)).toHaveCount(0);
    // These two saw each card where it was, and were not told twice.
    const card = await messages(gm).last().getAttribute("data-message-id");
    for (const seat of [gm, p2]) expect(await seat.evaluate("noticed")).not.toContain(card);
    expect(await p1.evaluate("noticed")).toContain(card);
  });
}

test("a notice tells only what its seat may see, and waits for a hidden tab to be shown", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const p1 = await table.open("p1", { lang: "en", sidebar: "combat" });
  const p2 = await table.open("p2", { lang: "ja", sidebar: "actors", viewport: DESKTOP });
  await setHidden(p2, true);
  await gmTool(gm, "Goblin", "Hide or reveal");
  await gmTool(gm, "Goblin", "Deal damage", { Amount: "2" });
  await p1.locator("#message-mode").selectOption(table.foundry === 13 ? "blindroll" : "blind");
  await say(p1, "1D6 secret");
  await expect(chatLog(gm)).toContainText("secret");
  await p1.locator("#message-mode").selectOption({ index: 0 });
  await queueDice(p1, [6, 3]);
  await say(p1, "1D6<=4 open");
  await expect(notices(p1)).toHaveText([/1D6<=4 open.*3 Success/s]);
  await expect(notices(p1)).toHaveCount(0);
  await expect(notices(p2)).toHaveText([/open/]);
  await expectNoViolations(p2, "#senretsu-results");
  await setHidden(p2, false);
  await expect(notices(p2)).toHaveCount(0);

  await p2.setViewportSize(LAPTOP);
  await queueDice(gm, ...d6s(2, 4, 1));
  await withFight(gm, (combat, senretsu) => {
    const [golem, mio] = ["Golem", "Mio"].map((name) => combat.combatants.find((each) => each.name === name));
    practice.dice[1][0] = 4;
    return senretsu.attack(golem.actor.items.getName("Kick"), mio, { force: true });
  });
  await expect(notices(p1)).toContainText("Waiting for Mio");
  await expect(notices(p2)).toContainText("チャットか行動順表");

  await test.step("it gets out of the way of a window, and of the card itself", async () => {
    const sheet = await openSheet(p2, "Mio");
    await sheet.locator("[data-action=close]").hover();
    await expect(p2.locator("[data-notice]")).toHaveCSS("opacity", "0.12");
    await showTab(p2, "chat");
    await expect(notices(p2)).toHaveCount(0);
  });
});

test("the log follows a card that grows, but leaves a reader who has scrolled up in peace", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", viewport: LAPTOP });
  const p1 = await table.open("p1", { lang: "en", sidebar: "combat", viewport: LAPTOP });
  const p2 = await table.open("p2", { lang: "en", sidebar: "chat", viewport: LAPTOP });
  await gm.evaluate(async () => void (await ChatMessage.create({ content: "<p>talk</p>".repeat(60) })));
  await queueDice(gm, [6, 1], [3, 2], [3, 3], ...d6s(5, 4));
  await aimAt(p1, "Sword", "Golem");
  await popOut(p1, "chat");
  await lastCard(gm).getByRole("button", { name: "Take it" }).click();
  for (const seat of [gm, p1, p2]) {
    await expect(lastCard(seat).locator(".sr-dealt")).toBeVisible();
    await expect(lastCard(seat).locator(".sr-card-foot")).toBeInViewport();
  }

  const scroll = chatLog(p2).locator(".chat-scroll");
  await scroll.evaluate((element) => new Promise((done) => [(element.onscrollend = done), (element.scrollTop = 0)]));
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expect(notices(p2)).toContainText("Undone");
  expect(await scroll.evaluate(({ scrollTop }) => scrollTop)).toBe(0);
});

test("a card is posted as rolling only when its dice will be waited for", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", dsn: 1 });
  await gm.evaluate(() => {
    const states: string[] = ((window as any).states = []);
    for (const hook of ["createChatMessage", "updateChatMessage"])
      Hooks.on(hook, ({ system }) => states.push(system.state));
  });
  const states = () => gm.evaluate<string[]>("states.splice(0)");
  await gmTool(gm, "Orc", "Deal damage", { Amount: "2" });
  await expect(lastCard(gm)).toContainText("30 → 28");
  expect(await states()).toEqual(["done"]);

  const [{ weapon, foe, dice }] = GAMES;
  const attack = async () => {
    await queueDice(gm, ...dice);
    await withFight(
      gm,
      (combat, senretsu, [item, name]) =>
        senretsu.attack(combat.turns[0].actor.items.getName(item), combat.combatants.getName(name), { force: true }),
      [weapon, foe],
    );
  };
  await attack();
  expect(await states()).toEqual(["rolling", "done"]);
  await expect(lastCard(gm)).toContainText(weapon);
  await lastCard(gm).getByRole("button", { name: "Correct" }).click();
  await submit(gm, { "Aoi, damage (d100)": "4" });
  await expect(lastCard(gm)).toContainText("Edited");
  expect(await states()).toEqual(["done"]);

  await setHidden(gm, true);
  await attack();
  expect(await states()).toEqual(["done"]);
});

test("a result is learnt even when the dice never stop", async ({ table }) => {
  const [{ weapon, foe, after, dice, next }] = GAMES;
  const gm = await table.open("gm", { game: "d100", lang: "en", dsn: "stuck" });
  const p1 = await table.open("p1", { lang: "en", dsn: "stuck", sidebar: "combat" });
  await queueDice(gm, ...dice);
  await aimAt(p1, weapon, foe);
  await showTab(p1, "chat");
  await expect(notices(p1)).toContainText(`Damage to ${foe}`);
  await expect(cards(p1).last()).toBeHidden();
  await expectHp(gm, foe, after);
  await showTab(p1, "combat");
  await expect(awaited(p1)).toContainText(next);
});
