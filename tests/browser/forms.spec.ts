import type { Page } from "@playwright/test";
import { choose, field, takeInHand } from "./battlefield";
import { chip, expectHp, gmTool, lastCard, openSheet, tracker, withActor, withFight } from "./play";
import { dropAfterWrites, expect, ready, showTab, test } from "./table";

declare const game: any, canvas: any, Actor: any;

/** Gives the golem a second form, a duplicate of itself, and has it summon two bats from the compendium as it falls. */
async function prepareBoss(gm: Page) {
  await withActor(gm, "Golem", async (golem) => {
    const data = golem.toObject();
    // Only a fighter is to be found under the name that players see.
    const img = "systems/senretsu/icons/character.svg";
    const named = { name: "Titan's model", img, prototypeToken: { name: "Titan", texture: { src: img } } };
    const system = { ...data.system, hp: { value: 44, max: 44 } };
    const items = data.items.map((item: any) => ({ ...item, name: "Quake" }));
    const titan = await Actor.create({ ...data, _id: undefined, flags: {}, ...named, system, items });
    const bat = (await game.packs.get("senretsu.d6-fighters-en").getIndex()).find(
      ({ name }: any) => name === "Giant bat",
    );
    const triggers = [
      { when: "fall", does: "transform", monster: titan.uuid },
      { when: "fall", does: "summon", monster: bat.uuid, amount: "2" },
    ];
    await golem.createEmbeddedDocuments("Item", [{ name: "Core", type: "d6Talent", system: { triggers } }]);
  });
}

const worldOf = (page: Page) =>
  withFight(page, (combat) => ({
    actors: game.actors.size,
    fighters: combat.combatants
      .map(({ name, hidden, actor }: any) => {
        const { system, img, items } = actor.toObject();
        return { name, hidden, img, system, items: items.map(({ _id }: any) => _id), statuses: [...actor.statuses] };
      })
      .sort((a: any, b: any) => a.name.localeCompare(b.name)),
  }));

async function fellAndUndo(gm: Page, p1: Page) {
  const before = await worldOf(gm);
  await gmTool(gm, "Golem", "Deal damage", { Amount: "99" });
  await expect(chip(gm, "Titan")).toBeVisible();
  await expect(chip(p1, "Titan")).toBeVisible();
  await expectHp(gm, "Titan", 44);
  await expect(tracker(p1).locator(".sr-chip", { hasText: "Giant bat" })).toHaveCount(3);
  await expect(lastCard(p1)).toContainText("Titan");
  const sheet = await openSheet(gm, "Titan");
  await expect(sheet).toContainText("Quake");
  await expect(sheet).not.toContainText("Core");

  await gm.reload();
  await ready(gm);
  await (await showTab(gm, "combat")).locator("[data-action=previousTurn]").click();
  await expect(chip(p1, "Golem")).toBeVisible();
  // The first bat keeps the letter that it got when the others came.
  const unlettered = ({ actors, fighters }: typeof before) => [
    actors,
    fighters.map((each: any) => ({ ...each, name: each.name.replace(/ [A-C]$/, "") })),
  ];
  await expect.poll(async () => unlettered(await worldOf(gm))).toEqual(unlettered(before));
}

test("a second form and a summons reach every seat, and are undone whole after a reload @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", sidebar: "combat" });
  const p1 = await table.open("p1", { lang: "en" });
  await prepareBoss(gm);
  await fellAndUndo(gm, p1);
});

test("an unlinked token changes form by itself, and leaves its actor alone @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", sidebar: "combat" });
  const p1 = await table.open("p1", { lang: "en" });
  await prepareBoss(gm);
  await gm.locator("[data-action=addScene]").click();
  await expect(gm.locator("#board")).toHaveClass(/grid/);
  const base = await withFight(gm, async (combat) => {
    const old = combat.combatants.find(({ name }: any) => name === "Golem");
    const actor = await Actor.create({ ...old.actor.toObject(), _id: undefined, flags: {} });
    await old.delete();
    const data = (await actor.getTokenDocument({ x: 400, y: 160, actorLink: false, name: "Golem" })).toObject();
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
    await token.update({ name: "Golem" });
    await combat.createEmbeddedDocuments("Combatant", [
      { tokenId: token.id, sceneId: canvas.scene.id, actorId: actor.id },
    ]);
    return actor.toObject();
  });
  await fellAndUndo(gm, p1);
  await gmTool(gm, "Golem", "Deal damage", { Amount: "99" });
  await expect(gm.locator("#board .token")).toContainText("Titan");
  await expect(chip(gm, "Titan")).toBeVisible();
  expect(await gm.evaluate((id) => game.actors.get(id).toObject(), base._id)).toEqual(base);

  await (await openSheet(gm, "Titan")).getByRole("button", { name: "Turn back into Golem" }).click();
  await expectHp(gm, "Golem", 20);
});

for (const writes of [3, 6])
  test(`a second form and a summons are finished once after a crash at write ${writes}`, async ({ table }) => {
    const gm = await table.open("gm", { game: "d6", lang: "en", sidebar: "combat" });
    await prepareBoss(gm);
    const { length } = await withActor(gm, "Golem", (golem) => golem.items.map(({ id }: any) => id));
    const before = await table.roundTrips();
    await dropAfterWrites(gm, writes);
    await gmTool(gm, "Golem", "Deal damage", { Amount: "99" });
    await expect.poll(() => table.roundTrips()).toBe(before + writes);
    await gm.reload();
    await ready(gm);
    await showTab(gm, "combat");
    await expect(tracker(gm).locator(".sr-chip")).toHaveCount(10);
    await expectHp(gm, "Titan", 44);
    expect(await withActor(gm, "Titan", (titan) => titan.items.size)).toBe(2 * length - 1);
  });

test("a d100 form comes in its own armour and with its own notes, and a linked token gets its own face back", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", battlefield: true });
  await gm.evaluate(async () => {
    const { Scene } = window as any;
    const orc = game.combat.combatants.getName("Orc").actor;
    const armour = (name: string) => ({ name, type: "d100Armour", system: { worn: true } });
    const form = { name: "Knight", type: "d100Monster", system: { notes: "<p>Lances first.</p>" } };
    const { uuid } = await Actor.create({ ...form, items: [armour("Plate")] });
    const triggers = [{ when: "below", threshold: 99, does: "transform", monster: uuid }];
    await orc.createEmbeddedDocuments("Item", [
      armour("Mail"),
      { name: "Oath", type: "d100Talent", system: { triggers } },
    ]);
    const scene = await Scene.create({ name: "Hall" });
    const token = {
      name: "Stranger",
      actorId: orc.id,
      actorLink: true,
      texture: { src: "systems/senretsu/icons/character.svg" },
    };
    await scene.createEmbeddedDocuments("Token", [token]);
  });
  const face = () =>
    gm.evaluate(() => game.scenes.getName("Hall").tokens.map(({ name, texture }: any) => [name, texture.src])[0]);
  const own = await face();
  await withFight(gm, async (combat, senretsu) => {
    const { id } = combat.combatants.find(({ actor }: any) => actor.name === "Orc");
    await senretsu.act(combat, { type: "configure", declarations: true });
    await senretsu.act(combat, { type: "damage", targets: [id], amount: 1 });
  });
  await expect.poll(async () => (await face())[0]).toBe("Knight");
  expect(await withActor(gm, "Knight", (knight) => knight.items.getName("Plate").system.worn)).toBe(true);
  await field(gm).locator("[data-action=fold]").click();
  await takeInHand(gm, "Knight");
  await expect(field(gm).locator(".sr-monster-notes")).toContainText("Lances first.");
  await choose(gm, "menu", "Undo the last action");
  await expect.poll(face).toEqual(own);
});
