import { test } from "./practice";
import { animatedDice, dropAfterWrites, expect, notifications, queueDice, SEATS } from "./table";

declare const game: any,
  practice: any,
  Actor: any,
  CONFIG: any,
  Combat: any,
  ChatMessage: any,
  Roll: any,
  Scene: any,
  fromUuid: any;

test("v14's batch is one write, which a veto or a refusal of any part calls off", async ({ table }) => {
  test.skip(table.foundry === 13, "v13 has no batches");
  const gm = await table.open("gm");
  const before = await table.roundTrips();
  const outcomes = await gm.evaluate(async () => {
    const { foundry, Hooks } = window as any;
    const ogre = game.actors.getName("Ogre");
    const effect = { _id: "e".repeat(16), name: "Marked" };
    const send = async (name: string) => {
      const results = await foundry.documents.modifyBatch([
        { action: "update", documentName: "Actor", updates: [{ _id: ogre.id, name }] },
        { action: "create", documentName: "ActiveEffect", parent: ogre, data: [effect], keepId: true },
      ]);
      return [results.length, ogre.name, ogre.effects.size];
    };
    Hooks.once("preCreateActiveEffect", () => false);
    return [await send("Vetoed"), await send("Stored"), await send("Refused")];
  });
  expect(outcomes).toEqual([
    [0, "Ogre", 0],
    [2, "Stored", 1],
    [0, "Stored", 1],
  ]);
  expect((await table.roundTrips()) - before).toBe(2);
  expect((await table.dump()).Actor?.map(({ name }) => name)).toContain("Stored");
});

test("writes are checked and shared, and the socket names its sender", async ({ table }) => {
  const gm = await table.open("gm");
  const p1 = await table.open("p1");
  const before = await table.roundTrips();
  await expect(p1.evaluate(() => game.actors.getName("Ogre").update({ name: "Mine" }))).rejects.toThrow(
    "lacks permission",
  );
  await expect(p1.evaluate(() => game.settings.set("senretsu", "level", 2))).rejects.toThrow("lacks permission");
  await p1.evaluate(async () => {
    await game.user.character.update({ "system.hp.value": 3 });
    await game.user.character.update({ "system.hp.value": 3 });
    game.socket.emit("system.senretsu", { at: new Date(0) });
  });
  expect((await table.roundTrips()) - before).toBe(3);
  await expect
    .poll(() => gm.evaluate(() => game.senretsu.heard))
    .toEqual([[{ at: "1970-01-01T00:00:00.000Z" }, SEATS.p1]]);
  expect(await gm.evaluate(() => game.actors.getName("A").system.hurt)).toBe(true);
  await gm.evaluate(() => game.settings.set("senretsu", "level", 2));
  await expect.poll(() => p1.evaluate(() => game.senretsu.heard)).toEqual([2]);

  await p1.evaluate(() => ChatMessage.create({ content: "hello" }).then(() => {}));
  await queueDice(gm, [6, 4]);
  await gm.locator("#message-mode").selectOption({ index: 1 });
  await gm.evaluate(() => new game.senretsu.DoubledRoll("1d6 + 1").toMessage().then(() => {}));
  await expect(gm.locator("#chat .dice-total")).toHaveText("10");
  await expect(p1.locator("#chat .dice-total")).toHaveText("?");
  expect(await p1.evaluate(() => game.messages.contents[1].rolls[0].constructor.name)).toBe("DoubledRoll");
});

test("an unlinked token keeps its own hit points, items and statuses", async ({ table }) => {
  const gm = await table.open("gm");
  const result = await gm.evaluate(async () => {
    const ogre = game.actors.getName("Ogre");
    const scene = await Scene.create({ name: "Map", tokens: [{ actorId: ogre.id }] });
    const [token] = scene.tokens;
    await token.actor.update({ "system.hp.value": 2 });
    await token.actor.toggleStatusEffect("dead");
    await token.actor.items.contents[0].update({ "system.quantity": 5 });
    await ogre.update({ "system.hp.max": 20 });
    practice.viewScene(scene.id);
    practice.target([token.id]);
    const state = (actor: any) => [
      actor.system.hp.value,
      actor.system.hp.max,
      actor.statuses.size,
      actor.items.contents[0].system.quantity,
    ];
    return {
      base: state(ogre),
      token: state(await fromUuid(token.actor.uuid)),
      sameId: token.actor.id === ogre.id,
      targeted: [...game.user.targets][0].actor === token.actor,
    };
  });
  expect(result).toEqual({ base: [10, 20, 0, 1], token: [2, 20, 1, 5], sameId: true, targeted: true });
});

test("a dropped seat stops mid-way, and a stored world loads without its invalid documents", async ({ table }) => {
  const gm = await table.open("gm", { sample: 0 });
  await dropAfterWrites(gm, 2);
  await gm.evaluate(
    () =>
      void (async () => {
        for (const name of ["1", "2", "3"]) await Actor.create({ name, type: "monster" });
      })(),
  );
  await expect.poll(() => notifications(gm)).toHaveLength(1);
  const world = await table.dump();
  expect(world.Actor!.map(({ name }) => name)).toEqual(["1", "2"]);
  await gm.close();
  world.Actor![0]!.type = "retired";
  await table.load(world);
  table.expectError(/Failed to initialize/);
  const again = await table.open("gm");
  expect(await again.evaluate(() => [game.actors.size, game.actors.invalidDocumentIds.size])).toEqual([1, 1]);
});

test("scripted dice fail on the wrong die, and the dice double throws only new rolls", async ({ table }) => {
  const gm = await table.open("gm", { sample: 0, dsn: 1, sidebar: "chat" });
  await queueDice(gm, [6, 5], [6, 2], [100, 77], [6, 1]);
  await gm.locator("#chat-message").fill("/r 2d6cs>=5");
  await gm.keyboard.press("Enter");
  await expect(gm.locator("#chat .dice-total")).toBeVisible();
  await expect(gm.locator("#chat .dice-total")).toHaveText("1");
  await gm.evaluate(async () => {
    const [message] = game.messages;
    await message.update({ rolls: [...message.rolls, await new Roll("1d100").evaluate()] });
  });
  expect((await animatedDice(gm)).map(({ dice }) => dice.join(" "))).toEqual(["6,5 6,2", "100,77"]);
  table.expectError(/a d8 was rolled/);
  await expect(gm.evaluate(() => new Roll("1d8").evaluate())).rejects.toThrow("a d8 was rolled");
});

test("one write reorders and advances, and the GM's callbacks mark skipped turns", async ({ table }) => {
  const gm = await table.open("gm", { sample: 0 });
  const events = await gm.evaluate(async () => {
    const seen: string[] = [];
    CONFIG.Combat.documentClass = class extends Combat {
      _sortCombatants(a: any, b: any) {
        if (this !== undefined) seen.push("bound");
        return super._sortCombatants(a, b);
      }
      async _onStartTurn({ name }: any, { skipped }: any) {
        seen.push(`${name}${skipped ? " skipped" : ""}`);
      }
      async _onEndRound({ round }: any) {
        seen.push(`end ${round}`);
      }
    };
    const combat = await Combat.create({
      round: 1,
      turn: 0,
      combatants: [
        { name: "a", initiative: 2 },
        { name: "b", initiative: 1 },
      ],
    });
    await combat.update({ round: 2, turn: 1, combatants: [{ _id: combat.turns[1].id, initiative: 3 }] });
    await combat.update({ round: 3, turn: 0 }, { turnEvents: false });
    await combat.previousRound();
    return seen;
  });
  expect(events).toEqual(["a skipped", "end 1", "b skipped", "a"]);
});
