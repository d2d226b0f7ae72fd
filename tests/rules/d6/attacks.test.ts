import { describe, expect, it } from "vitest";
import { sum } from "../../../src/rules/common/parts";
import { actionOf, perform } from "../../../src/rules/common/rule-set";
import { d6 } from "../../../src/rules/d6";
import type { D6Fight } from "../../../src/rules/d6/state";
import { act, attack, duel, fightOf, hero, hpOf, linesOf, monster, type Spec, why } from "./build";

const damageOf = (fight: D6Fight) => linesOf(fight, "dealt").map(({ total }) => total);
const criticalOf = (fight: D6Fight) => sum(linesOf(fight, "amount")[0].critical ?? []);

describe("B9 an attack", () => {
  it.each([
    ["punch", 3],
    ["kick", 4],
    ["weapon", 6],
    ["ability", 6],
  ])("by %s starts with a d%i", (item, sides) => {
    const { fight } = duel();
    act(fight, attack("a", "m", item), `2 d${sides}:${sides} 1`);
    expect(damageOf(fight)).toEqual([sides]);
  });

  it.each([
    ["take", "", true],
    ["defend", "", true],
    ["dodge", "1", false],
  ])("has its added effect after %s: %s %s", (m, die, poisoned) => {
    const { fight, m: target } = duel({ attacks: { weapon: { status: "poisoned", rounds: 2 } } });
    act(fight, attack("a", "m"), `2 1 1 ${die}`, { m });
    expect(target.combatant.timers).toEqual(poisoned ? [{ status: "poisoned", rounds: 2 }] : []);
  });
});

it("B10 rolls the hit and the damage, and holds the damage until the answer", () => {
  const { fight } = duel();
  const rule = perform(d6, fight, actionOf(d6, attack("a", "m")));
  expect(rule.next().value).toMatchObject({ step: "hit" });
  expect(rule.next([2]).value).toMatchObject({ step: "damage" });
  expect(rule.next([5, 1]).value).toMatchObject({ ask: "choice" });
  expect(hpOf(fight, "m")).toBe(13);
  expect(rule.next([0]).done).toBe(true);
  expect(hpOf(fight, "m")).toBe(8);
});

describe("B11 the cost of an ability", () => {
  it.each([
    ["before", { ap: 1 }, "5", [0, 10]],
    ["before", { ap: 3 }, "2 1 1", [2, 10]],
    ["before", { ap: 0 }, "5", [0, 8]],
    ["before", { ap: 0, mind: 1 }, "5", [0, 0]],
    ["onHit", { ap: 3 }, "5", [3, 10]],
    ["onHit", { ap: 3 }, "2 1 1", [2, 10]],
  ] as const)("with the setting apTiming %s, %j and the dice %s", (apTiming, spec, dice, left) => {
    const { fight, a } = duel(spec, {}, { apTiming });
    act(fight, attack("a", "m", "ability"), dice);
    expect([a.pools.ap, a.pools.mind]).toEqual(left);
  });

  it("is not paid for a weapon", () => {
    const { fight, a } = duel();
    act(fight, attack("a", "m"), "2 1 1");
    expect(a.pools.ap).toBe(3);
  });
});

describe("B12 damage", () => {
  it.each(["1d2", "1d3", "1d4", "1d6", "2d3", "2d4", "3d3", "3d4", "4d4"].map((dice, i) => [i + 1, dice] as const))(
    "at level %i is %s",
    (level, dice) => {
      const [count, sides] = dice.split("d").map(Number);
      const { fight } = duel({ attacks: { weapon: { level, bonusDice: 0 } } });
      act(fight, attack("a", "m"), `2 ${`d${sides}:${sides} `.repeat(count)}`);
      expect(damageOf(fight)).toEqual([count * sides]);
    },
  );

  it("counts the bonus dice at or over the Cri value, and marks them", () => {
    const { fight } = duel({ attacks: { weapon: { bonusDice: 3, critical: 5 } } });
    act(fight, attack("a", "m"), "2 6 4 5 6");
    expect(damageOf(fight)).toEqual([8]);
    expect(linesOf(fight, "amount")[0].pips.map(({ critical }) => critical)).toEqual([false, false, true, true]);
  });
});

it.each([
  ["punch", { power: 5 }, 6, 2, 5],
  ["kick", { power: 7 }, 6, 2, 5],
  ["punch", { power: 4, special: 5 }, 6, 2, 6],
  ["weapon", { power: 5, special: 5 }, 6, 2, 6],
  ["ability", { special: 5 }, 6, 2, 5],
  ["ability", { power: 5 }, 6, 2, 6],
  ["ability", { special: 5 }, 4, 2, 4],
  ["weapon", {}, 6, 1, 5],
  ["kick", { power: 5 }, 6, 1, 4],
  ["weapon", {}, 2, 1, 2],
  ["weapon", {}, 1, 2, 2],
])("B13 %s with %j, Cri %i and a hit roll of %i has Cri %i", (item, spec, critical, hit, expected) => {
  const { fight } = duel({ ...spec, attacks: { [item]: { critical, level: 4 } } });
  act(fight, attack("a", "m", item), `${hit} 1 1`);
  expect(criticalOf(fight)).toBe(expected);
});

describe("B14 a combination", () => {
  const both = (item: string, combine: string, rest: object = {}) => attack("a", "m", item, { combine, ...rest });

  it.each([both("ability", "kick"), both("kick", "ability")])("is led by the ability from either end", (input) => {
    const ability = { level: 1, bonusDice: 2, range: "ranged" as const, elements: ["fire"] };
    const { fight, a } = duel(
      { power: 5, rank: "back", attacks: { ability } },
      { rank: "back", statBlock: { affinities: [{ element: "fire", multiplier: 2 }] } },
    );
    act(fight, input, "3 d3:1 d3:1 5 4");
    expect([damageOf(fight), criticalOf(fight), a.pools.ap, a.combatant.rank]).toEqual([[6], 5, 2, "back"]);
    expect(linesOf(fight, "note")).toMatchObject([{ key: "combined", data: { before: 3, after: 5 } }]);
  });

  it.each([{ power: 5 }, { special: 5 }])("rolls once against the lower target: %j", (spec) => {
    const { fight } = duel(spec);
    act(fight, both("ability", "punch"), "4");
    expect(linesOf(fight, "roll")).toMatchObject([{ success: false }]);
  });

  it("stops at level 9", () => {
    const { fight } = duel({ attacks: { ability: { level: 8 } } });
    act(fight, both("ability", "punch"), "2 d4:1 d4:1 d4:1 d4:1 1");
    expect(linesOf(fight, "amount")[0].level).toBe(9);
  });

  it("adds 2 for the bare Ability skill too, and pays for it", () => {
    const { fight, a } = duel();
    a.statBlock.attacks.pop();
    act(fight, both("punch", "ability"), "2 6 1");
    expect([linesOf(fight, "amount")[0].level, a.pools.ap]).toEqual([4, 2]);
  });

  it("of other skills adds what the GM says", () => {
    const { fight } = duel();
    expect(why(fight, both("weapon", "weapon"))?.key).toBe("sameSkill");
    act(fight, both("weapon", "stealth"), "2 1 1");
    act(fight, both("weapon", "stealth", { levels: 1, force: true }), "2 d3:1 d3:1 1");
    expect(linesOf(fight, "amount")[0].level).toBe(5);
  });
});

describe("B15 range", () => {
  const field = (range: string, spec: Spec = {}, options = {}, front: Spec = {}) =>
    fightOf(
      [
        hero("a", { speed: 5, attacks: { weapon: { range: range as "melee" } }, ...spec }),
        hero("b"),
        ...["f1", "f2"].map((id) => monster(id, front)),
        monster("rear", { rank: "back" }),
        monster("dead", { hp: 0 }),
      ],
      options,
    );

  it("keeps melee from going back to back, but not a ranged attack", () => {
    expect(why(field("melee", { rank: "back" }), attack("a", "rear"))?.key).toBe("backToBack");
    expect(why(field("ranged", { rank: "back" }), attack("a", "rear"))).toBeNull();
  });

  it.each([
    ["melee", "5", "front"],
    ["melee", "2 1 1", "front"],
    ["ranged", "2 1 1", "back"],
  ])("after %s from the back with the dice %s, leaves the attacker in the %s", (range, dice, rank) => {
    const fight = field(range, { rank: "back" });
    act(fight, attack("a", "f1"), dice);
    expect(fight.fighters[0].combatant).toMatchObject({ side: "party", rank });
  });

  it("with the setting meleeOverFront blocked, shields the back while the front stands", () => {
    const blocked = { meleeOverFront: "blocked" };
    expect(why(field("melee"), attack("a", "rear"))).toBeNull();
    expect(why(field("melee", {}, blocked), attack("a", "rear"))?.key).toBe("frontStands");
    expect(why(field("melee", {}, blocked, { hp: 1 }), attack("a", "rear"))).toBeNull();
  });

  it.each([
    ["ranged", "f2", ["f2"]],
    ["area", "f2", ["f1", "f2"]],
    ["area", "rear", ["rear"]],
    ["all", "f2", ["f1", "f2", "rear"]],
  ])("%s aimed at %s rolls once and asks %j", (range, mark, asked) => {
    const fight = field(range);
    expect(act(fight, attack("a", mark), "2 4 1").map(({ who }) => who)).toEqual(asked);
    expect(damageOf(fight)).toEqual(asked.map(() => 4));
  });

  it("needs the GM's leave against allies, and then spares the attacker", () => {
    const fight = field("all");
    expect(why(fight, attack("a", "b"))?.key).toBe("targetIsAlly");
    act(fight, attack("a", "b", "weapon", { force: true }), "2 4 1");
    expect([hpOf(fight, "a"), hpOf(fight, "b")]).toEqual([13, 9]);
  });
});

it.each([
  ["fire", 2, "take", 10],
  [" ＦＩＲＥ", 2, "take", 10],
  ["ice", 2, "take", 5],
  ["fire", 0.5, "take", 3],
  ["fire", 0, "take", 0],
  ["fire", 2, "defend", 5],
  ["fire", 1.5, "defend", 4],
])("B16 5 fire damage against '%s' × %d, with %s, is %i", (element, multiplier, m, damage) => {
  const { fight } = duel(
    { attacks: { weapon: { elements: ["fire"] } } },
    { statBlock: { affinities: [{ element, multiplier }] } },
  );
  act(fight, attack("a", "m"), "2 4 6", { m });
  expect(damageOf(fight)).toEqual([damage]);
});
