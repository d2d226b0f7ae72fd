import { GAMES, skipReactions } from "./games";
import {
  aimAt,
  awaited,
  cards,
  chip,
  d100s,
  d6s,
  dialog,
  expectHp,
  gmTool,
  hpOf,
  lane,
  lastCard,
  logsDrawn,
  messages,
  offer,
  openSheet,
  setSetting,
  submit,
  tracker,
  withFight,
} from "./play";
import { drag, dropAfterWrites, expect, openPack, queueDice, test, told } from "./table";

for (const { game, hero, weapon, foe, before, after, dice, tag } of GAMES) {
  test(`${game}: a second GM finishes the action of one who drops out, and with no GM nothing is claimed ${tag}`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { game, lang: "en" });
    const gm2 = await table.open("gm2", { lang: "en" });
    const p1 = await table.open("p1", { lang: "en" });
    await skipReactions(gm);
    await queueDice(gm, ...dice);
    // The commit is stored, and in the d6 game the HP too, but no card.
    await dropAfterWrites(gm, game === "d6" ? 2 : 1);
    await offer(p1, weapon).click();
    await chip(p1, foe).dblclick();
    await expect(lastCard(p1).locator(".sr-dealt b")).toHaveText(String(before - after));
    await expect(awaited(p1)).not.toContainText(hero);
    expect(await hpOf(p1, foe)).toBe(after);

    await tracker(gm2).locator("[data-action=previousTurn]").click();
    await expect(awaited(p1)).toContainText(hero);
    await gm2.close();
    await expect.poll(() => p1.evaluate(() => (window as any).game.users.activeGM?.id ?? null)).toBeNull();
    await logsDrawn(p1);
    const count = await cards(p1).count();
    await aimAt(p1, weapon, foe);
    await told(p1, "No GM is online");
    expect([await hpOf(p1, foe), await cards(p1).count()]).toEqual([before, count]);

    // A roll that changes nothing needs no GM.
    const sheet = await openSheet(p1, hero);
    await sheet.locator(game === "d6" ? '[data-offer="check:mind"]' : '[data-offer="check:agility"]').click();
    await expect(lastCard(p1).locator(".sr-outcome")).toBeVisible();
    await expect(cards(p1)).toHaveCount(count + 1);
  });
}

test("d6: one player answers on another's card, which outlives a cleared chat; deleting it cancels", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const [p1, p2] = [await table.open("p1", { lang: "en" }), await table.open("p2", { lang: "en" })];
  const attack = async () => {
    await queueDice(gm, ...d6s(2, 4, 1));
    await aimAt(p1, "Ordinary weapon", "Mio");
    await dialog(p1).locator("[data-action=yes]").click();
    await expect(lastCard(p1)).toContainText("Waiting for Mio");
    await expect(lastCard(gm)).toContainText("Mio may react");
    await expect(tracker(p2).locator(".sr-waiting")).toBeVisible();
  };
  await attack();
  await messages(gm).last().locator("[data-action=deleteMessage]").click();
  await expect(tracker(p2).locator(".sr-waiting")).toHaveCount(0);

  await attack();
  await gm.evaluate(async () => void (await (window as any).ChatMessage.deleteDocuments([], { deleteAll: true })));
  await expect(cards(p2)).toHaveCount(1);
  await expect(lastCard(p2).locator(".sr-pip")).toHaveText(["4", "1"]);
  await expect(lastCard(p1).getByRole("button")).toHaveAccessibleName("Copy as text");
  await lastCard(p2).getByRole("button", { name: "Defend" }).click();
  await expectHp(p1, "Mio", 11);

  await test.step("a forged request is refused with a reason", async () => {
    const reasons = await withFight(p2, (combat) => {
      const { socket } = (window as any).game;
      const fighter = combat.combatant.id;
      const ask = (key: string, request: unknown) =>
        new Promise((resolve) => {
          socket.on(
            "system.senretsu",
            (message: any) => message.key === key && message.reply && resolve(message.reply.reason?.key),
          );
          socket.emit("system.senretsu", { say: "request", key, request });
        });
      const ren = combat.combatants.find((each: any) => each.name === "Ren").id;
      const base = { kind: "act", id: "a".repeat(16), fightId: combat.uuid, game: "d6" };
      return Promise.all([
        ask("one", { ...base, action: { type: "pass", fighter: ren } }),
        ask("two", { ...base, action: { fighter } }),
      ]);
    });
    expect(reasons).toEqual(["notOwner", "malformed"]);
  });

  await test.step("deleting the encounter closes its waiting card and clears its monsters away", async () => {
    await queueDice(gm, ...d6s(2, 4, 1));
    await withFight(gm, (combat, senretsu) => {
      const [golem, gou] = ["Golem", "Gou"].map((name) => combat.combatants.find((each: any) => each.name === name));
      const item = golem.actor.items.find((each: any) => each.name === "Kick").id;
      (window as any).practice.dice[1][0] = 4;
      return senretsu.act(combat, { type: "attack", fighter: golem.id, item, targets: [gou.id], force: true });
    });
    await withFight(gm, (combat) => void combat.delete());
    await expect(lastCard(p1)).toContainText("Cancelled");
    await expect(gm.locator("#actors .entry-name")).toHaveText(["Ren", "Gou", "Suzu", "Mio"]);
  });
});

test("d6: deleting a waiting card cancels its action, even before the encounter has stored that it waits", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  await withFight(gm, (combat) => {
    (window as any).Hooks.once("createChatMessage", (message: any) => {
      combat._preUpdate = async (...parameters: unknown[]) => {
        delete combat._preUpdate;
        await message.delete();
        return combat._preUpdate(...parameters);
      };
    });
  });
  await queueDice(gm, ...d6s(2, 4, 1));
  await aimAt(gm, "Ordinary weapon", "Golem");
  await expect(lastCard(gm)).toContainText("Cancelled");
  await expect(tracker(gm).locator(".sr-waiting")).toHaveCount(0);
  expect(await hpOf(gm, "Golem")).toBe(20);
});

test("d100: a GM in two tabs has one writer, and the other takes over when it closes @v13", async ({ table }) => {
  const first = await table.open("gm", { game: "d100", lang: "en" });
  const second = await table.open("gm", { lang: "en" });
  await told(first, "another tab");
  await setSetting(second, "defenceRolls", "players");
  await queueDice(second, ...d100s(60, 10, 45, 42));
  await aimAt(first, "Longsword", "Orc");
  await expect(awaited(first)).toContainText("Hayate");
  expect(await hpOf(first, "Orc")).toBe(21);
  await expect(cards(first).filter({ hasText: "Longsword" })).toHaveCount(1);
  await second.close();
  await offer(first, "Do nothing").click();
  await expect(awaited(first)).toContainText("Wolf");
});

for (const { game, foe, before, tag } of GAMES) {
  test(`${game}: copies and unlinked tokens of one monster keep their own HP, and limits hold ${tag}`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { game, lang: "en" });
    await openPack(gm, `${game}-fighters-en`);
    const entry = gm.locator(".compendium-directory .entry").filter({ hasText: new RegExp(`^\\s*${foe}\\s*$`) });
    for (const letter of "BC") {
      await drag(entry, lane(gm, "foes", "back"));
      await expect(lane(gm, "foes", "back")).toContainText(`${foe} ${letter}`);
    }
    await withFight(
      gm,
      async (combat, _, name) => {
        const { Actor, Scene, practice } = window as any;
        const source = combat.combatants.find((each: any) => each.name === name).actor.toObject();
        const base = await Actor.create({ ...source, name: "Base", prototypeToken: { name: "Base" }, flags: {} });
        const tokens = ["T1", "T2", "T3"].map((each) => ({ name: each, actorId: base.id, actorLink: false }));
        const scene = await Scene.create({ name: "Map", tokens });
        await combat.createEmbeddedDocuments(
          "Combatant",
          scene.tokens.map(({ id }: any) => ({ tokenId: id, sceneId: scene.id, actorId: base.id })),
        );
        await practice.viewScene((await Scene.create({ name: "Elsewhere" })).id);
      },
      `${foe} A`,
    );
    await gm.locator(".compendium-directory [data-action=close]").click();
    await gmTool(gm, `${foe} B`, "Deal damage", { Amount: "3" });
    await gmTool(gm, "T2", "Deal damage", { Amount: "5" });
    await expectHp(gm, "T2", before - 5);
    const names = [`${foe} A`, `${foe} B`, `${foe} C`, "T1", "T3", "Base"];
    expect(await Promise.all(names.map((name) => hpOf(gm, name)))).toEqual([
      before,
      before - 3,
      before,
      before,
      before,
      before,
    ]);

    await withFight(
      gm,
      async (combat, _, otherType) => {
        const { Actor, game } = window as any;
        await game.settings.set("senretsu", "skillDieAsked", true);
        const stranger = await Actor.create({ name: "Stranger", type: otherType });
        await combat.createEmbeddedDocuments("Combatant", [{ actorId: stranger.id }]);
        await combat.createEmbeddedDocuments(
          "Combatant",
          Array.from({ length: 200 }, () => ({ actorId: stranger.id })),
        );
      },
      game === "d6" ? "d100Monster" : "d6Monster",
    );
    await told(gm, "Stranger belongs to");
    await told(gm, "at most 200 fighters");
    await expect(tracker(gm).locator(".sr-chip")).toHaveCount(13);

    await test.step("outside an encounter, an attack asks for its target", async () => {
      await tracker(gm).locator("[data-action=endCombat]").click();
      await expect(tracker(gm)).toContainText("The fight is over");
      await tracker(gm).locator("[data-action=endCombat]").click();
      await dialog(gm).locator("[data-action=yes]").click();
      await expect(gm.locator("#actors .entry")).toHaveCount(6);
      const { hero, weapon, dice, after } = GAMES.find((each) => each.game === game)!;
      await queueDice(gm, ...dice);
      await offer(gm, weapon, await openSheet(gm, hero)).click();
      await submit(gm, { Target: "Base" });
      if (game === "d6") await lastCard(gm).getByRole("button", { name: "Take it" }).click();
      await expectHp(gm, "Base", after);
      await expect(lastCard(gm)).toContainText("Damage to Base");
      await lastCard(gm).getByRole("button", { name: "Undo" }).click();
      await expectHp(gm, "Base", before);
    });
  });
}
