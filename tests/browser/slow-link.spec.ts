import type { Page } from "@playwright/test";
import { GAMES } from "./games";
import { wrapUp } from "./party";
import {
  aimAt,
  awaited,
  cards,
  expectHp,
  hpOf,
  lastCard,
  logsDrawn,
  offer,
  openSheet,
  setSetting,
  setUp,
  statusesOf,
  withActor,
} from "./play";
import { diceLeft, expect, notifications, queueDice, ready, test, told } from "./table";

declare const game: any, practice: any;

const complaints = async (page: Page) => (await notifications(page)).filter(({ type }) => type !== "info");

/** Runs a seat's clock fast until `isDone`. */
async function hurry(seat: Page, isDone: () => Promise<boolean>) {
  const tick = () => seat.clock.fastForward(4000).then(isDone);
  await expect.poll(tick, { intervals: [300] }).toBe(true);
}

test("five rolls at once with slow dice are all answered", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", dsn: "slow" });
  const players = [await table.open("p1", { lang: "en" }), await table.open("p2", { lang: "en" })];
  await logsDrawn(gm);
  const before = await cards(gm).count();
  const roll = (page: Page) =>
    page.evaluate(() => Promise.all([1, 2, 3].map(() => game.senretsu.check(game.user.character, "agility"))));
  const outcomes = (await Promise.all(players.map(roll))).flat();
  expect(outcomes.map(({ ok }) => ok)).toEqual(Array(6).fill(true));
  await expect(cards(gm)).toHaveCount(before + 6);
});

test("clicks and rolls that queue on a slow link are each applied once, and none is called unanswered", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await setUp(gm, "Ren", { "system.counters": [{ id: "luck", name: "Luck", value: 20, max: 20 }] });
  const spend = (await openSheet(p1, "Ren")).getByRole("button", { name: "Spend 1 Luck" });
  // Four writes of half a second for each click.
  await gm.evaluate(() => practice.setLatency(250));
  await spend.evaluate((button: HTMLElement) => Array.from({ length: 3 }, () => button.click()));
  const own = withActor(gm, "Golem", (actor) => game.senretsu.damage(actor, 1));
  const rolls = await withActor(p1, "Ren", (actor) =>
    Promise.all(Array.from({ length: 10 }, () => game.senretsu.check(actor, "insight"))),
  );
  expect([...rolls, await own].map(({ ok }) => ok)).toEqual(Array(11).fill(true));
  await expect(lastCard(p1)).toContainText("Luck 18 → 17");
  expect(await withActor(p1, "Ren", ({ system }) => system.counters[0].value)).toBe(17);
  expect([...(await complaints(p1)), ...(await complaints(gm))]).toEqual([]);
});

test("a request that the GM's client never receives is given up, after a word to wait", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await gm.evaluate(() => practice.setLatency(1e9));
  await p1.clock.install();
  await offer(p1, "Do nothing").click();
  await hurry(p1, async () => (await complaints(p1)).length > 0);
  expect((await notifications(p1)).map(({ message }) => message)).toEqual([
    expect.stringContaining("Still waiting"),
    expect.stringContaining("did not answer"),
  ]);
});

test("a refused request stays refused when it is sent again", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const p2 = await table.open("p2", { lang: "en" });
  const passSuzu = () =>
    p2.evaluate(() => {
      const action = { type: "pass", fighter: game.combat.combatants.getName("Suzu").id };
      const request = { kind: "act", id: "a".repeat(16), fightId: game.combat.uuid, game: "d6", action };
      return new Promise((resolve) => {
        game.socket.on("system.senretsu", ({ key, reply }) => key === "same" && reply && resolve(reply.reason?.key));
        game.socket.emit("system.senretsu", { say: "request", key: "same", request });
      });
    });
  expect(await passSuzu()).toBe("notYourTurn");
  await setUp(gm, "Suzu", { "system.parameters.speed": 9 });
  await expect(awaited(gm)).toHaveText("Up now: Suzu");
  expect(await passSuzu()).toBe("notYourTurn");
});

test("any write of an attack can go unacknowledged, and the attack still lands once", async ({ table }) => {
  const [{ weapon, foe, before, after, dice, hero, next }] = GAMES;
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await gm.clock.install();
  // The commit, the HP, the card and the encounter; then the HP again, stored but never confirmed.
  for (const [nth, isStored] of [[1], [2], [3], [4], [2, true]] as const) {
    await gm.evaluate(([index, stored]) => practice.loseWrite(index, stored), [nth, isStored]);
    await queueDice(gm, ...dice);
    const count = await cards(p1).count();
    await aimAt(p1, weapon, foe);
    await expect.poll(() => diceLeft(gm)).toEqual([]);
    await hurry(gm, async () => (await awaited(p1).textContent())!.includes(next!));
    expect(await hpOf(p1, foe)).toBe(after);
    for (const seat of [gm, p1]) await expect(cards(seat)).toHaveCount(count + 1);
    await lastCard(gm).getByRole("button", { name: "Undo" }).click();
    await expectHp(p1, foe, before);
    await expect(awaited(p1)).toContainText(hero);
  }
  expect(await complaints(p1)).toEqual([]);
});

test("a write that is stored but never acknowledged moves no time twice, jams nothing and leaves no card open", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await gm.clock.install();
  /** Loses the answer to the next write that `hook` announces and `isIt` picks. */
  const loseAnswer = (hook: string, isIt = "true") =>
    gm.evaluate(`{
      const id = Hooks.on("${hook}", (_, changes) => {
        if (${isIt}) [Hooks.off("${hook}", id), practice.loseWrite(1, true)];
      });
    }`);
  const act = async (action: string) => {
    let outcome: any;
    void gm.evaluate(action).then((answer) => (outcome = answer));
    await hurry(gm, async () => outcome !== undefined);
    expect(outcome.ok).toBe(true);
  };

  await loseAnswer("preUpdateCombat", "changes.round");
  await act(`game.senretsu.act(game.combat, { type: "endRound" })`);
  expect(await p1.evaluate("[game.combat.round, game.time.worldTime]")).toEqual([2, 10]);
  await told(gm, "Reload this page when you can");

  await setSetting(gm, "defenceRolls", "players");
  await loseAnswer("preCreateChatMessage");
  await queueDice(gm, [100, 2], [100, 90]);
  await act(`{
    const [wolf, aoi] = ["Wolf", "Aoi"].map((name) => game.combat.combatants.getName(name));
    game.senretsu.attack(wolf.actor.items.contents[0], aoi, { force: true });
  }`);
  await lastCard(p1).getByRole("button", { name: "Evade" }).click();
  await expect.poll(() => p1.evaluate("game.combat.system.ledger.jobs")).toBe("[]");
  await gm.reload();
  await ready(gm);
  await expect(lastCard(p1).locator(".sr-outcome")).toHaveText("Miss");

  await loseAnswer("preCreateActiveEffect");
  await queueDice(gm, [100, 10]);
  await act(`game.senretsu.damage(game.combat.combatants.getName("Wolf"), 12)`);
  await expectHp(p1, "Wolf", 0);
  expect(await statusesOf(p1, "Wolf")).toEqual(["unconscious"]);

  await act(`game.senretsu.act(game.combat, { type: "end" })`);
  await loseAnswer("preCreateItem");
  await wrapUp(gm, { "Other loot": "Old key" }, ["Aoi"]);
  await hurry(gm, async () => (await lastCard(p1).textContent())!.includes("Old key"));
  expect(await withActor(p1, "Aoi", ({ items }) => items.filter(({ name }) => name === "Old key").length)).toBe(1);
});

test("a write that hangs every time is reported, and the queue goes on", async ({ table }) => {
  const [{ weapon, foe, after, dice, next }] = GAMES;
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await gm.clock.install();
  await withActor(gm, foe, (actor) => void (actor._preUpdate = () => new Promise(() => undefined)));
  await queueDice(gm, ...dice);
  const outcome = withActor(
    p1,
    "Aoi",
    (actor, [item, name]) => game.senretsu.attack(actor.items.getName(item), game.combat.combatants.getName(name)),
    [weapon, foe],
  );
  await hurry(gm, async () => (await notifications(p1)).some(({ message }) => message.includes("has not confirmed")));
  expect([(await outcome).ok, await complaints(p1)]).toEqual([true, []]);

  await withActor(gm, foe, (actor) => void delete actor._preUpdate);
  await withActor(p1, "Aoi", (actor) => game.senretsu.check(actor, "agility"));
  await expectHp(p1, foe, after);
  await expect(awaited(p1)).toContainText(next);
});

test("when the GM leaves, each player is told whether their action will be finished", async ({ table }) => {
  const [{ weapon, foe, after, dice }] = GAMES;
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const [p1, p2] = [await table.open("p1", { lang: "en" }), await table.open("p2", { lang: "en" })];
  await gm.evaluate(() => {
    practice.loseWrite(2);
    game.socket.on("system.senretsu", ({ request }) => ((window as any).lastAsked = request?.action?.type));
  });
  await queueDice(gm, ...dice);
  await aimAt(p1, weapon, foe);
  await expect.poll(() => p1.evaluate(() => Boolean(game.combat.system.ledger.commit))).toBe(true);
  const queued = withActor(p2, "Shion", (actor) => game.senretsu.check(actor, "agility"));
  await gm.waitForFunction("window.lastAsked === 'check'");
  await gm.close();
  expect((await queued).reason.key).toBe("noGm");
  await told(p1, "It will be finished with the same dice");
  expect(await complaints(p1)).toEqual([]);

  await table.open("gm2");
  await expectHp(p1, foe, after);
  await expect(offer(p1, "Short bow")).toBeVisible();
  await expect(cards(p2).locator(".sr-what")).toHaveText(["The fight begins", weapon]);
});
