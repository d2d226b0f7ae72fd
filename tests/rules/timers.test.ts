import { describe, expect, test } from "vitest";
import type { Condition, Fight, Fighter } from "../../src/rules/common/fight";
import { roundsLeft } from "../../src/rules/common/timers";
import { newCombatant, stunLeft } from "../../src/rules/d6/state";
import { statusViews } from "../../src/view/health";
import { offersOf } from "../../src/view/offers/all";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import { gm } from "../view/viewers";
import * as hundred from "./d100/build";
import * as six from "./d6/build";

const venom: Condition = {
  id: "own-venom",
  name: "Venom",
  img: "",
  modifiers: [],
  dice: 0,
  sides: 6,
  damage: 1,
  rounds: 2,
};
const withVenom = <F extends Fighter>(fighter: F): F => ({ ...fighter, conditions: [venom] });
const give = (who: string, status: string, rounds = 0) => ({
  type: "condition",
  targets: [who],
  status,
  on: true,
  rounds,
});
const REST = { type: "wrapUp", targets: ["a"], rest: true };
const held = ({ statuses }: Fighter) => Object.keys(statuses).filter((status) => statuses[status]);
const linesAbout = ({ log }: Fight, id: string) => log.filter((line) => "who" in line && line.who === id);

describe("d6, outside a fight", () => {
  /** A trap has stunned `a` for 2 turns. Only what is on the actor is left of it. */
  function trapped() {
    const a = withVenom(six.hero("a"));
    const fight = six.fightOf([a], { phase: "none" });
    six.act(fight, { type: "damage", targets: ["a"], amount: 7, asAttack: true }, "d10:10 2");
    Object.assign(a.combatant, newCombatant("party", "front"));
    return { fight, a };
  }

  test("the next fight counts a trap's stun down, in actions lost", () => {
    const { a } = trapped();
    const fight = six.fightOf([a, six.monster("m", { speed: 1 })], { phase: "setup" });
    six.act(fight, { type: "configure", surprised: "party" });
    six.act(fight, { type: "start" });
    const counts = [1, 2, 3].map(() => (six.act(fight, { type: "endRound" }), stunLeft(a)));
    expect([counts, held(a), a.carried!.timers]).toEqual([[2, 1, 0], [], []]);
  });

  test("a second stun keeps the longer count", () => {
    const { fight, a } = trapped();
    expect([1, 5].map((rounds) => (six.act(fight, give("a", "stunned", rounds)), stunLeft(a)))).toEqual([2, 5]);
  });

  test("the count is shown, and the GM ends it with one click", () => {
    const { fight, a } = trapped();
    expect(statusViews(fight, a, gm).map(({ label }) => label)).toEqual(["Stunned (2 left)"]);
    const end = offersOf({ fight, fighter: { ...a, conditions: [] }, viewer: gm, selections: NO_SELECTIONS }).find(
      ({ id }) => id === "end:stunned",
    )!;
    six.act(fight, end.build([], {}));
    expect([held(a), a.carried!.timers]).toEqual([[], []]);
  });

  test("a rest ends a stun and whatever has a count, but not a poison without one", () => {
    const { fight, a } = trapped();
    for (const action of [give("a", "burning", 3), give("a", "poisoned")]) six.act(fight, action);
    a.statuses[venom.id] = true;
    six.act(fight, REST);
    expect([held(a), a.carried!.timers]).toEqual([["poisoned"], []]);
    six.act(fight, give("a", "stunned"));
    six.act(fight, REST);
    expect(held(a)).toEqual(["poisoned"]);
  });

  test("an attack's timed poison runs out in the next fight", () => {
    const { fight: loose, a } = six.ambush(
      {},
      { attacks: { weapon: { status: "poisoned", rounds: 1 } } },
      { phase: "none" },
    );
    six.act(loose, six.attack("m", "a"), "2 1 1");
    const fight = six.fightOf([a], { phase: "setup" });
    six.act(fight, { type: "start" });
    six.act(fight, { type: "endRound" }, "d3:2");
    expect([a.pools.hp, held(a)]).toEqual([10, []]);
  });
});

describe("d100, outside a fight", () => {
  function enchanted() {
    const spells = [hundred.spell("veil", { status: "invisible", rounds: 2 })];
    const battle = new hundred.Battle([hundred.pc("a", { spells })]).do({ type: "end" });
    return battle.act("a", hundred.cast("veil", "a"), [50]);
  }

  test("a timed spell runs out in the next fight", () => {
    const battle = new hundred.Battle([{ ...enchanted().get("a"), combatant: hundred.pc("a").combatant }]);
    expect([1, 2].map(() => battle.nextRound().statuses("a"))).toEqual([["invisible"], []]);
  });

  test("a rest ends it", () => {
    expect(enchanted().do(REST).statuses("a")).toEqual([]);
  });

  test("a sleep does not run out for one who has since fallen", () => {
    const trapped = enchanted()
      .give("a", "unconscious", 1)
      .do({ type: "damage", targets: ["a"], amount: 11 }, [10]);
    const typed = enchanted().give("a", "unconscious", 1);
    typed.get("a").pools.hp = -1;
    typed.do({ type: "reconcile", targets: ["a"] });
    for (const battle of [trapped, typed]) {
      expect(battle.do({ type: "start" }).nextRound().statuses("a")).toContain("unconscious");
    }
  });
});

describe("the dead", () => {
  test("d6: no turn's end names them, and the fight's end clears them in silence", () => {
    const m = withVenom(six.monster("m", { speed: 1 }));
    const fight = six.fightOf([six.hero("a"), m]);
    for (const status of ["poisoned", venom.id]) six.act(fight, give("m", status, 1));
    six.act(fight, { type: "damage", targets: ["m"], amount: 99 });
    six.act(fight, { type: "endRound" });
    expect(fight.log).toMatchObject([{ type: "title" }, { key: "order", listed: ["a"] }]);
    expect(roundsLeft(m, "poisoned")).toBe(1);
    six.act(fight, { type: "end" });
    expect([linesAbout(fight, "m"), held(m)]).toEqual([[], ["dead"]]);
  });

  test("d100: the same", () => {
    const battle = new hundred.Battle([hundred.pc("a"), withVenom(hundred.foe("x"))]);
    battle.give("x", venom.id, 1).give("x", "dead", 1).nextRound();
    expect([battle.fight.log, battle.hp("x")]).toEqual([[], 10]);
    battle.do({ type: "end" });
    expect([linesAbout(battle.fight, "x"), battle.statuses("x")]).toEqual([[], ["dead"]]);
  });
});

test("a fight's end leaves on what another encounter is counting", () => {
  const a = { ...six.hero("a"), countedElsewhere: ["stunned", "burning"] };
  const fight = six.fightOf([a]);
  for (const status of ["stunned", "burning", "poisoned"]) six.act(fight, give("a", status, 3));
  six.act(fight, { type: "end" });
  expect([held(a), a.combatant.timers]).toEqual([["stunned", "burning"], []]);

  const battle = new hundred.Battle([{ ...hundred.pc("a"), countedElsewhere: ["blind"] }]);
  expect(battle.give("a", "blind", 3).give("a", "dark", 3).do({ type: "end" }).statuses("a")).toEqual(["blind"]);
});
