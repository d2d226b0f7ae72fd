import { GAMES } from "./games";
import { openParty } from "./party";
import { dialog, lastCard, setUp, submit } from "./play";
import { expect, test } from "./table";

declare const game: any, Actor: any, Item: any;

for (const { game: rules, hero, foe, tag } of GAMES) {
  test(`${rules}: ticks stay with whom they were for, and no old result passes for new ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game: rules, lang: "en" });

    await test.step("the party's ticks last for one use", async () => {
      const party = await openParty(gm);
      const [ticked, own] = [party.locator("[data-tick]:checked"), party.getByRole("checkbox", { name: hero })];
      await own.uncheck();
      await party.locator("[data-action=damage]").click();
      await dialog(gm).locator("[data-action=close]").click();
      await party.locator("[data-action=damage]").click();
      await expect(dialog(gm)).toContainText("Amount");
      await expect(ticked).toHaveCount(3);
      await submit(gm, { Amount: "1", Cause: "Pit" });
      await expect(lastCard(gm)).toContainText("Pit");
      await expect(lastCard(gm)).not.toContainText(hero);
      await expect(ticked).toHaveCount(4);
      await own.uncheck();
      await party.locator("[data-action=close]").click();
      await expect(party).toHaveCount(0);
      await openParty(gm);
      await expect(ticked).toHaveCount(4);
      await party.locator("[data-action=close]").click();
    });

    await gm.evaluate(
      async ([rules, foe]) => {
        const data = game.actors.getName(foe).toObject();
        const made = (name: string, hp: number) =>
          Actor.create({
            ...data,
            name,
            prototypeToken: { name },
            system: { ...data.system, hp: { value: hp, max: hp } },
          });
        await made("Boss", 3);
        const { uuid } = await made("Rat", 3);
        const monsters = [1, 2, 3].map(() => ({ uuid, name: "Rat" }));
        await (
          await Item.create({ name: "Rats", type: `${rules}Encounter`, system: { monsters } })
        ).sheet.render({ force: true });
      },
      [rules, foe],
    );
    const app = gm.locator(".sr-rehearsal");
    const [status, victory] = [app.getByRole("status"), app.locator(".sr-victory")];
    const ticks = () => app.getByRole("checkbox").evaluateAll((boxes) => boxes.map((box: any) => box.checked));
    const chance = async () => Number(/[\d.]+/.exec((await victory.locator("b").textContent())!)![0]);
    /** A few fights are enough to tell a sure win from a hopeless fight. */
    async function runBriefly(start: () => Promise<void>) {
      await Promise.all([gm.waitForEvent("worker"), start()]);
      await gm.waitForFunction(() => {
        const progress = document.querySelector<HTMLProgressElement>(".sr-rehearsal progress");
        if (progress && progress.value >= 10)
          document.querySelector<HTMLElement>(".sr-rehearsal [data-action=cancel]")!.click();
        return !progress;
      });
    }
    await runBriefly(() => gm.locator(".sr-encounter").getByRole("button", { name: "Rehearse" }).click());

    await test.step("a tick follows its row", async () => {
      await runBriefly(() => app.getByRole("checkbox", { name: "Rat B" }).uncheck());
      await gm.evaluate(async () => {
        const item = game.items.getName("Rats");
        await item.update({ "system.monsters": item.toObject().system.monsters.slice(1) });
      });
      await expect.poll(ticks).toEqual([false, true]);
      await expect(status).toContainText("have changed since this run");
    });

    await test.step("an added monster is played as it is now", async () => {
      await app.getByRole("combobox").selectOption({ label: "Boss" });
      await runBriefly(() => app.getByRole("button", { name: "Add and run" }).click());
      await expect(victory).toContainText("Chance of victory");
      expect(await chance()).toBeGreaterThan(80);

      await setUp(gm, "Boss", { "system.hp": { value: 9000, max: 9000 } });
      await expect(victory).toContainText("Out of date");
      await setUp(gm, "Boss", { "system.hp": { value: 3, max: 3 } });
      await expect(victory).toContainText("Chance of victory");
      await setUp(gm, "Boss", { "system.hp": { value: 9000, max: 9000 } });
      await runBriefly(() => app.getByRole("button", { name: "Run again" }).click());
      expect(await chance()).toBe(0);

      await gm.evaluate(async () => void (await game.actors.getName("Boss").delete()));
      await expect.poll(ticks).toEqual([false, true]);
      await expect(app.getByRole("combobox")).not.toContainText("Boss");
    });
  });
}
