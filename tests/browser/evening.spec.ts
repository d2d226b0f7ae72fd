import { fightAlone } from "./lone-fight";
import { openLoot, openWrapUp } from "./party";
import { fillIn, lastCard, messages, submit, tracker, withActor, withFight } from "./play";
import { exportReplay, theatre, watchToTheEnd, withReplay } from "./replay";
import { expect, LAPTOP, PHONE, say, showTab, test } from "./table";

test("a scenario is played to the sharing of its loot, and its replay is watched with no server @both", async ({
  table,
}) => {
  const screen = { sample: 0, lang: "ja", sidebar: "chat", viewport: LAPTOP } as const;
  const gm = await table.open("gm", screen);
  const p1 = await table.open("p1", screen);
  const journal = gm.locator(".journal-entry");

  await test.step("the GM loads the scenario, and gives a player a character", async () => {
    await gm.locator(".sr-welcome").getByRole("button", { name: "d6のシナリオを読み込む" }).click();
    // The skill die is asked for first.
    await submit(gm);
    await expect(journal).toContainText("春をぬすんだ女王");
    const profile = { player: "はるか", shortName: "レンちゃん" };
    const player = await p1.evaluate<string>("game.user.id");
    await gm.evaluate(
      async ([id, typed]) => {
        const { actors, users } = (window as any).game;
        for (const actor of actors) await actor.update({ ownership: { [id as string]: 3 } });
        await actors.getName("レン").update({ system: { profile: typed } });
        await actors.getName("ゴウ").update({ name: "ゴウ・フォン・ローゼンベルク＝シュタインハウゼン三世" });
        await users.get(id).update({ character: actors.getName("レン").id });
      },
      [player, profile],
    );
    await say(gm, "温室の扉が、ひとりでに開いた。");
    await expect(messages(p1).last()).toContainText("温室の扉");
    await say(p1, "「先に行くよ！」");
    await expect(messages(gm).last()).toContainText("レンちゃん");
  });

  await test.step("the skirmish is fought to its end", async () => {
    await journal.locator(".content-link", { hasText: "温室の戦闘を始める" }).dispatchEvent("click");
    await journal.locator("[data-action=close]").click();
    await showTab(gm, "combat");
    await expect(tracker(gm).locator(".sr-chip")).toHaveCount(7);
    await expect(tracker(gm).locator(".sr-chip.up").first()).toBeVisible();
    await fightAlone(gm);
    await withFight(gm, async (combat) => void (await combat.delete()));
  });

  await test.step("the loot is shared", async () => {
    const form = await openWrapUp(gm);
    await expect(form.locator(".sr-shares")).toHaveText("1人17ずつ、余りの2は共有の財布へ。");
    await fillIn(form, { 冒険の名前: "温室の番人" });
    await form.locator("[data-action=ok]").click();
    await (await openLoot(p1, "bag")).locator(".sr-shared .sr-pile [data-action=take]").click();
    await submit(p1);
    await expect(lastCard(gm)).toContainText("荷物の残り：1個");
    const gains = await withActor(gm, "レン", ({ system }) => [system.xp, system.money]);
    expect(gains).toEqual([1, 17]);
  });

  await showTab(gm, "chat");
  const file = await exportReplay(gm, { title: "春をぬすんだ女王" });
  await Promise.all([gm.goto("about:blank"), p1.goto("about:blank")]);
  await withReplay(gm, file, async (page) => {
    await expect(page.locator("h1")).toHaveText("春をぬすんだ女王");
    for (const words of ["はるか", "先に行くよ！", "報酬と休息", "共有の財布 0 → 2", "荷物の残り：1個"])
      await expect(page.locator("body")).toContainText(words);
    await page.setViewportSize(PHONE);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await watchToTheEnd(page);
    await expect(theatre(page).locator(".sr-figure.foes.fallen")).toHaveCount(3);
  });
});
