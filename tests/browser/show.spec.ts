import type { Page } from "@playwright/test";
import { field, figure, question } from "./battlefield";
import { GAMES, skipReactions } from "./games";
import { d100s, d6s, expectHp, lastCard, setSetting, withActor, withFight } from "./play";
import { expect, LAPTOP, queueDice, ready, type SeatQuery, setHidden, type Table, test } from "./table";

/** A scene as it was put on the stage. It is recorded then, since it is gone two seconds later. */
interface Played {
  text: string;
  classes: string;
  /** The number on each figure, by the fighter's name. */
  numbers: Record<string, string>;
  /** The names of the figures that move. */
  moving: string[];
  animated: string[];
  /** How many throws Dice So Nice had finished by then. */
  throwsDone: number;
}

async function record(page: Page) {
  await expect(field(page).locator(".sr-figure").first()).toBeVisible();
  await page.evaluate(() => {
    const seat = window as any;
    Object.assign(seat, { played: [], said: [] });
    let throwsDone = 0;
    seat.Hooks.on("diceSoNiceRollComplete", () => void throwsDone++);
    const nameOf = (id?: string) => seat.game.combat.combatants.get(id).name;
    const onAdded = (selector: string, note: (added: HTMLElement) => void) =>
      new MutationObserver((changes) => {
        for (const { addedNodes } of changes) addedNodes.forEach((added) => note(added as HTMLElement));
      }).observe(document.querySelector(selector)!, { childList: true });

    onAdded(".sr-said", ({ textContent }) => seat.said.push(textContent!.trim()));
    onAdded(".sr-show", (scene) => {
      const bodies = [...document.querySelectorAll(".sr-figure .sr-body")];
      const animations = [...scene.getAnimations({ subtree: true }), ...bodies.flatMap((body) => body.getAnimations())];
      const frames = animations.flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes());
      const timing = ["offset", "computedOffset", "easing", "composite"];
      const numbers = [...scene.querySelectorAll(".sr-show-number")];
      seat.played.push({
        text: scene.textContent,
        classes: [...scene.querySelectorAll("*")].map(({ className }) => className).join(" "),
        numbers: Object.fromEntries(
          numbers.map((each) => [nameOf(each.parentElement!.dataset.figure), each.textContent]),
        ),
        moving: bodies
          .filter((body) => body.getAnimations().length > 0)
          .map((body) => nameOf(body.closest<HTMLElement>(".sr-figure")!.dataset.combatantId))
          .sort(),
        animated: [...new Set(frames.flatMap(Object.keys))].filter((key) => !timing.includes(key)).sort(),
        throwsDone,
      });
    });
  });
}

const said = (page: Page): Promise<string[]> => page.evaluate("said");

/** Waits until so many scenes have been played and the stage is empty again. */
async function played(page: Page, count: number): Promise<Played[]> {
  await page.waitForFunction(`played.length >= ${count} && !document.querySelector(".sr-show-scene")`);
  const scenes: Played[] = await page.evaluate("played");
  expect(scenes).toHaveLength(count);
  return scenes;
}

async function seats(table: Table, game: "d100" | "d6", playerQuery: SeatQuery = {}) {
  const gm = await table.open("gm", { game, lang: "en", battlefield: true, viewport: LAPTOP });
  const p1 = await table.open("p1", { lang: "en", battlefield: true, viewport: LAPTOP, ...playerQuery });
  for (const seat of [gm, p1]) await record(seat);
  return { gm, p1 };
}

function attack(gm: Page, who: string, weapon: string, whom: string) {
  return withFight(
    gm,
    async (combat, senretsu, names) => {
      const [attacker, target] = [names.who, names.whom].map((name) => combat.combatants.getName(name));
      const item = attacker.actor.items.find(({ name }: any) => name === names.weapon);
      return (await senretsu.attack(item, target, { force: true })).card;
    },
    { who, weapon, whom },
  );
}

function damage(gm: Page, amount: number, ...names: string[]) {
  return withFight(
    gm,
    async (combat, senretsu, given) => {
      const targets = combat.combatants.filter(({ name }: any) => given.names.includes(name));
      await senretsu.damage(targets, given.amount);
    },
    { amount, names },
  );
}

for (const { game, hero, weapon, foe, before, after, dice, tag } of GAMES) {
  test(`${game}: a hit is acted out and said once on every seat, and not again after a reload ${tag}`, async ({
    table,
  }) => {
    const { gm, p1 } = await seats(table, game);
    await skipReactions(gm);
    await queueDice(gm, ...dice);
    await attack(gm, hero, weapon, foe);
    for (const seat of [gm, p1]) {
      expect(await played(seat, 1)).toMatchObject([
        { numbers: { [foe]: String(before - after) }, moving: [hero, foe].sort(), animated: ["opacity", "transform"] },
      ]);
      expect(await said(seat)).toEqual([expect.stringContaining(`${foe}: ${before - after} damage`)]);
      await expect(field(seat).locator("[data-acting]")).toHaveCount(0);
      await expect(field(seat).locator(".sr-show")).toHaveCSS("pointer-events", "none");
    }

    await p1.reload();
    await ready(p1);
    await record(p1);
    await expect(field(p1).locator(".sr-said > *, .sr-show-scene")).toHaveCount(0);
    await damage(gm, 1, foe);
    expect(await played(p1, 1)).toMatchObject([{ numbers: { [foe]: "1" } }]);
  });
}

test("a player's show keeps closed numbers, hidden fighters and private cards to itself", async ({ table }) => {
  const { gm, p1 } = await seats(table, "d100", { lang: "ja" });
  await queueDice(gm, ...d100s(10, 67));
  await attack(gm, "Hayate", "Short bow", "Orc");
  const [[open], [closed]] = [await played(gm, 1), await played(p1, 1)];
  expect(open).toMatchObject({
    text: expect.stringContaining("82"),
    classes: expect.stringContaining("sr-show-arrow"),
  });
  expect(closed!.text).toContain("67＋？");
  expect(closed!.text + (await said(p1))).not.toContain("82");

  await withFight(gm, async (combat) => void (await combat.combatants.getName("Wolf").update({ hidden: true })));
  await expect(figure(p1, "Wolf")).toHaveCount(0);
  await damage(gm, 2, "Wolf");
  await played(gm, 2);
  await queueDice(gm, ...d100s(10, 90));
  await attack(gm, "Wolf", "Fangs", "Aoi");
  await played(gm, 3);
  const [, unseen] = await played(p1, 2);
  expect(unseen).toMatchObject({ text: expect.stringContaining("何者か"), moving: ["Aoi"] });
  expect(unseen!.text + (await said(p1))).not.toMatch(/Wolf|Fangs/);

  // A card that was private when it happened is old by the time it is revealed.
  await gm.evaluate("game.messages.contents.at(-2).update({ whisper: [] }).then(() => {})");
  await damage(gm, 1, "Orc");
  expect((await played(p1, 3))[2]!.numbers).toEqual({ Orc: "1" });
});

test("d6: a card that waited over a reload plays only its blow, and an undo plays nothing", async ({ table }) => {
  const { gm, p1 } = await seats(table, "d6");
  await queueDice(gm, ...d6s(2, 5, 6));
  await attack(gm, "Ren", "Ordinary weapon", "Golem");
  expect(await played(gm, 1)).toMatchObject([{ numbers: { Golem: "!" }, classes: expect.stringContaining("-roll") }]);
  await p1.reload();
  await ready(p1);
  await record(p1);

  await question(gm).getByRole("button", { name: "Take it" }).click();
  const blow = { numbers: { Golem: "6" }, classes: expect.not.stringContaining("-roll") };
  expect([(await played(gm, 2))[1], ...(await played(p1, 1))]).toMatchObject([blow, blow]);

  await lastCard(gm).getByRole("button", { name: "Undo" }).click();
  await expectHp(p1, "Golem", 20);
  await damage(gm, 1, "Goblin");
  expect((await played(p1, 2))[1]!.numbers).toEqual({ Goblin: "1" });
});

test("a seat with Dice So Nice waits for its dice, although the GM's does not", async ({ table }) => {
  const { gm, p1 } = await seats(table, "d100", { dsn: 1 });
  await queueDice(gm, ...GAMES[0].dice);
  await attack(gm, "Aoi", "Longsword", "Orc");
  expect(await played(p1, 1)).toMatchObject([{ throwsDone: 1, numbers: { Orc: "9" } }]);
});

test("reduced motion, the switch and a hidden tab each take away what they should", async ({ table }) => {
  const { gm, p1 } = await seats(table, "d100");
  await p1.emulateMedia({ reducedMotion: "reduce" });
  await queueDice(gm, ...GAMES[0].dice);
  await attack(gm, "Aoi", "Longsword", "Orc");
  const [[lively], [calm]] = [await played(gm, 1), await played(p1, 1)];
  expect(calm).toMatchObject({ numbers: lively!.numbers, moving: [], animated: ["opacity"] });
  expect(calm!.text).toMatch(/Aoi.*Longsword.*Orc.*104/);

  await setSetting(p1, "battlefieldShow", false);
  await damage(gm, 2, "Orc");
  await expect.poll(() => said(p1)).toContainEqual(expect.stringContaining("2 damage"));
  await setSetting(p1, "battlefieldShow", true);

  await setHidden(p1, true);
  const cards = await p1.evaluate("game.messages.size");
  await damage(gm, 3, "Orc");
  await p1.waitForFunction(`game.messages.size > ${cards}`);
  await setHidden(p1, false);
  await damage(gm, 4, "Orc");
  expect((await played(p1, 2))[1]!.numbers).toEqual({ Orc: "4" });
  expect(await said(p1)).toHaveLength(3);
});

test("a banner follows what has brought it about, and first aid afterwards finds its figures", async ({ table }) => {
  const { gm, p1 } = await seats(table, "d6");
  await withFight(gm, async (combat, senretsu) => void (await senretsu.act(combat, { type: "endRound", force: true })));
  await played(p1, 1);
  await damage(gm, 3, "Gou");
  await played(p1, 2);
  await damage(gm, 50, "Goblin", "Giant bat", "Golem", "Venom slime");
  const scenes = await played(p1, 4);
  expect(scenes.map(({ text, numbers }) => numbers.Golem ?? numbers.Gou ?? text)).toEqual([
    "Turn 2",
    "3",
    "50",
    "Victory",
  ]);

  await queueDice(gm, ...d6s(1, 2));
  await withFight(gm, async (combat, senretsu) => {
    await senretsu.act(combat, { type: "end" });
    const [medic, patient] = ["Suzu", "Gou"].map((name) => combat.combatants.getName(name).id);
    await senretsu.act(combat, { type: "firstAid", fighter: medic, targets: [patient] });
  });
  expect((await played(p1, 5))[4]).toMatchObject({ numbers: { Gou: "+2" }, moving: ["Suzu"] });
});

test("a backlog is cut to its newest results, and all of it is said", async ({ table }) => {
  const { gm, p1 } = await seats(table, "d100");
  await withFight(gm, async (combat) => {
    await combat.combatants.getName("Orc").actor.update({ "system.hp": { value: 99, max: 99 } });
  });
  // The first scene is held, so the rest queue up behind it however slow the machine is.
  await p1.evaluate(() => {
    const layer = document.querySelector(".sr-show")!;
    const holding = new MutationObserver(() => {
      for (const animation of layer.getAnimations({ subtree: true })) animation.pause();
      holding.disconnect();
    });
    holding.observe(layer, { childList: true });
  });
  for (let amount = 1; amount <= 8; amount++) await damage(gm, amount, "Orc");
  await expect.poll(() => said(p1)).toHaveLength(8);
  await field(p1)
    .locator(".sr-show")
    .evaluate((layer) => layer.getAnimations({ subtree: true }).forEach((animation) => animation.play()));
  expect((await played(p1, 5)).map(({ numbers }) => numbers.Orc)).toEqual(["1", "5", "6", "7", "8"]);
});

test("C4: a boss's line is a speech bubble, and stands on the card under its talent's name", async ({ table }) => {
  const { gm, p1 } = await seats(table, "d100");
  await withActor(gm, "Orc", async (orc) => {
    const triggers = [{ when: "below", does: "say", text: "<b>Enough!</b>" }];
    await orc.createEmbeddedDocuments("Item", [{ name: "Roar", type: "d100Talent", system: { triggers } }]);
  });
  await damage(gm, 20, "Orc");
  const [scene] = await played(p1, 1);
  expect(scene.classes).toContain("sr-show-bubble");
  expect(scene.text).toContain("Roar<b>Enough!</b>");
  await expect(lastCard(p1).locator(".fires + .speech")).toHaveText("Orc: “<b>Enough!</b>”");
});
