import type { Page } from "@playwright/test";
import { addMonsters, field, figures } from "./battlefield";
import { GAMES, skipReactions } from "./games";
import { setSetting, withActor, withFight } from "./play";
import { expect, LAPTOP, queueDice, type Table, test } from "./table";

type Game = (typeof GAMES)[number];

/** An animation or a transition that has run on the battlefield. */
interface Run {
  /** The classes of its element, or its tag if it has none. */
  on: string;
  properties: string[];
  /** It adds to the element's own value, or shares a property with another animation of that element. */
  isMixed: boolean;
}

async function openField(table: Table, game: Game["game"]) {
  const gm = await table.open("gm", { game, lang: "en", battlefield: true, viewport: LAPTOP });
  await expect(figures(gm)).toHaveCount(8);
  return gm;
}

/** Looks in every frame, and so finds whatever could be seen to move. */
function gatherRuns(page: Page) {
  return field(page).evaluate((root) => {
    const runs = new Map<Animation, Run>();
    const effectOf = ({ effect }: Animation) => effect as KeyframeEffect;
    const propertiesOf = (animation: Animation) =>
      [...new Set(effectOf(animation).getKeyframes().flatMap(Object.keys))].filter(
        (key) => !["offset", "computedOffset", "easing", "composite"].includes(key),
      );
    function describe(animation: Animation): Run {
      const effect = effectOf(animation);
      const target = effect.target!;
      const properties = propertiesOf(animation);
      const adds = [effect, ...effect.getKeyframes()].some(({ composite }) => /add|accumulate/.test(composite));
      const others = target.getAnimations().filter((each) => each !== animation);
      const shares = others.flatMap(propertiesOf).some((name) => properties.includes(name));
      const on = target instanceof HTMLElement ? target.className || target.localName : "svg";
      return { on, properties, isMixed: adds || shares };
    }
    function look() {
      for (const animation of root.getAnimations({ subtree: true }))
        if (!runs.has(animation)) runs.set(animation, describe(animation));
      requestAnimationFrame(look);
    }
    look();
    Object.assign(window, { runs: () => [...runs.values()] });
  });
}

const runsOn = (page: Page): Promise<Run[]> => page.evaluate("runs()");

const stillness = (page: Page) =>
  expect.poll(() => field(page).evaluate((root) => root.getAnimations({ subtree: true }).length)).toBe(0);

/** Does something at the table, and waits until it has been said and acted out. */
async function watch(gm: Page, work: () => Promise<unknown>) {
  await gm.evaluate('document.querySelector(".sr-said").replaceChildren()');
  await work();
  await expect(field(gm).locator(".sr-said > *").first()).toBeAttached();
  await stillness(gm);
}

/** A hit that is returned, healing, a fall that thins the ranks, a new round and a victory. */
async function playThrough(gm: Page, { game, hero, weapon, foe, other, dice }: Game) {
  const triggers = [
    { when: "hurt", does: "say", text: "Ouch" },
    { when: "hurt", who: "target", does: "damage", amount: "1" },
  ];
  const thorns = { name: "Thorns", type: `${game}Talent`, system: { triggers } };
  await withActor(gm, foe, async (actor, item) => void (await actor.createEmbeddedDocuments("Item", [item])), thorns);
  await queueDice(gm, ...dice);
  const steps: Parameters<typeof withFight>[1][] = [
    ({ combatants }, senretsu, { hero, weapon, foe }) =>
      senretsu.attack(combatants.getName(hero).actor.items.getName(weapon), combatants.getName(foe), { force: true }),
    ({ combatants }, senretsu, { foe }) => senretsu.heal([combatants.getName(foe)], 2),
    ({ combatants }, senretsu, { other }) => senretsu.damage([combatants.getName(other)], 99),
    (combat, senretsu) => senretsu.act(combat, { type: "endRound", force: true }),
    ({ combatants }, senretsu) =>
      senretsu.damage(
        combatants.filter(({ actor }: any) => actor.type.endsWith("Monster")),
        99,
      ),
  ];
  for (const step of steps) await watch(gm, () => withFight(gm, step, { hero, weapon, foe, other }));
  await addMonsters(gm, "Latecomer", { front: 3 });
  await expect(figures(gm)).toHaveCount(11);
  await stillness(gm);
}

for (const each of GAMES) {
  test(`${each.game}: all that moves on the battlefield is left to the compositor`, async ({ table }) => {
    const gm = await openField(table, each.game);
    await skipReactions(gm);
    await gatherRuns(gm);
    await playThrough(gm, each);
    const runs = await runsOn(gm);
    const properties = new Set(runs.flatMap((run) => run.properties));
    expect([...properties].sort()).toEqual(["opacity", "scale", "transform", "translate"]);
    expect(runs.filter(({ on, isMixed }) => isMixed || on === "svg")).toEqual([]);
    expect(runs.flatMap(({ on }) => on.split(" "))).toEqual(
      expect.arrayContaining(["sr-body", "sr-pose", "sr-figure", "sr-show-bubble", "life", "round", "victory"]),
    );
  });

  test(`${each.game}: with the show switched off nothing on the battlefield moves`, async ({ table }) => {
    const gm = await openField(table, each.game);
    await skipReactions(gm);
    await gm.addStyleTag({ content: "@layer elements { button { transition: all 1s; } }" });
    await setSetting(gm, "battlefieldShow", false);
    await expect(field(gm).locator(".lively")).toHaveCount(0);
    await stillness(gm);
    await gatherRuns(gm);
    await playThrough(gm, each);
    expect(await runsOn(gm)).toEqual([]);
  });
}

test("switching the show off cuts the result that is being acted out", async ({ table }) => {
  const gm = await openField(table, "d100");
  await field(gm)
    .locator(".sr-show")
    .evaluate((layer) => {
      const hold = () => layer.getAnimations({ subtree: true }).forEach((animation) => animation.pause());
      new MutationObserver(hold).observe(layer, { childList: true });
    });
  await withFight(gm, ({ combatants }, senretsu) => senretsu.damage([combatants.getName("Orc")], 1));
  await expect(field(gm).locator(".sr-show-scene")).toHaveCount(1);
  await setSetting(gm, "battlefieldShow", false);
  await expect(field(gm).locator(".sr-show-scene")).toHaveCount(0);
});

test("a blow on a crowd that answers back measures its figures once and its words once", async ({ table }) => {
  const gm = await openField(table, "d100");
  await withFight(gm, async ({ combatants }) => {
    const { actor } = combatants.find((each: any) => each.actor.type.endsWith("Monster"));
    const triggers = [{ when: "below", who: "self", does: "heal", amount: "1" }];
    await actor.update({ "system.hp": { value: 10, max: 10 } });
    await actor.createEmbeddedDocuments("Item", [{ name: "Grit", type: "d100Talent", system: { triggers } }]);
  });
  await addMonsters(gm, "Copy", { front: 20 });
  await expect(figures(gm)).toHaveCount(28);
  await field(gm)
    .locator(".sr-show")
    .evaluate((layer) => {
      // A size that is read just after a change has the page laid out.
      let layouts = 0;
      const changes = new MutationObserver(() => {});
      changes.observe(layer, { subtree: true, childList: true, attributes: true });
      const { get } = Object.getOwnPropertyDescriptor(HTMLElement.prototype, "offsetWidth")!;
      Object.defineProperty(HTMLElement.prototype, "offsetWidth", {
        get() {
          if (changes.takeRecords().length > 0) layouts++;
          Object.assign(window, { layouts, pops: layer.querySelectorAll(".sr-show-pop").length });
          return get!.call(this);
        },
      });
    });
  await withFight(gm, ({ combatants }, senretsu) =>
    senretsu.damage(
      combatants.filter(({ name }: any) => name.startsWith("Copy")),
      6,
    ),
  );
  await gm.waitForFunction("window.pops === 40");
  expect(await gm.evaluate("layouts")).toBe(2);
});
