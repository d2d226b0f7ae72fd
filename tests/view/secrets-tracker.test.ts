import { describe, expect, it } from "vitest";
import { type Fight, getFighter } from "../../src/rules/common/fight";
import { presenterOf } from "../../src/view/games";
import { aimOdds } from "../../src/view/odds/aim";
import { encounterOffersOf, offersOf } from "../../src/view/offers/all";
import { whyUnavailable } from "../../src/view/offers/offer";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import { panelView } from "../../src/view/panel";
import { trackerView } from "../../src/view/tracker/tracker";
import type { Viewer } from "../../src/view/viewer";
import * as d100 from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { gm, player, stranger, trusted } from "./viewers";

const context = (fight: Fight, viewer: Viewer, id = "a", options = {}) => ({
  fight,
  fighter: getFighter(fight, id),
  viewer,
  selections: { ...NO_SELECTIONS, options },
});
const offerIds = (...at: Parameters<typeof context>) => offersOf(context(...at)).map(({ id }) => id);
const offer = (fight: Fight, viewer: Viewer, id: string) =>
  offersOf(context(fight, viewer)).find((each) => each.id === id)!;
const chip = (fight: Fight, viewer: Viewer, id: string) =>
  trackerView(fight, viewer, null)
    .sides.flatMap(({ lanes }) => lanes.flatMap(({ chips }) => chips))
    .find((each) => each.id === id);
const tags = (fight: Fight, viewer: Viewer, id: string) => chip(fight, viewer, id)!.tags.map(({ text }) => text);

/** A player who has been given the monsters too. */
const handler: Viewer = { ...player, owns: () => true };

function hiding(fight: Fight, id: string): Fight {
  getFighter(fight, id).hidden = true;
  return fight;
}

/** The character `a`, who is up, against the monster `Lurker`. */
const GAMES = [
  {
    game: "d100",
    attack: "attack:sword",
    start: (): Fight => new d100.Battle([d100.pc("a", { agility: 9 }), d100.foe("Lurker")]).fight,
  },
  {
    game: "d6",
    attack: "attack:weapon",
    start: (): Fight => d6.fightOf([d6.hero("a", { speed: 9 }), d6.monster("Lurker")]),
  },
];

describe.each(GAMES)("$game", ({ start, attack }) => {
  it("leaves a hidden fighter out of a player's tracker and panel, also when it is up", () => {
    const screens = (fight: Fight, viewer: Viewer) =>
      JSON.stringify([
        trackerView(fight, viewer, null),
        panelView(context(fight, viewer)),
        offersOf(context(fight, viewer)),
      ]);
    const [waiting, up] = [hiding(start(), "Lurker"), hiding(start(), "Lurker")];
    getFighter(up, "Lurker").combatant.pace = 99;
    expect(trackerView(up, gm, null).awaited).toBe("Up now: Lurker");
    for (const fight of [waiting, up]) expect(screens(fight, trusted)).not.toContain("Lurker");
    expect(screens(start(), player)).toContain("Lurker");
  });

  it("shows a hidden fighter to its owner, and to a GM who owns nothing", () => {
    const viewers = [player, { ...gm, owns: () => false }, stranger];
    expect(viewers.map((viewer) => chip(hiding(start(), "a"), viewer, "a")?.name)).toEqual(["a", "a", undefined]);
  });

  it("does not let an attack's button say that a hidden fighter is in reach", () => {
    const fight = hiding(start(), "Lurker");
    const reason = (viewer: Viewer) => whyUnavailable(context(fight, viewer), offer(fight, viewer, attack))?.key;
    expect([reason(player), reason(gm)]).toEqual(["nobodyToTarget", undefined]);
  });

  it("shows a monster's HP and modifiers only once its numbers are open", () => {
    const fight = start();
    for (const { combatant } of fight.fighters)
      combatant.modifiers = [{ scope: "hit", name: "Rage", value: 2, rounds: 3 }];
    const numbers = (viewer: Viewer, id: string) => [
      chip(fight, viewer, id)!.hp !== null,
      tags(fight, viewer, id).join().includes("+2"),
    ];
    expect(numbers(player, "Lurker")).toEqual([false, false]);
    for (const [viewer, id] of [
      [gm, "Lurker"],
      [trusted, "Lurker"],
      [stranger, "a"],
    ] as const)
      expect(numbers(viewer, id)).toEqual([true, true]);
  });

  it("gives no odds against a hidden fighter, or for a monster whose numbers are closed", () => {
    const plot = (fight: Fight, by: string, against: string) => {
      const aimed = offersOf(context(fight, gm, by)).find(({ id }) => id === attack)!;
      const aim = { actor: getFighter(fight, by), offer: aimed, values: {} };
      return aimOdds(fight, { ...player, openOdds: true }, aim).plot(getFighter(fight, against));
    };
    expect(plot(start(), "a", "Lurker")).not.toBeNull();
    expect([plot(hiding(start(), "Lurker"), "a", "Lurker"), plot(start(), "Lurker", "a")]).toEqual([null, null]);
  });

  it("offers the GM's tools, settings and next steps to the GM alone", () => {
    const fight = start();
    getFighter(fight, "Lurker").pools.hp = 0;
    const tools = (viewer: Viewer) => offersOf(context(fight, viewer, "Lurker")).filter(({ group }) => group === "gm");
    const steps = (viewer: Viewer) => encounterOffersOf(fight, viewer).map(({ id }) => id);
    expect([tools(handler), steps(handler)]).toEqual([[], []]);
    expect(tools(gm).map(({ id }) => id)).toContain("damage");
    expect(steps(gm)).toEqual(expect.arrayContaining(["end", "configure"]));
  });
});

describe("in the d100 game", () => {
  const declaring = (...fighters: ReturnType<typeof d100.pc>[]) => new d100.Battle(fighters, { declarations: true });

  it("A10 a foe's pace shows once its side has committed, and to the GM at once", () => {
    const battle = declaring(d100.pc("a"), d100.foe("x"), d100.foe("y"));
    battle.do({ type: "declare", plans: [{ fighter: "x", ...d100.attack("a", { move: "normal" }) }] });
    const pace = [player.t("Move.normal")];
    expect([tags(battle.fight, player, "x"), tags(battle.fight, gm, "x")]).toEqual([[], pace]);
    expect(tags(battle.do({ type: "commit" }).fight, player, "x")).toEqual(pace);
  });

  it("A10 a foe's committed plan counts in the odds", () => {
    const odds = (move: string) => {
      const battle = declaring(d100.pc("a"), d100.foe("x", { agility: 20 }));
      const { fight } = battle.do({ type: "declare", plans: [{ fighter: "x", ...d100.move(null, move) }] });
      const aim = { actor: battle.get("a"), offer: offer(fight, player, "attack:sword"), values: {} };
      return aimOdds(fight, { ...trusted, openOdds: true }, aim).chip(battle.get("x"))!.hit;
    };
    expect(odds("full")).not.toBe(odds("still"));
  });

  it("only the GM may spare an area's targets, whose list names the hidden", () => {
    const caster = d100.pc("a", { agility: 9, spells: [d100.spell("fog", { area: true })] });
    const { fight } = declaring(caster, d100.foe("x"), d100.foe("y")).declare({ a: d100.cast("fog", "x") });
    expect([gm, player].map((viewer) => offerIds(fight, viewer).includes("spare"))).toEqual([true, false]);
  });

  it.each(["survive", "exempt"])("only the GM is offered %s", (id) => {
    const { fight } = d100.duel({ hp: 0 }, {}, { terrains: ["dark"] });
    expect([gm, player].map((viewer) => offerIds(fight, viewer).includes(id))).toEqual([true, false]);
  });
});

describe("in the d6 game", () => {
  it("a monster's actions are among its numbers, and its standing answer is the GM's", () => {
    const { fight } = d6.duel({}, { statBlock: { actions: 2 }, combatant: { standing: "dodge" } });
    const [left, standing] = ["Actions left: 2", gm.t("Standing.dodge")];
    expect([player, trusted, gm].map((viewer) => tags(fight, viewer, "m"))).toEqual([[], [left], [left, standing]]);
    expect([gm, handler].map((viewer) => offerIds(fight, viewer, "m").includes("standing"))).toEqual([true, false]);
  });

  it("any skill can be aimed at those in sight", () => {
    const fight = d6.fightOf([d6.hero("a"), d6.monster("m"), d6.monster("Lurker", { hidden: true })]);
    const { choices } = offer(fight, player, "skill").form!.fields.find(({ name }) => name === "target")!;
    expect(choices!.map(({ value }) => value)).toEqual(["", "m"]);
  });

  it("a swap is not offered for the sake of a hidden ally", () => {
    const offered = (hidden: boolean) =>
      offerIds(d6.fightOf([d6.hero("a"), d6.hero("b", { rank: "back", hidden }), d6.monster("m")]), player);
    expect([false, true].map((hidden) => offered(hidden).includes("swap"))).toEqual([true, false]);
  });

  it("B14 only the GM sets what a combination gains", () => {
    const { fight } = d6.duel();
    const options = (viewer: Viewer) => presenterOf(fight).options(context(fight, viewer, "a", { combine: "kick" }));
    expect([gm, player].map((viewer) => options(viewer).some(({ name }) => name === "levels"))).toEqual([true, false]);
  });
});
