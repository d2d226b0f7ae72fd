import { describe, expect, it } from "vitest";
import type { Spell } from "../../../src/rules/d100/items";
import {
  armour,
  attack,
  Battle,
  cast,
  duel,
  foe,
  HIT,
  MISS,
  move,
  type Options,
  pc,
  shoot,
  type Spec,
  spell,
  weapon,
} from "./build";

const mage = (rest: Partial<Spell>, spec: Spec = {}): Spec => ({ agility: 9, spells: [spell("s", rest)], ...spec });
const DOWN = { hp: -3, statuses: ["unconscious"] };
const tend = (rest: Partial<Spell>, patient: Spec) => new Battle([pc("a", mage(rest)), pc("b", patient), foe("x")]);

describe("A13 the reach of spells", () => {
  it.each([
    ["middle", "front", null],
    ["front", "middle", null],
    ["back", "back", null],
    ["back", "middle", "cannotTouch"],
    ["front", "back", "cannotTouch"],
  ] as const)("touch from %s to %s: %s", (from, rank, reason) => {
    const battle = new Battle([pc("a", mage({ reach: "touch" }, { rank: from })), pc("b", { rank })]);
    expect(battle.whyNot("a", cast("s", "b"))).toBe(reason);
  });
  it("an area takes front and middle or the back alone, less those whom the GM spares", () => {
    const start = () =>
      new Battle([pc("a", mage({ area: true })), foe("x"), foe("y", { rank: "middle" }), foe("z", { rank: "back" })]);
    const taken = (plan: object, faces: number[]) => start().act("a", plan, faces).lines("title")[0]?.whom;
    expect(taken(cast("s", "y"), [50, 50, 50])).toEqual(["x", "y"]);
    expect(taken(cast("s", "z"), [50, 50])).toEqual(["z"]);
    expect(start().whyNot("a", cast("s", "y", { spared: ["x"] }))).toBe("gmSpares");
    expect(taken(cast("s", "y", { spared: ["x"], force: true }), [50, 50])).toEqual(["y"]);
  });
});

describe("A22 casting", () => {
  it("is one roll against each target's resistance, and the unconscious make none", () => {
    const battle = new Battle([
      pc("a", mage({ area: true })),
      foe("x"),
      foe("y", { bonus: { resistance: 1 } }),
      foe("z", DOWN),
    ]);
    expect(
      battle
        .act("a", cast("s", "x"), [50, 49, 49])
        .lines("roll")
        .map(({ success }) => success),
    ).toEqual([true, false, true]);
  });
  it("fails on the willing only by 01–03", () => {
    expect([3, 4].map((face) => tend({}, {}).act("a", cast("s", "b"), [face]).roll.success)).toEqual([false, true]);
    expect(duel().whyNot("a", cast("charm", "x", { willing: true }))).toBe("enemyResists");
  });
  it("needs stillness and range", () => {
    expect(duel().whyNot("a", cast("charm", "x", { move: "normal" }))).toBe("spellOnTheMove");
    expect(duel(mage({ range: 12 }), { rank: "back" }).whyNot("a", cast("s", "x"))).toBe("outOfRange");
  });
  it("takes no penalty of A26 on either side", () => {
    const spec = { statuses: ["prone", "snow"] };
    expect(duel(spec, spec).act("a", cast("charm", "x"), MISS).roll).toMatchObject({ base: 0, against: 0 });
  });
});

describe("A23 spell items", () => {
  it("cost MP even on failure, and need it", () => {
    const battle = duel(mage({ cost: 6 })).act("a", cast("s", "x"), [1, 50]);
    expect([battle.get("a").pools.mp, battle.nextRound().whyNot("a", cast("s", "x"))]).toEqual([4, "noMp"]);
  });
  it.each([
    [{}, [...HIT, 49, 47, 44], 20],
    [{ armour: true }, [...HIT, 49, 47, 44, 43], 17],
    [{ resisted: "negate" }, MISS, 0],
    [{ resisted: "half" }, [...MISS, 49, 47, 45], 11],
    [{ resisted: "noCritical" }, [...MISS, 49, 47, 44], 15],
    [{ resisted: "half" }, [3, 50], 0],
  ] as const)("deal damage with %j", (rest, faces, damage) => {
    const battle = duel(mage({ effect: "damage", digits: 2, bonus: 2, critical: 9, cap: 5, ...rest }), { maxHp: 50 });
    expect(50 - battle.act("a", cast("s", "x"), [...faces]).hp("x")).toBe(damage);
  });
  it("heal up to the maximum", () =>
    expect(tend({ effect: "healing" }, { hp: 8 }).act("a", cast("s", "b"), [50, 45]).hp("b")).toBe(10));
  it("give a condition for its rounds unless resisted, or remove one", () => {
    const start = () => duel(mage({ status: "blind", rounds: 2 }));
    expect(start().act("a", cast("s", "x"), MISS).statuses("x")).toEqual([]);
    const battle = start().act("a", cast("s", "x"), HIT);
    expect([battle.nextRound().statuses("x"), battle.nextRound().statuses("x")]).toEqual([["blind"], []]);
    expect(
      tend({ status: "blind", removes: true }, { statuses: ["blind"] })
        .act("a", cast("s", "b"), [50])
        .statuses("b"),
    ).toEqual([]);
  });
  it("wake a sleeper prone, but nobody at 0 HP or less", () => {
    const rouse = (hp: number) =>
      tend({ status: "unconscious", removes: true }, { ...DOWN, hp })
        .act("a", cast("s", "b"), [50])
        .statuses("b");
    expect([rouse(5), rouse(0)]).toEqual([["prone"], ["unconscious"]]);
  });
  it("reach the dead only to remove death", () => {
    const dead = { hp: -3, statuses: ["dead"] };
    expect(tend({ effect: "healing" }, dead).whyNot("a", cast("s", "b"))).toBe("targetDead");
    const battle = tend({ effect: "healing", status: "dead", removes: true }, dead).act("a", cast("s", "b"), [50, 45]);
    expect([battle.hp("b"), battle.statuses("b")]).toEqual([2, ["prone"]]);
  });
  it("may work on the caster alone", () =>
    expect(duel(mage({ reach: "self" })).whyNot("a", cast("s", "x"))).toBe("selfOnly"));
});

describe("A24 survival", () => {
  const hurt = (amount: number, ...faces: number[]) =>
    duel({ maxHp: 15, experience: 2 }).do({ type: "damage", targets: ["a"], amount }, faces);
  it.each([
    [26, 56, "unconscious"],
    [26, 57, "dead"],
    [90, 50, "unconscious"],
    [26, 3, "unconscious"],
    [90, 1, "dead"],
    [15, 99, "unconscious"],
  ])("after %i damage a roll of %i leaves a fighter %s", (amount, face, status) =>
    expect(hurt(amount, face).statuses("a")).toEqual([status]),
  );
  it("is not checked at 1 HP", () => expect(hurt(14).statuses("a")).toEqual([]));
  it("is the player's own roll, with its chance", () => {
    expect(hurt(26, 56).prompts).toMatchObject([{ who: "a", step: "survival", options: [{ target: 6, chance: 0.7 }] }]);
  });
});

describe("A25 the unconscious", () => {
  const heal = (amount: number, spec: Spec = DOWN) =>
    duel({}, spec)
      .do({ type: "heal", targets: ["x"], amount })
      .statuses("x");
  it("wake prone at 1 HP", () =>
    expect([heal(3), heal(4), heal(4, { hp: -3 })]).toEqual([["unconscious"], ["prone"], ["prone"]]));
  it("keep their armour, do not evade, and check again only on losing HP", () => {
    const start = () => duel({}, { ...DOWN, armour: [armour({ defence: 3 })] });
    expect(start().act("a", attack("x"), [4, 49, 41, 59]).get("x")).toMatchObject({
      pools: { hp: -8 },
      statuses: { dead: true },
    });
    expect(start().act("a", attack("x"), [4, 44, 41]).hp("x")).toBe(-3);
  });
  it("stay down when a sleep that they were wounded in runs out", () => {
    const battle = duel()
      .give("x", "unconscious", 1)
      .do({ type: "damage", targets: ["x"], amount: 10 }, [50]);
    expect(battle.nextRound().statuses("x")).toEqual(["unconscious"]);
  });
  it("get first aid only after the fight, when the GM is reminded of them", () => {
    const battle = tend({}, DOWN);
    const aid = { type: "firstAid", fighter: "a", targets: ["b"] };
    expect(battle.why(aid)).toBe("notInAFight");
    expect(battle.do({ type: "end" }).lines("note")).toMatchObject([
      { key: "leftUnconscious", who: "b", offer: "survive" },
    ]);
    battle.do({ type: "survive", targets: ["b"] }, [57]).do(aid);
    expect([battle.hp("b"), battle.statuses("b")]).toEqual([1, ["prone"]]);
  });
});

describe("A26 situations", () => {
  const swing = (a: Spec, x: Spec, options: Options = {}) =>
    duel({ weapons: [weapon("sword", { aquatic: true })], ...a }, x, options).act("a", attack("x"), [1, 50]).roll;
  it.each([
    ["blind", -40],
    ["blind dark invisible", -40],
    ["invisible", -40],
    ["prone", -20],
    ["footing", -20],
    ["waistDeep", -20],
    ["snow", -20],
    ["snow footing waistDeep", -20],
    ["underwater pressureEase waterBreathing", -40],
    ["blizzard blizzardGear snow", -40],
    ["dark prone snow", -80],
  ])("%s: %i to hit and evade", (list, penalty) => {
    const spec = { statuses: list.split(" ") };
    expect(swing(spec, spec)).toMatchObject({ base: penalty, against: penalty });
  });
  it("sets ground for the encounter, with its own figure and exceptions", () => {
    const battle = duel().do({ type: "configure", terrains: ["footing", "snow"], footing: -30 });
    battle.do({ type: "exempt", targets: ["a"], terrains: ["footing"] });
    expect(battle.act("a", attack("x"), MISS).roll).toMatchObject({ base: -20, against: -30 });
  });
  it("bars only a far, single spell that needs sight from the blind", () => {
    const why = (rest: Partial<Spell>, target = "x") =>
      duel(mage(rest, { statuses: ["blind"] })).whyNot("a", cast("s", target));
    expect([why({}), why({}, "a"), why({ reach: "touch" }), why({ area: true }), why({ sight: false })]).toEqual([
      "cannotSee",
      null,
      null,
      null,
      null,
    ]);
  });
  it("limits the prone, most in the round of the fall", () => {
    const schools = ["holy", "spirit", "ancient"] as const;
    const battle = duel({ rank: "middle", spells: schools.map((school) => spell(school, { school })) }).give(
      "a",
      "prone",
    );
    const reasons = () =>
      [attack("x"), shoot("x"), ...schools.map((school) => cast(school, "x"))].map((plan) => battle.whyNot("a", plan));
    expect(reasons()).toEqual(["meleeJustFell", "rangedProne", null, "spiritJustFell", "ancientProne"]);
    battle.nextRound();
    expect(reasons()).toEqual([null, "rangedProne", null, null, "ancientProne"]);
  });
  it("spends the whole round on standing up", () => {
    const battle = duel({ statuses: ["prone"] });
    expect(battle.whyNot("a", { ...move("back", "full"), activity: "stand" })).toBe("standingTakesRound");
    expect([battle.act("a", { activity: "stand" }).statuses("a"), battle.up()]).toEqual([[], ["x"]]);
  });
  it.each([
    ["", ["weaponUnderwater", "rangedUnderwater", "magicUnderwater"], -40],
    ["waterBreathing", ["weaponUnderwater", "rangedUnderwater", null], -40],
    ["pressureEase", [null, "rangedUnderwater", "magicUnderwater"], -30],
  ])("limits weapons, magic and shields underwater, with '%s'", (help, reasons, against) => {
    const spec: Spec = {
      rank: "middle",
      statuses: ["underwater", help],
      armour: [armour({ shield: true, evasion: 10 })],
    };
    expect([attack("x"), shoot("x"), cast("charm", "x")].map((plan) => duel(spec).whyNot("a", plan))).toEqual(reasons);
    expect(swing({}, spec).against).toBe(against);
  });
  it("stops all but evasion in a blizzard without gear", () => {
    expect(duel({ statuses: ["blizzard"] }).whyNot("a", move("middle"))).toBe("blizzard");
    expect(swing({}, { statuses: ["blizzard"] }).against).toBe(-40);
  });
});
