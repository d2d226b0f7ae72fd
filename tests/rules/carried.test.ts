import { describe, expect, test } from "vitest";
import { type Fight, type Fighter, type Scope, SCOPES } from "../../src/rules/common/fight";
import { sum } from "../../src/rules/common/parts";
import { actionOf } from "../../src/rules/common/rule-set";
import { d100 } from "../../src/rules/d100";
import { d100Odds } from "../../src/rules/d100/odds";
import { d6 } from "../../src/rules/d6";
import { d6Odds } from "../../src/rules/d6/odds";
import { askedIn, callOf } from "../../src/view/party/call";
import * as hundred from "./d100/build";
import * as six from "./d6/build";

const carry = (fighter: string, scope: Scope, value: number) => ({ type: "carry", fighter, scope, name: scope, value });
const left = ({ carried }: Fighter) => carried!.modifiers.map(({ scope }) => scope);

/** Each named term on the card, as "who name value". */
function termsOn({ log }: Fight): string[] {
  const holders = log.flatMap((line): { who: string; parts: { name?: string; value: number; label: string }[] }[] => {
    if (line.type === "roll") return line.second ? [line.first, line.second] : [line.first];
    return line.type === "amount" || line.type === "dealt" ? [line] : [];
  });
  const terms = holders.flatMap(({ who, parts }) =>
    parts.filter(({ label }) => label === "free").map(({ name, value }) => `${who} ${name} ${value}`),
  );
  return [...new Set(terms)];
}

const callFor = (fight: Fight, fighter: Fighter, stat: string) => ({
  ...(callOf([{ fight, fighter }], askedIn(fight.game, { stat }), (key) => key) as object),
  targets: [fighter.id],
});

describe("carrying and dropping", () => {
  test("makes no card, costs no turn, and works outside an encounter", () => {
    for (const phase of ["act", "none"] as const) {
      const { fight, a } = six.ambush({}, {}, { phase });
      six.act(fight, carry("a", "evasion", 2));
      expect([left(a), fight.log, a.combatant.spent]).toEqual([["evasion"], [], 0]);
    }
  });

  test("drops one of two alike, and refuses one that is gone", () => {
    const { fight, a } = six.duel();
    for (const scope of ["hit", "damage", "hit"] as const) six.act(fight, carry("a", scope, 1));
    six.act(fight, { ...carry("a", "hit", 1), type: "drop" });
    expect(left(a)).toEqual(["damage", "hit"]);
    expect(six.why(fight, { ...carry("a", "hit", 2), type: "drop" })?.key).toBe("modifierGone");
  });

  test("refuses 0, and a twenty-first", () => {
    const battle = hundred.duel();
    expect(battle.why(carry("a", "hit", 0))).toBe("noAmount");
    for (let i = 0; i < 20; i++) battle.do(carry("a", "hit", 1));
    expect(battle.why(carry("a", "hit", 1))).toBe("tooManyModifiers");
  });
});

describe("d100", () => {
  const spells = [
    hundred.spell("blast", { effect: "damage", area: true }),
    hundred.spell("cure", { effect: "healing" }),
  ];
  /** Everyone carries +1 for everything. */
  function laden(x: hundred.Spec = {}) {
    const fighters = [hundred.pc("a", { spells, agility: 9 }), hundred.foe("x", x), hundred.foe("y")];
    const battle = new hundred.Battle(fighters);
    for (const { id } of fighters) for (const scope of SCOPES) battle.do(carry(id, scope, 1));
    const spent = () =>
      fighters.flatMap((each) => SCOPES.filter((s) => !left(each).includes(s)).map((s) => `${each.id} ${s} 1`)).sort();
    return { battle, spent };
  }

  test.each<[string, object, number[], string[], hundred.Spec?]>([
    ["a miss", hundred.attack("x"), hundred.MISS, ["a hit", "x evasion"]],
    ["a hit", hundred.attack("x"), [90, 10, 15, 11], ["a damage", "a hit", "x defence", "x evasion"]],
    ["a hit whose damage fails", hundred.attack("x"), [90, 10, 2], ["a damage", "a hit", "x evasion"]],
    [
      "a blow at the unconscious",
      hundred.attack("x"),
      [90, 15, 11, 10],
      ["a damage", "a hit", "x defence", "x survival"],
      { hp: 0 },
    ],
    [
      "an area spell",
      hundred.cast("blast", "x"),
      [90, 10, 10, 11],
      ["a damage", "a magic", "x resistance", "y resistance"],
    ],
    ["a spell that all resist", hundred.cast("blast", "x"), [10, 90, 90], ["a magic", "x resistance", "y resistance"]],
    ["healing", hundred.cast("cure", "a"), [90, 11], ["a healing", "a magic"]],
    ["a check", { type: "check", stat: "strength" }, [50], ["a check"]],
    ["a trap", { type: "damage", targets: ["a"], amount: 5, asAttack: true }, [11], ["a defence"]],
    ["a pass", { type: "pass" }, [], []],
  ])("%s counts and spends only what each one rolls", (_, action, faces, rolled, x) => {
    const { battle, spent } = laden(x);
    battle.act("a", action, faces);
    const expected = rolled.map((each) => `${each} 1`);
    expect(termsOn(battle.fight).sort()).toEqual(expected);
    expect(spent()).toEqual(expected);
  });

  test("Evasion +20 saves its owner, and never the enemy whom it attacks", () => {
    const battle = hundred.duel().do(carry("a", "evasion", 20));
    expect(battle.act("a", hundred.attack("x"), [50, 50]).roll).toEqual({ success: false, base: 0, against: 0 });
    expect(battle.act("x", hundred.attack("a"), [60, 50]).roll).toEqual({ success: false, base: 0, against: 20 });
    expect(left(battle.get("a"))).toEqual([]);
  });

  test("an action's own modifiers still count on both sides", () => {
    const modifiers = [{ scope: "evasion", name: "cover", value: 30 }];
    const battle = hundred.duel().do(carry("x", "evasion", 5));
    expect(battle.act("a", hundred.attack("x", { modifiers }), [50, 50]).roll.against).toBe(35);
  });

  test("a called roll counts what is carried when it is rolled, once", () => {
    const battle = hundred.duel().do(carry("a", "check", 5));
    const call = callFor(battle.fight, battle.get("a"), "strength");
    battle.do(carry("a", "check", 10)).answer = "skip";
    expect(left(battle.do(call).get("a"))).toHaveLength(2);
    battle.answer = "roll";
    expect(battle.do(call, [40]).roll).toMatchObject({ success: true, base: 15 });
    expect(left(battle.get("a"))).toEqual([]);
  });

  test("the odds count both fighters' and spend neither", () => {
    const battle = hundred
      .duel()
      .do(carry("a", "hit", 30))
      .do(carry("x", "evasion", 10));
    const odds = ({ fight }: hundred.Battle) =>
      d100Odds(fight, actionOf(d100, { type: "act", fighter: "a", ...hundred.attack("x") }) as never);
    expect(odds(battle)).toEqual(odds(hundred.duel({ bonus: { hit: 20 } })));
    expect(battle.fight.fighters.map(left)).toEqual([["hit"], ["evasion"]]);
  });
});

describe("d6", () => {
  const D6_SCOPES = ["hit", "evasion", "damage", "defence", "resistance", "check", "healing"] as const;
  const onA = six.attack("m", "a");
  const use = { type: "use", fighter: "m", item: "remedy", targets: ["m"] };
  const aid = { type: "firstAid", fighter: "m", targets: ["a"], force: true };

  test.each<[string, object, string, string, string[], six.Spec?]>([
    ["a miss", onA, "6", "take", ["m hit"]],
    ["a hit taken", onA, "2 3 1", "take", ["a defence", "m damage", "m hit"]],
    ["a dodge", onA, "2 3 1 3", "dodge", ["a evasion", "m damage", "m hit"]],
    ["a failed dodge", onA, "2 3 1 6", "dodge", ["a defence", "a evasion", "m damage", "m hit"]],
    ["opposing", onA, "4 3 1 4", "oppose:insight", ["a check", "m damage", "m hit"]],
    ["a shock", onA, "2 6 6 d10:2", "take", ["a defence", "a resistance", "m damage", "m hit"]],
    ["a skill", { type: "skill", fighter: "m", skill: "stealth" }, "2", "", ["m check"]],
    ["a free roll", { type: "check", fighter: "a", stat: "insight" }, "2", "", ["a check"]],
    ["a mind roll", { type: "check", fighter: "a", stat: "mind" }, "d10:2", "", ["a check"]],
    ["a remedy", use, "d2:1", "", ["m healing"]],
    ["a remedy without dice", use, "", "", ["m healing"], { remedy: { level: 7 } }],
    ["first aid", aid, "2 3", "", ["m check", "m healing"]],
    ["failed first aid", aid, "5", "", ["m check"], { speed: 2 }],
  ])("%s counts and spends only what each one rolls", (_, action, script, answer, rolled, spec) => {
    const { fight } = six.ambush({}, spec);
    for (const { id } of fight.fighters) for (const scope of D6_SCOPES) six.act(fight, carry(id, scope, 1));
    six.act(fight, action, script, { a: answer });
    const spent = fight.fighters.flatMap((each) =>
      D6_SCOPES.filter((scope) => !left(each).includes(scope)).map((scope) => `${each.id} ${scope}`),
    );
    expect(spent.sort()).toEqual(rolled);
    expect(termsOn(fight).sort()).toEqual(rolled.map((each) => `${each} ${each.endsWith("defence") ? -1 : 1}`));
  });

  test("the reaction prompt shows Dodge target +2 and Damage reduction +3", () => {
    const { fight, a } = six.ambush();
    six.act(fight, carry("a", "evasion", 2));
    six.act(fight, carry("a", "defence", 3));
    const [take, dodge] = six.act(fight, onA, "2 5 1")[0]!.options;
    expect([take!.damage, dodge!.target, dodge!.chance]).toEqual([2, 4, 4 / 6]);
    expect([a.pools.hp, left(a)]).toEqual([11, ["evasion"]]);
  });

  test("an area attack gives its damage to all, and each target its own reduction", () => {
    const foes = ["m", "n"].map((id) => six.monster(id, { speed: 1 }));
    const fight = six.fightOf([six.hero("a", { attacks: { weapon: { range: "area" } } }), ...foes]);
    six.act(fight, carry("a", "damage", 2));
    six.act(fight, carry("n", "defence", 1));
    six.act(fight, six.attack("a", "m"), "2 3 1");
    expect(foes.map(({ pools }) => pools.hp)).toEqual([8, 9]);
  });

  test("a called roll counts it once", () => {
    const { fight, a } = six.duel();
    six.act(fight, carry("a", "check", 2));
    six.act(fight, callFor(fight, a, "insight"), "5", { a: "roll" });
    expect([sum(six.linesOf(fight, "roll")[0]!.first.parts), left(a)]).toEqual([5, []]);
  });

  test("the odds count it on every face of a dodge, and spend nothing", () => {
    const { fight, a } = six.ambush();
    six.act(fight, carry("a", "evasion", 2));
    expect(d6Odds(fight, actionOf(d6, onA) as never, undefined, "dodge").hit).toBeCloseTo((3 / 6) * (2 / 6));
    expect(left(a)).toEqual(["evasion"]);
  });
});
