import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../src/rules/common/random";
import { actionOf } from "../../../src/rules/common/rule-set";
import { d100 } from "../../../src/rules/d100";
import type { Act } from "../../../src/rules/d100/actions";
import { d100Odds } from "../../../src/rules/d100/odds";
import { d100Tactic } from "../../../src/rules/d100/tactic";
import { heavierThan, isOverLimit } from "../../../src/rules/d100/wearing";
import { armour, attack, cast, duel, HIT, type Spec, spell, weapon } from "./build";

const punch = attack("x", { item: "unarmed" });

describe("A28 bare hands", () => {
  it("have no power, a critical on 10 and the cap of no required strength", () => {
    // 10, then 9 capped at 5, against 1 of armour.
    expect(
      duel({ weapons: [] }, { maxHp: 20 })
        .act("a", punch, [...HIT, 50, 59, 11])
        .hp("x"),
    ).toBe(6);
  });

  it("are melee, and work underwater", () => {
    expect(duel({}, {}, { frontGap: 10 }).whyNot("a", punch)).toBe("fallsShort");
    expect(duel({}, {}, { terrains: ["underwater"] }).whyNot("a", punch)).toBeNull();
  });

  it("are used in a rehearsal only by one who has nothing else", () => {
    const choice = (spec: Spec) => {
      const { fight } = duel(spec);
      return d100Tactic(fight).next(fight, seededRandom(1));
    };
    expect(choice({ weapons: [], spells: [] })).toMatchObject(punch);
    expect(choice({ weapons: [weapon("twig", { power: -5 })], spells: [] })).toMatchObject({ item: "twig" });
    expect(choice({ weapons: [], spells: [spell("bolt", { effect: "damage", cost: 99 })] })).not.toMatchObject(punch);
  });
});

describe("A28 weight", () => {
  const gear = {
    weapons: [weapon("axe", { weight: 14, reduction: 3 }), weapon("stick")],
    armour: [armour({ name: "mail", weight: 20, reduction: 8 })],
  };

  it("counts for each weapon and worn piece, after reduction", () => {
    expect(heavierThan(gear, 10).map(({ name }) => name)).toEqual(["axe", "mail"]);
    expect(heavierThan(gear, 11)).toEqual([{ name: "mail", strength: 12 }]);
  });

  it("decides the thief's limit if the table has one, and the checkbox does otherwise", () => {
    expect([isOverLimit(gear, 11, false), isOverLimit(gear, 12, true)]).toEqual([true, false]);
    expect([isOverLimit(gear, 0, false), isOverLimit(gear, 0, true)]).toEqual([false, true]);
  });
});

it("A28 magic differs by school, in the casting and in its odds", () => {
  const spells = [spell("holy", { school: "holy" }), spell("old", { school: "ancient" })];
  const caster = (magic: number, ancient: number) =>
    duel({ spells, bonus: { magic }, schools: { holy: 0, spirit: 0, ancient } });
  expect(caster(10, 25).act("a", cast("old", "x"), HIT).roll.base).toBe(35);
  expect(caster(10, 25).act("a", cast("holy", "x"), HIT).roll.base).toBe(10);
  const act = actionOf(d100, { type: "act", fighter: "a", ...cast("old", "x") }) as Act;
  expect(d100Odds(caster(10, 25).fight, act)).toEqual(d100Odds(caster(35, 0).fight, act));
});
