import { describe, expect, it } from "vitest";
import { play } from "../../../src/rules/common/questions";
import { perform } from "../../../src/rules/common/rule-set";
import { d100 } from "../../../src/rules/d100";
import { withBestiary, withTalent, withTriggers } from "../carrying";
import { attack, Battle, cast, duel, foe, HIT, move, pc, spell, weapon } from "./build";

const talent = (item: string, target: string, rest = {}) => ({ activity: "talent", item, targets: [target], ...rest });
/** A hit for 8, of which armour stops 1. */
const SEVEN = [...HIT, 18, 11];
const VAMPIRE = {
  maxHp: 40,
  affinities: [
    { element: "銀", multiplier: 0.5, unless: true },
    { element: "火", multiplier: 3 },
  ],
};

describe("C2: a d100 talent", () => {
  const sweep = { active: true, reach: "melee", spread: "rank", roll: "hit", uses: 1, costPool: "mp", cost: 4 };

  it("sweeps the front rank with one hit roll, once a fight", () => {
    const a = withTalent(pc("a", { agility: 9 }), "sweep", [{ amount: "6", asAttack: true }], sweep);
    const battle = new Battle([a, foe("x"), foe("y"), foe("z", { rank: "middle" })]);
    expect(battle.whyNot("a", talent("sweep", "z"))).toBe("cannotTouch");
    battle.act("a", talent("sweep", "x"), [50, 10, 90, 12]);
    expect(["x", "y", "z"].map(battle.hp)).toEqual([6, 10, 10]);
    expect([a.pools.mp, a.combatant.engaged]).toEqual([6, ["x", "y"]]);
    expect(battle.nextRound().whyNot("a", talent("sweep", "x"))).toBe("noUsesLeft");
  });

  it("is resisted if it rolls 魔術, and fails with its own check", () => {
    const battle = duel();
    withTalent(battle.get("a"), "curse", [{ amount: "3" }], { active: true, roll: "magic" });
    withTalent(battle.get("a"), "shout", [{ amount: "3" }], { active: true, roll: "check", bonus: 10 });
    expect(battle.act("a", talent("curse", "x"), [50, 50]).hp("x")).toBe(10);
    expect(battle.nextRound().act("a", talent("shout", "x"), [39]).hp("x")).toBe(10);
    expect(battle.nextRound().act("a", talent("shout", "x"), [40]).hp("x")).toBe(7);
  });
});

describe("C3: a d100 trigger", () => {
  it("lets a spell give fire and +3 damage for 3 rounds, renewed and not doubled", () => {
    const buff = { does: "modify", scope: "damage", amount: "+3", element: "火", rounds: 3 } as const;
    const a = withTriggers(pc("a", { agility: 9 }), "charm", [buff]);
    const battle = new Battle([a, foe("x", VAMPIRE)]);
    battle.act("a", cast("charm", "a"), [50]).nextRound().act("a", cast("charm", "a"), [50]).nextRound();
    expect(battle.act("a", attack("x"), SEVEN).hp("x")).toBe(40 - 15);
    expect(battle.nextRound().get("a").combatant.modifiers).toHaveLength(1);
    expect(battle.nextRound().get("a").combatant.modifiers).toEqual([]);
  });

  it("does not fire for a spell that is resisted", () => {
    const battle = duel();
    withTriggers(battle.get("a"), "charm", [{ does: "condition", status: "asleep" }]);
    expect(battle.act("a", cast("charm", "x"), [10, 90]).statuses("x")).toEqual([]);
  });

  it("lets a condition be resisted by a check of 抵抗", () => {
    const battle = duel({}, { bonus: { resistance: 20 } });
    withTriggers(battle.get("a"), "sword", [
      { when: "hit", does: "condition", status: "bound", resist: true, difficulty: 10 },
    ]);
    expect(battle.act("a", attack("x"), [...HIT, 11, 11, 40]).statuses("x")).toEqual([]);
    expect(
      battle
        .nextRound()
        .act("a", attack("x"), [...HIT, 11, 11, 39])
        .statuses("x"),
    ).toEqual(["bound"]);
  });

  it("raises one who has died in its second form, which chooses afresh", () => {
    const battle = duel({}, { hp: 1, maxHp: 2 });
    withTalent(battle.get("x"), "rise", [{ when: "fall", does: "transform", monster: "wolf" }]);
    withBestiary(battle.fight, foe("wolf", { maxHp: 30, weapons: [weapon("fangs")] }));
    battle.act("a", attack("x"), [...SEVEN, 19]);
    expect([battle.hp("x"), battle.statuses("x")]).toEqual([30, []]);
    expect(
      battle
        .nextRound()
        .pass("a")
        .whyNot("x", attack("a", { item: "fangs" })),
    ).toBeNull();
  });

  it("gives the round's end a card only if something has fired", () => {
    const battle = duel();
    withTalent(battle.get("x"), "regrow", [{ when: "roundEnd", who: "self", does: "heal", amount: "3" }]);
    expect(battle.nextRound().fight.log).toEqual([]);
    battle.get("x").pools.hp = 5;
    expect([battle.nextRound().hp("x"), battle.lines("title")[0]?.label]).toEqual([8, "roundEnd"]);
  });
});

describe("C5: a d100 condition", () => {
  it("睡眠 costs actions and evasion, ends with a wound, and leaves the sleeper prone", () => {
    const battle = duel().give("x", "asleep");
    expect(battle.order()).toEqual([["a"]]);
    expect(battle.act("a", attack("x"), [10, 18, 11]).statuses("x")).toEqual(["prone"]);
  });

  it("沈黙 forbids spells, and 束縛 moving", () => {
    const battle = duel({ statuses: ["silenced", "bound"] });
    const plans = [cast("charm", "x"), move("middle"), attack("x")];
    expect(plans.map((plan) => battle.whyNot("a", plan))).toEqual(["forbids.magic", "forbids.move", null]);
  });

  it("鈍足 changes 敏捷 from the next round on, for the order and for evasion", () => {
    const battle = new Battle([pc("a", { agility: 5 }), foe("x", { agility: 8, warrior: 1 })]).give("x", "slowed");
    expect(battle.up()).toEqual(["x"]);
    expect(battle.nextRound().act("a", attack("x"), [10, 90]).roll.against).toBe(8);
  });

  it("毒 hurts at the end of each round", () => {
    const battle = duel().give("x", "poisoned");
    play(
      perform(d100, battle.fight, { type: "endRound", force: false }),
      (sides) => sides,
      () => 0,
    );
    expect(battle.hp("x")).toBe(7);
  });
});

describe("C7: d100 elements", () => {
  const struckWith = (elements: string) => {
    const battle = duel({ weapons: [weapon("sword", { elements })] }, VAMPIRE).act("a", attack("x"), SEVEN);
    const [{ total, verdicts }] = battle.lines("dealt") as any;
    return [total, verdicts];
  };

  it("multiply after armour and round up, also for what lacks an element", () => {
    expect(struckWith("")).toEqual([4, ["resists"]]);
    expect(struckWith("銀")).toEqual([7, undefined]);
    expect(struckWith("銀、火")).toEqual([21, ["weak"]]);
    expect(struckWith("火")).toEqual([11, ["resists", "weak"]]);
  });

  it("count for spells, and say when a target is immune", () => {
    const bolt = spell("bolt", { effect: "damage", elements: "Ice" });
    const battle = duel({ spells: [bolt] }, { affinities: [{ element: "ＩＣＥ", multiplier: 0 }] });
    expect(battle.act("a", cast("bolt", "x"), [...HIT, 18]).lines("dealt")).toMatchObject([
      { total: 0, verdicts: ["immune"] },
    ]);
  });

  it("leave a bare number of the GM's as it is", () => {
    const battle = duel({}, VAMPIRE);
    expect(battle.do({ type: "damage", targets: ["x"], amount: 10 }).hp("x")).toBe(30);
    expect(battle.do({ type: "damage", targets: ["x"], amount: 5, element: "火 銀" }).hp("x")).toBe(15);
  });
});
