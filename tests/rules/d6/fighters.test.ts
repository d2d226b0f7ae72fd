import { describe, expect, it } from "vitest";
import { sum } from "../../../src/rules/common/parts";
import { maximumParts, MAXIMUMS } from "../../../src/rules/d6/character";
import { act, ambush, attack, duel, linesOf, notesOf, upOf, why } from "./build";

const parameters = { power: 1, speed: 2, stamina: 5, intellect: 4, special: 3 };
const check = (stat: string) => ({ type: "check", fighter: "a", stat });

describe("B1 parameters", () => {
  it("give the maximums, which take a bonus", () => {
    const all = (bonus: number) => MAXIMUMS.map((each) => sum(maximumParts(each, parameters, bonus)));
    expect(all(0)).toEqual([15, 3, 10, 7, 6]);
    expect(all(2)).toEqual([17, 5, 12, 9, 8]);
  });
});

describe("B2 a skill roll", () => {
  it.each([
    ["d6", 3, 3, true, null],
    ["d6", 3, 4, false, null],
    ["d6", 0, 1, true, "critical"],
    ["d6", 9, 6, false, "fumble"],
    ["d10", 9, 6, true, null],
    ["d10", 12, 10, false, "fumble"],
  ] as const)("with the setting skillDie %s, target %i and face %i", (skillDie, power, face, success, mark) => {
    const { fight } = duel({ power }, {}, { skillDie });
    act(fight, check("punch"), `${skillDie}:${face}`);
    expect(linesOf(fight, "roll")).toMatchObject([{ success, first: { mark } }]);
  });

  it("uses the setting skillDie to hit, dodge and oppose", () => {
    for (const m of ["dodge", "oppose:kick"]) {
      const { fight } = duel({}, {}, { skillDie: "d10" });
      act(fight, attack("a", "m"), "d10:3 1 1 d10:1", { m });
      expect(linesOf(fight, "dealt")).toEqual([]);
    }
  });
});

describe("B3 skills", () => {
  it.each(
    Object.entries({
      punch: 1,
      kick: 1,
      weapon: 1,
      ability: 3,
      intuition: 3,
      dexterity: 2,
      stealth: 2,
      insight: 4,
      negotiation: 4,
    }),
  )("%s has the target %i", (skill, target) => {
    const { fight } = duel(parameters);
    act(fight, check(skill), "2");
    expect(sum(linesOf(fight, "roll")[0].first.parts)).toBe(target);
  });

  it("can be the table's own, with any parameter and a bonus", () => {
    const { fight } = duel({ statBlock: { skills: [{ id: "x", name: "Cooking", parameter: "stamina", bonus: 2 }] } });
    act(fight, check("x"), "5");
    expect(fight.log).toMatchObject([{ name: "Cooking" }, { success: true }]);
    expect(why(fight, check("insight"))?.key).toBe("noSuchSkill");
  });

  it("are free when the GM calls for them, and the action when chosen", () => {
    const { fight } = duel();
    act(fight, check("insight"), "2");
    expect(upOf(fight)).toBe("a");
    act(fight, { type: "skill", fighter: "a", skill: "insight" }, "5");
    expect(upOf(fight)).toBe("m");
  });
});

describe("B4 mind", () => {
  it.each([
    ["d10", 7, 7, true],
    ["d10", 7, 8, false],
    ["d10", 10, 10, false],
    ["d10", 0, 1, true],
    ["d6", 10, 5, true],
    ["d6", 10, 6, false],
  ] as const)("with the setting mindDie %s, mind %i and face %i", (mindDie, mind, face, success) => {
    const { fight } = duel({ mind }, {}, { mindDie });
    act(fight, check("mind"), `${mindDie}:${face}`);
    expect(linesOf(fight, "roll")[0].success).toBe(success);
  });

  it("uses the setting mindDie against a stun", () => {
    const { fight, a } = ambush({ hp: 8 }, {}, { mindDie: "d6" });
    act(fight, attack("m", "a"), "2 4 1 6 2");
    expect(a.combatant.stun).toBe(2);
  });

  it("tells the GM when it drops, and only then", () => {
    const { fight } = duel({ ap: 0 });
    act(fight, attack("a", "m", "ability"), "5");
    expect(linesOf(fight, "note")).toEqual([{ type: "note", key: "mindDropped", who: "a", gmOnly: true }]);
    const empty = duel({ ap: 0, mind: 0 }).fight;
    act(empty, attack("a", "m", "ability"), "5");
    expect(notesOf(empty)).toEqual([]);
  });
});

describe("B22 growth", () => {
  const grow = (level: number, force = false) => ({ type: "grow", fighter: "a", item: "kick", level, force });
  const at = (level: number, xp: number) => duel({ xp, attacks: { kick: { level } } }, {}, { phase: "none" });

  it.each([2, 2, 2, 3, 4, 4, 4].map((cost, i) => [i + 2, cost]))("to level %i costs %i", (level, cost) => {
    expect(why(at(level - 1, cost - 1).fight, grow(level))).toMatchObject({ key: "noXp", data: { cost } });
    const { fight, a } = at(level - 1, 10);
    act(fight, grow(level));
    expect([a.levels.kick, a.pools.xp]).toEqual([level, 10 - cost]);
    expect(why(fight, grow(level))?.key).toBe("stale");
  });

  it("cannot buy level 9, or anything in a fight", () => {
    expect(why(at(8, 99).fight, grow(9))?.key).toBe("levelNotForSale");
    expect(why(duel({ xp: 9 }).fight, grow(4))?.key).toBe("notInAFight");
  });

  it("can be allowed by the GM, but not past level 9 or under 0 XP", () => {
    const { fight, a } = at(7, 1);
    act(fight, grow(8, true));
    act(fight, grow(9, true));
    expect([a.levels.kick, a.pools.xp]).toEqual([9, 0]);
    expect(why(fight, grow(10, true))?.firm).toBe(true);
  });
});
