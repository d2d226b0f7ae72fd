import { describe, expect, it } from "vitest";
import { seededRandom } from "../../../src/rules/common/random";
import { actionOf } from "../../../src/rules/common/rule-set";
import { d100 } from "../../../src/rules/d100";
import { undeclared } from "../../../src/rules/d100/order";
import { plansLeft } from "../../../src/rules/d100/several-actions";
import { d100Tactic } from "../../../src/rules/d100/tactic";
import { withBestiary, withTalent } from "../carrying";
import { attack, Battle, cast, foe, guard, MISS, move, type Options, pc, type Spec, spell } from "./build";

/** `x` has two actions and is the fastest. `y` is its slow companion. */
function boss(spec: Spec = {}, options: Options = {}): Battle {
  const foes = [foe("x", { actions: 2, agility: 10, ...spec }), foe("y", { agility: -5 })];
  return new Battle([pc("a"), pc("b", { agility: -1 }), ...foes], options);
}
const declaring = (spec: Spec = {}, options: Options = {}) => boss(spec, { declarations: true, ...options });
const forX = (...plans: object[]) => ({
  type: "declare",
  plans: plans.map((plan, slot) => ({ fighter: "x", slot, ...plan })),
});
const at = (slot: number, plan: object) => forX({ ...plan, slot });
const closed = (battle: Battle) => battle.do({ type: "commit" }).do({ type: "commit" });
const aims = (battle: Battle) => plansLeft(battle.get("x")).map(({ targets }) => targets[0]);
const awaited = (battle: Battle) => undeclared(battle.fight).map(({ id }) => id);
const cancel = { type: "cancel", fighter: "x" };

describe("C8 declaring several actions", () => {
  it("is not over until each has a plan", () => {
    const battle = declaring().do(at(0, attack("a")));
    expect(awaited(battle)).toEqual(["x", "y"]);
    expect(awaited(battle.do(at(1, attack("b"))))).toEqual(["y"]);
    expect(battle.why(at(2, attack("b")))).toBe("noSuchAction");
  });

  it("changes one plan and keeps the other", () => {
    const battle = declaring().do(forX(attack("a"), attack("a")));
    expect(aims(battle.do(at(1, attack("b"))))).toEqual(["a", "b"]);
    expect(aims(battle.do(at(0, attack("b"))))).toEqual(["b", "b"]);
  });

  it("asks again for a later plan that a new first one rules out", () => {
    const battle = declaring().do(forX(attack("a"), cast("charm", "b")));
    expect([aims(battle.do(at(0, attack("a", { move: "normal" })))), awaited(battle)]).toEqual([["a"], ["x", "y"]]);
  });

  it("judges a later plan from where the first one's move ends", () => {
    expect(declaring({ rank: "middle" }).why(forX(cast("charm", "a"), attack("b")))).toBe("notAtFront");
    expect(declaring({ rank: "middle" }).why(forX(attack("a", { to: "front" }), attack("b")))).toBeNull();
  });

  it("counts what the earlier plans cost", () => {
    const battle = declaring({ spells: [spell("bolt", { cost: 6 })] });
    expect(battle.why(forX(cast("bolt", "a"), cast("bolt", "b")))).toBe("noMp");
    withTalent(battle.get("x"), "sweep", [{ when: "use", does: "damage", amount: "1" }], { active: true, uses: 1 });
    const sweep = { activity: "talent", item: "sweep", targets: ["a"] };
    expect(battle.do(at(0, sweep)).why(at(1, sweep))).toBe("noUsesLeft");
  });

  it("needs no more plans after doing nothing, or standing up", () => {
    expect(awaited(declaring().do(at(0, move(null))))).toEqual(["y"]);
    const prone = declaring({ statuses: ["prone"] }).do(at(0, { activity: "stand" }));
    expect([awaited(prone), prone.why(at(1, cast("charm", "a")))]).toEqual([["y"], "noSuchAction"]);
  });
});

describe("C8 a turn of several actions", () => {
  const declared = (...plans: object[]) => closed(declaring().do(forX(...plans)));

  it("carries out each as declared, in order", () => {
    const battle = declared(attack("a"), attack("b"));
    expect(battle.whyNot("x", attack("b"))).toBe("newTargetNeedsGm");
    expect(battle.act("x", attack("a"), MISS).up()).toEqual(["x"]);
    expect(battle.whyNot("x", attack("a"))).toBe("newTargetNeedsGm");
    expect(battle.act("x", attack("b"), MISS).up()).toEqual(["a"]);
  });

  it("has a new stamp for each, so that a request sent twice spends one", () => {
    const battle = declared(attack("a"), attack("a"));
    const stamp = () => d100.stamp(battle.fight, actionOf(d100, { type: "act", fighter: "x", ...attack("a") }));
    const first = stamp();
    battle.act("x", attack("a"), MISS);
    expect(stamp()).not.toBe(first);
  });

  it("cancels one, or passes on all", () => {
    expect(aims(declared(attack("a"), attack("b")).do(cancel))).toEqual(["b"]);
    expect(declared(attack("a"), attack("b")).pass("x").up()).toEqual(["a"]);
    expect(boss().why(cancel)).toBe("noSuchAction");
  });

  it("chooses each on the turn without declarations, and moves only with the first", () => {
    const battle = boss({ rank: "middle" }).act("x", attack("a", { to: "front", move: "normal" }), MISS);
    expect(battle.whyNot("x", attack("b"))).toBe("movesOnce");
    expect(battle.whyNot("x", move("middle", "normal"))).toBe("movesOnce");
    expect(battle.act("x", attack("b", { move: "normal" }), MISS).roll.base).toBe(-20);
    expect(battle.nextRound().act("x", attack("a"), MISS).up()).toEqual(["x"]);
  });

  it("advances once", () => {
    const battle = closed(
      declaring({}, { frontGap: 12 }).do(forX(attack("a", { move: "normal", advance: 12 }), attack("b"))),
    );
    battle.act("x", plansLeft(battle.get("x"))[0]!, MISS).act("x", plansLeft(battle.get("x"))[0]!, MISS);
    expect([battle.get("x").combatant.advanced, battle.lines("note")]).toEqual([12, []]);
  });

  it("is delayed whole, and only before it begins", () => {
    expect(declared(attack("a", { delay: true }), attack("b")).order()).toEqual([["a"], ["b"], ["y"], ["x"]]);
    expect(boss().act("x", attack("a"), MISS).why({ type: "delay", fighter: "x" })).toBe("turnHasBegun");
  });

  it("guards with the first action, and the guard outlasts the second", () => {
    expect(declaring().why(forX(attack("a"), guard("y")))).toBe("onlyFirstAction");
    const battle = declared(guard("y"), attack("a")).act("x", guard("y")).act("x", attack("a"), MISS);
    expect(battle.whyNot("a", attack("y"))).toBe("guarded");
  });

  it("is not broken into when the order changes", () => {
    const battle = boss()
      .act("x", attack("a"), MISS)
      .do({ type: "pace", targets: ["b"], pace: 99 });
    expect(battle.up()).toEqual(["x"]);
    expect(battle.act("x", attack("a"), MISS).up()).toEqual(["b"]);
  });

  it("ends for good when its fighter is stopped", () => {
    const battle = boss().act("x", attack("a"), MISS).give("x", "paralysed");
    expect(battle.do({ type: "condition", targets: ["x"], status: "paralysed", on: false }).up()).toEqual(["a"]);
  });

  it("plays out in a simultaneous group, even if felled, from where the first action has moved it", () => {
    const battle = boss({ agility: 0, rank: "middle" }).act("x", attack("a", { to: "front" }), MISS);
    expect(battle.give("x", "dead").up()).toEqual(["a", "x"]);
    expect(battle.act("x", attack("a"), MISS).up()).toEqual(["a"]);
  });
});

describe("C8 a number of actions that changes", () => {
  /** `x` takes its second form as soon as it is hurt. */
  function changing(from: number, to: number): Battle {
    const battle = declaring({ actions: from });
    withTalent(battle.get("x"), "rise", [{ when: "below", threshold: 90, does: "transform", monster: "beast" }]);
    withBestiary(battle.fight, foe("beast", { actions: to, agility: 10 }));
    return closed(battle.do(forX(...Array.from({ length: from }, () => attack("a")))));
  }
  const hurt = (battle: Battle) => battle.do({ type: "damage", targets: ["x"], amount: 2 });
  const strike = (battle: Battle) => battle.act("x", attack("b"), MISS);

  it("gives a second form all its actions, chosen afresh, if it has yet to act", () => {
    const battle = hurt(changing(1, 2));
    expect([strike(battle).up(), strike(battle).up()]).toEqual([["x"], ["a"]]);
  });

  it("counts those that are spent", () => {
    const begun = (to: number) => hurt(changing(2, to).act("x", attack("a"), MISS));
    expect(begun(1).up()).toEqual(["a"]);
    expect(strike(strike(begun(3))).up()).toEqual(["a"]);
  });

  it("gives no new turn to one who has had its own", () => {
    expect(hurt(changing(1, 2).act("x", attack("a"), MISS)).up()).toEqual(["a"]);
  });
});

it.each([true, false])("C8 the rehearsal's tactic uses every action, with declarations %s", (declarations) => {
  const battle = new Battle([pc("a"), foe("x", { actions: 3, agility: 10 })], { declarations });
  const [tactic, random] = [d100Tactic(battle.fight), seededRandom(1)];
  for (let i = 0; i < 4 && declarations; i++) battle.do(tactic.next(battle.fight, random));
  for (let i = 0; i < 3; i++) expect(battle.do(tactic.next(battle.fight, random), MISS).roll.success).toBe(false);
  expect(battle.up()).toEqual(["a"]);
});
