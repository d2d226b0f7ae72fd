import { expectNoViolations } from "./axe";
import { answerCall, callRoll, trap, wrapUp } from "./party";
import {
  aimAt,
  awaited,
  chip,
  d6s,
  dialog,
  expectHp,
  gmTool,
  isSidebarOpen,
  lane,
  lastCard,
  offer,
  pickFighters,
  setSetting,
  statusesOf,
  submit,
  tracker,
  withActor,
  withFight,
} from "./play";
import { expect, popOut, queueDice, showTab, test, told } from "./table";

test("d6: a session from preparation to the log", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  await withFight(gm, async (combat) => void (await combat.delete()));
  const [p1, p2] = await Promise.all([table.open("p1", { lang: "en" }), table.open("p2", { lang: "en" })]);

  await test.step("the GM makes a condition and saves an encounter", async () => {
    await gm.locator("#practice-settings").click();
    await gm.locator('[data-key="senretsu.conditionsEditor"]').click();
    await gm.getByRole("button", { name: "New condition" }).click();
    const dread = { Name: "Dread", "Hit target": "－１", "Damage each round": "2", "Rounds it lasts (0: no end)": "1" };
    await submit(gm, { ...dread, "Own image path (optional)": "icons/svg/fire" });
    await told(gm, "“icons/svg/fire” is not the path of an image");
    await expect(dialog(gm).getByLabel("Own image path (optional)")).toHaveValue("icons/svg/fire");
    await gm.evaluate(() => (window as any).CONFIG.statusEffects.push({ id: "module", name: "M", img: "m.svg" }));
    await submit(gm, { "Own image path (optional)": "" });
    await expect(gm.locator(".sr-conditions")).toContainText("Hit target −1, Damage each round 2");
    await expectNoViolations(gm, ".sr-conditions");
    expect(
      await gm.evaluate(() => (window as any).CONFIG.statusEffects.slice(-2).map(({ name }: any) => name)),
    ).toEqual(["M", "Dread"]);
    await gm.keyboard.press("Escape");

    await withActor(
      gm,
      "Ren",
      async (actor) =>
        void (await actor.items.find((item: any) => item.name === "Ordinary weapon").sheet.render({ force: true })),
    );
    await gm.locator(".sr-item-sheet [data-action=toggleEditing]").click();
    await gm.locator(".sr-item-sheet [data-field=status]").selectOption({ label: "Dread" });
    await gm.evaluate(async () => {
      const { Item, JournalEntry } = window as any;
      const saved = await Item.create({ name: "Ambush", type: "d6Encounter" });
      await JournalEntry.create({
        name: "Cave",
        pages: [{ name: "Mouth", type: "text", text: { content: `<p>@UUID[${saved.uuid}]{Ambush!}</p>` } }],
      });
    });
    await (await showTab(gm, "items")).locator(".entry-name").click();
    const sheet = gm.locator(".sr-encounter");
    for (const [index, [name, count]] of [
      ["Golem", "1"],
      ["Goblin", "2"],
    ].entries()) {
      await sheet.locator("[data-action=addMonster]").click();
      await pickFighters(gm, { [name]: count });
      await expect(sheet.locator(".sr-listed")).toHaveCount(index + 1);
    }
    await sheet.locator('[data-field="monsters.1.reserve"]').check();
    await sheet.locator("[data-field=noEscape]").check();
    await sheet.locator("[data-field=surprised]").selectOption({ label: "Foes" });
    await expect.poll(() => gm.evaluate(() => (window as any).game.items.contents[0].system.surprised)).toBe("foes");
    await expectNoViolations(gm, ".sr-encounter");
    await gm.locator("#items .entry-name").focus();
    await gm.keyboard.press("Escape");
    await popOut(gm, "chat");
  });

  await test.step("a called roll and a trap", async () => {
    await callRoll(gm, { "Stat or skill": "Insight" }, ["Ren", "Mio"]);
    await queueDice(gm, ...d6s(5, 2));
    await answerCall(p1, "Ren");
    await expect(lastCard(p2).locator(".sr-outcome")).toHaveText(["Failure"]);
    await answerCall(p2, "Mio");
    await expect(lastCard(p1).locator(".sr-outcome")).toHaveCount(2);
    await trap(gm, { Amount: "３", Cause: "Pit <trap>" }, ["Ren", "Gou"]);
    await expectHp(p1, "Gou", 12);
  });

  await test.step("a journal link starts the fight, and reinforcements arrive", async () => {
    await (await showTab(gm, "journal")).locator(".entry-name").click();
    await gm.locator("[data-action=toggleState]").click();
    await gm.getByText("Ambush!").dblclick();
    await expect(awaited(p1)).toHaveText("Up now: Ren");
    await expect(tracker(p1)).toContainText("Foes surprised");
    await expect(offer(p1, "Flee")).toHaveAttribute("aria-disabled", "true");
    expect(await tracker(p2).innerHTML()).not.toContain("Goblin");
    await expect(p2.locator("#actors .entry-name")).toHaveText(["Suzu", "Mio"]);
    await expect.poll(() => isSidebarOpen(gm)).toBe(true);
    await queueDice(gm, ...d6s(2, 5, 1));
    await aimAt(p1, "Ordinary weapon", "Golem");
    await expect(chip(p2, "Golem")).toContainText("Dread (1 left)");
    await tracker(gm).getByRole("button", { name: "Bring in all" }).click();
    await expect(lastCard(p2)).toContainText("Goblin B appears.");
    await expect(chip(p2, "Goblin B")).toBeVisible();
    await tracker(gm).locator("[data-action=previousTurn]").click();
    await expect(lane(p2, "foes", "front").locator(".sr-name")).toHaveText(["Golem"]);
    await expect(chip(p2, "Golem")).toContainText("Dread (1 left)");
    await tracker(gm).getByRole("button", { name: "Bring in all" }).click();
    await expect.poll(() => withFight(p2, (combat) => combat.system.order.length)).toBe(7);
    await expect(lane(p2, "foes", "front").locator(".sr-name")).toHaveText(["Golem", "Goblin A", "Goblin B"]);
    await tracker(gm).locator("[data-action=nextRound]").click();
    await expectHp(gm, "Golem", 13);
    for (const seat of [gm, p2]) await expect(lastCard(seat)).toContainText("Golem: no longer Dread");
  });

  await test.step("a deleted or refused condition jams nothing, and a timed status leaves with its fighter", async () => {
    await setSetting(gm, "conditions", "[]");
    await lastCard(gm).getByRole("button", { name: "Undo" }).click();
    await expectHp(gm, "Golem", 15);
    await gm.evaluate(() => ((window as any).CONFIG.statusEffects.find(({ id }: any) => id === "burning").img = "bad"));
    await gmTool(gm, "Suzu", "Set a condition", { Condition: "Burning" });
    await told(gm, "refused to change a condition of Suzu");
    await gmTool(gm, "Suzu", "Set a condition", { Condition: "Poisoned", Turns: "2" });
    await expect.poll(() => statusesOf(p2, "Suzu")).toEqual(["poisoned"]);
    await gmTool(gm, "Suzu", "Remove from the fight");
    await dialog(gm).locator("[data-action=yes]").click();
    await expect.poll(() => statusesOf(p2, "Suzu")).toEqual([]);
    await tracker(gm).locator("[data-action=endCombat]").click();
    await expect(tracker(p1)).toContainText("The fight is over");
    await tracker(gm).locator("[data-action=nextTurn]").click();
    await expect(dialog(gm)).toContainText("Take it up again?");
    await dialog(gm).locator("[data-action=no]").click();
  });

  await test.step("rewards, and the log", async () => {
    await wrapUp(gm, { Adventure: "The cave", "XP for each": "3", "Money (Jm)": "280", Rest: true });
    const purse = () => withActor(p1, "Ren", ({ system }) => [system.xp, system.money, system.hp.value]);
    await expect.poll(purse).toEqual([3, 70, 13]);
    const log = await gm.evaluate(() => (window as any).game.senretsu.exportLog({ format: "html" }));
    expect(log).toMatch(/Insight[^]*Pit &lt;trap&gt;[^]*Golem: Dread[^]*Undone[^]*The cave/);
    expect(log).not.toContain("20 → 15");
  });
});

test("on a map, tokens are linked, lettered and sided as they should be @v13", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "ja" });
  const made = await withFight(gm, async (combat) => {
    const { Actor, Scene } = window as any;
    const [hero, rat] = await Actor.createDocuments([
      { name: "勇者", type: "d100Character" },
      { name: "ネズミ", type: "d100Monster", system: { rank: "middle" } },
    ]);
    const scene = await Scene.create({ name: "Map" });
    const token = (actor: any, more = {}) => ({ ...actor.toObject().prototypeToken, actorId: actor.id, ...more });
    const tokens = await scene.createEmbeddedDocuments("Token", [
      token(hero),
      token(rat),
      token(rat, { disposition: 1 }),
      token(rat, { name: "親分" }),
    ]);
    await combat.createEmbeddedDocuments(
      "Combatant",
      tokens.map(({ id, actorId }: any) => ({ tokenId: id, actorId, sceneId: scene.id })),
    );
    return tokens.map(({ name, actorLink, displayBars }: any) => [name, actorLink, displayBars]);
  });
  expect(made).toEqual([
    ["勇者", true, 50],
    ["ネズミA", false, 40],
    ["ネズミB", false, 40],
    ["親分", false, 40],
  ]);
  await expect(lane(gm, "foes", "middle")).toContainText("ネズミA");
  await expect(lane(gm, "party", "middle")).toContainText("ネズミB");
});
