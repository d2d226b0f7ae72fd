import { describe, expect, it } from "vitest";
import { d6 } from "../../../src/rules/d6";
import { act, attack, duel, fightOf, hero, hpOf, linesOf, monster, notesOf, orderOf, upOf, why } from "./build";

const END_TURN = { type: "endRound" };
const by = (fighter: string, type: string, rest: object = {}) => ({ type, fighter, ...rest });
const FLEE = by("a", "skill", { skill: "stealth", purpose: "flee" });

describe("B5 the order", () => {
  it("is by speed, with ties lowest first, rolled again until settled and anew each turn", () => {
    const fight = fightOf([hero("a"), hero("b"), monster("m"), monster("fast", { speed: 4 })], { phase: "setup" });
    act(fight, { type: "start" }, "4 4 2 5 1");
    expect(orderOf(fight)).toEqual(["fast", "m", "b", "a"]);
    expect(linesOf(fight, "note").map(({ data, listed }) => data?.faces ?? listed)).toEqual([
      "2",
      "4 › 1",
      "4 › 5",
      ["fast", "m", "b", "a"],
    ]);
    expect(why(fight, by("m", "pass"))?.key).toBe("notYourTurn");
    act(fight, END_TURN, "1 2 3");
    expect(orderOf(fight)).toEqual(["fast", "a", "b", "m"]);
  });

  it("has the stunned roll, but not the dying, the dead or the fled", () => {
    const out = [hero("dying", { hp: 1 }), hero("dead", { hp: 0 }), hero("gone", { combatant: { fled: true } })];
    const fight = fightOf([...out, hero("a"), monster("m", { statuses: ["stunned"] })]);
    act(fight, END_TURN, "2 1");
    expect(orderOf(fight)).toEqual(["m", "a"]);
    expect(upOf(fight)).toBe("a");
  });

  const pack = (length: number, prefix = "m") => Array.from({ length }, (_, i) => monster(`${prefix}${i}`));
  const idsOf = (fighters: { id: string }[]) => fighters.map(({ id }) => id);
  const tiesOf = (fight: ReturnType<typeof fightOf>) => linesOf(fight, "note").filter(({ data }) => data?.faces);

  it("has ten tied monsters each roll, and eleven not at all", () => {
    const ten = fightOf(pack(10));
    act(ten, END_TURN, "6 6 5 5 4 4 3 3 2 1 2 1 2 1 2 1 2 1");
    expect(orderOf(ten)).toEqual(idsOf(pack(10)).reverse());
    const eleven = fightOf(pack(11));
    act(eleven, END_TURN, "");
    expect([orderOf(eleven), tiesOf(eleven)]).toEqual([idsOf(pack(11)), []]);
  });

  it("has a crowd roll once against the characters that it ties with, and lets its members swap", () => {
    const fight = fightOf([hero("a"), ...pack(193), hero("b")]);
    act(fight, END_TURN, "3 3 1 5 2");
    expect(orderOf(fight)).toEqual(["b", ...idsOf(pack(193)), "a"]);
    expect(tiesOf(fight)).toMatchObject([
      { key: "tie", who: "b" },
      { key: "crowdTie", who: "m0", data: { faces: "3 › 2", count: 192 } },
      { key: "tie", who: "a" },
    ]);
    expect(why(fight, by("m0", "swap", { targets: ["m7"] }))).toBeNull();
  });

  it("makes a crowd of each side, and tells of no hidden monster by one", () => {
    const friends = pack(11, "f");
    for (const { combatant } of friends) combatant.side = "party";
    const sides = fightOf([...pack(11), ...friends]);
    act(sides, END_TURN, "4 2");
    expect(orderOf(sides)).toEqual(idsOf([...friends, ...pack(11)]));

    const lurkers = pack(11, "h").map((each) => ({ ...each, hidden: true }));
    const few = fightOf([...lurkers, ...pack(2)]);
    act(few, END_TURN, "3 2 1");
    expect(orderOf(few)).toEqual(["m1", "m0", ...idsOf(lurkers)]);
    const many = fightOf([...lurkers, ...pack(11)]);
    act(many, END_TURN, "1 2");
    expect(tiesOf(many).map(({ gmOnly }) => gmOnly)).toEqual([true, true]);
  });

  it("lets tied allies swap until one has acted", () => {
    const fight = fightOf([hero("a"), monster("m"), hero("b"), hero("slow", { speed: 1 })]);
    const swap = (other: string) => by("a", "swap", { targets: [other] });
    expect([why(fight, swap("m"))?.key, why(fight, swap("slow"))?.key]).toEqual(["notTied", "notTied"]);
    act(fight, swap("b"));
    expect(orderOf(fight)).toEqual(["b", "m", "a", "slow"]);
    act(fight, by("b", "pass"));
    expect(why(fight, swap("b"))?.key).toBe("tooLateToSwap");
  });
});

describe("B6 an action", () => {
  it.each([
    [attack("a", "m"), "5"],
    [by("a", "move", { to: "back" }), ""],
    [by("a", "other"), ""],
    [by("a", "pass"), ""],
    [by("a", "use", { item: "remedy", targets: ["a"] }), "d2:1"],
    [FLEE, "5"],
  ])("is spent by %j, and comes back next turn", (input, dice) => {
    const { fight } = duel();
    act(fight, input, dice);
    expect(why(fight, attack("a", "m"))?.key).toBe("alreadyActed");
    act(fight, END_TURN);
    expect(why(fight, attack("a", "m"))).toBeNull();
  });

  it("can wait once a turn, and those who wait keep their order", () => {
    const fight = fightOf([hero("a", { speed: 5 }), hero("b", { speed: 4 }), monster("m")]);
    act(fight, by("a", "wait"));
    act(fight, by("b", "wait"));
    expect(orderOf(fight)).toEqual(["m", "a", "b"]);
    act(fight, by("m", "pass"));
    expect(why(fight, by("a", "wait"))?.key).toBe("alreadyWaited");
    act(fight, END_TURN);
    expect(orderOf(fight)).toEqual(["a", "b", "m"]);
  });

  it("changes rank by moving", () => {
    const { fight, a } = duel();
    expect(why(fight, by("a", "move", { to: "front" }))?.key).toBe("alreadyThere");
    act(fight, by("a", "move", { to: "back" }));
    expect(a.combatant.rank).toBe("back");
  });

  it("hides a fighter until it attacks", () => {
    const { fight, a } = duel();
    const hide = by("a", "skill", { skill: "stealth", purpose: "hide", force: true });
    act(fight, hide, "4");
    expect(a.statuses.hiding).toBeFalsy();
    act(fight, hide, "3");
    act(fight, END_TURN);
    expect(a.statuses.hiding).toBe(true);
    act(fight, attack("a", "m"), "5");
    expect(a.statuses.hiding).toBe(false);
  });

  it("comes several times for a boss, shared with its reactions", () => {
    const { fight } = duel({}, { statBlock: { actions: 3 } });
    act(fight, attack("a", "m"), "2 1 1", { m: "defend" });
    act(fight, by("m", "pass"));
    expect(upOf(fight)).toBe("m");
    act(fight, by("m", "pass"));
    expect(upOf(fight)).toBeUndefined();
  });
});

describe("B7 a reaction", () => {
  it.each([
    ["take", "", 8, 0],
    ["dodge", "2", 13, 1],
    ["dodge", "3", 8, 1],
    ["defend", "", 10, 1],
    ["oppose:insight", "2", 13, 1],
    ["oppose:insight", "3", 8, 1],
    ["oppose:insight", "4", 8, 1],
  ])("%s with the die '%s' leaves HP %i and spends %i", (answer, die, hp, spent) => {
    const { fight, m } = duel({}, { speed: 3 });
    act(fight, attack("a", "m"), `2 5 1 ${die}`, { m: answer });
    expect([m.pools.hp, m.combatant.spent]).toEqual([hp, spent]);
  });

  it.each([
    ["6", 11],
    ["2", 14],
  ])("with the setting defending at stamina, a blow of %s leaves %i", (die, hp) => {
    const { fight } = duel({}, { stamina: 4, hp: die === "6" ? 13 : 14 }, { defending: "stamina" });
    act(fight, attack("a", "m"), `2 ${die} 1`, { m: "defend" });
    expect(hpOf(fight, "m")).toBe(hp);
  });

  it("is not asked after a miss, but is of one who waits", () => {
    expect(act(duel().fight, attack("a", "m"), "4")).toEqual([]);
    expect(act(duel({}, { combatant: { waited: true } }).fight, attack("a", "m"), "2 1 1")).toHaveLength(1);
  });

  it.each([
    ["acted", { combatant: { spent: 1 } }],
    ["dying", { hp: 1 }],
    ["stunned", { statuses: ["stunned"] }],
  ])("is not asked of the %s, and the card says why", (reason, spec) => {
    const { fight } = duel({}, spec);
    expect(act(fight, attack("a", "m"), "2 1 1")).toEqual([]);
    expect(notesOf(fight)).toEqual([`noReaction.${reason}`]);
  });

  it("follows a standing answer, which lets anything but an attack pass", () => {
    const { fight, m } = duel({ statBlock: { actions: 2 } });
    act(fight, { type: "standing", targets: ["m"], answer: "defend" });
    expect(act(fight, by("a", "skill", { skill: "insight", targets: ["m"] }), "2")).toEqual([]);
    expect(m.combatant.spent).toBe(0);
    expect(act(fight, attack("a", "m"), "2 6 1")).toEqual([]);
    expect([m.pools.hp, m.combatant.spent]).toEqual([10, 1]);
  });

  it("can only oppose another action, and cancels it", () => {
    const { fight, a } = duel();
    const [{ options }] = act(fight, { ...FLEE, targets: ["m"] }, "2 2", { m: "oppose:insight" });
    expect(options.map(({ id }) => id).filter((id) => !id.startsWith("oppose:"))).toEqual(["take"]);
    expect(a.combatant.fled).toBe(false);
  });
});

describe("B8 leaving", () => {
  it("takes a Stealth roll, after which the fighter neither acts nor is a target", () => {
    const { fight, a } = duel();
    expect(why(fight, { ...FLEE, skill: "kick" })?.key).toBe("fleeByStealth");
    act(fight, FLEE, "4");
    expect(a.combatant.fled).toBe(false);
    act(fight, END_TURN);
    act(fight, FLEE, "3");
    expect([why(fight, attack("m", "a"))?.key, why(fight, attack("a", "m"))?.key]).toEqual(["targetFled", "fled"]);
  });

  it("is forbidden where there is no escape, unless the GM allows it", () => {
    const { fight } = duel();
    act(fight, { type: "configure", noEscape: true });
    expect(why(fight, FLEE)?.key).toBe("noEscape");
    expect(why(fight, { ...FLEE, force: true })).toBeNull();
  });

  it.each([{ hp: 0 }, { hp: 1 }, { statuses: ["stunned"] }, { combatant: { fled: true } }])(
    "beats a side: %j",
    (spec) => {
      expect(d6.beaten(duel({}, spec).fight)).toBe("foes");
      expect(d6.beaten(fightOf([hero("a"), monster("m", spec), monster("n")]))).toBeNull();
    },
  );

  it("ends stuns, hiding and timed conditions with the fight, but not endless poison", () => {
    const { fight, a } = duel({ statuses: ["hiding", "poisoned"] });
    for (const status of ["burning", "stunned"]) {
      act(fight, { type: "condition", targets: ["a"], status, on: true, rounds: 4 });
    }
    act(fight, { type: "end" });
    expect(Object.keys(a.statuses).filter((status) => a.statuses[status])).toEqual(["poisoned"]);
  });
});
