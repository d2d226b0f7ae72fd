import { expectNoViolations } from "./axe";
import { answerCall, callRoll, healParty, openParty, rollForTheRest, trap, wrapUp } from "./party";
import { cards, d100s, dialog, expectHp, hpOf, lastCard, offer, openSheet, setUp, submit, withActor } from "./play";
import { expect, queueDice, test, told } from "./table";

test("a called roll gathers on one card, and a secret one shows players nothing", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const player = await table.open("p1", { lang: "en" });
  const party = await openParty(player);
  await expect(party.locator(".sr-member")).toHaveCount(4);
  await expect(party.locator("[data-action=call], [data-tick]")).toHaveCount(0);

  await callRoll(gm, { "Stat or skill": "Knowledge", "Or as a number": "１０" }, ["Aoi", "Shion"]);
  await expect(lastCard(player).locator("[data-do=answer]")).toHaveCount(1);
  await queueDice(gm, ...d100s(80, 20, 77));
  await answerCall(player, "Aoi");
  await expect(lastCard(player).locator(".sr-outcome")).toHaveText(["Success"]);
  await rollForTheRest(gm);
  await expect(lastCard(player).locator(".sr-outcome")).toHaveText(["Success", "Failure"]);

  await callRoll(gm, { "In secret": true }, ["Aoi"]);
  await answerCall(player, "Aoi");
  await expect(lastCard(gm).locator(".sr-roll")).toHaveText([/77/]);
  await expect(lastCard(player)).toContainText("Aoi has rolled");
  await expect(lastCard(player)).not.toContainText("77");
  expect(await player.evaluate("game.messages.contents.at(-1).rolls.length")).toBe(0);

  const before = await hpOf(gm, "Aoi");
  await trap(gm, { Amount: "3", Cause: "Pit" }, ["Aoi", "Shion"]);
  await expectHp(player, "Aoi", before - 3);
  await expect(party.locator(".sr-member", { hasText: "Aoi" })).toContainText(`${before - 3}/`);
  await healParty(gm, { Amount: "2" }, ["Aoi"]);
  await expectHp(player, "Aoi", before - 1);
  await expect(await openParty(gm)).toContainText("Aoi");
  await expectNoViolations(gm, ".sr-party");
});

test("outside a fight a player heals another's character, and cannot overspend", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await gm.evaluate("game.combat.delete().then(() => null)");
  await setUp(gm, "Aoi", { "system.hp.value": 1 });
  const p2 = await table.open("p2", { lang: "en" });
  const sheet = await openSheet(p2, "Koharu");
  await queueDice(gm, ...d100s(50, 41));
  await offer(p2, "Mending hand", sheet).click();
  await submit(p2, { Target: "Aoi" });
  await expect(lastCard(p2)).toContainText("Healing for Aoi");
  expect(await hpOf(gm, "Aoi")).toBeGreaterThan(1);

  const mp = await withActor(p2, "Koharu", ({ system }) => system.mp.value);
  await expect(sheet.locator('[data-field="mp.value"]')).toHaveValue(String(mp));
  await sheet.locator('[data-field="mp.value"]').fill("-300");
  await p2.keyboard.press("Tab");
  await told(p2, `There is not enough: ${mp} left.`);
  expect(await withActor(gm, "Koharu", ({ system }) => system.mp.value)).toBe(mp);
});

test("counters are spent by a click, and a wrap-up is given and undone whole", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  await gm.evaluate("game.combat.delete().then(() => null)");
  await setUp(gm, "Ren", { system: { hp: { value: 5 }, counters: [{ id: "luck", name: "Luck", value: 3, max: 3 }] } });
  const state = () =>
    withActor(gm, "Ren", ({ system, items }) => ({
      hp: system.hp.value,
      xp: system.xp,
      money: system.money,
      luck: system.counters[0].value,
      lines: system.history.length,
      items: items.size,
      sandwiches: items.find(({ name }: any) => name === "Sandwich").system.quantity,
    }));
  let sheet = await openSheet(gm, "Ren");
  await sheet.getByRole("button", { name: "Spend 1 Luck" }).dblclick();
  await expect(lastCard(gm)).toContainText("Luck 2 → 1");
  await sheet.locator("[data-offer=adjust]").click();
  await submit(gm, { Resource: "Money (Jm) (0)", Change: "Regain", Amount: "30" });
  await expect.poll(state).toMatchObject({ luck: 1, money: 30 });
  await sheet.locator("[data-action=close]").click();

  const before = await state();
  const rewards = {
    "XP for each": "4",
    "Money (Jm)": "1,200",
    "Add an item": "Healing items: Sandwich",
    "Other loot": "Old key",
    Rest: true,
  };
  await wrapUp(gm, { Date: "2026-04-01", Adventure: "The mine", ...rewards }, ["Ren"]);
  await expect.poll(state).toMatchObject({
    xp: before.xp + 4,
    money: 1230,
    lines: 1,
    items: before.items + 1,
    sandwiches: before.sandwiches + 1,
  });
  sheet = await openSheet(gm, "Ren");
  await sheet.locator("[data-action=tab][data-tab=details]").click();
  await expect(sheet.locator(".sr-growth")).toContainText("2026-04-01 The mine XP +4");

  // The gift is eaten, and the undo takes that back with it.
  await sheet.locator("[data-action=tab][data-tab=fight]").click();
  await setUp(gm, "Ren", { "system.hp.value": 5 });
  await offer(gm, "Sandwich", sheet).last().click();
  await submit(gm);
  await expect(lastCard(gm)).toContainText("Healing for Ren");
  await cards(gm).filter({ hasText: "The mine" }).locator("[data-do=undoCard]").click();
  await expect(dialog(gm).getByRole("listitem")).toHaveText(["Ren: Sandwich → Ren"]);
  await dialog(gm).locator("[data-action=yes]").click();
  await expect(cards(gm).filter({ hasText: "The mine" })).toHaveClass(/undone/);
  await expect.poll(state).toEqual(before);
});
