import { describe, expect, it } from "vitest";
import { play } from "../../../src/rules/common/questions";
import { seededDie, seededRandom } from "../../../src/rules/common/random";
import { perform, refusal } from "../../../src/rules/common/rule-set";
import { d100 } from "../../../src/rules/d100";
import { IDLE_PLAN, type Plan } from "../../../src/rules/d100/actions";
import { closingIn } from "../../../src/rules/d100/closing-in";
import { roomAmong } from "../../../src/rules/d100/positions";
import { distance, spellTargets } from "../../../src/rules/d100/ranks";
import { type D100Fight, type D100Fighter, isConscious } from "../../../src/rules/d100/state";
import { d100Tactic } from "../../../src/rules/d100/tactic";
import { starterFight } from "../../../tools/starter-fight";
import { attack, Battle, cast, duel, foe, guard, MISS, move, type Options, pc, shoot, spell, weapon } from "./build";

// With 敏捷 0 to 1, a normal move is 10 m and a full move 30 m or 31 m.
const advance = (metres: number, pace = "full") => ({ activity: "move", advance: metres, move: pace });
const charge = (target: string, metres: number) => attack(target, { advance: metres, move: "normal" });

/** They act in the order given. */
function apart(frontGap: number, fighters: D100Fighter[], options: Options = {}): Battle {
  const battle = new Battle(fighters, { frontGap, ...options });
  fighters.forEach(({ id }, i) => battle.do({ type: "pace", targets: [id], pace: 99 - i }));
  return battle;
}

const put = (battle: Battle, id: string, advanced: number) => battle.do({ type: "position", targets: [id], advanced });
const between = ({ fight, get }: Battle, one: string, other: string) => distance(fight, get(one), get(other));
const ranks = ({ fight }: Battle) =>
  Object.fromEntries(fight.fighters.map(({ id, combatant }) => [id, combatant.rank]));
const notes = (battle: Battle) => battle.lines("note").map(({ key, data }) => [key, data?.metres]);

describe("A27: advancing", () => {
  it("goes as far as the move allows, and each fighter keeps its own position", () => {
    const battle = apart(40, [pc("a"), pc("b"), foe("x")]);
    expect(battle.whyNot("a", advance(11, "normal"))).toBe("tooFar");
    expect(notes(battle.act("a", advance(25)))).toEqual([["advances", 25]]);
    battle.nextRound();
    expect([between(battle, "a", "x"), between(battle, "b", "x"), between(battle, "a", "b")]).toEqual([15, 40, 25]);
  });
  it("stops at the nearest conscious enemy, by a change of rank too", () => {
    const battle = apart(20, [pc("a"), pc("b", { rank: "middle" }), foe("x"), foe("down", { hp: 0 })]);
    put(put(battle, "down", 15), "b", 22);
    expect(notes(battle.act("a", advance(30)))).toEqual([["advances", 20]]);
    expect(notes(battle.act("b", move("front")))).toEqual([["moves.front", 1]]);
  });
  it("is refused with no gap, with a retreat, and with standing up", () => {
    expect(duel().whyNot("a", advance(1))).toBe("linesHaveMet");
    const battle = duel({ statuses: ["prone"] }, {}, { frontGap: 20 });
    expect(battle.whyNot("a", { ...advance(1), to: "middle" })).toBe("advancesToRear");
    expect(battle.whyNot("a", { activity: "stand", advance: 1 })).toBe("standingTakesRound");
  });
  it("never lets two who act at once pass each other, and judges each from where both stood", () => {
    const battle = new Battle([pc("a"), foe("x")], { frontGap: 10 }).act("a", advance(7, "normal"));
    expect(battle.whyNot("x", attack("a", { advance: 3 }))).toBe("fallsShort");
    expect(notes(battle.act("x", charge("a", 10), MISS))).toEqual([["advances", 3]]);
    expect(between(battle, "a", "x")).toBe(0);
  });
});

describe("A27: reach", () => {
  it("holds for a second action where the first one's charge ended, also if the target met it halfway", () => {
    const battle = new Battle([pc("a"), foe("x", { actions: 2 })], { frontGap: 10 }).act("a", advance(7, "normal"));
    expect(battle.act("x", charge("a", 10), MISS).whyNot("x", attack("a", { move: "normal" }))).toBeNull();
  });
  it("needs the attacker to come up to its target with that action's move", () => {
    const battle = duel({}, {}, { frontGap: 10 });
    expect([battle.whyNot("a", attack("x")), battle.whyNot("a", charge("x", 9))]).toEqual(["fallsShort", "fallsShort"]);
    expect(battle.act("a", charge("x", 10), MISS).roll.base).toBe(-20);
  });
  it("is for the foremost enemies, whatever anyone's rank", () => {
    const battle = apart(20, [pc("a", { rank: "back" }), pc("b"), foe("x"), foe("y", { rank: "middle" })]);
    put(put(battle, "y", 5), "a", 30);
    expect(battle.whyNot("a", charge("x", 10))).toBe("targetNotForemost");
    expect(battle.whyNot("a", attack("y", { advance: 1 }))).toBeNull();
  });
  it("measures a shot from where the move ends, and forbids it within 3 m of an enemy", () => {
    const why = (frontGap: number, metres = 0) =>
      duel({}, {}, { frontGap }).whyNot("a", shoot("x", { advance: metres }));
    expect([why(33), why(33, 3), why(4), why(3), why(6, 3)]).toEqual([
      "outOfRange",
      null,
      null,
      "enemyInFront",
      "enemyInFront",
    ]);
  });
  it("uses real distances for touch and areas", () => {
    const [touch, blast] = [spell("touch", { reach: "touch" }), spell("blast", { area: true })];
    const battle = apart(40, [pc("a", { spells: [touch] }), pc("b"), foe("x"), foe("y"), foe("z", { rank: "back" })]);
    put(put(put(battle, "b", 6), "x", 10), "z", 21);
    const why = (target: string, metres: number) => battle.whyNot("a", cast("touch", target, { advance: metres }));
    expect([why("b", 0), why("b", 3), why("x", 3)]).toEqual(["fallsShort", null, "fallsShort"]);
    expect(spellTargets(battle.fight, blast, { targets: ["x"], spared: [] }).map(({ id }) => id)).toEqual(["x", "z"]);
  });
  it("takes a guard to its ward from no further than a rank away, and ends it when the ward runs off", () => {
    const battle = put(apart(60, [pc("g"), pc("w"), foe("x")]), "w", 11);
    expect(battle.whyNot("g", guard("w"))).toBe("wardTooFarOff");
    put(battle, "w", 10).act("g", guard("w"));
    expect([between(battle, "g", "w"), battle.get("g").combatant.guarding]).toEqual([0, "w"]);
    expect(battle.act("w", advance(20)).get("g").combatant).toMatchObject({ advanced: 10, guarding: null });
  });
  it("finds the slowest move for a charge, or else the longest that goes with an attack", () => {
    const closed = (frontGap: number) => {
      const { fight, get } = duel({}, {}, { frontGap });
      const plan = closingIn(fight, get("a"), { ...IDLE_PLAN, ...attack("x") } as Plan);
      return [plan.move, plan.advance];
    };
    expect([0, 3, 4, 25].map(closed)).toEqual([
      ["still", undefined],
      ["still", 3],
      ["normal", 4],
      ["normal", 10],
    ]);
  });
});

describe("A27: a declared move", () => {
  const declared = (gap: number, plans: Record<string, object>) =>
    apart(gap, [foe("x"), pc("a"), foe("y")], { declarations: true }).declare(plans);

  it("can be cut from 25 m to 10, but not lengthened, and keeps its penalty", () => {
    const battle = declared(30, { a: advance(25), y: shoot("a") }).pass("x");
    expect(battle.whyNot("a", advance(26))).toBe("notDeclared");
    expect(between(battle.act("a", advance(10)), "a", "x")).toBe(20);
    expect(battle.act("y", shoot("a"), [4, 90]).roll.against).toBe(-40);
  });
  it("can be cut with its attack if that still reaches, and otherwise without", () => {
    const battle = declared(10, { a: charge("x", 10), x: advance(4, "normal") }).act("x", advance(4, "normal"));
    const plans = [charge("x", 6), charge("x", 5), advance(5, "normal")];
    expect(plans.map((plan) => battle.whyNot("a", plan))).toEqual([null, "fallsShort", null]);
  });
  it("may turn on an enemy who has come between", () => {
    const battle = declared(10, { a: charge("y", 10), x: advance(4, "normal") }).act("x", advance(4, "normal"));
    expect([battle.whyNot("a", charge("y", 10)), battle.whyNot("a", charge("x", 10))]).toEqual([
      "targetNotForemost",
      null,
    ]);
  });
  it("loses its advance, and nothing else, when the GM closes the gap", () => {
    const battle = declared(10, { a: charge("x", 10) })
      .pass("x")
      .do({ type: "configure", frontGap: 0 });
    expect(battle.whyNot("a", battle.get("a").combatant.plan!)).toBeNull();
  });
});

describe("A27: a declaration", () => {
  it("may count on an enemy's committed charge, if that comes first", () => {
    const why = (order: D100Fighter[], plan: object, delay = false) => {
      const battle = apart(10, order, { declarations: true });
      battle.do({ type: "declare", plans: [{ fighter: "x", ...plan }] });
      return battle.why({ type: "declare", plans: [{ fighter: "a", ...attack("x", { delay }) }] });
    };
    expect(why([foe("x"), pc("a")], charge("a", 10))).toBeNull();
    expect(why([foe("x"), pc("a")], advance(10))).toBe("fallsShort");
    expect(why([pc("a"), foe("x")], charge("a", 10))).toBe("fallsShort");
    expect(why([pc("a"), foe("x")], charge("a", 10), true)).toBeNull();
  });
});

describe("A27: the rehearsal", () => {
  const sword = { weapons: [weapon("sword")] };
  const bow = { weapons: [weapon("bow", { kind: "missile" })] };
  const bolt = { ...sword, spells: [spell("bolt", { effect: "damage", digits: 2, range: 5 })] };
  it.each([
    ["runs", sword, 60, ["move", "full", 30]],
    ["walks when it can charge next round", sword, 18, ["move", "normal", 10]],
    ["charges", sword, 8, ["attack", "normal", 8]],
    ["takes an archer into range and no further", bow, 38, ["move", "normal", 8]],
    ["has an archer step and shoot", bow, 32, ["attack", "still", 2]],
    ["takes a caster into range rather than into melee", bolt, 10, ["move", "normal", 5]],
  ])("%s", (_, gear, frontGap, expected) => {
    const battle = duel(gear, {}, { frontGap });
    const act = d100Tactic(battle.fight).next(battle.fight, () => 0) as Plan;
    expect([act.activity, act.move, act.advance]).toEqual(expected);
  });

  it.each([true, false])(
    "ends the starter fight from any distance with nobody past an enemy (declarations %s)",
    async (declarations) => {
      const starter = JSON.stringify(await starterFight("d100"));
      for (const frontGap of [1, 4, 15, 25, 40, 100]) {
        const fight: D100Fight = JSON.parse(starter);
        Object.assign(fight.encounter, { frontGap, declarations });
        const [tactic, random, die] = [d100Tactic(fight), seededRandom(frontGap), seededDie(frontGap)];
        play(perform(d100, fight, { type: "start", force: false }), die, () => 0);
        for (let step = 0; step < 1000 && !d100.beaten(fight); step++) {
          const action = tactic.next(fight, random);
          expect(refusal(d100, fight, action)).toBeNull();
          play(perform(d100, fight, action), die, () => 0);
          const rooms = fight.fighters
            .filter(isConscious)
            .map(({ combatant }) => roomAmong(fight.encounter, combatant, fight.fighters));
          expect(Math.min(...rooms)).toBeGreaterThanOrEqual(0);
        }
        expect(d100.beaten(fight)).not.toBeNull();
      }
    },
  );
});

describe("A27: the lines meet", () => {
  it("when the round of the first melee roll ends, with ranks by the distance from it", () => {
    const party = ["a", "near", "mid", "edge", "far"].map((id) => pc(id));
    const battle = apart(40, [...party, foe("x", { rank: "back" }), foe("y")]);
    for (const [id, metres] of Object.entries({ a: 10, near: 17, mid: 16, edge: 12, far: 11, x: 33 }))
      put(battle, id, metres);
    battle.act("a", charge("x", 10), MISS);
    expect(battle.fight.encounter.frontGap).toBe(40);
    battle.nextRound();
    expect(ranks(battle)).toEqual({
      a: "front",
      near: "front",
      mid: "middle",
      edge: "middle",
      far: "back",
      x: "front",
      y: "back",
    });
    expect(battle.fight.encounter).toMatchObject({ frontGap: 0, meeting: null });
    expect([between(battle, "a", "x"), between(battle, "far", "y")]).toEqual([0, 26]);
    expect(notes(battle)).toContainEqual(["linesMeet", undefined]);
  });
  it("not for a shot, nor for standing face to face", () => {
    const battle = apart(10, [pc("a"), foe("x")])
      .act("a", shoot("x"), MISS)
      .act("x", advance(10));
    expect(battle.nextRound().fight.encounter.frontGap).toBe(10);
  });
  it("without pulling back in one who has retreated, and with no back rank indoors", () => {
    const battle = apart(10, [foe("x"), pc("a"), foe("y")], { backRank: false }).act("x", charge("a", 10), MISS);
    battle.act("a", move("middle")).pass("y").act("a", move("middle"));
    expect(ranks(battle.nextRound())).toEqual({ x: "front", a: "middle", y: "middle" });
  });
});

describe("A27: the GM", () => {
  it("puts everyone back in rank with a new gap, and nobody by saving the same one", () => {
    const battle = apart(10, [pc("a"), foe("x")]).act("a", charge("x", 10), MISS);
    expect(between(battle.do({ type: "configure", frontGap: 10 }), "a", "x")).toBe(0);
    battle.do({ type: "configure", frontGap: 5 }).nextRound();
    expect([between(battle, "a", "x"), battle.get("a").combatant.engaged]).toEqual([5, []]);
  });
  it("keeps a fighter's metres in another rank but not on another side, and puts nobody past an enemy", () => {
    const battle = put(apart(20, [pc("a"), pc("b"), foe("x")]), "a", 99);
    const place = (side: string) => battle.do({ type: "place", fighter: "a", side, rank: "middle", force: true });
    expect([between(battle, "a", "x"), between(place("party"), "a", "x"), between(place("foes"), "a", "b")]).toEqual([
      0, 3, 23,
    ]);
  });
  it("brings in a reinforcement ahead of enemies who have overrun its place", () => {
    const battle = put(apart(20, [pc("a"), foe("x", { rank: "back" })]), "a", 25);
    (battle.fight.fighters as D100Fighter[]).push(foe("late"));
    battle.pass("a");
    expect([battle.get("a").combatant.advanced, battle.get("late").combatant.advanced]).toEqual([25, -5]);
  });
});
