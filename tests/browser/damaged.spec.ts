import type { Page } from "@playwright/test";
import { GAMES } from "./games";
import { cards, expectHp, gmTool, hpOf, lastCard, messages, openSheet, setSetting, setUp, withFight } from "./play";
import { expect, popOut, ready, showTab, test, told } from "./table";

const copies = (gm: Page): Promise<string[]> =>
  gm.evaluate(`game.journal.contents.flatMap(({ pages }) => pages.map((page) => page.flags.senretsu.damaged)).sort()`);

const venom = { id: "own-venom", name: "Venom", img: "", rounds: 0, modifiers: [], dice: 0, sides: 6, damage: 1 };

for (const { game, hero, foe, before, tag } of GAMES) {
  test(`${game}: damaged data is named and copied, and costs only itself ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game, lang: "en" });
    const hurt = (cause: string) => gmTool(gm, foe, "Deal damage", { Amount: "1", Cause: cause });
    await hurt("First");
    await expect(lastCard(gm)).toContainText("First");
    await gm.evaluate(`void game.messages.contents.at(-1).update({ "system.receipt": "{<b>card" })`);
    await told(gm, "a chat card");
    await setSetting(gm, "conditions", "[{oops");
    await setSetting(gm, "ledger", "world");
    await setUp(gm, hero, { "system.history": [{ id: "1", text: "line" }] });
    await withFight(gm, async (combat) => void (await combat.update({ "system.ledger.jobs": "jobs" })));
    const texts = ["[{oops", "jobs", "line", "world", "{<b>card"];
    await expect.poll(() => copies(gm)).toEqual(texts);
    await told(gm, "the list of your own conditions");

    await gm.reload();
    await ready(gm);
    await popOut(gm, "chat");
    await showTab(gm, "combat");
    const damaged = cards(gm).filter({ hasText: "This card is damaged" });
    await damaged.getByRole("button", { name: "Undo" }).click();
    await expectHp(gm, foe, before);
    await hurt("Second");
    await expectHp(gm, foe, before - 1);
    for (const format of ["text", "html"]) {
      const log = await gm.evaluate(`game.senretsu.exportLog({ format: "${format}" })`);
      expect(log).toMatch(/This card is damaged[^]*Second/);
    }
    expect(await gm.evaluate("game.messages.map((each) => each.export()).join()")).toMatch(/is damaged[^]*Second/);
    await messages(gm).filter({ hasText: "This card is damaged" }).locator("[data-action=deleteMessage]").click();
    await expect(damaged).toHaveCount(0);

    await test.step("outside the encounter, and on the sheet", async () => {
      await withFight(gm, (combat, senretsu) => senretsu.act(combat, { type: "end" }));
      const full = await hpOf(gm, hero);
      await gmTool(gm, hero, "Deal damage", { Amount: "2" });
      await expectHp(gm, hero, full - 2);
      await expect(await openSheet(gm, hero)).toContainText("This line is damaged");
    });

    await test.step("one bad condition leaves the others", async () => {
      const list = JSON.stringify([{ id: "own-bad" }, venom]);
      await setSetting(gm, "conditions", list);
      await expect.poll(() => copies(gm)).toEqual([...texts, list].sort());
      expect(await gm.evaluate("CONFIG.statusEffects.at(-1).name")).toBe("Venom");
    });
  });
}
