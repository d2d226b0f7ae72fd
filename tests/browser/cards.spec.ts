import type { Page } from "@playwright/test";
import { expectNoViolations } from "./axe";
import { aimAt, cards, d100s, d6s, lastCard, messages, offer, openSheet, withActor, withFight } from "./play";
import { expect, queueDice, test } from "./table";

const copied = (page: Page) => page.evaluate<string>("practice.copied.at(-1)");
const NOTES = '<p>Forged in <b>frost</b>.</p><section class="secret"><p>It is cursed.</p></section>';

const describeWeapon = (gm: Page, name: string) =>
  withActor(
    gm,
    name,
    async (actor, notes) =>
      void (await actor.items.find(({ type }: any) => type === "d100Weapon").update({ "system.notes": notes })),
    NOTES,
  );

test("an area spell is a line for each target, is copied as its reader sees it, and stays unfolded @both", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "ja" });
  await queueDice(gm, ...d100s(60, 94, 94, 94, 94, 31, 21, 12, 13, 14, 15));
  await withFight(gm, async (combat, senretsu) => {
    const named = (name: string) => combat.combatants.find((each: any) => each.name === name);
    await senretsu.act(combat, { type: "place", fighter: named("Shaman").id, side: "foes", rank: "front" });
    await senretsu.attack(named("Shion").actor.items.getName("Fire burst"), named("Orc"), { force: true });
  });
  for (const seat of [gm, p1]) {
    await expect(lastCard(seat).locator(".sr-dealt b")).toHaveCount(4);
    await expect(lastCard(seat).locator(".sr-roll").first()).toBeHidden();
    expect((await lastCard(seat).boundingBox())!.height).toBeLessThan(280);
  }

  await lastCard(p1).getByRole("button", { name: "テキストとしてコピー" }).click();
  await expect.poll(() => copied(p1)).toContain("\nOrc：抵抗、0ダメージ (魔術105 対 抵抗94＋？)\n");
  expect((await copied(p1)).split("\n")).toHaveLength(6);
  await lastCard(gm).getByRole("button", { name: "Copy as text" }).click();
  await expect.poll(() => copied(gm)).toContain("Magic 105 vs Resist 114");

  await lastCard(p1).getByText("内訳").click();
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expect(lastCard(p1)).toHaveClass(/undone/);
  await expect(lastCard(p1).locator(".sr-roll").first()).toBeVisible();
  await expect(lastCard(gm).locator(".sr-roll").first()).toBeHidden();
});

test("an item's description unfolds, without what its reader may not know", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const [p1, p2] = await Promise.all([table.open("p1", { lang: "en" }), table.open("p2", { lang: "en" })]);
  for (const name of ["Aoi", "Orc"]) await describeWeapon(gm, name);
  await queueDice(gm, ...d100s(10, 90, 10, 90));
  await aimAt(p1, "Longsword", "Orc");
  for (const seat of [p1, p2]) await lastCard(seat).getByText("About").click();
  await expect(lastCard(p1).locator(".sr-description")).toHaveText("Forged in frost.It is cursed.");
  await expect(lastCard(p2).locator(".sr-description")).toHaveText("Forged in frost.");

  await withActor(gm, "Orc", async (orc) => {
    const { senretsu, actors } = (window as any).game;
    await senretsu.attack(orc.items.getName("Battle axe"), actors.getName("Aoi"), { force: true });
  });
  for (const seat of [gm, p1]) await expect(lastCard(seat).locator(".sr-what")).toHaveText("Battle axe");
  await expect(lastCard(gm).getByText("About")).toBeVisible();
  await expect(lastCard(p1).getByText("About")).toHaveCount(0);
});

test("an item is posted from either sheet, without secret sections or a monster's numbers @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  for (const name of ["Aoi", "Orc"]) await describeWeapon(gm, name);
  await withActor(
    gm,
    "Aoi",
    async (actor) => void (await actor.items.getName("Longsword").update({ name: "<i>Edge" })),
  );
  await (await openSheet(p1, "Aoi")).getByRole("button", { name: "Post <i>Edge to the chat" }).click();
  const posted = (seat: Page) => messages(seat).last().locator(".sr-posted");
  await expect(posted(gm)).toContainText(/<i>Edge.*Attack power 6.*Forged in frost\./s);
  await expect(posted(gm)).not.toContainText("cursed");
  await expectNoViolations(gm, "#chat-popout .sr-posted");
  await posted(gm).getByRole("button", { name: "Copy as text" }).click();
  await expect.poll(() => copied(gm)).toMatch(/^<i>Edge\n.*\nForged in frost\.$/s);

  await withActor(gm, "Orc", async (orc) => void (await orc.items.getName("Battle axe").sheet.render({ force: true })));
  await gm.locator(".senretsu-item").getByRole("button", { name: "Post Battle axe to the chat" }).click();
  await expect(posted(p1)).toContainText(/Battle axe.*Forged in frost\./s);
  await expect(messages(p1).last()).not.toContainText(/Orc|Attack power|cursed/);
});

test("committed declarations get a card, of which modules hear nothing", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await p1.evaluate('void Hooks.on("senretsu.action", () => (window.hasHeard = true))');
  await offer(gm, "Use declarations").click();
  await aimAt(gm, "Mace", "Aoi");
  await expect(gm.locator("#combat .sr-intent")).toHaveCount(1);
  await expect(cards(p1)).toHaveCount(1);
  await withFight(gm, async (combat) => void (await combat.nextTurn()));
  await expect(lastCard(gm)).toContainText(/Goblin: Mace → Aoi.*Knowledge: party 19, foes 12/s);
  await expect(lastCard(p1)).toContainText(/Goblin: goes for Aoi.*Knowledge: party 19, foes \?/s);
  expect(await p1.evaluate("window.hasHeard")).toBeUndefined();
});

test("a d6 turn's card gives the order, and a waiting card the roll and the damage", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const names = await withFight(gm, (combat) => combat.turns.map(({ name }: any) => name));
  await expect(lastCard(gm).getByRole("listitem")).toHaveText(names);
  await expect(lastCard(gm).getByText("Tied:").first()).toBeHidden();
  await queueDice(gm, ...d6s(2, 5, 6));
  await aimAt(gm, "Ordinary weapon", "Golem");
  await expect(lastCard(gm).locator(".sr-outcome-line")).toHaveText(/Hit\s+Weapon 1d6 ≤ \d → 2/);
  await expect(lastCard(gm).locator(".sr-pending")).toHaveText("Damage 6");
  await expect(lastCard(gm).getByRole("button", { name: "Take it" })).toBeVisible();
});
