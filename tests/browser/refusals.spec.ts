import type { Page } from "@playwright/test";
import { GAMES, skipReactions } from "./games";
import { wrapUp } from "./party";
import { aimAt, awaited, cards, expectHp, gmTool, hpOf, lastCard, statusesOf, withActor, withFight } from "./play";
import { expect, notifications, queueDice, test } from "./table";

/** Plays `work` while a module vetoes, and waits for the refusal on `seat`. */
async function refusing(gm: Page, veto: [hook: string, when?: string], seat: Page, text: string, work: () => unknown) {
  const [hook, when = "true"] = veto;
  const count = async () => (await notifications(seat)).filter(({ message }) => message.includes(text)).length;
  const earlier = await count();
  const id = await gm.evaluate(`Hooks.on("${hook}", (document, changes) => !(${when}))`);
  await work();
  await expect.poll(count).toBeGreaterThan(earlier);
  await gm.evaluate(`Hooks.off("${hook}", ${id})`);
}

for (const { game, hero, weapon, foe, before, after, dice, tag } of GAMES) {
  test(`${game}: a write that is vetoed or throws is refused whole, and play goes on ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game, lang: "en" });
    const p1 = await table.open("p1", { lang: "en" });
    await skipReactions(gm);
    const attack = async () => {
      await queueDice(gm, ...dice);
      await aimAt(p1, weapon, foe);
    };
    const fell = () => gmTool(gm, foe, "Deal damage", { Amount: "99" });
    async function expectUntouched() {
      await expectHp(p1, foe, before);
      expect(await statusesOf(gm, foe)).toEqual([]);
      await expect(awaited(p1)).toHaveText(`Up now: ${hero}`);
      await expect(cards(p1).and(p1.locator(".done")).filter({ hasText: "Damage to" })).toHaveCount(0);
    }

    await refusing(gm, ["preUpdateActor"], p1, `refused to change ${foe}`, attack);
    await expectUntouched();
    await refusing(gm, ["preCreateActiveEffect"], gm, `a condition of ${foe}`, fell);
    await expectUntouched();
    await refusing(gm, ["preUpdateCombat"], p1, "refused to change the encounter", attack);
    await expectUntouched();
    await refusing(gm, ["preUpdateCombat", "changes.system.order"], p1, "refused to change the encounter", attack);
    await expect(lastCard(p1)).toContainText("Undone");
    await expectUntouched();

    await withActor(gm, foe, (actor) => void (actor._preUpdate = () => Promise.reject(new Error("A module broke."))));
    await refusing(gm, ["unused"], gm, `refused to change ${foe}`, fell);
    await withActor(gm, foe, (actor) => void delete actor._preUpdate);
    await expectUntouched();

    await attack();
    await expectHp(p1, foe, after);
    await expect(lastCard(gm)).toHaveClass(/done/);
    await expect(lastCard(gm)).toContainText(weapon);
    await refusing(gm, ["preUpdateChatMessage"], gm, "refused to write a card", () =>
      withFight(gm, (combat) => void combat.previousTurn()),
    );
    expect(await hpOf(gm, foe)).toBe(before);

    await test.step("a status on a module's effect, or on a disabled one, refuses nothing", async () => {
      const status = game === "d6" ? "burning" : "blind";
      const set = async (on: boolean) => {
        const targets = [await withFight(gm, (combat, _, name) => combat.combatants.getName(name).id, foe)];
        const action = { type: "condition", targets, status, on };
        const { ok } = await withFight(gm, (combat, senretsu, each) => senretsu.act(combat, each), action);
        return [ok, await statusesOf(gm, foe)];
      };
      const fog = [{ name: "Fog", statuses: [status] }];
      await withActor(
        gm,
        foe,
        async (actor, data) => void (await actor.createEmbeddedDocuments("ActiveEffect", data)),
        fog,
      );
      expect(await set(false)).toEqual([true, []]);
      await set(true);
      await withActor(gm, foe, async ({ effects }) => {
        await effects.find(({ statuses }: any) => statuses.size > 0).update({ disabled: true });
      });
      expect(await set(true)).toEqual([true, [status]]);
    });

    await test.step("a wrap-up gives its items and its money, or neither", async () => {
      await withFight(gm, (combat, senretsu) => senretsu.act(combat, { type: "end" }));
      const owned = () => withActor(gm, hero, ({ items, system }) => [items.size, system.money, system.history.length]);
      const earlier = await owned();
      const give = () => wrapUp(gm, { "XP for each": "2", "Other loot": "Old key" }, [hero]);
      for (const hook of ["preCreateItem", "preUpdateActor"]) {
        await refusing(gm, [hook], gm, `refused to change ${hero}`, give);
        expect(await owned()).toEqual(earlier);
      }
    });
  });
}
