import type { Page } from "@playwright/test";
import { GAMES, skipReactions } from "./games";
import { answerCall, callRoll, trap } from "./party";
import {
  aimAt,
  awaited,
  cards,
  d6s,
  dialog,
  expectHp,
  gmTool,
  hpOf,
  lastCard,
  notices,
  pick,
  setUp,
  statusesOf,
  submit,
  tracker,
  withFight,
} from "./play";
import { expect, LAPTOP, queueDice, test, told } from "./table";

const core = (page: Page, action: string) => tracker(page).locator(`[data-action=${action}]`).click();
const press = (card: ReturnType<typeof lastCard>, name: string) => card.getByRole("button", { name }).click();

for (const { game, hero, weapon, foe, other, before, after, dice, tag } of GAMES) {
  test(`${game}: undo keeps settings, names what it takes, and outlasts the fight ${tag}`, async ({ table }) => {
    const gm = await table.open("gm", { game, lang: "en" });
    await skipReactions(gm);
    const setting = game === "d6" ? { noEscape: true } : { frontGap: 7 };
    const attack = async () => {
      await queueDice(gm, ...dice);
      await pick(gm, hero);
      await aimAt(gm, weapon, foe);
      await expectHp(gm, foe, after);
      await expect(awaited(gm)).not.toContainText(hero);
    };
    const attackCard = cards(gm).filter({ hasText: weapon }).last();

    await test.step("a later setting stays on, and a later card is named", async () => {
      await attack();
      await withFight(gm, (combat, senretsu, set) => senretsu.act(combat, { type: "configure", ...set }), setting);
      await core(gm, "previousTurn");
      await expectHp(gm, foe, before);
      await expect.poll(() => withFight(gm, (combat) => combat.system.stage)).toMatchObject(setting);

      await attack();
      await gmTool(gm, other, "Deal damage", { Amount: "1", Cause: "Falling rock" });
      await expect(lastCard(gm)).toContainText("Falling rock");
      await press(attackCard, "Undo");
      await expect(dialog(gm).getByRole("listitem")).toHaveText([`Damage: Falling rock → ${other}`]);
      await dialog(gm).locator("[data-action=yes]").click();
      await expectHp(gm, foe, before);
    });

    await test.step("a fall that was typed away leaves nothing behind", async () => {
      if (game === "d100") await queueDice(gm, [100, 10]);
      await gmTool(gm, foe, "Deal damage", { Amount: String(before), Cause: "Cave-in" });
      await expect(lastCard(gm)).toContainText("Cave-in");
      await setUp(gm, foe, { "system.hp.value": before });
      await expect.poll(() => statusesOf(gm, foe)).toEqual(game === "d6" ? [] : ["prone"]);
      await press(lastCard(gm), "Undo");
      await expect(lastCard(gm)).toContainText("Undone");
      expect(await statusesOf(gm, foe)).toEqual([]);
    });

    await test.step("a fighter who was removed and added again gets its HP back", async () => {
      await attack();
      await withFight(
        gm,
        async (combat, _, name) => {
          const combatant = combat.combatants.find((each: any) => each.name === name);
          await combatant.delete();
          await combat.createEmbeddedDocuments("Combatant", [{ actorId: combatant.actorId }]);
        },
        foe,
      );
      await press(attackCard, "Undo");
      await expectHp(gm, foe, before);
    });

    await test.step("a trap after the fight is undone alone, even once the encounter is gone", async () => {
      await skipReactions(gm);
      await attack();
      await core(gm, "endCombat");
      await expect(tracker(gm)).toContainText("The fight is over");
      const full = await hpOf(gm, hero);
      await trap(gm, { Amount: "3", Cause: "Pitfall" }, [hero]);
      await expectHp(gm, hero, full - 3);
      await core(gm, "previousTurn");
      await expect(dialog(gm)).toContainText("takes the fight up again");
      await dialog(gm).locator("[data-action=no]").click();
      if (game === "d100") {
        await trap(gm, { Amount: "30" }, ["Koharu"]);
        await queueDice(gm, [100, 10]);
        await tracker(gm).locator(".sr-waiting [data-do=answer]").click();
        await expectHp(gm, "Koharu", -8);
        await expect(tracker(gm).locator(".sr-waiting")).toHaveCount(0);
      }
      await gmTool(gm, foe, "Deal damage", { Amount: "1", Cause: "Kick" });
      await expectHp(gm, foe, after - 1);
      await core(gm, "endCombat");
      await dialog(gm).locator("[data-action=yes]").click();
      await expect(attackCard.locator("[data-do=undoCard], [data-do=correctCard]")).toHaveCount(0);
      await press(cards(gm).filter({ hasText: "Pitfall" }), "Undo");
      await expectHp(gm, hero, full);
      await expect(lastCard(gm)).toHaveClass(/done/);
    });
  });
}

test("d6: Correct changes a reaction, explains a miss, and keeps a secret roll's correction quiet", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await queueDice(gm, ...d6s(2, 5, 6));
  await aimAt(p1, "Ordinary weapon", "Golem");
  await press(lastCard(gm), "Defend");
  await expectHp(gm, "Golem", 17);
  await expect(lastCard(gm)).toHaveClass(/done/);
  await press(lastCard(gm), "Correct");
  await submit(gm, { Golem: "Take it" });
  await expectHp(gm, "Golem", 14);

  await expect(lastCard(gm)).toContainText("Edited by the GM");
  await press(lastCard(gm), "Correct");
  await submit(gm, { "Ren, hit (d6)": "6", "Final amount": "9" });
  await expect(dialog(gm).getByRole("alert")).toContainText("Nobody is hit");
  await submit(gm, { "Final amount": "" });
  await expectHp(gm, "Golem", 20);

  await gmTool(gm, "Golem", "Earlier in the order");
  await core(gm, "previousTurn");
  await told(gm, "Undone: The new place in the order of Golem");

  await callRoll(gm, { "In secret": true }, ["Ren"]);
  await queueDice(gm, ...d6s(2));
  await answerCall(p1, "Ren");
  await expect(lastCard(gm)).toHaveClass(/done/);
  const onlooker = await table.open("p2", { lang: "en", sidebar: "closed", viewport: LAPTOP });
  await press(lastCard(gm), "Correct");
  await dialog(gm).locator("input").first().fill("5");
  await submit(gm);
  await expect(lastCard(gm)).toContainText("Edited by the GM");
  // Notices come in order, so once the next card's is there, the correction's would have been.
  await gmTool(gm, "Golem", "Deal damage", { Amount: "1", Cause: "Draught" });
  await expect(notices(onlooker).first()).toContainText("Draught");
  expect(await notices(onlooker).count()).toBe(1);
  await expect(cards(p1).filter({ hasText: "Secret roll" })).not.toContainText("Edited");
});
