import { describe, expect, test } from "vitest";
import { rehearsed } from "../../../src/rules/rehearsal";
import { act, attack, duel, fightOf, hero, monster, why } from "./build";

const HIDING = { statuses: ["hiding"] };
const skill = (purpose: string, id: string) => ({ type: "skill", fighter: "a", purpose, skill: id, targets: ["m"] });
const OBSERVE = skill("observe", "insight");

describe("C10: hiding", () => {
  test.each(["melee", "ranged"] as const)("C10: a %s attack cannot pick an enemy who is hiding", (range) => {
    const { fight } = duel({ attacks: { weapon: { range } } }, HIDING);
    expect(why(fight, attack("a", "m"))).toEqual({ key: "targetHiding", rule: "C10", who: "m" });
    expect(why(fight, attack("a", "m", "weapon", { force: true }))).toBeNull();
  });

  test("C10: nor can persuasion, but its own side still reaches it", () => {
    const fight = fightOf([hero("a"), hero("b", { ...HIDING, hp: 5 }), monster("m", HIDING)]);
    expect(why(fight, skill("persuade", "negotiation"))?.key).toBe("targetHiding");
    expect(why(fight, { type: "use", fighter: "a", item: "remedy", targets: ["b"] })).toBeNull();
  });

  test("C10: an area reaches it, and does not find it", () => {
    const { fight, m } = duel({ attacks: { weapon: { range: "all" } } }, { ...HIDING, hp: 99 });
    act(fight, attack("a", "m"), "2 2 2");
    expect(m.pools.hp).toBeLessThan(99);
    expect(m.statuses.hiding).toBe(true);
  });

  test.each([
    ["a success finds it", "2", "take", false],
    ["a failure does not", "5", "take", true],
    ["nor does a success that it has opposed", "3 2", "oppose:stealth", true],
  ])("C10: observing: %s", (_, dice, answer, isHiding) => {
    const { fight, m } = duel({}, { ...HIDING, speed: 3, intellect: 3 });
    act(fight, OBSERVE, dice, { m: answer });
    expect(m.statuses.hiding).toBe(isHiding);
  });

  test("C10: it can be picked again once it has attacked", () => {
    const { fight } = duel({}, { ...HIDING, speed: 9 });
    act(fight, attack("m", "a"), "6");
    expect(why(fight, attack("a", "m"))).toBeNull();
  });

  test("C10: the rehearsal looks for one who would hide for ever", () => {
    const { fight } = duel({}, { ...HIDING, statBlock: { attacks: [] } });
    expect(rehearsed(fight, 1, 50)).toMatchObject({ won: 50, stalemates: 0 });
  });
});
