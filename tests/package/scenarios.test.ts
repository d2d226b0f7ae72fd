import { describe, expect, it } from "vitest";
import { rehearsed } from "../../src/rules/rehearsal";
import { scenarioJournal } from "../../tools/build/journals";
import { entriesOf, uuidOf } from "../../tools/build/pack-documents";
import { loadSamples } from "../../tools/starter-fight";

const SAMPLES = { d100: await loadSamples("d100"), d6: await loadSamples("d6") };

/** The share of seeded rehearsals that the starter party wins. `gear` replaces the items of some of them. */
function chance(game: "d100" | "d6", key: string, fights: number, gear: Record<string, string[]> = {}): number {
  const samples = SAMPLES[game];
  const party = samples.starters.map((each) => samples.fighter(each, gear[each])).filter(({ pc }) => pc);
  const fight: any = samples.fight(party);
  const { monsters, backdrop: _backdrop, ...options }: any = entriesOf(game, "scenario", "en")[key].system;
  Object.assign(fight.encounter, options);
  for (const { uuid, count, rank } of monsters) {
    const monster = fight.bestiary[uuid];
    const combatant = { ...monster.combatant, rank };
    for (let i = 0; i < count; i++) fight.fighters.push({ ...monster, id: `${monster.id} ${i}`, combatant });
  }
  const { won, stalemates } = rehearsed(fight, 1, fights);
  expect(stalemates).toBe(0);
  return won / fights;
}

it("C7: gives better odds against the vampire to a party that has found the silver sword", { timeout: 60_000 }, () => {
  const gear = { aoi: ["longsword", "silverSword", "chain", "roundShield"] };
  expect(chance("d100", "boss", 150, gear)).toBeGreaterThan(chance("d100", "boss", 150) + 0.1);
});

describe.each(["d100", "d6"] as const)("the %s scenario", { timeout: 60_000 }, (game) => {
  it("has a boss that the starter party beats 55–85% of the time", () => {
    const share = chance(game, "boss", 500);
    expect(share).toBeGreaterThanOrEqual(0.55);
    expect(share).toBeLessThanOrEqual(0.85);
  });

  it("has a skirmish that the party nearly always wins", () => {
    expect(chance(game, "skirmish", 100)).toBeGreaterThan(0.9);
  });

  it.each(["ja", "en"])("C11: links to its trap and both of its encounters in %s", (language) => {
    const entries = Object.entries(entriesOf(game, "scenario", language));
    expect(entries.map(([, { type }]) => type)).toEqual(["Trap", "Encounter", "Encounter"].map((kind) => game + kind));
    const text = JSON.stringify(scenarioJournal(game, language));
    for (const [key] of entries) expect(text).toContain(`@UUID[${uuidOf(game, "scenario", key, language)}]{`);
    expect(text).not.toContain("**");
  });
});
