import { describe, expect, it } from "vitest";
import { d100 } from "../../../src/rules/d100";
import { attack, Battle, duel, foe, guard, HIT, MISS, move, type Options, pc, shoot, weapon } from "./build";

const declaring = { declarations: true };
/** In acting order: x, a, b, y. */
const four = (options: Options = declaring) =>
  new Battle(
    [
      pc("a", { agility: 8 }),
      pc("b", { agility: 7 }),
      foe("x", { agility: 9 }),
      foe("y", { agility: 6, rank: "middle" }),
    ],
    options,
  );

describe("A8 order", () => {
  it("goes by agility, in rounds of ten seconds", () => {
    const battle = four({});
    expect([battle.order(), d100.roundSeconds]).toEqual([[["x"], ["a"], ["b"], ["y"]], 10]);
    expect(battle.whyNot("a", attack("x"))).toBe("notYourTurn");
    expect(battle.pass("x").whyNot("x", attack("a"))).toBe("alreadyActed");
  });
  it("lets the felled of a simultaneous group strike, and evade, as they stood", () => {
    const battle = new Battle([pc("a"), pc("b"), foe("x", { hp: 1 })]);
    expect(battle.up()).toEqual(["a", "b", "x"]);
    battle.act("a", attack("x"), [...HIT, 45, 1, 50]).act("b", attack("x"), [...HIT, 44, 1, 49]);
    expect([battle.hp("x"), battle.statuses("x")]).toEqual([-8, ["dead"]]);
    expect(battle.act("x", attack("a"), [...HIT, 45, 1]).hp("a")).toBe(5);
    expect(battle.nextRound().order()).toEqual([["a", "b"]]);
  });
  it("takes the turn of someone slower who is felled", () => {
    expect(
      duel({}, { hp: 1 })
        .act("a", attack("x"), [...HIT, 45, 1, 50])
        .up(),
    ).toEqual([]);
  });
  it("leaves one who falls back in the same instant unengaged, whoever is resolved first", () => {
    const start = () => new Battle([pc("a"), foe("x")], declaring).declare({ a: move("middle"), x: attack("a") });
    expect(start().act("a", move("middle")).act("x", attack("a"), MISS).get("a").combatant.engaged).toEqual([]);
    expect(start().act("x", attack("a"), MISS).act("a", move("middle")).get("a").combatant.engaged).toEqual([]);
  });
});

describe("A9 acting last", () => {
  it("puts delayers last by agility, for one round", () => {
    const battle = four({}).do({ type: "delay", fighter: "x" }).do({ type: "delay", fighter: "a" });
    expect(battle.order().flat()).toEqual(["b", "y", "x", "a"]);
    expect(battle.pass("b").pass("y").why({ type: "delay", fighter: "x" })).toBe("alreadyDelayed");
    expect(battle.nextRound().up()).toEqual(["x"]);
  });
  it("puts engaged retreaters after delayers, even if they delay too", () => {
    const battle = four().declare({}).act("x", attack("a"), MISS).nextRound();
    battle.declare({ x: { ...move("middle"), delay: true }, b: { ...move(null), delay: true } });
    expect(battle.order().flat()).toEqual(["a", "y", "b", "x"]);
  });
});

describe("A10 declaring", () => {
  const first = (...fighters: ReturnType<typeof pc>[]) => new Battle(fighters, declaring).fight.encounter.declaring[0];
  it("starts with the side whose best knowledge is lower, and with the foes on a tie", () => {
    expect(first(pc("a", { knowledge: 4 }), pc("b", { knowledge: 4 }), foe("x", { knowledge: 5 }))).toBe("party");
    expect(first(pc("a", { knowledge: 5 }), pc("b"), foe("x", { knowledge: 5 }))).toBe("foes");
  });
  it("counts only the conscious", () => {
    expect(first(pc("a"), pc("b", { knowledge: 9, hp: 0 }), foe("x", { knowledge: 5 }))).toBe("party");
  });
  it("keeps the other side, and all action, waiting", () => {
    expect(four().why({ type: "declare", plans: [{ fighter: "a", ...attack("x") }] })).toBe("otherSideDeclares");
    expect(four().whyNot("x", attack("a"))).toBe("stillDeclaring");
  });
});

describe("A11 carrying out", () => {
  it("allows the declaration or a cancellation, and nothing else", () => {
    const battle = four().declare({ x: attack("a") });
    const tries = [attack("a"), attack("b"), guard("y"), attack("a", { move: "normal" }), attack("b", { force: true })];
    expect(tries.map((plan) => battle.whyNot("x", plan))).toEqual([
      null,
      "newTargetNeedsGm",
      "notDeclared",
      "notDeclared",
      null,
    ]);
    expect(battle.pass("x").lines("title")).toMatchObject([{ label: "cancel" }]);
  });
  it("lets a move be shortened, never lengthened", () => {
    expect(
      four()
        .declare({ x: move("back", "normal") })
        .act("x", move("middle", "normal"))
        .get("x").combatant.rank,
    ).toBe("middle");
    expect(
      four()
        .declare({ x: move("middle", "normal") })
        .whyNot("x", move("back", "normal")),
    ).toBe("notDeclared");
  });
  it("lets a moving attack become the move, keeping its evasion penalty", () => {
    const battle = four({ ...declaring, settings: { movingAttack: "penalty" } }).declare({
      x: attack("a", { move: "normal" }),
    });
    expect(battle.act("x", move(null, "normal")).act("a", attack("x"), MISS).roll.against).toBe(-20);
  });
  it("frees an attacker whose target falls back", () => {
    expect(
      four()
        .declare({ x: attack("a"), a: move("middle") })
        .whyNot("x", attack("b")),
    ).toBeNull();
  });
  it("keeps what the GM allowed when it was declared", () => {
    const battle = four().do({ type: "declare", force: true, plans: [{ fighter: "x", ...shoot("a") }] });
    expect(battle.declare({}).whyNot("x", shoot("a"))).toBeNull();
  });
  it("waives no rule for a plan that was only declared out of turn", () => {
    const battle = four().do({ type: "declare", force: true, plans: [{ fighter: "a", ...attack("x") }] });
    expect(
      battle
        .declare({ y: guard("x") })
        .pass("x")
        .whyNot("a", attack("x")),
    ).toBe("guarded");
  });
  it("can be turned off in mid-declaration", () => {
    expect(four().do({ type: "configure", declarations: false }).whyNot("x", attack("b"))).toBeNull();
  });
});

describe("A12 guarding", () => {
  it("holds from declaration, turns a blow on the guard, and ends with the round", () => {
    const battle = four().declare({ x: attack("a"), b: guard("a") });
    expect([attack("a"), attack("b")].map((plan) => battle.whyNot("x", plan))).toEqual(["guarded", null]);
    expect(battle.nextRound().declare({}).whyNot("x", attack("a"))).toBeNull();
  });
  it("neither stops nor diverts a shot", () => {
    const battle = four()
      .declare({ y: shoot("a"), b: guard("a") })
      .pass("x")
      .pass("a")
      .act("b", guard("a"));
    expect([shoot("a"), shoot("b")].map((plan) => battle.whyNot("y", plan))).toEqual([null, "newTargetNeedsGm"]);
  });
  it("ends for good when the guard falls", () => {
    const battle = four().declare({ x: attack("a"), b: guard("a") });
    battle.do({ type: "damage", targets: ["b"], amount: 10 }, [50]).do({ type: "heal", targets: ["b"], amount: 5 });
    expect(battle.whyNot("x", attack("a"))).toBeNull();
  });
});

describe("A13 ranks", () => {
  it("keep melee front against front", () => {
    const battle = four({}).pass("x");
    expect(battle.whyNot("a", attack("y"))).toBe("targetNotAtFront");
    expect(battle.pass("a").pass("b").whyNot("y", attack("a"))).toBe("notAtFront");
    expect(battle.whyNot("y", attack("a", { to: "front" }))).toBeNull();
  });
  it("count the foremost conscious rank as the front", () => {
    expect(four({}).give("x", "unconscious").whyNot("a", attack("y"))).toBeNull();
  });
  it("may have no back", () => {
    const battle = duel({ rank: "back" }, {}, { backRank: false });
    expect([battle.get("a").combatant.rank, battle.whyNot("a", move("back", "full"))]).toEqual([
      "middle",
      "noSuchRank",
    ]);
  });
  it("measure range by the encounter's gaps", () => {
    const why = (frontGap: number) =>
      duel({ rank: "back" }, { rank: "back" }).do({ type: "configure", frontGap }).whyNot("a", shoot("x"));
    expect([why(4), why(5)]).toEqual([null, "outOfRange"]);
  });
});

it.each([
  [15, "still", 3],
  [15, "normal", 17],
  [15, "full", 45],
  [-5, "normal", 7],
  [-40, "full", 3],
])("A14 at agility %i a %s move covers %i m", (agility, pace, metres) => {
  const why = (middleGap: number) => duel({ agility }, {}, { middleGap }).whyNot("a", move("middle", pace));
  expect([why(metres), why(metres + 1)]).toEqual([null, "tooFar"]);
});

describe("A15 retreat", () => {
  const engaged = (options: Options = {}) =>
    four({ ...declaring, ...options })
      .declare({})
      .act("x", attack("a"), MISS)
      .nextRound();
  it("costs 20 evasion from declaration to the end of the round, and a blow makes it an engaged one", () => {
    const battle = four().declare({ a: move("middle") });
    expect(battle.act("x", attack("a"), MISS).roll.against).toBe(-20);
    expect(battle.order().at(-1)).toEqual(["a"]);
    expect(battle.nextRound().declare({}).act("x", attack("a"), MISS).roll.against).toBe(0);
  });
  it.each([
    ["inAll", -40],
    ["added", -60],
  ] as const)("with the setting engagedRetreat at %s costs the engaged %i", (engagedRetreat, against) => {
    const battle = engaged({ settings: { engagedRetreat } }).declare({ a: move("middle") });
    expect(battle.act("x", attack("a"), MISS).roll.against).toBe(against);
  });
  it("ends the engagement of both, as does a fall", () => {
    expect(engaged().get("x").combatant.engaged).toEqual(["a"]);
    const battle = engaged()
      .declare({ a: move("middle") })
      .pass("x")
      .pass("b")
      .pass("y")
      .act("a", move("middle"));
    expect(battle.get("x").combatant.engaged).toEqual([]);
    expect(engaged().give("a", "unconscious").get("x").combatant.engaged).toEqual([]);
  });
  it("puts the move off to the end without declarations too", () => {
    const battle = four({}).act("x", attack("a"), MISS).act("a", move("middle"));
    expect([battle.get("a").combatant.rank, battle.pass("b").pass("y").up()]).toEqual(["front", ["a"]]);
  });
});

describe("A16 moving", () => {
  it("costs an attack 20 at a normal move", () =>
    expect(duel().act("a", attack("x", { move: "normal" }), MISS).roll.base).toBe(-20));
  it("allows no attack at a full move, which costs 40 evasion", () => {
    expect(duel().whyNot("a", attack("x", { move: "full" }))).toBe("attackAtFullMove");
    expect(duel().act("a", move(null, "full")).act("x", attack("a"), MISS).roll.against).toBe(-40);
  });
  it.each([
    ["free", 0],
    ["penalty", -20],
  ] as const)("with the setting movingAttack at %s leaves evasion at %i", (movingAttack, against) => {
    const battle = duel({}, {}, { settings: { movingAttack } }).act("a", attack("x", { move: "normal" }), MISS);
    expect(battle.act("x", attack("a"), MISS).roll.against).toBe(against);
  });
});

describe("A17 ranged attacks", () => {
  const weapons = [weapon("knife", { kind: "throwable" }), weapon("dart", { kind: "thrown" })];
  const toss = (rest: object = {}) => attack("x", { item: "knife", activity: "throw", ...rest });
  it("are barred by an enemy in front, where a throwable weapon still works in melee", () => {
    const plans = [toss(), attack("x", { item: "dart" }), attack("x", { item: "knife" })];
    expect(plans.map((plan) => duel({ weapons }).whyNot("a", plan))).toEqual(["enemyInFront", "enemyInFront", null]);
    expect(duel({}, { rank: "middle" }).whyNot("a", shoot("x"))).toBeNull();
  });
  it("are barred by engagement in any rank, and engage nobody", () => {
    expect(duel({}, { rank: "middle" }).act("a", attack("x"), MISS).whyNot("x", shoot("a"))).toBe("enemyInFront");
    expect(duel({}, { rank: "middle" }).act("a", shoot("x"), MISS).whyNot("x", shoot("a"))).toBeNull();
  });
  it("need a still archer, but not a still thrower", () => {
    expect(duel({ rank: "middle" }).whyNot("a", shoot("x", { move: "normal" }))).toBe("missileOnTheMove");
    expect(duel({ rank: "middle", weapons }).whyNot("a", toss({ move: "normal" }))).toBeNull();
  });
});
