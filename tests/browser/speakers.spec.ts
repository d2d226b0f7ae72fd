import type { Page } from "@playwright/test";
import { chip, messages, pickFighters, setUp, tracker, withActor, withFight } from "./play";
import { expect, say, test } from "./table";

const sender = (page: Page, text: string) => messages(page).filter({ hasText: text }).locator(".message-sender");
const face = (page: Page, text: string) => sender(page, text).locator(".sr-face img");
const portrait = (page: Page, name: string): Promise<string> => withActor(page, name, ({ img }) => img);

/** As core posts a line for a selected token, or a macro for any name. */
const speakAs = (gm: Page, name: string, line: { content: string; alias?: string }) =>
  withActor(
    gm,
    name,
    async (actor, { content, alias }) => {
      const { ChatMessage } = window as any;
      await ChatMessage.create({ content, speaker: { ...ChatMessage.getSpeaker({ actor }), ...(alias && { alias }) } });
    },
    line,
  );

test("cards and talk carry the speaker's face and short name @both", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", sidebar: "chat" });
  const p1 = await table.open("p1", { lang: "en", sidebar: "chat" });
  await setUp(gm, "Aoi", { "system.profile.shortName": "<b>Ao</b>" });
  const aoi = await portrait(gm, "Aoi");

  await withActor(p1, "Aoi", async (actor) => void (await (window as any).game.senretsu.check(actor, "agility")));
  await expect(sender(gm, "Agility check")).toHaveText("<b>Ao</b>");
  await expect(face(gm, "Agility check")).toHaveAttribute("src", aoi);

  await say(p1, "「After me!」");
  await expect(sender(gm, "After me!")).toHaveText("<b>Ao</b>");
  await say(p1, "Back in a minute");
  await expect(sender(gm, "Back in a minute")).toHaveText(await p1.evaluate("game.user.name"));
  await expect(face(gm, "Back in a minute")).toHaveAttribute("src", aoi);
  await say(gm, "「Who goes there?」");
  await expect(sender(p1, "Who goes there?").locator(".sr-face:empty")).toHaveAttribute("data-initial", "G");
});

test("a face gives nobody away, and outlasts its monster", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", sidebar: "chat" });
  const [orc, wolf] = [await portrait(gm, "Orc"), await portrait(gm, "Wolf")];
  await speakAs(gm, "Orc", { content: "Fresh meat" });
  await speakAs(gm, "Orc", { content: "Behind you", alias: "A voice" });
  await withFight(gm, async (combat, senretsu) => {
    await senretsu.check(combat.combatants.getName("Wolf"), "strength");
    await combat.combatants.getName("Goblin").update({ hidden: true });
    await senretsu.check(combat.combatants.getName("Goblin"), "agility");
  });
  await say(gm, "/gmr 1d6 # in secret");
  await expect(messages(gm).last()).toContainText("in secret");
  await withFight(gm, async (combat) => void (await combat.delete()));
  await expect.poll(() => gm.evaluate("game.actors.some(({ name }) => name === 'Orc')")).toBe(false);

  const p1 = await table.open("p1", { lang: "en", sidebar: "chat" });
  await expect(face(p1, "Fresh meat")).toHaveAttribute("src", orc);
  await expect(face(p1, "Strength check")).toHaveAttribute("src", wolf);
  await expect(sender(p1, "Behind you")).toHaveText("A voice");
  await expect(messages(p1).locator(".sr-face img")).toHaveCount(2);
  await expect(messages(p1).last().locator(".sr-face")).toHaveCount(0);
});

test("a short name keeps a monster's letter, and neither it nor a face unmasks or shows one", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en" });
  await gm.evaluate(async () => {
    const monster = (name: string, shortName: string, more = {}) => ({
      name,
      type: "d100Monster",
      system: { profile: { shortName } },
      ...more,
    });
    const disguise = { prototypeToken: { name: "Old man" } };
    await (window as any).Actor.createDocuments([
      monster("Cave troll", "Troll"),
      monster("Count", "Vampire", disguise),
    ]);
  });
  await tracker(gm).locator("[data-action=addFighters]").click();
  await pickFighters(gm, { "Cave troll": "2", Count: "1" });
  await expect(chip(gm, "Cave troll B")).toBeVisible();
  await withFight(gm, async (combat) => void (await combat.combatants.getName("Wolf").update({ hidden: true })));
  for (const name of ["Cave troll B", "Old man", "Wolf"]) await speakAs(gm, name, { content: `Line ${name.length}.` });

  await expect(sender(gm, "Line 12.")).toHaveText("Troll B");
  await expect(sender(gm, "Line 7.")).toHaveText("Old man");
  await expect(sender(gm, "Line 4.").locator(".sr-face:empty")).toBeAttached();
});

test("the face of a full-length figure is its head, whatever clear margin it has", async ({ table }) => {
  const gm = await table.open("gm", { game: "d100", lang: "en", sidebar: "chat" });
  const body = `<svg xmlns="http://www.w3.org/2000/svg" width="900" height="2000">
    <circle cx="450" cy="550" r="150" /><rect x="250" y="700" width="400" height="1200" /></svg>`;
  await gm.route("**/tall.svg", (route) => route.fulfill({ body, contentType: "image/svg+xml" }));
  await setUp(gm, "Aoi", { "system.figure.img": "tall.svg" });
  await speakAs(gm, "Aoi", { content: "Up here" });
  await expect(face(gm, "Up here")).toHaveAttribute("style", /top/);
  const [frame, picture] = [
    await sender(gm, "Up here").locator(".sr-face").boundingBox(),
    await face(gm, "Up here").boundingBox(),
  ];
  const [crown, chin] = [400, 700].map((y) => (picture!.y + (y / 2000) * picture!.height - frame!.y) / frame!.height);
  expect(crown).toBeGreaterThan(0);
  expect(crown).toBeLessThan(0.2);
  expect(chin).toBeLessThan(1);
});
