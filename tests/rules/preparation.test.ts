import { describe, expect, it } from "vitest";
import { sum } from "../../src/rules/common/parts";
import { evasionParts } from "../../src/rules/d100/totals";
import * as d100 from "./d100/build";
import * as d6 from "./d6/build";

const CURSE = { id: "own-curse", name: "Curse", img: "", dice: 1, sides: 4, damage: 1, rounds: 2 };
const knowing = (fighters: readonly any[], modifiers: object[]) => {
  for (const fighter of fighters) fighter.conditions = [{ ...CURSE, modifiers }];
};

describe("a condition of the GM's own", () => {
  it("d100: is given by a weapon, modifies, wounds each round, and ends by itself", () => {
    const weapons = [d100.weapon("sword", { status: "own-curse" })];
    const battle = d100.duel({ weapons }, { maxHp: 30 }, { declarations: false });
    const target = battle.fight.fighters[1];
    knowing(battle.fight.fighters, [{ scope: "evasion", value: -15 }]);
    const [evasion, flat] = [sum(evasionParts(battle.fight, target, null)), { ...CURSE, dice: 0, damage: 3 }];
    (target as any).conditions = [{ ...flat, modifiers: [{ scope: "evasion", value: -15 }] }];
    battle.do({ type: "act", fighter: "a", ...d100.attack("x", { item: "sword", ruled: 0 }) }, [...d100.HIT, 41, 45]);
    expect(evasionParts(battle.fight, target, null)).toContainEqual({ label: "free", name: "Curse", value: -15 });
    for (let round = 0; round < 3; round++) battle.do({ type: "endRound" });
    expect([target.pools.hp, target.statuses["own-curse"], sum(evasionParts(battle.fight, target, null))]).toEqual([
      24,
      false,
      evasion,
    ]);
  });

  it("d6: set by hand it starts its own count, rolls its damage, and can be removed by an attack", () => {
    const fight = d6.fightOf([d6.hero("a", { speed: 5 }), d6.monster("x", { speed: 1 })]);
    knowing(fight.fighters, []);
    const [hero, target] = fight.fighters;
    target.statuses["own-curse"] = true;
    d6.act(fight, { type: "reconcile" });
    d6.act(fight, { type: "endRound" }, "d4:3");
    expect([d6.hpOf(fight, "x"), target.combatant.timers]).toEqual([9, [{ status: "own-curse", rounds: 1 }]]);
    Object.assign(
      hero.statBlock.attacks.find(({ id }) => id === "weapon")!,
      { status: "own-curse", removes: true },
    );
    d6.act(fight, d6.attack("a", "x"), "2 1 1");
    expect([target.statuses["own-curse"], target.combatant.timers]).toEqual([false, []]);
  });

  it("does nothing once it has been deleted", () => {
    const fight = d6.fightOf([d6.hero("a", { speed: 5 }), d6.monster("x", { speed: 1 })]);
    Object.assign(
      fight.fighters[0].statBlock.attacks.find(({ id }) => id === "weapon")!,
      { status: "own-gone" },
    );
    d6.act(fight, d6.attack("a", "x"), "2 1 1");
    expect(fight.fighters[1].statuses).not.toHaveProperty("own-gone");
  });
});

describe("a surprised side", () => {
  it("d100: neither declares nor acts in the first round", () => {
    const battle = new d100.Battle([d100.pc("a"), d100.foe("x", { agility: 9 })], {
      surprised: "foes",
      declarations: true,
    });
    expect(battle.fight.encounter.declaring).toEqual(["party"]);
    battle.declare({ a: d100.move(null) });
    expect(battle.why({ type: "pass", fighter: "x" })).toBe("surprised");
    battle.do({ type: "endRound" });
    expect(battle.fight.encounter.declaring).toEqual(["foes", "party"]);
  });

  it("d6: neither acts nor reacts in the first turn", () => {
    const fight = d6.fightOf([d6.hero("a", { speed: 1 }), d6.monster("x", { speed: 5 })]);
    Object.assign(fight.encounter, { phase: "setup", round: 0 });
    d6.act(fight, { type: "configure", surprised: "foes" });
    d6.act(fight, { type: "start" });
    expect(d6.act(fight, d6.attack("a", "x"), "2 1 1")).toEqual([]);
    d6.act(fight, { type: "endRound" });
    expect(d6.upOf(fight)).toBe("x");
  });
});
