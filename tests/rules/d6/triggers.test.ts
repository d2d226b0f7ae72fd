import { describe, expect, it } from "vitest";
import { MAX_FIGHTERS } from "../../../src/rules/common/fight";
import { d6 } from "../../../src/rules/d6";
import { withBestiary, withCondition, withTalent, withTriggers } from "../carrying";
import { act, ambush, attack, duel, fightOf, hero, linesOf, monster, notesOf, orderOf, upOf, why } from "./build";

/** A hit with the weapon for so much damage. */
const hitFor = (damage: number) => `2 ${damage} 1`;
const damage = (id: string, amount: number) => ({ type: "damage", targets: [id], amount });
const use = (item: string, ...targets: string[]) => ({ type: "talent", fighter: "a", item, targets });
const END = { type: "endRound" };

describe("C2: a d6 talent", () => {
  it("has modifiers that always hold, and is no action unless it is active", () => {
    const { fight, a, m } = duel();
    withTalent(a, "brawn", [], { modifiers: [{ scope: "damage", value: 2 }] });
    expect(why(fight, use("brawn", "a"))?.key).toBe("itemGone");
    act(fight, attack("a", "m"), hitFor(1));
    expect(m.pools.hp).toBe(10);
  });

  it("heals as a 能力, pays by B11, and reaches allies only", () => {
    const [a, b] = [hero("a", { speed: 5 }), hero("b", { hp: 3 })];
    const fight = fightOf([
      withTalent(a, "mend", [{ does: "heal", amount: "Lv4" }], { active: true, skill: "ability" }),
      b,
      monster("m"),
    ]);
    expect(why(fight, use("mend", "m"))?.key).toBe("alliesOnly");
    act(fight, use("mend", "b"), "2 d3:2 d3:3");
    expect([b.pools.hp, a.pools.ap, upOf(fight)]).toEqual([8, 2, "b"]);
  });

  it("pays its cost though its roll fails, and runs out of uses", () => {
    const { fight, a, m } = duel();
    const fields = { active: true, skill: "insight", costPool: "mind", cost: 3, uses: 1 };
    withTalent(a, "glare", [{ amount: "4" }], fields);
    act(fight, use("glare", "m"), "6");
    expect([a.pools.mind, m.pools.hp]).toEqual([7, 13]);
    act(fight, END);
    expect(why(fight, use("glare", "m"))?.key).toBe("noUsesLeft");
  });

  it("is paid from a counter of that name, and not with the last HP", () => {
    const { fight, a } = duel({ hp: 4 });
    Object.assign(a.pools, { "counter-1": 1 });
    Object.assign(a.statBlock, { counterNames: { "counter-1": "Ki" } });
    withTalent(a, "blood", [], { active: true, range: "self", costPool: "hp", cost: 4 });
    withTalent(a, "focus", [], { active: true, range: "self", costPool: "ｋｉ", cost: 1 });
    expect(why(fight, use("blood"))?.key).toBe("cannotPay");
    act(fight, use("focus"));
    expect(a.pools).toMatchObject({ "counter-1": 0 });
  });

  it("is opposed by each enemy for itself", () => {
    const [m, n] = [monster("m"), monster("n")];
    const a = withTalent(hero("a", { speed: 5 }), "gaze", [{ does: "pool", pool: "mind", amount: "-4" }], {
      active: true,
      skill: "insight",
      range: "all",
    });
    act(fightOf([a, m, n]), use("gaze", "m"), "3 2", { m: "oppose:insight" });
    expect([m.pools.mind, n.pools.mind]).toEqual([10, 6]);
  });
});

describe("C3: a d6 trigger", () => {
  it("drains its share of a hit, rounded up, and nothing on a miss or a dodge", () => {
    const { fight, a } = duel({ hp: 5, statBlock: { actions: 3 } });
    withTriggers(a, "weapon", [{ when: "hit", does: "drain", amount: "50" }]);
    act(fight, attack("a", "m"), "6");
    act(fight, attack("a", "m"), `${hitFor(5)} 1`, { m: "dodge" });
    expect(a.pools.hp).toBe(5);
    act(fight, attack("a", "m"), hitFor(5));
    expect(a.pools.hp).toBe(8);
  });

  it("fires an item's hit for that item only, and a talent's for any attack", () => {
    const { fight, a, m } = duel();
    withTriggers(a, "kick", [{ when: "hit", amount: "5" }]);
    withTalent(a, "venom", [{ when: "hit", does: "condition", status: "poisoned", rounds: 2 }]);
    act(fight, attack("a", "m"), hitFor(1));
    expect([m.pools.hp, m.statuses.poisoned]).toEqual([12, true]);
  });

  it("hurts the attacker for thorns, unless the blow has felled their bearer", () => {
    const { fight, a, m } = duel({ statBlock: { actions: 2 } }, { hp: 7 });
    withTalent(m, "thorns", [{ when: "hurt", amount: "2" }]);
    act(fight, attack("a", "m"), hitFor(1));
    act(fight, attack("a", "m"), hitFor(6));
    expect([a.pools.hp, m.pools.hp]).toEqual([11, 0]);
  });

  it("calls for a stun roll only if it says so", () => {
    const { fight, a, m } = ambush({}, { statBlock: { actions: 2 } });
    withTalent(m, "plain", [{ amount: "7" }], { active: true });
    withTalent(m, "shock", [{ amount: "3", asAttack: true }], { active: true });
    act(fight, { ...use("plain", "a"), fighter: "m" });
    act(fight, { ...use("shock", "a"), fighter: "m" }, "d10:10 2");
    expect([a.pools.hp, a.statuses.stunned]).toEqual([3, true]);
  });

  it("fires start as the fight begins, and for a latecomer as it enters", () => {
    const roar = [{ when: "start", who: "enemies", amount: "1" }] as const;
    const a = hero("a", { speed: 5 });
    const fight = fightOf([a, withTalent(monster("m"), "roar", [...roar])], { phase: "setup" });
    act(fight, { type: "start" });
    expect([a.pools.hp, why(fight, { type: "enter" })?.key]).toEqual([12, "stale"]);
    (fight.fighters as object[]).push(withTalent(monster("n"), "roar", [...roar]));
    act(fight, { type: "reconcile" });
    act(fight, { type: "enter" });
    expect([a.pools.hp, why(fight, { type: "enter" })?.key]).toEqual([11, "stale"]);
  });

  it("fires roundEnd after poison, and counts what it gives from the next turn", () => {
    const { fight, m } = duel({}, { statuses: ["poisoned"] });
    withTalent(m, "troll", [
      { when: "roundEnd", who: "self", does: "heal", amount: "5" },
      { when: "roundEnd", who: "self", does: "modify", scope: "damage", amount: "+1", rounds: 1 },
    ]);
    act(fight, END, "d3:2");
    expect(linesOf(fight, "pool").map(({ after }) => after)).toEqual([11, 13]);
    expect(m.combatant.modifiers).toMatchObject([{ value: 1, rounds: 1 }]);
  });

  it("fires below once a fight, at the threshold, and only for one still standing", () => {
    const cry = [{ when: "below", threshold: 50, does: "say", text: "!" }] as const;
    const [m, n] = ["m", "n"].map((id) => withTalent(monster(id, { stamina: 0 }), "cry", [...cry]));
    const fight = fightOf([hero("a"), m!, n!]);
    const speaks = (id: string, amount: number) => {
      act(fight, damage(id, amount));
      return notesOf(fight).includes("says");
    };
    expect([speaks("m", 4), speaks("m", 1), speaks("m", 1), speaks("n", 9)]).toEqual([false, true, false, false]);
  });

  it("lets a modifier or a condition be resisted by a mind roll", () => {
    const { fight, a, m } = duel({ statBlock: { actions: 2 } });
    withTalent(a, "hex", [{ does: "condition", status: "silenced", resist: true, difficulty: 4 }], { active: true });
    act(fight, use("hex", "m"), "d10:6");
    expect(m.statuses.silenced).toBeFalsy();
    act(fight, use("hex", "m"), "d10:7");
    expect(m.statuses.silenced).toBe(true);
  });

  it("moves a fighter one rank, and leaves the fallen out of a group", () => {
    const [m, n] = [monster("m"), monster("n", { hp: 1 })];
    const a = withTalent(hero("a", { speed: 5 }), "gust", [{ who: "enemies", does: "move" }], {
      active: true,
      range: "self",
    });
    act(fightOf([a, m, n]), use("gust"));
    expect([m.combatant.rank, n.combatant.rank]).toEqual(["back", "front"]);
  });

  it.each([
    [true, 15, null],
    [false, 1, "foes"],
  ])("transforms one who falls, with HP refilled: %s", (refill, hp, beaten) => {
    const { fight, m } = duel({}, { rank: "back" });
    withTalent(m, "rise", [{ when: "fall", does: "transform", monster: "queen", refill }]);
    withBestiary(fight, monster("queen", { stamina: 5, special: 5 }));
    act(fight, damage("m", refill ? 20 : 12));
    expect([m.name, m.pools.hp, m.pools.ap, m.combatant.rank, d6.beaten(fight)]).toEqual([
      "queen",
      hp,
      5,
      "back",
      beaten,
    ]);
  });

  it("summons onto its own side, up to 200 fighters, and says so", () => {
    const { fight, m } = duel();
    withTalent(m, "call", [{ when: "fall", does: "summon", monster: "bat", amount: "5" }]);
    withBestiary(fight, monster("bat"));
    Object.assign(fight, { reserves: MAX_FIGHTERS - 5 });
    act(fight, damage("m", 20));
    expect(fight.fighters.slice(2).map(({ name, combatant }) => [name, combatant.side])).toEqual(
      Array(3).fill(["bat", "foes"]),
    );
    expect([notesOf(fight).at(-1), d6.beaten(fight)]).toEqual(["noRoom", null]);
  });

  it("says so and goes on if its monster, its condition or its amount is gone", () => {
    const { fight, a, m } = duel();
    const triggers = [
      { does: "summon", monster: "x" },
      { does: "condition", status: "own-x" },
      { amount: "?" },
      { amount: "2" },
    ];
    withTalent(a, "old", triggers as any, { active: true });
    act(fight, use("old", "m"));
    expect(notesOf(fight)).toEqual(["skipped.monster", "skipped.condition", "skipped.amount"]);
    expect(m.pools.hp).toBe(11);
  });
});

describe("C4: d6 triggers", () => {
  it("run after the action's own wounds, in the items' order, and cause no hit or hurt", () => {
    const { fight, a, m } = duel();
    for (const each of [a, m]) withTalent(each, "thorns", [{ when: "hurt", amount: "1" }]);
    withTalent(a, "first", [{ when: "hit", amount: "2" }]);
    withTriggers(a, "weapon", [{ when: "hit", amount: "3" }]);
    act(fight, attack("a", "m"), hitFor(4));
    expect(linesOf(fight, "dealt").map(({ who, total }) => `${who}${total}`)).toEqual(["m4", "m2", "m3", "a1"]);
  });

  it("chain through falls, from the GM's damage too", () => {
    const bombs = ["m", "n"].map((id) =>
      withTalent(monster(id, { hp: 3 }), "burst", [
        { when: "fall", who: "allies", amount: "3" },
        { when: "fall", who: "enemies", amount: "3" },
      ]),
    );
    const a = hero("a");
    act(fightOf([a, ...bombs]), damage("m", 3));
    expect([a, ...bombs].map(({ pools }) => pools.hp)).toEqual([7, 0, 0]);
  });

  it("raise one whom poison fells before the next turn's order is made", () => {
    const { fight, m } = duel({}, { hp: 2, statuses: ["poisoned"] });
    withTalent(m, "rise", [{ when: "fall", does: "transform", monster: "queen" }]);
    withBestiary(fight, monster("queen", { speed: 9 }));
    act(fight, END, "d3:3");
    expect(linesOf(fight, "note").at(-1)).toMatchObject({ key: "order", listed: ["m", "a"] });
  });

  it("do not fire for HP that is typed in", () => {
    const { fight, a, m } = duel();
    withTalent(m, "burst", [{ when: "fall", who: "enemies", amount: "3" }]).pools.hp = 0;
    act(fight, { type: "reconcile", targets: ["m"] });
    expect([m.statuses.dead, a.pools.hp]).toEqual([true, 13]);
  });
});

describe("C5: a d6 condition", () => {
  it("麻痺 costs actions and reactions, but not the fight", () => {
    const { fight } = duel({ statuses: ["paralysed"] });
    expect([upOf(fight), why(fight, attack("a", "m"))?.key, d6.beaten(fight)]).toEqual(["m", "forbids.action", null]);
    expect(act(fight, attack("m", "a"), hitFor(1))).toEqual([]);
  });

  it("沈黙 forbids 能力 alone, and 束縛 moving", () => {
    const { fight } = duel({ statuses: ["silenced", "bound"] });
    const inputs = [attack("a", "m", "ability"), attack("a", "m"), { type: "move", fighter: "a", to: "back" }];
    expect(inputs.map((input) => why(fight, input)?.key)).toEqual(["forbids.magic", undefined, "forbids.move"]);
  });

  it("加速 changes the order from the next turn on", () => {
    const { fight } = duel();
    act(fight, { type: "condition", targets: ["m"], status: "hasted", on: true });
    expect(orderOf(fight)).toEqual(["a", "m"]);
    act(fight, END);
    expect(orderOf(fight)).toEqual(["m", "a"]);
  });

  it("再生 heals in each of its turns, the last too", () => {
    const { fight, m } = duel({}, { hp: 5 });
    act(fight, { type: "condition", targets: ["m"], status: "regenerating", on: true, rounds: 1 });
    act(fight, END, "d3:3");
    expect([m.pools.hp, m.statuses.regenerating]).toEqual([8, false]);
  });

  it("of the GM's can add an element, deal an amount, and end when its bearer is hurt", () => {
    const { fight, a, m } = duel({}, { statBlock: { affinities: [{ element: "火", multiplier: 2 }] } });
    withCondition(a, { element: "火", endsWhenHurt: true, amount: "Lv1" });
    act(fight, attack("a", "m"), hitFor(3));
    act(fight, END, "d2:2");
    expect([m.pools.hp, a.pools.hp, a.statuses["own-x"]]).toEqual([7, 11, false]);
  });
});

describe("C6: ailments by 精神", () => {
  const spend = (amount: number) => ({ type: "adjust", fighter: "a", pool: "mind", amount });
  const listed = (spec = {}) => {
    const { fight, a } = duel(spec);
    return { a, fight: Object.assign(fight, { ailments: [{ mind: 5, status: "poisoned" as const }] }) };
  };

  it("come and go with the value", () => {
    const { fight, a } = listed();
    const after = (amount: number) => {
      act(fight, spend(amount));
      return Boolean(a.statuses.poisoned);
    };
    expect([after(-4), after(-1), after(-1), after(2)]).toEqual([false, true, true, false]);
  });

  it("leave alone the same condition from another cause", () => {
    const { fight, a } = listed({ statuses: ["poisoned"] });
    for (const amount of [-6, 6]) act(fight, spend(amount));
    expect(a.statuses.poisoned).toBe(true);
  });
});
