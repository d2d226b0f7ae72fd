import { describe, expect, it } from "vitest";
import type { Rank } from "../../../src/rules/common/fight";
import { actionOf } from "../../../src/rules/common/rule-set";
import { d100 } from "../../../src/rules/d100";
import { attack, Battle, cast, foe, guard, MISS, move, pc } from "./build";

/** The party declares first. `x` acts first, then `a`, `b` and `c`. */
function party(ranks: Rank[], declarations = true) {
  const members = ranks.map((rank, i) => pc("abc"[i]!, { rank, agility: 5 - i }));
  return new Battle([...members, foe("x", { agility: 9, knowledge: 9 })], { declarations });
}
const declaring = (plans: Record<string, object>, force = false) => ({
  type: "declare",
  force,
  plans: Object.entries(plans).map(([fighter, plan]) => ({ fighter, ...plan })),
});
const rankOf = (battle: Battle, id: string) => battle.get(id).combatant.rank;

describe("A12: a guard cannot be guarded", () => {
  it("whichever is declared first, and not by the GM's leave either", () => {
    const battle = party(["front", "front", "front"]).do(declaring({ b: guard("c") }));
    expect(battle.why(declaring({ a: guard("b") }, true))).toBe("wardIsGuard");
    expect(battle.why(declaring({ c: guard("a") }, true))).toBe("guardIsWard");
    expect(battle.why(declaring({ a: guard("c") }))).toBeNull();
    expect(battle.do(declaring({ b: attack("x") })).why(declaring({ a: guard("b") }))).toBeNull();
  });

  it("but one who names itself is told that it cannot", () => {
    expect(party(["front"]).why(declaring({ a: guard("a") }))).toBe("notOneself");
  });

  it("in one declaration, or without declarations", () => {
    expect(party(["front", "front", "front"]).why(declaring({ a: guard("b"), b: guard("c") }))).toBe("wardIsGuard");
    const battle = party(["front", "front", "front"], false).pass("x").act("a", guard("c"));
    expect(battle.whyNot("b", guard("a"))).toBe("wardIsGuard");
  });
});

describe("A12: a guard steps into the other's rank", () => {
  it("only from the next one", () => {
    const battle = party(["front", "middle", "back"]);
    const tries = [{ b: guard("a") }, { c: guard("b") }, { c: guard("a") }, { a: guard("c") }];
    expect(tries.map((plans) => battle.why(declaring(plans)))).toEqual([null, null, "wardTooFar", "wardTooFar"]);
    expect(battle.why(declaring({ c: { ...guard("a"), to: "middle", move: "normal" } }))).toBe("wardTooFar");
    expect(battle.why(declaring({ b: { ...guard("a"), to: "back", move: "normal" } }))).toBe("guardMovesAway");
  });

  it("once its side's plans are open, so that it is engaged at the front", () => {
    const battle = party(["front", "middle"]).do(declaring({ b: guard("a") }));
    expect(rankOf(battle, "b")).toBe("middle");
    battle.declare({ x: attack("b") }).act("x", attack("b"), MISS);
    expect(battle.get("b").combatant).toMatchObject({ rank: "front", engaged: ["x"] });
  });

  it("from two ranks away if the GM allows it", () => {
    const battle = party(["front", "back"])
      .do(declaring({ b: guard("a") }, true))
      .declare({});
    expect([rankOf(battle, "b"), battle.whyNot("x", attack("a"))]).toEqual(["front", "guarded"]);
  });

  it("after a move on its own turn", () => {
    const battle = party(["front", "back"], false).pass("x").pass("a");
    expect(rankOf(battle.act("b", { ...guard("a"), to: "middle", move: "normal" }), "b")).toBe("front");
  });

  it("backwards only on its turn, and as a retreat", () => {
    const battle = party(["front", "middle"]).declare({ a: guard("b"), x: attack("a") });
    expect(battle.act("x", attack("a"), MISS).roll.against).toBe(-20);
    expect(battle.order().flat()).toEqual(["x", "b", "a"]);
    expect(battle.pass("b").act("a", guard("b")).get("a").combatant).toMatchObject({ rank: "middle", engaged: [] });
  });

  it("and keeps up with it, until two ranks part them", () => {
    const walk = (to: Rank) =>
      party(["back", "back"])
        .declare({ a: move(to, "full"), b: guard("a") })
        .pass("x")
        .act("a", move(to, "full"))
        .get("b").combatant;
    expect(walk("middle")).toMatchObject({ rank: "middle", guarding: "a" });
    expect(walk("front")).toMatchObject({ rank: "back", guarding: null });
  });
});

describe("A11: a caster picks another target", () => {
  const battleWhere = (x: object) =>
    new Battle([pc("a"), foe("x", { agility: 9 }), foe("y", { agility: -9 })], { declarations: true })
      .declare({ a: cast("charm", "x"), x })
      .act("x", x);

  it("only if its own has fallen back", () => {
    expect(battleWhere(move("middle")).whyNot("a", cast("charm", "y"))).toBeNull();
    expect(battleWhere(move(null)).whyNot("a", cast("charm", "y"))).toBe("newTargetNeedsGm");
  });
});

it("reach is judged apart from the turn and the declaration", () => {
  const { fight } = party(["front", "back"]);
  const reach = (target: string) => {
    const act = actionOf(d100, { type: "act", fighter: "x", ...attack(target, { move: "full" }) });
    return d100.handler(act).outOfReach?.(fight, act)?.key;
  };
  expect(["a", "b"].map(reach)).toEqual([undefined, "targetNotAtFront"]);
});
