import type { Page } from "@playwright/test";
import { GAMES } from "./games";
import { lastCard, submit } from "./play";
import { expect, notifications, type Table, test } from "./table";

declare const game: any, practice: any, Actor: any, Hooks: any, Scene: any, crowd: any[];

const COUNT = 50;
const HP = 20;

/** Makes `crowd` in the GM's page: world actors or unlinked tokens of one monster, in the encounter or not. */
async function gather(gm: Page, foe: string, { fighting = true, unlinked = false, count = COUNT } = {}) {
  await gm.evaluate(
    async (wanted) => {
      const source = { ...game.combat.combatants.getName(wanted.foe).actor.toObject(), flags: {} };
      source.system.hp = { ...source.system.hp, value: wanted.HP, max: wanted.HP };
      const names = Array.from({ length: wanted.count }, (_, i) => `Extra ${i}`);
      const sources = (wanted.unlinked ? ["Base"] : names).map((name) => ({
        ...source,
        name,
        prototypeToken: { name },
      }));
      const actors = await Actor.createDocuments(sources);
      const tokens = names.map((name) => ({ name, actorId: actors[0].id, actorLink: false }));
      const scene = wanted.unlinked && (await Scene.create({ name: "Map", tokens }));
      const combatants = scene
        ? scene.tokens.map(({ id, actorId }: any) => ({ tokenId: id, sceneId: scene.id, actorId }))
        : actors.map(({ id }: any) => ({ actorId: id }));
      if (wanted.fighting) await game.combat.createEmbeddedDocuments("Combatant", combatants);
      Object.assign(window, { crowd: scene ? scene.tokens.map(({ actor }: any) => actor) : actors });
    },
    { foe, fighting, unlinked, count, HP },
  );
}

/** The different states that the crowd is in, each as its HP and its statuses. */
const states = (gm: Page) =>
  gm.evaluate(() => [...new Set(crowd.map(({ system, statuses }) => [system.hp.value, ...statuses].join(" ")))]);

const damage = (gm: Page, amount: number) => gm.evaluate((dealt) => game.senretsu.damage(crowd, dealt), amount);

/** A request that changes nothing, at the cost of one write. It is answered after all that the referee had to do. */
const settled = (gm: Page) => gm.evaluate(() => game.senretsu.act(game.combat, { type: "reconcile" }));

async function tripsOf(table: Table, gm: Page, work: () => Promise<unknown>): Promise<number> {
  await settled(gm);
  const before = await table.roundTrips();
  await work();
  await settled(gm);
  return (await table.roundTrips()) - before - 1;
}

async function undo(gm: Page) {
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expect(lastCard(gm)).toContainText("Undone");
  expect(await states(gm)).toEqual([`${HP}`]);
}

for (const { game: id, foe, tag } of GAMES) {
  for (const fighting of [true, false]) {
    const where = fighting ? "in an encounter" : "outside one";
    test(`${id}: damage to 50 actors ${where}, its correction and its undo take 10 writes each ${tag}`, async ({
      table,
    }) => {
      const gm = await table.open("gm", { game: id, lang: "en" });
      await gather(gm, foe, { fighting });
      expect(await tripsOf(table, gm, () => damage(gm, 3))).toBeLessThanOrEqual(10);
      expect(await states(gm)).toEqual([`${HP - 3}`]);
      const correct = async () => {
        await lastCard(gm).getByRole("button", { name: "Correct" }).click();
        await submit(gm, { "Final amount": "5" });
        await expect.poll(() => states(gm)).toEqual([`${HP - 5}`]);
      };
      expect(await tripsOf(table, gm, correct)).toBeLessThanOrEqual(10);
      expect(await tripsOf(table, gm, () => undo(gm))).toBeLessThanOrEqual(10);
    });
  }
}

for (const unlinked of [false, true]) {
  const who = unlinked ? "unlinked tokens" : "actors";

  test(`many ${who} fall and rise again, on v14 in 10 writes @both`, async ({ table }) => {
    const gm = await table.open("gm", { game: "d6", lang: "en" });
    const p1 = await table.open("p1", { lang: "en" });
    const count = table.foundry === 14 ? COUNT : 12;
    await gather(gm, "Goblin", { unlinked, count });
    // v13 takes a request for each parent: one for an actor's effect, and one more for a token's HP.
    const most = 10 + (table.foundry === 14 ? 0 : count * (unlinked ? 2 : 1));
    expect(await tripsOf(table, gm, () => damage(gm, HP))).toBeLessThanOrEqual(most);
    expect(await states(gm)).toEqual(["0 dead"]);
    const effects = () =>
      game.combat.combatants.getName("Extra 11").actor.effects.map(({ name, flags }: any) => ({ name, flags }));
    await expect.poll(() => p1.evaluate(effects)).toEqual([{ name: "Dead", flags: { core: { overlay: true } } }]);
    await gm.evaluate(async () => {
      const fallen = game.combat.combatants.filter(({ actor }: any) => crowd.includes(actor));
      await game.combat.updateEmbeddedDocuments(
        "Combatant",
        fallen.map(({ id }: any) => ({ _id: id, defeated: true })),
      );
    });
    expect(await tripsOf(table, gm, () => undo(gm))).toBeLessThanOrEqual(most);
    expect(await gm.evaluate(() => game.combat.combatants.some(({ defeated }: any) => defeated))).toBe(false);
  });

  test(`a veto or an exception of one of several ${who} names it, and takes all back @both`, async ({ table }) => {
    const gm = await table.open("gm", { game: "d6", lang: "en" });
    await gather(gm, "Goblin", { unlinked, count: 5 });
    const expectRefused = async (text: string) => {
      expect((await damage(gm, HP)).ok).toBe(false);
      expect((await notifications(gm)).at(-1)?.message).toContain(text);
      expect(await states(gm)).toEqual([`${HP}`]);
    };
    for (const [hook, text] of [
      ["preUpdateActor", "refused to change Extra 3"],
      ["preCreateActiveEffect", "a condition of Extra 3"],
    ] as const) {
      const listener = await gm.evaluate(
        (name) => Hooks.on(name, (document: any) => document !== crowd[3] && document.parent !== crowd[3]),
        hook,
      );
      await expectRefused(text);
      await gm.evaluate(([name, which]) => Hooks.off(name, which), [hook, listener]);
    }
    await gm.evaluate(() => void (crowd[2]._preUpdate = () => Promise.reject(new Error("A module broke."))));
    await expectRefused("refused to change Extra 2");
  });

  test(`a lost write to several ${who} is made again @both`, async ({ table }) => {
    const gm = await table.open("gm", { game: "d6", lang: "en" });
    await gather(gm, "Goblin", { unlinked, count: 5 });
    await settled(gm);
    await gm.clock.install();
    await gm.evaluate(() => {
      for (const hook of ["preUpdateActor", "preCreateActiveEffect"]) Hooks.once(hook, () => practice.loseWrite(1));
    });
    let outcome: any;
    void damage(gm, HP).then((answer) => (outcome = answer));
    await expect.poll(() => gm.clock.fastForward(16_000).then(() => outcome?.ok), { intervals: [700] }).toBe(true);
    expect(await states(gm)).toEqual(["0 dead"]);
  });
}

for (const fighting of [true, false]) {
  test(`a macro's update of 50 actors ${fighting ? "in an encounter" : "outside one"} is followed as one edit`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { game: "d6", lang: "en" });
    await gather(gm, "Goblin", { fighting });
    const zero = () =>
      gm.evaluate(
        async () => void (await Actor.updateDocuments(crowd.map(({ id }) => ({ _id: id, "system.hp.value": 0 })))),
      );
    // v13 cannot give several actors a status in one request.
    const statusWrites = table.foundry === 13 ? COUNT : 0;
    expect(await tripsOf(table, gm, zero)).toBeLessThanOrEqual(10 + statusWrites);
    expect(await states(gm)).toEqual(["0 dead"]);
  });
}
