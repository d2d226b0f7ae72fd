import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { draftOf, type Fight, getFighter } from "../../src/rules/common/fight";
import { newMemo, type Odds } from "../../src/rules/common/odds";
import { play } from "../../src/rules/common/questions";
import { seededDie } from "../../src/rules/common/random";
import { actionOf, perform } from "../../src/rules/common/rule-set";
import { rulesOf } from "../../src/rules";
import { d100Odds } from "../../src/rules/d100/odds";
import { d100TalentChance } from "../../src/rules/d100/talent-odds";
import { d6Odds, d6TalentChance } from "../../src/rules/d6/odds";
import { replay } from "../../tools/replay/index";
import { withTalent } from "./carrying";
import * as d100 from "./d100/build";
import * as d6 from "./d6/build";

const close = (figures: object) =>
  Object.fromEntries(Object.entries(figures).map(([key, value]) => [key, expect.closeTo(value, 9)]));

it.each(readFileSync("tests/cases/odds.jsonl", "utf8").trim().split("\n"))("odds.jsonl %#", (line) => {
  const { id, expect: figures } = JSON.parse(line);
  expect(replay(line)).toEqual([{ id, result: close(figures) }]);
});

it("follows a chain at critical value 2 as far as its closed form", () => {
  const { fight } = d100.duel({ weapons: [d100.weapon("sword", { critical: 2, cap: 10, power: 10 })] }, { hp: 0 });
  const odds = d100Odds(fight, actionOf<any>(rulesOf(fight), { type: "act", fighter: "a", ...d100.attack("x") }))!;
  // A die reads 5.44 on average and goes on 88 times in 100. Armour is such a die, and never exceeds the power.
  expect(odds).toMatchObject(close({ hit: 0.97, meanDamage: 0.97 * (5.44 / 0.12 + 0.97 * (10 - 5.44)), drop: 1 }));
});

function chooser(seed: number) {
  const die = seededDie(seed);
  return <const T>(...list: T[]) => list[die(list.length) - 1];
}

/** One action by the real rules: whether it landed in full, and the target's damage and HP. */
function played(fight: Fight, action: any, die: (sides: number) => number, choice = "") {
  const draft = draftOf(fight);
  play(perform(rulesOf(fight), draft, action), die, ({ options }) =>
    Math.max(0, options.map(({ id }) => id).indexOf(choice)),
  );
  const dealt = draft.log.find((line) => line.type === "dealt");
  const hit = fight.game === "d6" ? dealt !== undefined : draft.log.find((line) => line.type === "roll")!.success;
  return { hit, damage: dealt?.total ?? 0, hp: getFighter(draft, action.targets[0]).pools.hp };
}

function tally(floor: number) {
  const found = { hit: 0, meanDamage: 0, drop: 0, damage: new Map<number, number>() };
  const add = ({ hit, damage, hp }: ReturnType<typeof played>, chance: number) => {
    found.hit += Number(hit) * chance;
    found.meanDamage += damage * chance;
    found.drop += Number(hp <= floor) * chance;
    found.damage.set(damage, (found.damage.get(damage) ?? 0) + chance);
  };
  return { found, add };
}

const seeds = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

/** C7: only ice, which some attackers are given by a modifier (C5), does full damage. */
const ICE = [{ element: "ice", multiplier: 0.5, unless: true }];

it.each(seeds(80))("d6 odds equal every way that the real attack can fall, seed %i", (seed) => {
  const one = chooser(seed);
  const gear = { level: one(1, 2, 3, 5), bonusDice: one(0, 1, 1, 2), critical: one(2, 5, 6), elements: ["fire"] };
  const { fight } = d6.duel(
    { power: one(1, 3, 5), special: one(2, 5), attacks: { weapon: gear, ability: gear } },
    {
      hp: one(1, 3, 5, 13),
      speed: one(1, 3, 6),
      statuses: one([], [], [], ["stunned"]),
      combatant: { standing: one("ask", "ask", "ask", "take", "dodge", "defend"), spent: one(0, 0, 0, 1) },
      statBlock: { affinities: [{ element: "fire", multiplier: one(0, 0.5, 1, 1.5) }, ...(seed % 3 ? [] : ICE)] },
    },
    { skillDie: one("d6", "d10"), defending: one("halve", "stamina") },
  );
  if (seed % 2)
    getFighter(fight, "a").combatant.modifiers = [{ scope: "hit", name: "", value: 0, rounds: 0, element: "ice" }];
  const modifiers = ["hit", "damage", "evasion", "defence"].map((scope) => ({ scope, name: "", value: one(-2, 0, 1) }));
  const rest = { modifiers, combine: one(null, "punch"), ruled: one(null, null, null, null, 4) };
  const action = actionOf<any>(rulesOf(fight), d6.attack("a", "m", one("weapon", "ability"), rest));
  const choice = one("take", "dodge", "defend", "oppose:kick");
  const before = structuredClone(fight);
  const odds = d6Odds(fight, action, newMemo(), choice);
  expect(fight).toEqual(before);

  // The dice count up like an odometer, until each has shown every face.
  const { found, add } = tally(1);
  const dice: { face: number; sides: number }[] = [];
  do {
    let used = 0;
    const result = played(fight, action, (sides) => (dice[used++] ??= { face: 1, sides }).face, choice);
    add(
      result,
      dice.reduce((chance, { sides }) => chance / sides, 1),
    );
    while (dice.length > 0 && ++dice.at(-1)!.face > dice.at(-1)!.sides) dice.pop();
  } while (dice.length > 0);
  const { damage, ...figures } = found;
  expect(odds).toMatchObject(close(figures));
  expect(Object.fromEntries(odds.damage)).toEqual(close(Object.fromEntries(damage)));
});

const SAMPLES = 3000;

/** Within 4.5 standard errors of the sample, and one sample more for rare outcomes. */
function expectNear(found: Omit<Odds, "lethal">, odds: Odds) {
  const near = (value: number, mean: number, variance: number) =>
    expect(Math.abs(value - mean)).toBeLessThanOrEqual(4.5 * Math.sqrt(variance / SAMPLES) + 1 / SAMPLES);
  for (const key of ["hit", "drop"] as const) near(found[key], odds[key], odds[key] * (1 - odds[key]));
  const variance = [...odds.damage].reduce((all, [value, chance]) => all + chance * (value - odds.meanDamage) ** 2, 0);
  near(found.meanDamage, odds.meanDamage, variance);
  expect([...found.damage.keys()].filter((value) => !odds.damage.has(value))).toEqual([]);
  expect([...odds.damage.values()].reduce((all, each) => all + each)).toBeCloseTo(1, 12);
}

it.each(seeds(30))("d100 odds agree with a sample of the real attack or spell, seed %i", (seed) => {
  const one = chooser(seed);
  const chain = { critical: one(null, 2, 8, 10), cap: one(0, 5, 10) };
  const magic = { digits: one(0, 1, 2), bonus: one(-4, 0, 5), armour: one(true, false) };
  const { fight } = d100.duel(
    {
      warrior: one(0, 3),
      bonus: { magic: one(0, 30) },
      statuses: one([], ["blind"]),
      weapons: [d100.weapon("sword", { ...chain, power: one(-6, 0, 8) })],
      spells: [
        d100.spell("bolt", {
          ...chain,
          ...magic,
          effect: seed % 10 === 0 ? "none" : "damage",
          resisted: one("negate", "half", "noCritical"),
          elements: seed % 4 ? "fire" : "",
        }),
      ],
    },
    {
      hp: one(0, 3, 10, 10),
      thief: one(0, 4),
      affinities: seed % 3 ? [...ICE, { element: "fire", multiplier: 3 }] : [],
      statuses: one([], [], ["prone"], ["invisible"]),
      armour: [d100.armour({ defence: one(-3, 0, 4), resistance: one(0, 20) })],
    },
    { terrains: one([], ["snow"]), settings: { engagedRetreat: one("inAll", "added") } },
  );
  getFighter(fight, "x").combatant.retreat = one(null, "engaged");
  // In a simultaneous group the target defends as it stood, whatever has befallen it since.
  if (one(true, false))
    fight.encounter.group = [{ id: "x", hp: 10, statuses: [], rank: "front", engaged: [], fellIn: null }];
  const scopes = ["hit", "damage", "evasion", "defence", "magic", "resistance"];
  const rest = {
    modifiers: scopes.map((scope) => ({ scope, name: "", value: one(-3, 0, 6) })),
    move: one("still", "normal"),
  };
  const activity = seed % 2 ? d100.attack("x", rest) : d100.cast("bolt", "x", rest);
  const action = actionOf<any>(rulesOf(fight), { type: "act", fighter: "a", ...activity });
  const { found, add } = tally(0);
  const die = seededDie(-seed);
  for (let i = 0; i < SAMPLES; i++) add(played(fight, action, die), 1 / SAMPLES);
  expectNear(found, d100Odds(fight, action)!);
});

/** Plays the real action with every fall of its d100s. */
function everyFall(fight: Fight, action: any, faces: number[][], visit: (draft: Fight, chance: number) => void) {
  const dice: number[] = [];
  do {
    let used = 0;
    const draft = draftOf(fight);
    const die = () => (faces[used] ?? [50])[(dice[used++] ??= 0)];
    play(perform(rulesOf(fight), draft, action), die, () => 0);
    visit(
      draft,
      dice.reduce((chance, _, i) => chance / (faces[i]?.length ?? 1), 1),
    );
    while (dice.length > 0 && ++dice[dice.length - 1] >= (faces[dice.length - 1]?.length ?? 1)) dice.pop();
  } while (dice.length > 0);
}

const ANY = seeds(100);
const VAMPIRE = [
  { element: "silver", multiplier: 0.5, unless: true },
  { element: "fire", multiplier: 3 },
];

it.each([
  ["steel", "", ""],
  ["silver", "Silver", ""],
  ["steel under a spell of fire", "", "fire"],
])(
  "C7: d100 odds for %s equal every way that damage and armour can fall",
  { timeout: 60_000 },
  (_, elements, element) => {
    const weapons = [d100.weapon("sword", { critical: null, power: 4, elements })];
    const { fight } = d100.duel({ weapons }, { hp: 5, affinities: VAMPIRE, armour: [d100.armour({ defence: 1 })] });
    getFighter(fight, "a").combatant.modifiers = [{ scope: "damage", name: "", value: 1, rounds: 0, element }];
    const action = actionOf<any>(rulesOf(fight), { type: "act", fighter: "a", ...d100.attack("x") });
    const odds = d100Odds(fight, action)!;
    const damage: Record<number, number> = { 0: 1 - odds.hit };
    everyFall(fight, action, [[90], [10], ANY, ANY], (draft, chance) => {
      const dealt = 5 - getFighter(draft, "x").pools.hp;
      damage[dealt] = (damage[dealt] ?? 0) + chance * odds.hit;
    });
    expect(Object.fromEntries(odds.damage)).toEqual(close(damage));
  },
);

it.each(["hit", "magic", "check"])(
  "C2: the chance of a d100 talent that rolls %s is that of the real rule",
  { timeout: 60_000 },
  (roll) => {
    const { fight } = d100.duel(
      { warrior: 2, strength: 9, bonus: { magic: 12 } },
      { thief: 1, bonus: { resistance: 30 } },
    );
    withTalent(getFighter(fight, "a"), "t", [{ amount: "1" }], { active: true, roll, stat: "strength", bonus: 5 });
    const action = actionOf<any>(rulesOf(fight), {
      type: "act",
      fighter: "a",
      activity: "talent",
      item: "t",
      targets: ["x"],
    });
    let lands = 0;
    everyFall(fight, action, [ANY, ANY], (draft, chance) => (lands += chance * (10 - getFighter(draft, "x").pools.hp)));
    expect(d100TalentChance(fight, action)).toBeCloseTo(lands, 9);
  },
);

it.each(["d6", "d10"] as const)("C2: the chance of a d6 talent is that of the real rule with a %s", (skillDie) => {
  const { fight, a } = d6.duel({ intellect: 2 }, {}, { skillDie });
  withTalent(a, "t", [{ amount: "1" }], { active: true, skill: "insight" });
  const modifiers = [{ scope: "check", name: "", value: 2 }];
  const action = actionOf<any>(rulesOf(fight), { type: "talent", fighter: "a", item: "t", targets: ["m"], modifiers });
  const faces = seeds(skillDie === "d6" ? 6 : 10);
  const hits = faces.filter((face) => played(fight, action, () => face).hit);
  expect(d6TalentChance(fight, action)).toBeCloseTo(hits.length / faces.length, 9);
});
