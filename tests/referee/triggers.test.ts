import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rulesOf } from "../../src/rules";
import { draftOf, isRunning, SCOPES } from "../../src/rules/common/fight";
import { seededRandom } from "../../src/rules/common/random";
import { heldStatuses } from "../../src/rules/common/statuses";
import { DOINGS, MAX_TRIGGERS, WHENS, WHOS } from "../../src/rules/common/trigger-fields";
import { TACTICS } from "../../src/rules/rehearsal/games";
import { Crash } from "../../tools/soak/memory-store";
import { withBestiary, withTalent, withTriggers } from "../rules/carrying";
import { refereedTable, slash, startedTable } from "./table";

type Table = Awaited<ReturnType<typeof refereedTable>>;

/** All that an undo must bring back. `joined` is set by whatever comes first after a fighter has. */
const stateOf = ({ store: { fight } }: Table) =>
  structuredClone([
    fight.encounter,
    fight.fighters.map(({ id, name, img, statBlock, shape, pools, statuses, carried, combatant }) => ({
      id,
      name,
      img,
      shape,
      pools,
      carried,
      numbers: [statBlock.maxHp, statBlock.carriers],
      statuses: heldStatuses(statuses).sort(),
      combatant: { ...combatant, joined: null },
    })),
  ]);

const MONSTERS = ["first", "second"];

/** The fight's last two monsters also serve as forms and summons. */
function monstersOf({ store }: Table) {
  const [one, other] = structuredClone(store.fight.fighters.slice(-2));
  return [one, other].map((each, i) => ({ ...each!, id: MONSTERS[i], name: MONSTERS[i] }));
}

const trigger = (statuses: readonly string[]) =>
  fc.record({
    when: fc.constantFrom(...WHENS),
    who: fc.constantFrom(...WHOS),
    does: fc.constantFrom(...DOINGS),
    amount: fc.constantFrom("1", "2", "1d3", "2d6+3", "-2", "Lv2", "", "?"),
    threshold: fc.constantFrom(30, 80, 100),
    asAttack: fc.boolean(),
    pool: fc.constantFrom("mp", "ap", "mind", "gone"),
    scope: fc.constantFrom(...SCOPES),
    rounds: fc.nat(2),
    status: fc.constantFrom(...statuses, "own-gone"),
    removes: fc.boolean(),
    resist: fc.boolean(),
    direction: fc.constantFrom("back", "forward"),
    monster: fc.constantFrom(...MONSTERS, "gone"),
    refill: fc.boolean(),
    text: fc.constant("!"),
  });

/** Sends an action, and takes the first option of whatever it asks. */
async function seeThrough(table: Table, action: object) {
  const { store, send } = table;
  const sent = await send({ kind: "act", game: store.fight.game, action });
  for (let [job] = store.ledger.jobs; job; [job] = store.ledger.jobs) {
    const answers = job.receipt!.prompts.map(({ step, who, options }) => [`${step}/${who}`, options[0]!.id]);
    expect(
      (await send({ kind: "answer", card: job.id, answers: Object.fromEntries(answers) })).refused,
    ).toBeUndefined();
  }
  return sent;
}

describe.each(["d100", "d6"] as const)("C4: any set of triggers in the %s game", (game) => {
  it("ends, and is undone exactly", async () => {
    const { statuses } = rulesOf((await refereedTable(game)).store.fight);
    const sets = fc.array(fc.array(trigger(statuses), { maxLength: MAX_TRIGGERS }), { minLength: 10, maxLength: 10 });
    const seen = new Set<string>();
    const property = fc.asyncProperty(sets, fc.nat(), async (triggerSets, seed) => {
      const table = await refereedTable(game);
      const { store, send } = table;
      const monsters = monstersOf(table);
      [...store.fight.fighters, ...monsters].forEach((fighter: any, i) => {
        const [own, passive] = [triggerSets[i]!.slice(0, 3), triggerSets[i]!.slice(3)] as any;
        const [weapon] = fighter.statBlock.weapons ?? fighter.statBlock.attacks;
        withTalent(withTriggers(fighter, weapon?.id ?? "none", own), `talent${i}`, passive);
      });
      withBestiary(store.fight, ...monsters);
      // Leaves room for a few newcomers, and keeps the fight small.
      Object.assign(store.fight, { reserves: 185 });
      if (game === "d100") await seeThrough(table, { type: "configure", declarations: false });

      const random = seededRandom(seed);
      const steps: { card: string; before: unknown }[] = [];
      for (let i = 0; i < 14 && !rulesOf(store.fight).beaten(store.fight); i++) {
        const [before, depth, fight] = [stateOf(table), store.ledger.depth, draftOf(store.fight)];
        const action = isRunning(fight) ? TACTICS[game].tacticFor(fight).next(fight, random) : { type: "start" };
        const { id, refused } = await seeThrough(table, { ...action, force: true });
        expect(refused).toBeUndefined();
        if (store.ledger.depth > depth) steps.push({ card: id, before });
      }
      for (const { receipt } of store.cards.values())
        for (const line of receipt?.lines ?? []) if (line.type === "note") seen.add(line.key);
      for (const { card, before } of steps.reverse()) {
        expect((await send({ kind: "undo", card, whole: true })).refused).toBeUndefined();
        expect(stateOf(table)).toEqual(before);
      }
      expect(store.reports).toEqual([]);
    });
    await fc.assert(property, { seed: 16, numRuns: 25, endOnFailure: true });
    expect([...seen]).toEqual(expect.arrayContaining(["summoned", "noRoom", "transforms", "says", "modified"]));
  }, 60_000);
});

describe("triggers before the referee", () => {
  /** The orc takes a second form and summons once it is hurt at all, and Aoi is up. */
  async function bossTable() {
    const table = await startedTable("d100");
    const below = { when: "below", threshold: 99 } as const;
    withTalent(table.fighter("Orc"), "rage", [
      { ...below, does: "transform", monster: "first" },
      { ...below, does: "summon", monster: "second", amount: "2" },
    ]);
    withBestiary(table.store.fight, ...monstersOf(table));
    await table.passUntil(() => table.up().includes("Aoi"));
    return table;
  }
  const HURTS = [95, 10, 19, 11];

  it("C4: are on the card of their cause, and a correction that turns it into a miss takes them back", async () => {
    const table = await bossTable();
    const { store, fighter } = table;
    const cards = store.cards.size;
    const { id } = await table.act(slash, HURTS);
    expect([store.cards.size - cards, fighter("Orc").name, store.fight.fighters.length]).toEqual([1, "first", 10]);
    await table.send({ kind: "correct", card: id, dice: { "damage/Aoi/0": [18] } });
    expect([fighter("Orc").shape.forms, store.fight.fighters.length]).toEqual([["first"], 10]);
    await table.send({ kind: "correct", card: id, dice: { "hit/Aoi/0": [2] } });
    const orc = fighter("Orc");
    expect([orc.name, orc.pools.hp, store.fight.fighters.length]).toEqual(["Orc", orc.statBlock.maxHp, 8]);
  });

  it("C4: come out the same after a crash at any write", async () => {
    const whole = await bossTable();
    await whole.act(slash, HURTS);
    for (let writes = 1; writes <= 5; writes++) {
      const table = await bossTable();
      table.store.writesLeft = writes;
      await expect(table.act(slash, HURTS)).rejects.toThrow(Crash);
      await table.referee.recover("Combat.x");
      expect(stateOf(table)).toEqual(stateOf(whole));
    }
  });

  it("C3: give one roll of each kind dice of its own", async () => {
    const { act, fighter, passUntil, up, store } = await startedTable("d100");
    const hit = { when: "hit", amount: "1d2" } as const;
    withTriggers(fighter("Aoi"), "Longsword", [hit, hit]);
    await passUntil(() => up().includes("Aoi"));
    await act(slash, [95, 10, 11, 19, 1, 2]);
    const [entry] = store.ledger.entries();
    expect(new Set(entry!.dice.map(({ question: { step, who, index } }) => `${step}/${who}/${index}`)).size).toBe(6);
  });

  it("C3: cancel a waiting attack whose weapon goes with its bearer's form", async () => {
    const table = await startedTable("d6");
    const { store, act, fighter } = table;
    const [, other] = monstersOf(table);
    withBestiary(store.fight, { ...other, statBlock: { ...other!.statBlock, attacks: [] } });
    withTalent(fighter("Golem"), "core", [{ when: "fall", does: "transform", monster: "second" }]);
    const [{ id: item }] = fighter("Golem").statBlock.attacks;
    const { id } = await act({ type: "attack", fighter: "Golem", item, targets: ["Ren"], force: true }, [1]);
    expect(store.cards.get(id)!.state).toBe("waiting");
    expect((await act({ type: "damage", targets: ["Golem"], amount: 99 })).refused).toBeUndefined();
    expect([fighter("Golem").name, store.cards.get(id)!.state]).toEqual(["second", "cancelled"]);
  });

  it("C3: fire start for a latecomer on a card of its own", async () => {
    const table = await startedTable("d6");
    const { store, referee, fighter } = table;
    const [late] = monstersOf(table);
    (store.fight.fighters as any[]).push({
      ...late,
      uuid: "Actor.late",
      combatant: { ...late!.combatant, joined: null },
    });
    withTalent(fighter("first"), "roar", [{ when: "start", who: "enemies", amount: "1" }]);
    const { hp } = fighter("Ren").pools;
    for (let times = 0; times < 2; times++) await referee.reconcile("Combat.x", "d6", []);
    expect(fighter("Ren").pools.hp).toBe(hp - 1);
    expect([...store.cards.values()].at(-1)?.receipt?.lines[0]).toMatchObject({ label: "enter", who: "first" });
  });
});
