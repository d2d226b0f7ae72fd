import { readFileSync } from "node:fs";
import { test } from "./practice";
import { expect } from "./table";

declare const game: any, practice: any, ui: any, Roll: any, Scene: any;

const rows = (file: string) =>
  readFileSync(new URL(`../../practice/${file}`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t"));

test("the table offers only names that its version has @both", async ({ table }) => {
  const gm = await table.open("gm");
  const offered: string[] = await gm.evaluate(async () => {
    const actor = game.actors.getName("Ogre");
    const roll = await new Roll("1d6 + 1").evaluate();
    const scene = await Scene.create({ name: "Map", tokens: [{}] });
    const documents = [
      actor,
      ...actor.items,
      await actor.toggleStatusEffect("dead"),
      game.combat,
      game.combat.combatant,
      game.user,
      await roll.toMessage(),
      scene,
      ...scene.tokens,
    ];
    return practice.offered([
      ...documents,
      roll,
      ...roll.terms,
      actor.sheet,
      actor.items,
      actor.schema,
      ui.combat,
      ui.chat,
      game.actors,
      game.i18n,
      game.settings,
      ...game.packs,
    ]);
  });
  const index = new Map(rows("names.tsv").map(([name, v13, v14]) => [name, table.foundry === 13 ? v13 : v14]));
  const evidenced = rows("evidence.tsv").flatMap(([names]) => names!.split(" "));
  // The index leaves out two document classes, whose shared members it lists under every other.
  const status = (name: string) => index.get(name.replace(/^(Setting|JournalEntryPage)(?=[.#])/, "Macro"));
  expect(offered.length).toBeGreaterThan(1000);
  expect(
    offered.filter((name) => name !== "Game#senretsu" && !evidenced.includes(name) && status(name) !== "yes").join(" "),
  ).toBe("");
});

test("a deprecated, absent or unimplemented name throws, and is logged even when caught @both", async ({ table }) => {
  const gm = await table.open("gm", { sample: 0 });
  const otherVersion = table.foundry === 13 ? "ChatMessage.applyMode" : "ChatMessage.applyRollMode";
  const attempts = {
    mergeObject: /mergeObject (is deprecated|does not exist)/,
    [otherVersion]: new RegExp(`${otherVersion} (is deprecated|does not exist)`),
    "game.playlists": /Game#playlists is real, but/,
    "foundry.applications.ux.ContextMenu": /ContextMenu is real, but/,
    "game.user.query": /User#query is real, but/,
    "new (class extends Combat { getCombatantByActor() {} })({})": /overrides getCombatantByActor/,
    [`game.settings.get("core", "${table.foundry === 13 ? "messageMode" : "rollMode"}")`]:
      /not a registered game setting/,
  };
  for (const [code, error] of Object.entries(attempts)) {
    table.expectError(error);
    expect(await gm.evaluate(`try { ${code}; "allowed" } catch (error) { error.message }`)).toMatch(error);
  }
  table.expectError(/SENRETSU.Nothing is missing in ja/);
  expect(
    await gm.evaluate(() => [game.dice3d, game.then, game.senretsu.userAtInit, game.i18n.localize("SENRETSU.Nothing")]),
  ).toEqual([undefined, undefined, undefined, "SENRETSU.Nothing"]);
});
