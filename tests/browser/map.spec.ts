import type { Page } from "@playwright/test";
import { awaited, chip, d6s, dialog, expectHp, gmTool, lastCard, offer, tracker, withActor, withFight } from "./play";
import { chooseFromMenu, expect, notifications, popOut, queueDice, test, told } from "./table";

declare const game: any, canvas: any, practice: any, Hooks: any, Scene: any, Actor: any, Item: any;

const token = (page: Page, name: string) =>
  page.locator("#board .token").filter({ has: page.getByText(name, { exact: true }) });

/** Fighters by name, each with its token's name. */
const tokensOf = (page: Page) =>
  withFight(page, (combat) =>
    Object.fromEntries(combat.combatants.map((each) => [each.name, each.token?.name ?? null])),
  );

async function addMap(gm: Page) {
  await gm.locator("[data-action=addScene]").click();
  await expect(gm.locator("#board")).toHaveClass(/grid/);
}

/** Places a token of each actor without the mouse, and gives their ids. */
const placeAll = (gm: Page, names: string[], more = {}) =>
  gm.evaluate(
    async ([wanted, data]: any) => {
      const actors = wanted.map((name) => game.actors.getName(name));
      const tokens = await Promise.all(
        actors.map((actor, i) => actor.getTokenDocument({ x: 400 + 80 * i, y: 160, ...data })),
      );
      const made = await canvas.scene.createEmbeddedDocuments(
        "Token",
        tokens.map((each) => each.toObject()),
      );
      return made.map(({ id }) => id);
    },
    [names, more],
  );

test("a fight without tokens moves onto a map, and its end takes no token away @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", sidebar: "combat" });
  const p1 = await table.open("p1", { lang: "en", sidebar: "combat" });
  await gmTool(gm, "Golem", "Deal damage", { Amount: "3" });
  await addMap(gm);
  const actors = await popOut(gm, "actors");
  const board = gm.locator("#board");
  await actors.locator(".entry", { hasText: "Goblin" }).dragTo(board, { targetPosition: { x: 420, y: 200 } });
  await actors.locator(".entry", { hasText: "Ren" }).dragTo(board, { targetPosition: { x: 500, y: 200 } });
  await chip(gm, "Golem").dragTo(board, { targetPosition: { x: 580, y: 200 } });
  const onMap = { Goblin: "Goblin", Ren: "Ren", Golem: "Golem", Gou: null };
  await expect.poll(() => tokensOf(p1)).toMatchObject(onMap);
  await expect(tracker(gm).locator(".sr-chip")).toHaveCount(8);
  await expect(token(p1, "Ren")).toHaveClass(/turn-marker/);

  await test.step("chips and tokens point at each other", async () => {
    await chip(gm, "Golem").click();
    await expect(board.locator(".controlled")).toHaveText("Golem");
    const face = chip(p1, "Goblin").locator(".sr-chip-face");
    await expect(face).toHaveCSS("outline-style", "none");
    await token(p1, "Goblin").hover();
    await expect(face).toHaveCSS("outline-style", "solid");
    await gmTool(gm, "Goblin", "Deal damage", { Amount: "1" });
    await expect(lastCard(p1)).toContainText("Damage to Goblin");
    await p1.evaluate(async () => void (await (window as any).ui.combat.render()));
    await expect(face).toHaveCSS("outline-style", "solid");
    await chip(p1, "Ren").hover();
    await expect(p1.locator("#board .hover")).toHaveText("Ren");
    await expect(face).toHaveCSS("outline-style", "none");
  });

  await test.step("the token is the fighter", async () => {
    await chooseFromMenu(token(p1, "Golem"), "Target");
    await queueDice(gm, ...d6s(2, 5, 6));
    await offer(p1, "Ordinary weapon").click();
    await tracker(gm).getByRole("button", { name: "Take it" }).click();
    await expectHp(gm, "Golem", 11);
    expect(await gm.evaluate(() => canvas.scene.tokens.getName("Golem").actor.system.hp.value)).toBe(11);
    const speaker = await p1.evaluate(() => game.messages.contents.at(-1).speaker);
    expect(speaker).toEqual(
      await withFight(gm, (combat) => {
        const { actorId, tokenId, sceneId } = combat.combatants.getName("Ren");
        return { alias: "Ren", actor: actorId, token: tokenId, scene: sceneId };
      }),
    );
  });
  expect([...(await notifications(gm)), ...(await notifications(p1))]).toEqual([]);

  await test.step("toggling or deleting such a token costs no fighter", async () => {
    await chooseFromMenu(token(gm, "Ren"), "Toggle out of combat");
    await told(gm, "still in the fight: Ren");
    await chooseFromMenu(token(gm, "Golem"), "Delete");
    await expect.poll(() => tokensOf(p1)).toMatchObject({ ...onMap, Golem: null });
    await expect(chip(gm, "Golem")).toContainText("11/20");
  });

  await tracker(gm).locator("[data-action=endCombat]").click();
  await expect(tracker(gm)).toContainText("The fight is over");
  await tracker(gm).locator("[data-action=endCombat]").click();
  await dialog(gm).locator("[data-action=yes]").click();
  await expect(gm.locator("#actors .entry")).toHaveCount(5);
  await expect(p1.locator("#board .token")).toHaveText(["Goblin", "Ren"]);

  await test.step("a copy goes once its last token has", async () => {
    await chooseFromMenu(token(gm, "Goblin"), "Delete");
    await expect(p1.locator("#board .token")).toHaveText(["Ren"]);
    await gm.reload();
    await expect(gm.locator("#actors .entry")).toHaveCount(4);
  });
});

test("a token that stood there before the fight becomes its fighter's when it is toggled", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", sidebar: "combat" });
  const p1 = await table.open("p1", { lang: "en", sidebar: "combat" });
  await gm.evaluate(async () => {
    const tokens = ["Ren", "Gou", "Mio", "Mio"].map((name, i) => {
      return { name, actorId: game.actors.getName(name).id, actorLink: true, x: 400 + 80 * i, y: 160 };
    });
    await Scene.create({ name: "Inn", active: true, tokens });
  });
  await chooseFromMenu(token(gm, "Gou"), "Toggle into combat");
  await chooseFromMenu(token(p1, "Ren"), "Toggle into combat");
  await chooseFromMenu(token(gm, "Mio").first(), "Toggle into combat");
  await expect.poll(() => tokensOf(p1)).toMatchObject({ Ren: "Ren", Gou: "Gou", Mio: "Mio" });
  expect([...(await notifications(gm)), ...(await notifications(p1))]).toEqual([]);
  await chooseFromMenu(token(gm, "Mio").last(), "Toggle into combat");
  await told(gm, "Mio is already in this fight");

  await test.step("and the fight can move on to another map", async () => {
    await addMap(gm);
    await expect(token(gm, "Ren")).toHaveCount(0);
    const [id] = await placeAll(gm, ["Ren"]);
    const tokenOfRen = () => withFight(p1, (combat) => combat.combatants.getName("Ren").tokenId);
    await expect.poll(tokenOfRen).toBe(id);
    await p1.evaluate(async (tokenId) => void (await canvas.scene.tokens.get(tokenId).delete()), id);
    await told(p1, "only the GM can delete it");

    // As core's teleport does it. A token on a map that is only being prepared takes no fighter until then.
    const spare = await gm.evaluate(async () => {
      const token = await game.actors.getName("Gou").getTokenDocument();
      const [made] = await (
        await Scene.create({ name: "Cellar" })
      ).createEmbeddedDocuments("Token", [token.toObject()]);
      return made.id;
    });
    const tokenOfGou = () => withFight(gm, (combat) => combat.combatants.getName("Gou").tokenId);
    expect(await tokenOfGou()).not.toBe(spare);
    await withFight(gm, async (combat) => void (await combat.combatants.getName("Gou").token.delete()));
    expect(await tokenOfGou()).toBe(spare);
  });

  await test.step("a hidden fighter's token is hidden, and its cards name nobody", async () => {
    await gmTool(gm, "Goblin", "Hide or reveal");
    await expect(chip(p1, "Goblin")).toHaveCount(0);
    await placeAll(gm, ["Goblin"], { y: 320 });
    await expect.poll(() => tokensOf(p1)).toMatchObject({ Goblin: "Goblin" });
    await expect(p1.locator("#board .token")).toHaveText(["Ren"]);
    await withActor(gm, "Goblin", (actor) => game.senretsu.check(actor, "insight"));
    expect(await gm.evaluate(() => game.messages.contents.at(-1).speaker)).toEqual({
      alias: "Senretsu",
      actor: null,
      token: null,
      scene: null,
    });
  });

  await test.step("the fighter and its token are shown and hidden together", async () => {
    await gmTool(gm, "Goblin", "Hide or reveal");
    await expect(token(p1, "Goblin")).toBeVisible();
    await chooseFromMenu(token(gm, "Goblin"), "Toggle visibility");
    await expect(chip(p1, "Goblin")).toHaveCount(0);
  });

  await test.step("a monster that joins as a token leaves with it, as in any system", async () => {
    await gm.evaluate(async () => void (await Actor.create({ name: "Rat", type: "d6Monster" })));
    await placeAll(gm, ["Rat"], { y: 480 });
    for (const [label, count] of [
      ["Toggle into combat", 1],
      ["Toggle out of combat", 0],
      ["Toggle into combat", 1],
      ["Delete", 0],
    ] as const) {
      await chooseFromMenu(token(gm, "Rat"), label);
      await expect(chip(p1, "Rat")).toHaveCount(count);
    }
  });
  await expect(tracker(gm).locator(".sr-chip")).toHaveCount(8);
});

test("a saved encounter takes the party's tokens, shows a reinforcement's as it enters, and outlives its map", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", sidebar: "combat" });
  const p1 = await table.open("p1", { lang: "en", sidebar: "combat" });
  await withFight(gm, async (combat) => void (await combat.delete()));
  await addMap(gm);
  await placeAll(gm, ["Ren"]);
  await gm.evaluate(async () => {
    const { uuid } = await Actor.create({ name: "Rat", type: "d6Monster" });
    const monsters = [false, true].map((reserve) => ({ uuid, name: "Rat", count: 1, reserve }));
    (await Item.create({ name: "Rats", type: "d6Encounter", system: { monsters } }))._onClickDocumentLink();
  });
  await expect(awaited(p1)).toContainText("Ren");
  expect(await tokensOf(gm)).toMatchObject({ Ren: "Ren", Gou: null });

  await placeAll(gm, ["Rat B"], { y: 320 });
  await expect.poll(() => tokensOf(p1)).toMatchObject({ Rat: null, "Rat B": "Rat B" });
  await expect(p1.locator("#board .token")).toHaveText(["Ren"]);
  await tracker(gm).getByRole("button", { name: "Bring in all" }).click();
  await expect(token(p1, "Rat B")).toBeVisible();
  await expect(chip(p1, "Rat A")).toBeVisible();
  await placeAll(gm, ["Rat"], { y: 480 });
  await expect(p1.locator("#board .token")).toHaveText(["Ren", "Rat B", "Rat C"]);
  await tracker(gm).locator("[data-action=previousTurn]").click();
  await expect(token(p1, "Rat B")).toHaveCount(0);

  await chooseFromMenu(token(gm, "Rat C"), "Toggle into combat");
  await expect(chip(p1, "Rat C")).toBeVisible();
  await addMap(gm);
  await expect(token(gm, "Ren")).toHaveCount(0);
  await chip(gm, "Ren").dragTo(gm.locator("#board"), { targetPosition: { x: 420, y: 200 } });
  await expect(token(p1, "Ren")).toHaveClass(/turn-marker/);
  await chooseFromMenu(gm.getByRole("button", { name: "Map 1" }), "Delete");
  await dialog(gm).locator("[data-action=yes]").click();
  await expect
    .poll(() => tokensOf(gm))
    .toEqual({ Ren: "Ren", Gou: null, Suzu: null, Mio: null, "Rat A": null, "Rat B": null });
});

test("core and its modules see the turn change when only the order does @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en", sidebar: "combat" });
  const p1 = await table.open("p1", { lang: "en", sidebar: "combat" });
  const p2 = await table.open("p2", { lang: "en", sidebar: "combat" });
  await withActor(gm, "Suzu", async (actor) => void (await actor.update({ "system.parameters.speed": 5 })));
  await withActor(gm, "Ren", async (actor) => void (await actor.update({ "system.parameters.speed": 6 })));
  await addMap(gm);
  await placeAll(gm, ["Ren", "Suzu"]);
  await expect.poll(() => tokensOf(p2)).toMatchObject({ Ren: "Ren", Suzu: "Suzu" });
  await expect.poll(() => withFight(p2, (combat) => combat.turns[1].name)).toBe("Suzu");
  for (const seat of [gm, p2])
    await seat.evaluate(() => {
      const heard: string[] = ((window as any).heard = []);
      practice.sounds.length = 0;
      Hooks.on("combatTurn", () => heard.push("combatTurn"));
      Hooks.on("combatTurnChange", (combat, ...states) =>
        heard.push(states.map(({ combatantId }) => combat.combatants.get(combatantId).name).join(" to ")),
      );
      // What Carousel Combat Tracker does.
      Hooks.on("updateCombat", ({ combatants, _sortCombatants }, changed) => {
        if ("round" in changed) heard.push("new round");
        if ("turn" in changed) heard.push(`${combatants.contents.sort(_sortCombatants).at(-1).name} is last`);
      });
    });
  await offer(p1, "Wait").click();
  await expect(awaited(p2)).toHaveText("Up now: Suzu");
  expect(await p2.evaluate("[game.combat.turn, heard, practice.turnMarker(), practice.sounds]")).toEqual([
    0,
    ["Ren to Suzu", "Ren is last"],
    "Suzu",
    ["yourTurn"],
  ]);
  expect(await gm.evaluate("heard")).toEqual(["combatTurn", "Ren to Suzu", "Ren is last"]);

  // Carousel also writes the turn itself, but the rules decide who is up.
  await withFight(gm, async (combat) => void (await combat.update({ turn: 3 })));
  await expect.poll(() => withFight(gm, (combat) => combat.combatant.name)).toBe("Suzu");
});
