import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rulesOf } from "../../src/rules";
import { play } from "../../src/rules/common/questions";
import { seededDie, seededRandom } from "../../src/rules/common/random";
import { actionOf, perform } from "../../src/rules/common/rule-set";
import { TERRAINS } from "../../src/rules/d100/statuses";
import { d100Tactic } from "../../src/rules/d100/tactic";
import { d6Tactic } from "../../src/rules/d6/tactic";
import { batchPlayer, rehearse, rehearsed } from "../../src/rules/rehearsal";
import { BATCH_SIZE, emptyTally, marginOfError, mergedTally } from "../../src/rules/rehearsal/tally";
import { percent, resultView, runSummary } from "../../src/view/rehearsal";
import { starterFight } from "../../tools/starter-fight";
import { repeatUntil } from "../until";
import { spell } from "./d100/build";

const STARTERS = { d100: JSON.stringify(await starterFight("d100")), d6: JSON.stringify(await starterFight("d6")) };

function starter(game: "d100" | "d6", ...only: string[]): any {
  const fight = JSON.parse(STARTERS[game]);
  if (only.length > 0) fight.fighters = fight.fighters.filter(({ id }: any) => only.includes(id));
  return fight;
}

const named = (fight: any, id: string) => fight.fighters.find((each: any) => each.id === id);
const total = (counts: number[]) => counts.reduce((all, each) => all + each, 0);

function take(fight: any, action: object) {
  play(perform(rulesOf(fight), fight, actionOf(rulesOf(fight), action)), seededDie(1), () => 0);
  return fight;
}

describe.each(["d100", "d6"] as const)("a rehearsal of the %s game", (game) => {
  it("repeats from its seed, counts every fight once and leaves the encounter alone", () => {
    const fight = starter(game);
    const tally = rehearsed(fight, 5, 60);
    expect(JSON.stringify(fight)).toBe(STARTERS[game]);
    expect(rehearsed(fight, 5, 60)).toEqual(tally);
    expect(rehearsed(fight, 6, 60)).not.toEqual(tally);
    expect([tally.won + tally.lost, total(tally.wonIn), total(tally.lostIn)]).toEqual([60, tally.won, tally.lost]);
    expect(tally.died.filter((deaths, i) => deaths > tally.fell[i])).toEqual([]);
  });

  it("comes out the same from batches that are played apart, in any order, and each with its own dice", () => {
    const fight = starter(game);
    const batches = [2, 0, 1].map((batch) => {
      const [playNext, tally] = [batchPlayer(fight, 5, batch), emptyTally(8)];
      while (tally.fights < BATCH_SIZE) playNext(tally);
      return tally;
    });
    expect(batches.reduce(mergedTally)).toEqual(rehearsed(fight, 5, 3 * BATCH_SIZE));
    expect(new Set(batches.map((each) => JSON.stringify(each))).size).toBe(3);
  });

  it("keeps one tally of a fixed size", () => {
    const tallies = new Set(rehearse(starter(game), 1, 50));
    const sizes = (tally: object) => Object.values(tally).map((value) => value.length);
    expect([...tallies].map(sizes)).toEqual([sizes(emptyTally(8))]);
  });

  it("is lost more often against twice the monsters", () => {
    const fight = starter(game);
    const before = rehearsed(fight, 1, 100);
    fight.fighters.push(...fight.fighters.slice(4).map((each: any) => ({ ...each, id: `${each.id} 2` })));
    expect(rehearsed(fight, 1, 100).lost).toBeGreaterThan(before.lost + 5);
  });

  it("stops when nobody can hurt anybody", () => {
    const fight = starter(game, game === "d6" ? "Ren" : "Aoi", "Goblin");
    // One with nothing at all would strike unarmed.
    const harmless = { weapons: [], attacks: [], spells: [spell("charm")] };
    for (const { statBlock } of fight.fighters) Object.assign(statBlock, harmless);
    const tally = rehearsed(fight, 1);
    expect(tally).toMatchObject({ fights: 100, stalemates: 100, actions: 100 * 20 * 2 });
    expect(runSummary((key) => key, tally)).toBe("Rehearsal.hopeless");
  });

  it("stops a fight that is undecided after 100 rounds", () => {
    const fight = starter(game, game === "d6" ? "Ren" : "Aoi", "Goblin");
    for (const { pools } of fight.fighters) pools.hp = 99_999;
    expect(rehearsed(fight, 1, 2)).toMatchObject({ stalemates: 2, actions: 2 * 100 * 2 });
  });

  it("chooses only what the rules allow, from any ranks, wounds, conditions and moment", () => {
    const rules = rulesOf(starter(game));
    const fighter = fc.record({
      rank: fc.constantFrom(...rules.ranks),
      hp: fc.integer({ min: 0, max: 12 }),
      statuses: fc.subarray([...rules.statuses], { maxLength: 1 }),
      pace: fc.constantFrom(null, 3),
    });
    const encounter = fc.record({
      declarations: fc.boolean(),
      surprised: fc.constantFrom("", "party", "foes"),
      terrains: fc.subarray([...TERRAINS], { maxLength: 1 }),
      backGap: fc.constantFrom(10, 60),
    });
    const setups = fc.tuple(fc.array(fighter, { minLength: 8, maxLength: 8 }), encounter, fc.nat(14), fc.nat(7));
    const property = fc.property(setups, ([posts, options, steps, removed]) => {
      const fight = starter(game);
      Object.assign(fight.encounter, options);
      Object.assign(fight.settings, { meleeOverFront: "blocked", defenceRolls: "players" });
      posts.forEach(({ rank, hp, statuses, pace }, i) => {
        Object.assign(fight.fighters[i].combatant, { rank, pace });
        fight.fighters[i].pools.hp = hp;
        for (const status of statuses) fight.fighters[i].statuses[status] = true;
      });
      const tactic = (game === "d6" ? d6Tactic : d100Tactic)(fight);
      for (let i = 0; i < steps; i++) take(fight, i === 0 ? { type: "start" } : tactic.next(fight, seededRandom(i)));
      fight.fighters.splice(removed, 1);
      const { won, lost, stalemates, wonIn, lostIn } = rehearsed(fight, 1, 3);
      expect([won + lost + stalemates, total(wonIn), total(lostIn)]).toEqual([3, won, lost]);
    });
    fc.assert(property, { seed: 8, numRuns: 80 });
  });
});

it("gives a duel the chance that arithmetic gives it", () => {
  // Any hit fells, nobody reacts, and Ren strikes first: he hits with 4/6, and the goblin with 3/6.
  const fight = starter("d6", "Ren", "Goblin");
  for (const { pools, combatant, statBlock } of fight.fighters) {
    pools.hp = 2;
    combatant.standing = "take";
    Object.assign(statBlock, { remedies: [], attacks: statBlock.attacks.slice(0, 1) });
  }
  const { won, wonIn } = rehearsed(fight, 1, 4000);
  expect(Math.abs(won / 4000 - 4 / 6 / (1 - (2 / 6) * (3 / 6)))).toBeLessThan(marginOfError(won, 4000));
  expect(Math.abs(wonIn[0] / 4000 - 4 / 6)).toBeLessThan(marginOfError(wonIn[0], 4000));
});

it("goes on from where the encounter stands", () => {
  const fight = take(starter("d6", "Ren", "Goblin"), { type: "start" });
  fight.encounter.round = 150;
  take(fight, { type: "damage", targets: ["Goblin"], amount: 9 });
  expect(rehearsed(fight, 1, 5)).toMatchObject({ won: 5, actions: 0, fell: [0, 5], died: [0, 5] });
});

describe("the d100 tactic", () => {
  function choice(id: string, prepare: (fight: any) => unknown = () => null) {
    const fight = starter("d100");
    fight.encounter.declarations = false;
    named(fight, id).combatant.pace = 99;
    prepare(take(fight, { type: "start" }));
    return d100Tactic(fight).next(fight, seededRandom(1));
  }

  it("strikes the weakest in reach, and burns a crowd while MP lasts", () => {
    expect(choice("Aoi")).toMatchObject({ activity: "attack", item: "Longsword", targets: ["Wolf"] });
    expect(choice("Shion")).toMatchObject({ item: "Fire burst" });
    expect(choice("Shion", (fight) => (named(fight, "Shion").pools.mp = 5))).toMatchObject({ item: "Mana bolt" });
  });

  it("heals at half HP, stands up and closes in", () => {
    expect(choice("Koharu", (fight) => (named(fight, "Aoi").pools.hp = 14))).toMatchObject({ item: "Mace" });
    expect(choice("Koharu", (fight) => (named(fight, "Aoi").pools.hp = 13))).toMatchObject({ targets: ["Aoi"] });
    expect(choice("Aoi", (fight) => (named(fight, "Aoi").statuses.prone = true))).toMatchObject({ activity: "stand" });
    expect(choice("Aoi", (fight) => (named(fight, "Aoi").combatant.rank = "back"))).toMatchObject({ to: "middle" });
  });

  it("turns a declared spell on another enemy when its target has retreated out of reach", async () => {
    const fight = starter("d100");
    Object.assign(named(fight, "Shion").pools, { mp: 5 });
    Object.assign(named(fight, "Shion").combatant, { pace: 99, rank: "middle" });
    const tactic = d100Tactic(take(fight, { type: "start" }));
    const next = (): any => tactic.next(fight, seededRandom(1));
    await repeatUntil(
      () => fight.encounter.phase !== "declare",
      () => take(fight, next()),
    );
    const [meant] = next().targets;
    fight.encounter.backGap = 900;
    Object.assign(named(fight, meant).combatant, { rank: "back" });
    expect(next()).toMatchObject({ type: "pass", fighter: "Shion" });
    named(fight, meant).combatant.retreat = "free";
    expect(next()).toMatchObject({ type: "act", fighter: "Shion", item: "Mana bolt" });
    expect(next().targets).not.toContain(meant);
  });

  it("loses a declared attack whose target has fallen", async () => {
    const fight = take(starter("d100"), { type: "start" });
    const tactic = d100Tactic(fight);
    await repeatUntil(
      () => fight.encounter.phase !== "declare",
      () => take(fight, tactic.next(fight, seededRandom(1))),
    );
    expect(tactic.next(fight, seededRandom(1))).toMatchObject({ type: "act", fighter: "Aoi", targets: ["Wolf"] });
    named(fight, "Wolf").pools.hp = 0;
    expect(tactic.next(fight, seededRandom(1))).toMatchObject({ type: "pass", fighter: "Aoi" });
  });
});

describe("the d6 tactic", () => {
  it("uses an ability while AP lasts, and feeds a dying ally", () => {
    const fight = take(starter("d6"), { type: "start" });
    const next = () => d6Tactic(fight).next(fight, seededRandom(1));
    Object.assign(named(fight, "Ren").statBlock.parameters, { special: 4 });
    expect(next()).toMatchObject({ item: "Sword", targets: ["Giant bat"] });
    named(fight, "Ren").pools.ap = 0;
    expect(next()).toMatchObject({ item: "Ordinary weapon" });
    named(fight, "Mio").pools.hp = 1;
    expect(next()).toMatchObject({ type: "use", targets: ["Mio"] });
  });

  it.each([
    [11, "take"],
    [12, "defend"],
    [24, "dodge"],
  ])("answers %i damage at 13 HP with %s", (damage, id) => {
    const fight = starter("d6");
    const options: any = [{ id: "take", damage }, { id: "dodge" }, { id: "defend", damage: damage / 2 }];
    expect(options[d6Tactic(fight).answer(fight, { step: "reaction", who: "Ren", options })].id).toBe(id);
  });
});

describe("the result", () => {
  it("has a margin even when every fight is won, and never rounds to certainty", () => {
    expect(marginOfError(5000, 10_000)).toBeCloseTo(0.0098, 4);
    expect(marginOfError(10_000, 10_000)).toBeCloseTo(0.000384, 6);
    expect([0, 0.0001, 0.1234, 0.9999, 1].map(percent)).toEqual(["0%", "<0.1%", "12.3%", ">99.9%", "100%"]);
  });

  it("plots every fight, and compares each character with itself", () => {
    const [aoi, hayate] = starter("d100").fighters;
    const t = (key: string, data = {}) => [key, ...Object.values(data)].join(" ");
    const now = { ...emptyTally(2), fights: 1000, won: 750, lost: 250, fell: [100, 400], died: [0, 50] };
    Object.assign(now.wonIn, { 0: 250, 1: 499, 70: 1 });
    now.lostIn[1] = 250;
    const before = { ...emptyTally(1), fights: 100, won: 90, fell: [10], died: [10] };
    const view: any = resultView(t, { fighters: [aoi, hayate], tally: now }, { fighters: [hayate], tally: before });
    expect(view.comparison).toBe("Rehearsal.changed −15.0 90.0%");
    expect(view.plot.columns.map(({ label, won, lost }: any) => [label, won.text, lost.text])).toEqual([
      ["1", "25.0%", "0%"],
      ["2+", "50.0%", "25.0%"],
    ]);
    expect(view.characters.map(({ risks }: any) => risks.map(({ change }: any) => change))).toEqual([
      [null, null],
      ["+30.0", "−5.0"],
    ]);
  });
});

it("merges two tallies by adding every count, and changes neither", () => {
  const tallyOf = (n: number) => {
    const counts = { fights: 6 * n, won: 3 * n, lost: 2 * n, stalemates: n, actions: 9 * n };
    return { ...counts, wonIn: [n, 2 * n], lostIn: [2 * n, 0], fell: [4 * n, 5 * n], died: [0, n] };
  };
  const [a, b] = [tallyOf(1), tallyOf(10)];
  expect([mergedTally(a, b), a, b]).toEqual([tallyOf(11), tallyOf(1), tallyOf(10)]);
});
