import { describe, expect, it } from "vitest";
import { act, ambush, attack, duel, fightOf, hero, hpOf, monster, notesOf, type Spec, why } from "./build";

const END_TURN = { type: "endRound" };
const give = (status: string, rounds: number) => ({ type: "condition", targets: ["a"], status, on: true, rounds });
const use = (target = "a") => ({ type: "use", fighter: "a", item: "remedy", targets: [target] });

describe("B17 HP", () => {
  it.each([
    ["3", 2, undefined],
    ["4", 1, "dying"],
    ["5", 0, "dead"],
    ["6", 0, "dead"],
  ])("5 less %s is %i: %s", (die, hp, status) => {
    const { fight, m } = duel({}, { hp: 5 });
    act(fight, attack("a", "m"), `2 ${die} 1`);
    expect([m.pools.hp, Object.keys(m.statuses).find((each) => m.statuses[each])]).toEqual([hp, status]);
    expect(why(fight, attack("m", "a"))?.key).toBe(status);
  });

  it("typed in by hand decides the statuses, and is a wound of the fight", () => {
    const { fight, a } = duel({ hp: 1, statuses: ["dead"] });
    act(fight, { type: "reconcile", targets: ["a"] });
    expect([a.statuses.dead, a.statuses.dying, a.pools.wounded]).toEqual([false, true, 1]);
  });
});

describe("B18 a stun", () => {
  it.each([
    [12, "d10:10 4", 4],
    [12, "d10:9", 0],
    [13, "", 0],
    [7, "d10:10 2", 2],
    [6, "", 0],
  ])("after 6 damage at HP %i, with the dice '%s', lasts %i", (hp, dice, turns) => {
    const { fight, a } = ambush({ hp });
    act(fight, attack("m", "a"), `2 6 1 ${dice}`);
    expect([a.combatant.stun, Boolean(a.statuses.stunned)]).toEqual([turns, turns > 0]);
  });

  it("is judged after defending, and never rolled for a monster", () => {
    expect(act(ambush({ hp: 8 }).fight, attack("m", "a"), "2 6 1", { a: "defend" })).toHaveLength(1);
    const { fight, m } = duel({}, { hp: 8 });
    act(fight, attack("a", "m"), "2 6 1");
    expect(m.statuses.stunned).toBeFalsy();
  });

  it.each([
    [0, 2],
    [1, 3],
  ])("of 2 turns, with %i actions spent, ends after %i turn ends", (spent, ends) => {
    const { fight, a } = ambush({ hp: 8, combatant: { spent } });
    act(fight, attack("m", "a"), "2 4 1 d10:10 2");
    for (let turn = 0; turn < ends; turn++) {
      expect(why(fight, attack("a", "m"))?.key).toBe("stunned");
      act(fight, END_TURN);
    }
    expect(a.statuses.stunned).toBe(false);
  });

  it.each([
    [4, 2, 4],
    [2, 4, 4],
    [0, 2, 0],
    [2, 0, 0],
  ])("of %i and one of %i leave %i, where 0 has no end, and healing does not wake", (first, second, left) => {
    const { fight, a } = duel({ hp: 5 });
    act(fight, give("stunned", first));
    act(fight, give("stunned", second));
    act(fight, { type: "heal", targets: ["a"], amount: 9 });
    expect([a.combatant.stun, a.statuses.stunned]).toEqual([left, true]);
  });
});

describe("B19 burning and poison", () => {
  it("each deal 1d3 at the end of the turn, with no reaction or mind roll, and can kill", () => {
    const { fight, a } = duel({ hp: 6, statuses: ["burning", "poisoned"] });
    expect(act(fight, END_TURN, "d3:3 d3:1")).toEqual([]);
    expect([a.pools.hp, notesOf(fight)]).toEqual([2, ["turnEnds", "order"]]);
    act(fight, END_TURN, "d3:2");
    expect(a.statuses.dead).toBe(true);
  });

  it("last their number of turns", () => {
    const { fight, a } = duel();
    act(fight, give("poisoned", 2));
    for (const dice of ["d3:1", "d3:2", ""]) act(fight, END_TURN, dice);
    expect([a.pools.hp, a.statuses.poisoned]).toEqual([10, false]);
  });
});

describe("B20 a healing item", () => {
  it.each([
    [1, "d2:2", 2],
    [2, "d3:3", 3],
    [3, "d4:4", 5],
    [4, "d3:3 d3:2", 5],
    [5, "d4:4 d4:3", 8],
    [6, "d3:3 d3:2 d3:1", 8],
    [7, "", 15],
    [8, "", 20],
    [9, "", 38],
  ])("of level %i with the dice '%s' heals %i", (level, dice, amount) => {
    const { fight } = duel({ hp: 2, stamina: 30, remedy: { level } });
    act(fight, use(), dice);
    expect(hpOf(fight, "a")).toBe(2 + amount);
  });

  it("raises a dying ally up to the maximum, cures, and is used up", () => {
    const b = hero("b", { hp: 1, statuses: ["dying", "poisoned"] });
    const fight = fightOf([hero("a", { remedy: { level: 8, cures: "poisoned" } }), b, monster("m")]);
    act(fight, use("b"));
    expect([b.pools.hp, b.statuses.dying, b.statuses.poisoned]).toEqual([13, false, false]);
    expect(why(fight, use("b"))?.key).toBe("usedUp");
  });

  it("is not for the dead or for enemies", () => {
    const fight = fightOf([hero("a"), hero("b", { hp: 0 }), monster("m")]);
    expect([why(fight, use("b"))?.key, why(fight, use("m"))?.key]).toEqual(["targetDead", "alliesOnly"]);
    act(fight, { type: "heal", targets: ["b"], amount: 5 });
    expect(hpOf(fight, "b")).toBe(0);
  });
});

describe("B21 first aid", () => {
  const AID = { type: "firstAid", fighter: "a", targets: ["b"] };
  const hurt = (amount: number, medic: Spec = {}) => {
    const fight = fightOf([hero("a", { speed: 4, ...medic }), hero("b"), hero("old", { hp: 5 })]);
    act(fight, { type: "damage", targets: ["b"], amount });
    return fight;
  };
  const after = (amount: number, medic: Spec = {}) => {
    const fight = hurt(amount, medic);
    act(fight, { type: "end" });
    return fight;
  };

  it.each([
    ["4 5", 10],
    ["5", 5],
    ["6 d3:3", 2],
  ])("with the dice %s takes HP 5 to %i, once", (dice, hp) => {
    const fight = after(8);
    act(fight, AID, dice);
    expect([hpOf(fight, "b"), why(fight, AID)?.key]).toEqual([hp, "noFreshWound"]);
  });

  it("can kill by a fumble", () => {
    const fight = after(10);
    act(fight, AID, "6 d3:3");
    expect(fight.fighters[1].statuses.dead).toBe(true);
  });

  it("comes after the fight, for its wounds, from someone able to act", () => {
    expect(why(hurt(3), AID)?.key).toBe("notInAFight");
    expect(why(after(3), { ...AID, targets: ["old"] })?.key).toBe("noFreshWound");
    expect(why(after(3, { hp: 1 }), AID)?.key).toBe("dying");
  });

  it("is suggested for the wounded, but not for the dead or the fully healed", () => {
    const healed = hurt(3);
    act(healed, { type: "heal", targets: ["b"], amount: 3 });
    act(healed, { type: "end" });
    expect([after(3), after(13), healed].map(notesOf)).toEqual([["needsFirstAid"], [], []]);
  });
});
