import { expectNoViolations } from "./axe";
import { command, field, figure } from "./battlefield";
import { skipReactions } from "./games";
import {
  aimAt,
  chip,
  d100s,
  d6s,
  gmTool,
  lastCard,
  offer,
  pickFighters,
  setUp,
  submit,
  tracker,
  withActor,
} from "./play";
import { expect, LAPTOP, queueDice, showTab, test } from "./table";

const WEAK_TO_GARLIC = { system: { affinities: [{ element: "garlic", multiplier: 2 }] } };

test("C9: a Knowledge check offers the reveal, and players read it on the battlefield", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en", battlefield: true, viewport: LAPTOP });
  await setUp(gm, "Orc", WEAK_TO_GARLIC);
  await queueDice(gm, ...d100s(90));
  await command(p1, "Identify").click();
  await figure(p1, "Orc").click();
  await lastCard(gm).getByRole("button", { name: "Reveal…" }).click();
  await submit(gm, { "Weaknesses and resistances": true, Numbers: true });

  await expect(figure(p1, "Orc")).toContainText("Weak to garlic");
  await expect(figure(p1, "Orc")).toContainText("30/30");
  await expect(figure(p1, "Wolf")).toContainText("Unhurt");
  await figure(p1, "Orc").click();
  await expect(p1.locator(".sr-lore")).toContainText(/Weak to garlic.*Not known yet.*Max HP\s30/s);
  await expectNoViolations(p1, ".sr-lore");

  await showTab(p1, "chat");
  await expect(lastCard(p1)).toContainText("Weak to garlic");
  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expect(p1.locator("body")).not.toContainText("garlic");
  await expect(figure(p1, "Orc")).toContainText("Unhurt");
});

test("C9, C10: observing finds a monster, and what is revealed goes by kind and not by name", async ({ table }) => {
  const gm = await table.open("gm", { game: "d6", lang: "en" });
  const p1 = await table.open("p1", { lang: "en" });
  await gm.evaluate(async (weak) => {
    const { Actor } = window as any;
    const ghoul = { ...weak, name: "Ghoul", type: "d6Monster" };
    await Actor.createDocuments([ghoul, { ...ghoul, name: "Impostor", prototypeToken: { name: "Ghoul" } }]);
  }, WEAK_TO_GARLIC);
  const add = async (picks: Record<string, string>) => {
    await tracker(gm).locator("[data-action=addFighters]").click();
    await pickFighters(gm, picks);
  };
  await add({ Ghoul: "2", Impostor: "1" });
  await expect(chip(p1, "Ghoul C")).toBeVisible();
  await skipReactions(gm);
  await withActor(gm, "Ghoul A", async (actor) => void (await actor.toggleStatusEffect("hiding")));

  await offer(p1, "Ordinary weapon").click();
  await expect(chip(p1, "Ghoul A")).toContainText("is hiding");
  await p1.keyboard.press("Escape");
  await queueDice(gm, ...d6s(2));
  await aimAt(p1, "Observe", "Ghoul A");
  await expect(chip(p1, "Ghoul A")).not.toContainText("Hiding");
  await lastCard(gm).getByRole("button", { name: "Reveal…" }).click();
  await submit(gm, { "Weaknesses and resistances": true });
  await expect(chip(p1, "Ghoul B")).toContainText("garlic");
  await expect(chip(p1, "Ghoul C")).not.toContainText("garlic");

  await test.step("it holds for an unlinked token in a later encounter, until it is taken back", async () => {
    await gm.evaluate(async () => {
      const { Combat, Scene, game } = window as any;
      await game.combat.delete();
      const scene = await Scene.create({ name: "Crypt" });
      const source = { name: "Ghoul", actorId: game.actors.getName("Ghoul").id, actorLink: false };
      const [{ id, actorId }] = await scene.createEmbeddedDocuments("Token", [source]);
      const combat = await Combat.create({ scene: null, active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: scene.id, actorId }]);
    });
    await expect(chip(p1, "Ghoul")).toContainText("garlic");
    await chip(p1, "Ghoul").click();
    await expect(p1.locator(".sr-lore")).toContainText("garlic");
    await gmTool(gm, "Ghoul", "Reveal…", { "Weaknesses and resistances": false });
    await expect(p1.locator("body")).not.toContainText("garlic");
  });
});

test("an unlinked token in disguise shows neither its true face nor what is known of its kind @both", async ({
  table,
}) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  const p1 = await table.open("p1", { lang: "en", battlefield: true });
  await gm.evaluate(async () => {
    const { Actor, Scene, game } = window as any;
    const icon = (name: string) => `systems/senretsu/icons/${name}.svg`;
    const system = { affinities: [{ element: "garlic", multiplier: 2 }] };
    const count = await Actor.create({ name: "Count", type: "d100Monster", img: icon("character"), system });
    const scene = await Scene.create({ name: "Hall" });
    const tokens = await scene.createEmbeddedDocuments("Token", [
      { name: "Count", actorId: count.id },
      { name: "Old man", actorId: count.id, texture: { src: icon("mage") } },
    ]);
    const joining = tokens.map(({ id }: any) => ({ tokenId: id, sceneId: scene.id, actorId: count.id }));
    const [{ id }] = await game.combat.createEmbeddedDocuments("Combatant", joining);
    await game.senretsu.act(game.combat, { type: "reveal", targets: [id], weaknesses: true });
  });
  await field(p1).locator("[data-action=fold]").click();
  await expect(figure(p1, "Count")).toContainText("Weak to garlic");
  await expect(figure(p1, "Old man")).not.toContainText("garlic");
  await expect(figure(p1, "Old man").locator("img").first()).toHaveAttribute("src", /mage/);
});
