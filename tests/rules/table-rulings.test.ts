import { describe, expect, it } from "vitest";
import * as d100 from "./d100/build";
import * as d6 from "./d6/build";

describe("an ally as the target", () => {
  it("d100: is struck within touch, and not from further off", () => {
    const battle = new d100.Battle(
      [d100.pc("a", { agility: 9 }), d100.pc("b"), d100.pc("c", { rank: "back" }), d100.foe("x")],
      { declarations: false },
    );
    const strike = (target: string) => battle.why({ type: "act", fighter: "a", ...d100.attack(target) });
    expect([strike("b"), strike("c")]).toEqual([null, "cannotTouch"]);
  });

  it("d6: is in reach of a single attack", () => {
    const fight = d6.fightOf([d6.hero("a", { speed: 5 }), d6.hero("b", { speed: 2 }), d6.monster("x", { speed: 1 })]);
    expect(d6.why(fight, d6.attack("a", "b"))).toBeNull();
  });
});

describe("a free modifier", () => {
  it("d100: changes a survival check", () => {
    const outcome = (value: number) => {
      const battle = d100.duel({}, { maxHp: 1 }, { declarations: false });
      const modifiers = [{ scope: "survival", name: "Charm", value }];
      battle.do({ type: "act", fighter: "a", ...d100.attack("x", { modifiers }) }, [...d100.HIT, 41, 1, 45]);
      return Boolean(battle.fight.fighters[1].statuses.dead);
    };
    expect([outcome(0), outcome(50)]).toEqual([true, false]);
  });

  it("d6: changes the amount that first aid heals", () => {
    const fight = d6.fightOf([d6.hero("a"), d6.hero("b", { hp: 4, wounded: 1 })]);
    fight.encounter.phase = "over";
    fight.fighters[1].pools.wounded = 1;
    d6.act(
      fight,
      { type: "firstAid", fighter: "a", targets: ["b"], modifiers: [{ scope: "healing", value: 2 }] },
      "2 3",
    );
    expect(d6.hpOf(fight, "b")).toBe(9);
  });
});
