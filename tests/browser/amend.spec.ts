import { GAMES, skipReactions } from "./games";
import {
  aimAt,
  awaited,
  chip,
  dialog,
  expectHp,
  gmTool,
  lastCard,
  openSheet,
  statusesOf,
  submit,
  tracker,
  withFight,
} from "./play";
import { expect, queueDice, test } from "./table";

for (const { game, hero, weapon, foe, other, before, after, dice, tag } of GAMES) {
  test(`${game}: the GM corrects, undoes, edits and uses core's buttons ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game, lang: "en" });
    const p1 = await table.open("p1", { lang: "en" });
    const core = (action: string) => tracker(gm).locator(`[data-action=${action}]`).click();
    const order = (page = gm) =>
      withFight(page, (combat) => [
        combat.round,
        combat.combatant?.name,
        ...combat.turns.map((each: any) => each.name),
      ]);
    await skipReactions(gm);
    await queueDice(gm, ...dice);
    const trips = await table.roundTrips();
    await aimAt(p1, weapon, foe);
    await expect(awaited(p1)).not.toContainText(hero);
    expect((await table.roundTrips()) - trips).toBeLessThanOrEqual(7);
    for (const seat of [gm, p1]) await expect(lastCard(seat)).toContainText(`Damage to ${foe}`);
    await expect(lastCard(p1).getByRole("button")).toHaveAccessibleName("Copy as text");

    await test.step("a typed die, with nonsense refused first", async () => {
      const label = `${hero}, damage (d${game.slice(1)})`;
      await lastCard(gm).getByRole("button", { name: "Correct" }).click();
      await submit(gm, { [label]: "four" });
      await expect(dialog(gm)).toContainText('"four" is not a number');
      await submit(gm, { [label]: "４" });
      await expectHp(gm, foe, after + 1);
      await expect(lastCard(p1)).toContainText("Edited by the GM");
    });

    await test.step("undo, with an edit in the way", async () => {
      const sheet = await openSheet(gm, foe);
      await sheet.locator(".sr-hp input").fill("－３");
      await sheet.locator(".sr-hp input").press("Enter");
      await expectHp(gm, foe, after - 2);
      await lastCard(gm).getByRole("button", { name: "Undo" }).click();
      await expect(dialog(gm)).toContainText(`from ${after + 1} to ${after - 2}`);
      await dialog(gm).getByRole("button", { name: "Give back the difference" }).click();
      await expectHp(gm, foe, before - 3);
      await expect(lastCard(p1)).toContainText("Undone");
      await expect(awaited(p1)).toHaveText(`Up now: ${hero}`);

      await sheet.locator(".sr-hp input").fill("0");
      await sheet.locator(".sr-hp input").press("Enter");
      await expect.poll(() => statusesOf(p1, foe)).toEqual([game === "d6" ? "dead" : "unconscious"]);
      await sheet.locator(".sr-hp input").fill("5");
      await sheet.locator(".sr-hp input").press("Enter");
      await expect.poll(() => statusesOf(p1, foe)).toEqual(game === "d6" ? [] : ["prone"]);
    });

    await test.step("direct damage, and a new place in the order", async () => {
      await gmTool(gm, foe, "Deal damage", { Amount: "2", Cause: "Trap" });
      await expectHp(p1, foe, 3);
      await gmTool(gm, hero, "Later in the order");
      await expect(awaited(p1)).not.toContainText(hero);
      await core("resetAll");
      for (const seat of [gm, p1]) await expect(awaited(seat)).toHaveText(`Up now: ${hero}`);
    });

    await test.step("core's buttons", async () => {
      const start = await order();
      await core("rollAll");
      await tracker(p1).locator("[data-action=nextTurn]").click();
      await expect.poll(async () => (await order())[1]).toBe(start[3]);
      await core("previousTurn");
      await expect.poll(order).toEqual(start);
      await core("nextRound");
      await expect.poll(async () => (await order(p1)).slice(0, 2)).toEqual([2, hero]);
      expect(await order(p1)).toEqual(await order());
      expect(await p1.evaluate(() => (window as any).game.time.worldTime)).toBe(game === "d100" ? 10 : 0);
      await core("previousTurn");
      await expect.poll(() => order(p1)).toEqual(start);
      expect(await p1.evaluate(() => (window as any).game.time.worldTime)).toBe(0);

      await gmTool(gm, other, "Mark or unmark dead");
      await expect(chip(p1, other)).toHaveClass(/fallen/);
      await expect(tracker(p1).locator(`.sr-strip [alt="${other}"]`)).toHaveCount(0);
      await gmTool(gm, other, "Mark or unmark dead");
      await expect.poll(() => order(p1)).toEqual(start);
    });
  });
}
