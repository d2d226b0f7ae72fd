import { describe, expect, it } from "vitest";
import { type Receipt, receiptOf } from "../../src/referee/receipt";
import type { Fight } from "../../src/rules/common/fight";
import type { Line } from "../../src/rules/common/lines";
import { actionOf } from "../../src/rules/common/rule-set";
import { rulesOf } from "../../src/rules";
import { beatOf, recast } from "../../src/view/battlefield/beats";
import { STAGINGS } from "../../src/view/battlefield/beats/games";
import type { Viewer } from "../../src/view/viewer";
import { startedTable, sword } from "../referee/table";
import * as d100 from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { ja } from "../translators";
import { gm, player, stranger, trusted } from "./viewers";

const receipt = (fight: Fight) => structuredClone(receiptOf(fight, [], { edited: false, forced: false })!);
/** The beat of the fight's last action. */
const beat = (fight: Fight, viewer: Viewer = gm) => beatOf(receipt(fight), viewer)!;
const tags = (fight: Fight, viewer: Viewer = gm) =>
  beat(fight, viewer).impacts.map((impact) => impact.tags.map(({ text }) => text));

describe("in the d100 game", () => {
  const monsterHits = (dice: number[]) =>
    d100
      .duel({ maxHp: 50 }, { bonus: { hit: 17, power: 4 } })
      .pass("a")
      .act("x", d100.attack("a"), dice).fight;

  it("a hit has its lunge, its two rolls and its number, and says them", () => {
    const { fight } = d100.duel({ bonus: { hit: 5 } }).act("a", d100.attack("x"), [...d100.HIT, 47, 42]);
    expect(beat(fight)).toMatchObject({
      actor: "a",
      motion: "lunge",
      rolls: [{ value: "95" }, { value: "10", suffix: "" }],
      impacts: [{ figure: "x", amount: { kind: "damage", total: 5 }, falls: false }],
      words: "a: sword, on x. a: Hit 95. x: Evade 10. Hit. x: 5 damage.",
    });
  });

  it("a miss is a dodge, unless the attacker has fumbled", () => {
    const missed = (dice: number[]) => beat(d100.duel().act("a", d100.attack("x"), dice).fight);
    expect(missed(d100.MISS)).toMatchObject({ fumbles: false, impacts: [{ defence: "dodge", amount: null }] });
    expect(missed([2, 50])).toMatchObject({
      fumbles: true,
      impacts: [
        { figure: "x", defence: null, tags: [{ text: "Miss" }] },
        { figure: "a", tags: [{ text: "SP 0→1" }] },
      ],
    });
  });

  it("a monster's roll is its die and a question mark", () => {
    const fight = monsterHits([67, 10, 43, 42]);
    expect(beat(fight, { ...player, t: ja }).words).toContain("67＋？");
    expect(JSON.stringify(beat(fight, player))).not.toContain("84");
    for (const viewer of [gm, trusted]) expect(beat(fight, viewer).rolls[0]).toMatchObject({ value: "84", suffix: "" });
  });

  it("a chain has a link for each added die, but a monster's is not shown to players", () => {
    const fight = monsterHits([...d100.HIT, 40, 70, 24, 42]);
    expect(beat(fight).dice).toMatchObject({ links: 2, cheer: "Critical!" });
    expect(beat(fight, player)).toMatchObject({ dice: null, words: expect.not.stringContaining("Critical") });
  });

  it("a fall says how it has ended", () => {
    const { fight } = d100.duel({ bonus: { power: 30 } }).act("a", d100.attack("x"), [...d100.HIT, 47, 42, 19]);
    expect(beat(fight, player).impacts[0]!.falls).toBe(true);
    expect(tags(fight, player)).toEqual([["Dead"]]);
  });

  describe("an area", () => {
    function blasted(hidden: string[] = []) {
      const spells = [d100.spell("blast", { area: true, effect: "damage", resisted: "half" })];
      const battle = new d100.Battle([d100.pc("a", { spells, agility: 9 }), d100.foe("x"), d100.foe("y")]);
      const { fight } = battle.act("a", d100.cast("blast", "x", { force: true }), [50, 10, 90, 46]);
      for (const id of hidden) Object.assign(battle.get(id), { hidden: true });
      return fight;
    }

    it("has one roll in the strip, and each resistance on its figure", () => {
      expect(beat(blasted(), player)).toMatchObject({
        motion: "spell",
        rolls: [{ who: "a" }],
        verdict: null,
        impacts: [
          { figure: "x", defence: null, amount: { total: 6 } },
          { figure: "y", defence: "resist", amount: { total: 3 } },
        ],
      });
      expect(tags(blasted(), player).map(([roll]) => roll!.slice(-4))).toEqual(["10+?", "90+?"]);
    });

    it("looks like a spell on one target if the other is hidden", () => {
      const seen = beat(blasted(["y"]), trusted);
      expect(seen).toMatchObject({ caption: { whom: "x" }, rolls: [{ who: "a" }, { who: "x" }] });
      expect(JSON.stringify(seen)).not.toMatch(/"y"|Someone|90/);
    });
  });

  it("a guard steps to its ward, and a pass is nothing to act out", () => {
    const battle = new d100.Battle([d100.pc("a", { agility: 9 }), d100.pc("b", { agility: 5 }), d100.foe("x")]);
    expect(beat(battle.act("a", d100.guard("b")).fight)).toMatchObject({ motion: "guard", impacts: [{ figure: "b" }] });
    expect(beat(battle.pass("b").fight)).toBeNull();
  });
});

describe("in the d6 game", () => {
  function attacked(dice: string, answer: string, monster: d6.Spec = {}) {
    const { fight } = d6.duel({ attacks: { weapon: { elements: ["fire"] } } }, monster);
    d6.act(fight, d6.attack("a", "m"), dice, { m: answer });
    return fight;
  }

  it.each([
    ["dodge", "2 2 1 1", "dodge"],
    ["oppose:punch", "3 2 1 1", "counter"],
    ["defend", "2 2 1", "guard"],
  ])("the answer %s is acted out", (answer, dice, defence) => {
    expect(beat(attacked(dice, answer), player).impacts).toMatchObject([{ figure: "m", defence }]);
  });

  it("a monster's target is the GM's to know, and a weakness is told to all (C7)", () => {
    const fight = attacked("2 2 1 5", "dodge", { statBlock: { affinities: [{ element: "fire", multiplier: 2 }] } });
    const goals = (viewer: Viewer) => beat(fight, viewer).rolls.map(({ formula }) => formula?.at(-1));
    expect([goals(gm), goals(player)]).toEqual([
      ["3", "1"],
      ["3", "?"],
    ]);
    expect([tags(fight, gm), tags(fight, player)]).toEqual([[["Weakness!"]], [["Weakness!"]]]);
  });

  it("a card that has waited acts out only what is new", async () => {
    const { store, act, send } = await startedTable("d6");
    const { id } = await act(sword, [2, 2, 3, 6, 1]);
    const earlier = structuredClone(store.cards.get(id)!.receipt!);
    expect(beatOf(earlier, player)).toMatchObject({
      motion: "ready",
      rolls: [{ who: "Ren" }],
      impacts: [{ figure: "Golem", isAsked: true, amount: null }],
    });
    expect(beatOf(earlier, player, { earlier })).toBeNull();

    await send({ kind: "answer", card: id, answers: { "reaction/Golem": "take" } });
    const done = store.cards.get(id)!.receipt!;
    expect(beatOf(done, player, { earlier })).toMatchObject({
      motion: "lunge",
      rolls: [],
      dice: null,
      impacts: [{ figure: "Golem", isAsked: false, amount: { total: 6 } }],
    });
    expect(beatOf(done, player, { earlier: done })).toBeNull();
  });

  it("burning and poison make one number, with no caption", () => {
    const { fight } = d6.duel({ statuses: ["burning", "poisoned"] });
    d6.act(fight, { type: "endRound", force: true }, "d3:1 d3:2");
    expect(beat(fight, player)).toMatchObject({ caption: null, impacts: [{ figure: "a", amount: { total: 3 } }] });
  });
});

/** The character `a` and the monster `x`. */
const GAMES = {
  d100: (): Fight => d100.duel().fight,
  d6: (): Fight => d6.fightOf([d6.hero("a"), d6.monster("x")]),
};

describe.each(Object.entries(GAMES))("in both games (%s)", (_, start) => {
  function told(title: Partial<Line>, lines: Line[], hidden: string[] = []): Receipt {
    const fight = start();
    for (const fighter of fight.fighters) Object.assign(fighter, { hidden: hidden.includes(fighter.id) });
    return receipt({ ...fight, log: [{ type: "title", label: "attack", whom: [], ...title } as Line, ...lines] });
  }
  const hurt = (who: string, total = 4): Line => ({ type: "dealt", label: "damage", who, parts: [], total });
  const rolled = (who: string, face: number): Line => ({
    type: "roll",
    first: { label: "check", who, mode: "under", sides: 100, face, parts: [], mark: null },
    outcome: "failure",
    success: false,
  });

  it("a hidden attacker has no figure, name, weapon or way of striking", () => {
    const card = told({ who: "x", whom: ["a"], name: "Stinger", img: "stinger.svg" }, [hurt("a")], ["x"]);
    expect(beatOf(card, gm, { isRanged: true })).toMatchObject({ actor: "x", motion: "shot" });
    const seen = beatOf(card, trusted, { isRanged: true });
    expect(seen).toMatchObject({ actor: null, motion: "lunge", caption: { who: "Someone", img: null } });
    expect(JSON.stringify(seen)).not.toMatch(/stinger|"x"/i);
  });

  it("a hidden target is someone without a figure, and a hidden bystander is nobody", () => {
    const target = told({ who: "a", whom: ["x"] }, [hurt("x")], ["x"]);
    expect(beatOf(target, player)!.impacts).toMatchObject([{ figure: null, name: "Someone" }]);
    const bystander = told({ label: "damage" }, [hurt("a")], ["a"]);
    expect([player, stranger].map((viewer) => beatOf(bystander, viewer)?.impacts.length)).toEqual([1, undefined]);
  });

  it("a secret call tells players only that the roll is made, and not that it is corrected", () => {
    const call = (face: number) => told({ label: "secretCall", whom: ["a"] }, [rolled("a", face)]);
    expect(beatOf(call(47), gm)!.words).toMatch(/47.*Failure/);
    expect(JSON.stringify(beatOf(call(47), trusted))).not.toMatch(/47|Failure/);
    expect(beatOf(call(47), trusted)).toMatchObject({ rolls: [], impacts: [{ tags: [{ text: "Rolled" }] }] });
    const corrected = (viewer: Viewer) => beatOf({ ...call(12), edited: true }, viewer, { earlier: call(47) });
    expect([corrected(gm)?.caption?.stamp, corrected(trusted)]).toEqual(["Edited by the GM", null]);
  });

  it("each called roll is played once, in whatever order they come", () => {
    const call = (...lines: Line[]) => told({ label: "call", whom: ["a", "x"] }, lines);
    const later = beatOf(call(rolled("a", 47), rolled("x", 12)), gm, { earlier: call(rolled("x", 12)) })!;
    expect([later.rolls.map(({ value }) => value), later.words.includes("12")]).toEqual([["47"], false]);
  });

  it("a monster's gain of MP is among its numbers", () => {
    const card = told({ label: "regain", who: "x" }, [{ type: "pool", who: "x", pool: "mp", before: 1, after: 6 }]);
    expect([beatOf(card, gm)?.impacts[0]?.tags[0]?.text, beatOf(card, player)]).toEqual(["MP 1→6", null]);
  });

  it("a card with nothing to act out has no beat, nor has one from a later release", () => {
    const remark: Line = { type: "note", key: "text", data: { text: "Hello" } };
    expect(beatOf(told({ label: "start" }, [remark]), gm)).toBeNull();
    expect(beatOf(told({ label: "declared.both", data: { round: 1 }, recap: true }, [remark]), gm)).toBeNull();
    expect(beatOf({ ...told({ who: "a", whom: ["x"] }, [hurt("x")]), version: 99 }, gm)).toBeNull();
  });

  it("a beat from outside the encounter is given the encounter's figures", () => {
    const loose = beatOf(told({ who: "a", whom: ["x"] }, [hurt("x")]), gm)!;
    const staged = recast(loose, (id) => (id === "a" ? "figure" : null));
    expect(staged).toMatchObject({ actor: "figure", impacts: [{ figure: null }] });
  });
});

it("knows an attack that flies from one in melee", () => {
  const isRanged = (fight: Fight, input: object) =>
    STAGINGS[fight.game].isRanged(fight.fighters[0]!, actionOf(rulesOf(fight), input as any));
  const { fight: duel } = d100.duel();
  const plans = [d100.attack("x"), d100.shoot("x"), d100.cast("charm", "x")];
  expect(plans.map((plan) => isRanged(duel, { type: "act", fighter: "a", ...plan }))).toEqual([false, true, false]);
  const { fight } = d6.duel({ attacks: { weapon: { range: "ranged" } } });
  const items = ["punch", "weapon", "gone"];
  expect(items.map((item) => isRanged(fight, d6.attack("a", "m", item)))).toEqual([false, true, false]);
});
