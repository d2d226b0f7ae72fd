import { describe, expect, test } from "vitest";
import type { Fight } from "../../src/rules/common/fight";
import * as hundred from "./d100/build";
import * as six from "./d6/build";

const waitedFor = (fight: Fight, struck: string[]) => Object.assign(fight, { struck });
const whomOf = ({ log }: Fight) => log.find((line) => line.type === "title")?.whom;
const deadOn = ({ log }: Fight) =>
  log.flatMap((line) => (line.type === "note" && line.key === "deadAlready" ? [line.who] : []));

describe("a d6 area attack that has waited", () => {
  const sweep = six.attack("a", "m");
  /** It was rolled against `m` and `n`. A hit deals 3. */
  function land(monsters: Record<string, six.Spec>, script = "2 d4:3 1") {
    const foes = Object.entries(monsters).map(([id, spec]) => six.monster(id, { speed: 1, hp: 9, ...spec }));
    const fight = six.fightOf([six.hero("a", { attacks: { weapon: { range: "area", level: 3 } } }), ...foes]);
    waitedFor(fight, ["m", "n"]);
    if (script) six.act(fight, sweep, script);
    return { fight, hp: foes.map(({ pools }) => pools.hp) };
  }

  test("passes over one who has joined, and keeps its order", () => {
    const { fight, hp } = land({ late: {}, n: {}, m: {} });
    expect(hp).toEqual([9, 6, 6]);
    expect(whomOf(fight)).toEqual(["m", "n"]);
  });

  test("does not follow the clicked target to another rank", () => {
    expect(land({ m: { rank: "back" }, n: {}, behind: { rank: "back" } }).hp).toEqual([6, 6, 9]);
  });

  test("goes on when the clicked target has died, and says so", () => {
    const { fight, hp } = land({ m: { statuses: ["dead"] }, n: {} });
    expect(hp).toEqual([9, 6]);
    expect([whomOf(fight), deadOn(fight)]).toEqual([["m", "n"], ["m"]]);
  });

  test("goes on when the clicked target is gone, and is refused once all are", () => {
    expect(land({ n: {} }).hp).toEqual([6]);
    expect(six.why(land({ late: {} }, "").fight, sweep)?.key).toBe("targetGone");
  });
});

describe("a d100 action that has waited", () => {
  const spells = [hundred.spell("blast", { area: true, effect: "damage" })];
  function battleOf(foes: Record<string, hundred.Spec>, struck = ["x", "y"]) {
    const others = Object.entries(foes).map(([id, spec]) => hundred.foe(id, spec));
    const battle = new hundred.Battle([hundred.pc("a", { spells, agility: 9 }), ...others]);
    waitedFor(battle.fight, struck);
    return battle;
  }
  const blast = hundred.cast("blast", "x");

  test("lands on those it was rolled against, wherever they stand", () => {
    const battle = battleOf({ late: {}, x: { rank: "back" }, y: {}, behind: { rank: "back" } });
    battle.act("a", blast, [90, 10, 10, 14]);
    expect(["late", "x", "y", "behind"].map(battle.hp)).toEqual([10, 6, 6, 10]);
  });

  test("goes on without a clicked target who is dead or gone", () => {
    const dead = battleOf({ x: { statuses: ["dead"] }, y: {} }).act("a", blast, [90, 10, 14]);
    expect([dead.hp("x"), dead.hp("y"), whomOf(dead.fight), deadOn(dead.fight)]).toEqual([10, 6, ["x", "y"], ["x"]]);
    expect(battleOf({ y: {} }).act("a", blast, [90, 10, 14]).hp("y")).toBe(6);
    expect(battleOf({ late: {} }).whyNot("a", blast)).toBe("targetGone");
  });

  test("a blow or a trap does nothing to one who has died", () => {
    const battle = battleOf({ x: { statuses: ["dead"] }, y: {} }, ["x"]).act("a", hundred.attack("x"), [90]);
    expect(deadOn(battle.fight)).toEqual(["x"]);
    battle.do({ type: "damage", targets: ["x"], amount: 3 });
    expect([battle.hp("x"), deadOn(battle.fight)]).toEqual([10, ["x"]]);
  });

  test("a survival check goes on for those who are still down", () => {
    const battle = battleOf({ x: {}, y: { hp: -1 } }).do({ type: "survive", targets: ["x", "y"] }, [10]);
    expect([battle.statuses("x"), battle.statuses("y")]).toEqual([[], ["unconscious"]]);
  });
});
