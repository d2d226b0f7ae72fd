import { answerCall, callRoll, openParty, rollForTheRest } from "./party";
import { d100s, dialog, expectHp, hpOf, lastCard, openSheet, setUp, submit, withActor } from "./play";
import { expect, queueDice, test } from "./table";

test("C11: a call is saved as a trap, and sprung again from the list, its sheet and a link", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const player = await table.open("p1", { lang: "en" });
  const full = await hpOf(gm, "Aoi");
  const pit = { Title: "Old well", "Stat or skill": "Evasion", Amount: "２ｄ６", "Save this call as a trap": true };
  await callRoll(gm, pit, ["Aoi"]);
  await expect(lastCard(player)).toContainText("Old well");
  await queueDice(gm, ...d100s(2), [6, 3], [6, 4]);
  await answerCall(player, "Aoi");
  await expectHp(player, "Aoi", full - 7);
  await lastCard(gm).locator("[data-do=undoCard]").click();
  await expectHp(player, "Aoi", full);

  const party = await openParty(gm);
  await party.locator("[data-action=call]").click();
  await dialog(gm).getByRole("button", { name: "Old well" }).click();
  await expect(lastCard(gm).getByRole("group", { name: /'s roll/ })).toHaveCount(4);
  await lastCard(gm).locator("[data-do=cancelCard]").click();
  await party.locator("[data-action=close]").click();

  await gm.evaluate(`game.items.getName("Old well").sheet.render(true).then(() => null)`);
  await gm.locator(".sr-item-sheet [data-action=spring]").click();
  await submit(gm, { Aoi: false });
  await expect(lastCard(gm).getByRole("group", { name: /'s roll/ })).toHaveCount(3);
  await lastCard(gm).locator("[data-do=cancelCard]").click();

  // In a running fight, by a link. One in the chat is the same as one in a journal.
  await gm.evaluate(`game.senretsu.act(game.combat, { type: "start" })`);
  await gm.evaluate(
    `ChatMessage.create({ content: "@UUID[" + game.items.getName("Old well").uuid + "]" }).then(() => null)`,
  );
  await gm.locator("#chat-popout a.content-link").click();
  await submit(gm, { Shion: false, Koharu: false, Hayate: false });
  await queueDice(gm, ...d100s(2), [6, 1], [6, 1]);
  await answerCall(player, "Aoi");
  await expectHp(player, "Aoi", full - 2);
  expect(await gm.evaluate("game.messages.contents.at(-1).system.place === game.combat.uuid")).toBe(true);
});

test("a parameter is rolled and called for, failure costs Lv4, and the party spends Vigour", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const sheet = await openSheet(gm, "Ren");
  await sheet.locator('[data-offer="check:stamina"]').click();
  await expect(lastCard(gm)).toContainText("Stamina roll");
  await sheet.locator("[data-action=close]").click();

  const [ren, mio] = [await hpOf(gm, "Ren"), await hpOf(gm, "Mio")];
  await callRoll(gm, { "Stat or skill": "Speed" }, ["Mio", "Ren"]);
  await queueDice(gm, [6, 6]);
  await answerCall(gm, "Ren");
  await queueDice(gm, [6, 1], [6, 5]);
  await rollForTheRest(gm);
  await lastCard(gm).locator("[data-do=hurtFailed]").click();
  await submit(gm, { Amount: "lots" });
  await expect(dialog(gm).getByRole("alert")).toContainText("lots");
  await expect(dialog(gm).locator("datalist option")).not.toHaveCount(0);
  await submit(gm, { Amount: "Lv4", Element: "fire" });
  await expectHp(gm, "Ren", ren - 5);
  expect(await hpOf(gm, "Mio")).toBe(mio);

  await setUp(gm, "Mio", { "system.vigour.value": 1 });
  await (await openParty(gm)).locator("[data-action=spend]").click();
  await submit(gm, { "Amount each": "2" });
  await expect(dialog(gm).getByRole("alert")).toContainText("Mio has 1");
  await submit(gm, { "Amount each": "1" });
  await expect.poll(() => withActor(gm, "Mio", ({ system }) => system.vigour.value)).toBe(0);
});
