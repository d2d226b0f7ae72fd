import type { Page } from "@playwright/test";
import { GAMES } from "./games";
import {
  chip,
  expectHp,
  gmTool,
  lane,
  lastCard,
  openSheet,
  pickFighters,
  setUp,
  statusesOf,
  tracker,
  withActor,
  withFight,
} from "./play";
import { chooseFromMenu, drag, expect, popOut, test, told } from "./table";

declare const game: any, Actor: any, Item: any, Folder: any, Scene: any, Combat: any;

const entry = (page: Page, name: string) =>
  page.locator("#actors-popout .entry").filter({ has: page.getByRole("button", { name, exact: true }) });

const monstersOf = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    game.actors
      .filter(({ type }) => type.endsWith("Monster"))
      .map(({ name }) => name)
      .sort(),
  );

async function add(gm: Page, picks: Record<string, string | true>) {
  await tracker(gm).locator("[data-action=addFighters]").click();
  await pickFighters(gm, picks);
}

const takeOut = (gm: Page, name: string) =>
  withFight(gm, async (combat, _, wanted) => void (await combat.combatants.getName(wanted).delete()), name);

for (const { game: rules, hero, foe, other, before, tag } of GAMES) {
  test(`${rules}: a monster keeps its disguise, its letter and its wounds, and what a user made stays ${tag}`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { game: rules, lang: "en", sidebar: "combat" });
    const p1 = await table.open("p1", { lang: "en", sidebar: "combat" });
    await popOut(gm, "actors");
    const type = `${rules}Monster`;

    await test.step("it joins under its token's name, and is lettered when a second comes", async () => {
      await gm.evaluate(async (type) => {
        const prototypeToken = { name: "Villager", texture: { src: "systems/senretsu/icons/character.svg" } };
        const system = { carried: { modifiers: [{ scope: "hit", name: "Aimed", value: 2 }] } };
        await Actor.create({
          name: "Doppelganger",
          type,
          prototypeToken,
          system,
          flags: { senretsu: { palette: { text: "1D6 grin" } } },
        });
      }, type);
      await add(gm, { Doppelganger: "1" });
      await told(gm, "Doppelganger joins as “Villager”");
      await expect(chip(p1, "Villager").locator("img").first()).toHaveAttribute("src", /character\.svg$/);
      const inherited = ({ system, flags }) => [system.carried.modifiers, flags.senretsu.palette.text];
      expect(await withActor(gm, "Villager", inherited)).toEqual([[], "1D6 grin"]);
      await gmTool(gm, "Villager", "Deal damage", { Amount: "1" });
      await expect(lastCard(p1)).toContainText("Damage to Villager");
      await add(gm, { Doppelganger: "1" });
      for (const name of ["Villager A", "Villager B"]) await expect(chip(p1, name)).toBeVisible();
      const sheet = await openSheet(gm, "Doppelganger");
      await sheet.getByRole("button", { name: "grin" }).click();
      await sheet.locator("[data-action=close]").click();
      await withActor(gm, "Doppelganger", (actor) => game.senretsu.damage(actor, 1, { text: "Off stage" }));
      await expect(lastCard(p1)).toContainText("Off stage");
      await expect(p1.locator("#chat .sr-dice")).toContainText("grin");
      expect(await p1.locator("body").innerHTML()).not.toContain("Doppelganger");
      expect(await p1.evaluate(() => game.senretsu.exportLog({ format: "text" }))).not.toContain("Doppelganger");
    });

    await test.step("a renamed duplicate is no disguise, and a typed name gets no letter", async () => {
      await chooseFromMenu(entry(gm, other), "Duplicate");
      await expect(entry(gm, `${other} (Copy)`)).toBeVisible();
      await setUp(gm, `${other} (Copy)`, { name: "Chief" });
      await add(gm, { Chief: "1" });
      await expect(chip(p1, "Chief")).toBeVisible();
      await setUp(gm, "Chief", { name: "Grik" });
      await add(gm, { Chief: "2" });
      for (const name of ["Grik", "Chief A", "Chief B"]) await expect(chip(p1, name)).toBeVisible();
      // One that was taken out can come back, so its letter is not given again.
      await takeOut(gm, "Chief B");
      await add(gm, { Chief: "1" });
      await expect(chip(p1, "Chief C")).toBeVisible();
    });

    await test.step("a copy that was taken out comes back as itself", async () => {
      await gmTool(gm, foe, "Deal damage", { Amount: "3" });
      await expectHp(gm, foe, before - 3);
      const [uuid, monsters] = [await withActor(gm, foe, (actor) => actor.uuid), await monstersOf(gm)];
      await drag(entry(gm, foe), lane(gm, "foes", "back"));
      await told(gm, `${foe} is already in this fight`);
      for (const bringBack of [() => drag(entry(gm, foe), lane(gm, "foes", "back")), () => add(gm, { [foe]: true })]) {
        await takeOut(gm, foe);
        await expect(chip(gm, foe)).toHaveCount(0);
        await bringBack();
        await expect(chip(gm, foe)).toContainText(`${before - 3}/${before}`);
        expect([await withActor(gm, foe, (actor) => actor.uuid), await monstersOf(gm)]).toEqual([uuid, monsters]);
      }
    });

    await test.step("a new name reaches linked tokens and saved encounters", async () => {
      await gm.evaluate(
        async ([rules, hero]) => {
          const tokens = [hero, "Grik"].map((name) => ({
            name,
            actorId: game.actors.getName(name).id,
            actorLink: true,
          }));
          await Scene.create({ name: "Inn", tokens: [...tokens, { ...tokens[0], name: "Masked" }] });
          const monsters = [{ uuid: game.actors.getName("Chief A").uuid, name: "Chief A" }];
          await Item.create({ name: "Rematch", type: `${rules}Encounter`, system: { monsters } });
        },
        [rules, hero],
      );
      await setUp(gm, hero, { name: "Hero" });
      await setUp(gm, "Chief A", { name: "Rival" });
      const names = () =>
        [...game.scenes.getName("Inn").tokens, ...game.items.getName("Rematch").system.monsters].map(
          ({ name }) => name,
        );
      await expect.poll(() => gm.evaluate(names)).toEqual(["Hero", "Grik", "Masked", "Rival"]);
    });

    await test.step("the encounter takes only the copies that nobody has a use for", async () => {
      await gm.evaluate(
        async ([type, foe]) => {
          const copy = game.actors.getName(foe);
          const { id: folder } = await Folder.create({ name: "Keep", type: "Actor" });
          await game.actors.getName("Villager A").update({ folder });
          await game.actors.getName("Villager B").update({ [`ownership.${game.users.players[0].id}`]: 3 });
          await Actor.create({ ...copy.toObject(), _id: "keptIdKeptIdKept", name: "Kept id" }, { keepId: true });
          const filled = await Actor.create({ name: "Blank", type });
          await filled.importFromJSON(JSON.stringify({ ...copy.toObject(), name: "Imported" }));
          await Combat.deleteDocuments([game.combat.id, (await Combat.create({ scene: null })).id]);
        },
        [type, foe],
      );
      const kept = ["Chief", "Doppelganger", "Grik", "Imported", "Kept id", "Rival", "Villager A", "Villager B"];
      await expect.poll(() => monstersOf(gm)).toEqual(kept);
      expect(await gm.evaluate(() => game.scenes.getName("Inn").tokens.size)).toBe(3);

      // Once edited, a copy no longer depends on its token.
      await setUp(gm, "Grik", { "system.notes": "Lives to tell the tale" });
      await expect.poll(() => withActor(gm, "Grik", (actor) => actor.flags.senretsu.encounter)).toBe("");
    });
  });
}

test("tokens are lettered once there are two, and a hidden one gives nothing away", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "ja", sample: 0 });
  await gm.evaluate(async () => {
    await game.settings.set("senretsu", "skillDieAsked", true);
    await Actor.create({ name: "ドッペルゲンガー", type: "d6Monster", prototypeToken: { name: "村人" } });
    await Scene.create({ name: "村", active: true });
  });
  const names = () => gm.evaluate(() => game.scenes.active.tokens.map(({ name }) => name));
  const place = (data: object) =>
    gm.evaluate(async (data) => {
      const token = await game.actors.contents[0].getTokenDocument(data);
      await game.scenes.active.createEmbeddedDocuments("Token", [token.toObject()]);
    }, data);
  const change = (name: string, data: object) =>
    gm.evaluate(
      async ([name, data]) => void (await game.scenes.active.tokens.getName(name).update(data)),
      [name, data],
    );

  await place({});
  await place({ hidden: true });
  await expect.poll(names).toEqual(["村人", "村人B"]);
  await change("村人B", { hidden: false });
  await expect.poll(names).toEqual(["村人A", "村人B"]);
  await change("村人A", { name: "村人" });
  // As a paste makes them.
  for (const name of ["村人B", "村人の長", "村人の長"]) await place({ name });
  await expect.poll(names).toEqual(["村人", "村人B", "村人A", "村人の長", "村人の長"]);
});

for (const { game: rules, hero, foe, tag } of GAMES) {
  test(`${rules}: a condition ends with the last encounter that counts it, and no duplicate has it for good ${tag}`, async ({
    table,
  }) => {
    const gm = await table.open("gm", { game: rules, lang: "en", sidebar: "combat" });
    const DREAD = "own-dread00000";
    const fights: string[] = await gm.evaluate(
      async ([status, names]: any) => {
        const dread = { id: status, name: "Dread", img: "icons/svg/mystery-man.svg", modifiers: [], rounds: 3 };
        await game.settings.set("senretsu", "conditions", JSON.stringify([{ ...dread, dice: 0, sides: 6, damage: 0 }]));
        const first = game.combat;
        const fighters = names.map((name) => first.combatants.getName(name));
        const combats = [first];
        for (let more = 0; more < 3; more++) {
          const combat = await Combat.create({ scene: null });
          await combat.createEmbeddedDocuments(
            "Combatant",
            fighters.map(({ actorId }) => ({ actorId })),
          );
          await game.senretsu.act(combat, { type: "start" });
          combats.push(combat);
        }
        await game.senretsu.act(first, { type: "condition", targets: fighters.map(({ id }) => id), status, on: true });
        return combats.map(({ id }) => id);
      },
      [DREAD, [hero, foe]],
    );
    const counts = () =>
      gm.evaluate(() => game.combats.map(({ system }) => system.posts.flatMap(({ timers }) => timers).length));
    await expect.poll(counts).toEqual([2, 2, 2, 2]);

    await popOut(gm, "actors");
    await chooseFromMenu(entry(gm, foe), "Duplicate");
    await expect(entry(gm, `${foe} (Copy)`)).toBeVisible();
    await expect.poll(() => statusesOf(gm, `${foe} (Copy)`)).toEqual([]);
    expect(await withActor(gm, foe, (actor) => [actor.effects.size, actor.toCompendium().effects])).toEqual([1, []]);

    await gm.evaluate(
      async ([[ended, deleted, left], hero]: any) => {
        await game.senretsu.act(game.combats.get(ended), { type: "end" });
        await game.combats.get(left).combatants.getName(hero).delete();
        await game.combats.get(deleted).delete();
      },
      [fights, hero],
    );
    // The deletion of the starter's copies is the last of what follows.
    await gm.evaluate(async (id) => void (await game.combats.get(id).delete()), fights[0]);
    await expect.poll(() => monstersOf(gm)).toEqual([foe, `${foe} (Copy)`]);
    expect([await statusesOf(gm, hero), await counts()]).toEqual([[DREAD], [1, 2]]);

    await gm.evaluate(async (id) => void (await game.combats.get(id).delete()), fights[3]);
    await expect.poll(() => statusesOf(gm, hero)).toEqual([]);
    expect(await statusesOf(gm, foe)).toEqual([DREAD]);
  });
}
