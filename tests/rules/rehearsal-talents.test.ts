import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rulesOf } from "../../src/rules";
import { draftOf, SCOPES } from "../../src/rules/common/fight";
import { play } from "../../src/rules/common/questions";
import { seededDie, seededRandom } from "../../src/rules/common/random";
import { actionOf, perform } from "../../src/rules/common/rule-set";
import { DOINGS, WHENS, WHOS } from "../../src/rules/common/trigger-fields";
import { rehearsed } from "../../src/rules/rehearsal";
import { TACTICS } from "../../src/rules/rehearsal/games";
import { uuidOf } from "../../tools/build/pack-documents";
import { loadSamples } from "../../tools/starter-fight";
import { withTalent } from "./carrying";

const SAMPLES = { d100: await loadSamples("d100"), d6: await loadSamples("d6") };
type Game = keyof typeof SAMPLES;

/** `"aoi: longsword sweep"` is a sample fighter with those items in place of its own. */
function fightOf(game: Game, ...cast: string[]): any {
  const fighters = cast.map((entry) => {
    const [key, items] = entry.split(": ");
    return SAMPLES[game].fighter(key, items?.split(" "));
  });
  return SAMPLES[game].fight(fighters);
}

/** Plays with the tactic, and gives what the first fighter does on each of its first turns. Nobody else acts or falls. */
function turns(fight: any, count: number): string[] {
  const rules = rulesOf(fight);
  const [hero] = fight.fighters;
  Object.assign(fight.encounter, { declarations: false });
  for (const { pools, statBlock, combatant } of fight.fighters)
    if (combatant.side !== hero.combatant.side) pools.hp = statBlock.maxHp = pools.hp + 900;
  // Every roll of the hero's succeeds, and none to resist it does.
  const faces = fight.game === "d6" ? () => 2 : (sides: number) => Math.min(sides, 55);
  const take = (action: any) =>
    play(perform(rules, fight, action), fight.game === "d6" ? tieless(faces) : faces, () => 0);
  const tactic = TACTICS[fight.game as Game].tacticFor(fight);
  take(actionOf(rules, { type: "start" }));
  const chosen: string[] = [];
  while (chosen.length < count) {
    const action: any = tactic.next(fight, seededRandom(1));
    const isOthers = action.fighter && action.fighter !== hero.id;
    if (action.fighter === hero.id) chosen.push(action.item ? `${action.item} > ${action.targets[0]}` : action.type);
    take(isOthers ? actionOf(rules, { type: "pass", fighter: action.fighter }) : action);
    fight.log.length = 0;
  }
  return chosen;
}

/** Equal faces would never break a tie. */
function tieless(face: () => number): (sides: number) => number {
  let thrown = 0;
  return (sides) => Math.min(sides, face() - (thrown++ % 3 === 0 ? 1 : 0));
}

describe("a rehearsal's tactics", () => {
  it("C7: draw silver against the vampire, and the better steel against others", () => {
    const aoi = "aoi: battleAxe silverSword";
    expect(turns(fightOf("d100", aoi, "vampire"), 1)).toEqual(["Silver longsword > Vampire"]);
    expect(turns(fightOf("d100", aoi, "orc"), 1)).toEqual(["Battle axe > Orc"]);
  });

  it("B16: turn from one who is immune, or take another attack to it", () => {
    expect(turns(fightOf("d6", "mio: flame", "wisp", "golem"), 1)).toEqual(["Flame > Golem"]);
    expect(turns(fightOf("d6", "mio: bomb kunai", "wisp"), 1)).toEqual(["Kunai > Fire sprite"]);
  });

  it("C2: use a harming talent within its uses", () => {
    const fight = fightOf("d100", "aoi: longsword sweep", "goblin", "orc");
    expect(turns(fight, 2)).toEqual(["Sweep > Goblin", "Longsword > Goblin"]);
  });

  it("C2: pay HP for a talent only out of its upper half", () => {
    const fight = fightOf("d100", "aoi", "orc");
    withTalent(fight.fighters[0], "rage", [{ amount: "50" }], { active: true, costPool: "hp", cost: 6 });
    expect(turns(fight, 3)).toEqual(["rage > Orc", "rage > Orc", "Longsword > Orc"]);
  });

  it("C2: heal with an ability while an ally needs it and AP lasts", () => {
    const first = (hp: number, ap: number) => {
      const fight = fightOf("d6", "mio: kunai healingLight", "gou", "golem");
      [fight.fighters[1].pools.hp, fight.fighters[0].pools.ap] = [hp, ap];
      return turns(fight, 1)[0];
    };
    expect([first(3, 1), first(9, 1), first(3, 0)]).toEqual(["Healing light > Gou", "Kunai > Golem", "Kunai > Golem"]);
  });

  it("C3: buff one who fights in front, and not again while it holds", () => {
    const fight = fightOf("d100", "shion: flameBlade manaBolt", "hayate", "aoi", "orc");
    const [buff, bolt] = ["Flame blade > Aoi", "Mana bolt > Orc"];
    expect(turns(fight, 4)).toEqual([buff, bolt, bolt, buff]);
  });

  it("C5: inflict a condition on those who lack it, and attack in between", () => {
    const fight = fightOf("d100", "aoi", "goblin", "orc");
    withTalent(fight.fighters[0], "hush", [{ does: "condition", status: "silenced" }], { active: true });
    const blow = "Longsword > Goblin";
    expect(turns(fight, 5)).toEqual(["hush > Goblin", blow, "hush > Orc", blow, blow]);
  });

  it("C3: summon no more while those who were summoned stand", () => {
    const fight = fightOf("d6", "golem: kick", "gou");
    const call = { does: "summon", monster: uuidOf("d6", "fighters", "rat", "en") } as const;
    withTalent(fight.fighters[0], "call", [call], { active: true, range: "self" });
    expect(turns(fight, 3)).toEqual(["call > Golem", "Kick > Gou", "Kick > Gou"]);
  });

  it("C5: use no ability while silenced, and take no step while bound", () => {
    const first = (...statuses: string[]) => {
      const fight = fightOf("d6", "mio", "golem");
      for (const status of statuses) fight.fighters[0].statuses[status] = true;
      return turns(fight, 1)[0];
    };
    expect([first(), first("silenced"), first("silenced", "bound")]).toEqual(["Bomb > Golem", "Kick > Golem", "pass"]);
  });
});

describe("a rehearsal", () => {
  /** The items that the foes use in some fights. */
  function usedByFoes(opening: any): Set<string> {
    const [rules, tactic] = [rulesOf(opening), TACTICS[opening.game as Game].tacticFor(opening)];
    const [die, random, used] = [seededDie(1), seededRandom(1), new Set<string>()];
    for (let i = 0; i < 10; i++) {
      const fight = draftOf(opening);
      let action: any = actionOf(rules, { type: "start" });
      while (!rules.beaten(fight)) {
        if (action.item && !fight.fighters.find(({ id }: any) => id === action.fighter).pc) used.add(action.item);
        play(perform(rules, fight, action), die, () => 0);
        fight.log.length = 0;
        action = tactic.next(fight, random);
      }
    }
    return used;
  }

  it("C3: has the summoned fight, and leaves them out of the tally", () => {
    const fight = fightOf("d100", "aoi", "hayate", "koharu", "shion", "vampire");
    expect(usedByFoes(fight)).toEqual(new Set(["Draining bite", "Fangs"]));
    const { fell, died } = rehearsed(fight, 1, 10);
    expect([fell.length, died.length, fight.fighters.length]).toEqual([5, 5, 5]);
  });

  it("C3: has a second form fight with its own attacks", () => {
    const fight = fightOf("d6", "ren", "gou", "suzu", "mio", "iceQueen");
    expect(usedByFoes(fight)).toEqual(new Set(["Freezing breath", "Icy gaze", "Icicle lance", "Whiteout"]));
  });

  it("C3: fires the `start` of a reinforcement that is let in", () => {
    const fight = fightOf("d6", "ren", "goblin");
    const rules = rulesOf(fight);
    play(perform(rules, fight, actionOf(rules, { type: "start" })), seededDie(1), () => 0);
    fight.fighters.push(
      withTalent(SAMPLES.d6.fighter("rat"), "doom", [{ when: "start", who: "enemies", amount: "99" }]),
    );
    expect(rehearsed(fight, 1, 5)).toMatchObject({ lost: 5, actions: 0 });
  });

  const TALENTS = {
    d100: fc.record({
      reach: fc.constantFrom("self", "melee", "touch", "far"),
      spread: fc.constantFrom("one", "rank", "area"),
      roll: fc.constantFrom("none", "hit", "magic", "check"),
    }),
    d6: fc.record({
      range: fc.constantFrom("self", "melee", "ranged", "area", "all"),
      skill: fc.constantFrom("", "ability", "insight"),
    }),
  };

  it.each(["d100", "d6"] as const)(
    "C2–C5: chooses only what the %s rules allow, whatever the talents",
    { timeout: 60_000 },
    (game) => {
      const rules = rulesOf(fightOf(game));
      const pool = fc.constantFrom(...rules.pools);
      const trigger = fc.record({
        when: fc.oneof(fc.constant("use" as const), fc.constantFrom(...WHENS)),
        who: fc.constantFrom(...WHOS),
        does: fc.constantFrom(...DOINGS),
        amount: fc.constantFrom("", "1", "1d2", "-1"),
        status: fc.constantFrom(...rules.statuses),
        removes: fc.boolean(),
        rounds: fc.nat(2),
        scope: fc.constantFrom(...SCOPES),
        pool,
        monster: fc.constantFrom("gone", uuidOf(game, "fighters", "rat", "en")),
      });
      const price = fc.record({ costPool: pool, cost: fc.nat(3), uses: fc.constantFrom(null, 1) });
      const fighter = fc.tuple(
        fc.array(trigger, { minLength: 1, maxLength: 3 }),
        fc.tuple(TALENTS[game], price),
        fc.subarray(["silenced", "bound", "asleep"], { maxLength: 1 }),
        fc.constantFrom(1, 2),
      );
      const cast = game === "d6" ? ["ren", "mio", "goblin", "slime"] : ["aoi", "shion", "goblin", "shaman"];
      const opening = JSON.stringify(fightOf(game, ...cast));
      const setups = fc.tuple(fc.array(fighter, { minLength: 4, maxLength: 4 }), fc.boolean(), fc.constantFrom(0, 30));
      const property = fc.property(setups, ([specs, declarations, frontGap]) => {
        const fight = JSON.parse(opening);
        Object.assign(fight.encounter, { declarations, frontGap });
        // Few places, so that endless summons stay cheap.
        fight.reserves = 190;
        specs.forEach(([triggers, [fields, cost], statuses, actions], i) => {
          const each = withTalent(fight.fighters[i], "talent", triggers, { active: true, ...fields, ...cost });
          each.statBlock.actions = actions;
          for (const status of statuses) each.statuses[status] = true;
        });
        // A rehearsal throws if its tactic chooses what the rules refuse.
        expect(rehearsed(fight, 1, 2).fights).toBe(2);
      });
      fc.assert(property, { seed: 16, numRuns: 40 });
    },
  );
});
