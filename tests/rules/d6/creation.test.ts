import { describe, expect, it } from "vitest";
import { creationBudget, isAtCreation, isUnmade } from "../../../src/rules/d6/creation";
import type { D6Fighter } from "../../../src/rules/d6/state";
import { hero, monster, type Spec } from "./build";

const parameters = { power: 1, speed: 2, stamina: 5, intellect: 4, special: 3 };

function unarmed(fighter: D6Fighter): D6Fighter {
  const attacks = fighter.statBlock.attacks.filter(({ skill }) => skill === "punch" || skill === "kick");
  return { ...fighter, statBlock: { ...fighter.statBlock, attacks } };
}

describe("B1 the 17 points", () => {
  it("count down as they are spent, and go on below 0", () => {
    expect([1, 2, 3, 4].map((power) => creationBudget({ ...parameters, power }).left)).toEqual([2, 1, 0, -1]);
    expect(creationBudget({ ...parameters, power: 3 })).toEqual({ spent: 17, left: 0, outOfRange: [] });
  });

  it("buy 1 to 5 of each parameter", () => {
    expect(creationBudget(parameters).outOfRange).toEqual([]);
    expect(creationBudget({ ...parameters, power: 0, speed: 6 }).outOfRange).toEqual(["power", "speed"]);
  });

  it("limit a character until it has XP or a history, and never a monster", () => {
    const fresh = hero("a");
    expect(isAtCreation(fresh)).toBe(true);
    expect(isAtCreation(hero("a", { xp: 1 }))).toBe(false);
    expect(isAtCreation({ ...fresh, history: { 1: { date: "2026-04-01", money: 100 } } })).toBe(false);
    expect(isAtCreation(monster("m"))).toBe(false);
  });

  it("limit it again once its only line of history is undone", () => {
    expect(isAtCreation({ ...hero("a"), history: { 1: null } })).toBe(true);
  });
});

it("a character is unmade while it has points left, only its fists and feet, and no past", () => {
  const isBareAndUnmade = (spec: Spec) => isUnmade(unarmed(hero("a", spec)));
  expect([{}, { power: 4 }, { power: 5 }, { xp: 2 }].map(isBareAndUnmade)).toEqual([true, true, false, false]);
  expect(isUnmade(hero("a"))).toBe(false);
  expect(isUnmade(unarmed(monster("m")))).toBe(false);
});
