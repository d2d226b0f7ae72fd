import { GAMES, skipReactions } from "./games";
import {
  aimAt,
  awaited,
  cards,
  chip,
  expectHp,
  gmTool,
  hpOf,
  lastCard,
  logsDrawn,
  openSheet,
  setSetting,
  setUp,
  submit,
  tracker,
  withActor,
} from "./play";
import { animatedDice, expect, queueDice, test } from "./table";

const MARKUP = '<img src=x onerror="console.error(1)"><b>{who}</b>';

for (const { game, hero, weapon, foe, other, before, after, dice } of GAMES) {
  test(`${game}: private rolls, hidden fighters and monsters' numbers stay out of sight ${game === "d6" ? "@v13" : ""}`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { game, lang: "en" });
    const [p1, p2] = [await table.open("p1", { lang: "en" }), await table.open("p2", { lang: "en" })];
    const undo = async () => {
      await tracker(gm).locator("[data-action=previousTurn]").click();
      await expect(awaited(p1)).toContainText(hero);
    };
    const attack = async () => {
      await queueDice(gm, ...dice);
      await aimAt(p1, weapon, foe);
      for (const seat of [gm, p1, p2]) await expect(awaited(seat)).not.toContainText(hero);
    };
    const seesCard = () =>
      Promise.all([gm, p1, p2].map((seat) => seat.locator("#chat .chat-message").last().locator(".sr-card").count()));
    const setMode = (mode: string) =>
      p1.locator("#message-mode").selectOption(table.foundry === 13 ? `${mode}roll` : mode);

    if (game === "d6")
      await test.step("the GM reads a self roll only while it waits for an answer", async () => {
        await setMode("self");
        await queueDice(gm, ...dice);
        await aimAt(p1, weapon, foe);
        await expect.poll(seesCard).toEqual([1, 1, 0]);
        await lastCard(gm).getByRole("button", { name: "Take it" }).click();
        await expect.poll(seesCard).toEqual([0, 1, 0]);
        await expect(awaited(gm)).not.toContainText(hero);
        await undo();
      });
    await skipReactions(gm);

    for (const [mode, readers] of [
      ["gm", [1, 1, 0]],
      ["blind", [1, 0, 0]],
      ["self", [0, 1, 0]],
    ] as const) {
      await setMode(mode);
      await attack();
      await expect.poll(seesCard, { message: mode }).toEqual(readers);
      await undo();
    }

    await test.step("a hidden fighter", async () => {
      await logsDrawn(p2);
      const earlier = await cards(p2).count();
      await gmTool(gm, other, "Hide or reveal");
      await expect(chip(p1, other)).toHaveCount(0);
      await gmTool(gm, other, "Deal damage", { Amount: "2" });
      await expect(lastCard(gm)).toContainText(`Damage to ${other}`);
      for (const [target, shown] of [
        [foe, 1],
        [other, 0],
      ] as const) {
        await lastCard(gm).getByRole("button", { name: "Correct" }).click();
        await submit(gm, { Target: target });
        await expect(lastCard(gm)).toContainText(`Damage to ${target}`);
        await expect(cards(p2)).toHaveCount(earlier + shown);
      }
      await logsDrawn(p2);
      // Dice on a whispered card would put a placeholder in every player's log.
      const messages = await p2.locator("#chat .chat-message").count();
      await gmTool(gm, other, "Deal damage", { Amount: "99" });
      await expect.poll(() => hpOf(p2, other)).toBeLessThanOrEqual(0);
      await expect(p2.locator("#chat .chat-message")).toHaveCount(messages);
      await tracker(gm).locator("[data-action=nextRound]").click();
      await expect(tracker(p2).locator(".sr-phase")).toContainText("2");
      await logsDrawn(p2);
      const sinceHidden = await cards(p2).evaluateAll(
        (all, from) => all.slice(from).map((card) => card.outerHTML),
        earlier,
      );
      expect([...sinceHidden, await tracker(p2).innerHTML()].join()).not.toMatch(new RegExp(`${other}|Someone`));
    });

    await test.step("a limited sheet, and the setting that opens the numbers", async () => {
      await setUp(gm, foe, { ownership: { default: 1 }, "system.notes": "<p>Weak to song</p>" });
      await expect.poll(() => withActor(p2, foe, (actor) => actor.limited)).toBe(true);
      const sheet = await openSheet(p2, foe);
      await expect(sheet).toContainText("You know nothing more");
      expect(await sheet.locator(".window-content").innerHTML()).not.toMatch(new RegExp(`song|\\b${before}\\b`));
      await expect(chip(p2, foe).locator(".sr-bar")).toHaveCount(0);
      await setSetting(gm, "openNumbers", true);
      await expect(chip(p2, foe).locator(".sr-bar")).toContainText(`${before}/${before}`);
    });
  });

  test(`${game}: dice are animated once before HP changes, and markup in names stays text ${game === "d6" ? "" : "@v13"}`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { game, lang: "en", dsn: 1 });
    const p1 = await table.open("p1", { lang: "en", dsn: 1 });
    await setUp(gm, foe, { name: MARKUP });
    await withActor(
      gm,
      hero,
      (actor, [name, text]) => void actor.items.find((item: any) => item.name === name).update({ name: `${text}!` }),
      [weapon, MARKUP],
    );
    await gm.evaluate(() => {
      const { Hooks } = window as any;
      const events: string[] = ((window as any).events = []);
      Hooks.on("diceSoNiceRollComplete", () => events.push("dice"));
      Hooks.on("updateActor", () => events.push("hp"));
    });
    await queueDice(gm, ...dice);
    await logsDrawn(p1);
    const earlier = await cards(p1).count();
    const animated = async (page = gm) => (await animatedDice(page)).flatMap((each) => each.dice.map(String)).sort();
    const already = (await animated()).length;
    await aimAt(p1, `${MARKUP}!`, MARKUP);
    if (game === "d6") {
      await queueDice(gm, [6, 3]);
      await lastCard(gm).getByRole("button", { name: "Dodge" }).click();
    }
    await expectHp(gm, MARKUP, after);
    const events = await gm.evaluate(() => (window as any).events);
    expect(events.slice(-2)).toEqual(["dice", "hp"]);
    const all = [...dice, ...(game === "d6" ? [[6, 3]] : [])].map(String);
    expect((await animated()).length - already).toBe(all.length);
    // The monster's armour die is for the GM alone.
    expect(await animated(p1)).toEqual(all.slice(0, game === "d100" ? -1 : undefined).sort());

    await expect(cards(p1)).toHaveCount(earlier + 1);
    await expect(lastCard(p1).locator(".sr-who")).toHaveText(`${hero} → ${MARKUP}`);
    await expect(lastCard(p1).locator(".sr-what")).toHaveText(`${MARKUP}!`);
    await openSheet(gm, MARKUP);
    await gmTool(gm, MARKUP, "Heal", { Amount: "1", Cause: MARKUP });
    await expect.poll(() => hpOf(p1, MARKUP)).toBe(after + 1);
    for (const seat of [gm, p1]) await expect(seat.locator('img[src="x"]')).toHaveCount(0);
  });
}
