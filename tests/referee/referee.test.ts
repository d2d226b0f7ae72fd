import { describe, expect, it } from "vitest";
import { Referee } from "../../src/referee/referee";
import { rulesOf } from "../../src/rules";
import { Crash } from "../../tools/soak/memory-store";
import { GM, owner, slash, startedTable, sword } from "./table";

/** In each game: the first fighter's attack, its dice, and the target's HP before and after. */
const GAMES = [
  { game: "d100", attack: slash, dice: [60, 10, 45, 42], target: "Orc", before: 30, after: 21, other: "Wolf" },
  { game: "d6", attack: sword, dice: [2, 2, 3, 6, 1], target: "Golem", before: 20, after: 14, other: "Goblin" },
] as const;

describe.each(GAMES)("$game", ({ game, attack, dice, target, before, after, other }) => {
  async function ready() {
    const made = await startedTable(game);
    if (game === "d6") await made.act({ type: "standing", targets: [target, other], answer: "take" });
    return made;
  }

  it("refuses a fighter that the sender does not own, GM powers, and malformed requests", async () => {
    const { act, send, state } = await ready();
    const untouched = state();
    const player = owner(attack.fighter);
    expect((await act(attack, [], owner("Nobody"))).refused).toBe("notOwner");
    for (const action of [
      { ...attack, force: true },
      { ...attack, ruled: 99 },
      ...(game === "d6" ? [{ ...attack, combine: "stealth", levels: 5 }] : []),
      { type: "damage", targets: [target], amount: 9 },
      { type: "endRound" },
    ]) {
      expect((await act(action, [], player)).refused).toBe("gmOnly");
    }
    expect((await send({ kind: "undo", card: "x" }, player)).refused).toBe("gmOnly");
    for (const bad of [
      { kind: "act", game, action: { ...attack, targets: 7 } },
      { kind: "act", game, action: null },
      { kind: "dance" },
      { id: "short" },
    ]) {
      expect((await send(bad, player)).refused).toBe("malformed");
    }
    expect(state()).toBe(untouched);
  });

  it("changes HP once for a double click", async () => {
    const { store, send, request, fighter } = await ready();
    store.script = [...dice];
    const click = request(attack);
    const replies = await Promise.all([send(click), send(click)]);
    expect(replies.map(({ refused }) => refused)).toEqual([undefined, "stale"]);
    expect(fighter(target).pools.hp).toBe(after);
  });

  it("finishes with the same dice after a crash at every write", async () => {
    let crashes = 0;
    for (let writes = 1; ; writes++) {
      expect(writes, "writes of one attack").toBeLessThan(20);
      const { store, act, fighter, up } = await ready();
      store.writesLeft = writes;
      const crashed = await act(attack, [...dice]).then(
        () => false,
        (error) => error instanceof Crash,
      );
      if (!crashed) break;
      crashes++;
      const claimed = [...store.cards.values()].at(-1);
      if (fighter(target).pools.hp === before)
        expect(claimed?.receipt?.lines.some(({ type }) => type === "dealt")).toBeFalsy();
      await new Referee(store).recover("Combat.x");
      expect([fighter(target).pools.hp, store.dieNumber]).toEqual([after, 0]);
      expect(up()).not.toContain(attack.fighter);
    }
    expect(crashes).toBeGreaterThanOrEqual(5);
  });

  it("reads HP afresh when it is edited while the dice roll", async () => {
    const { store, act, fighter } = await ready();
    store.whileRolling = () => {
      store.whileRolling = null;
      fighter(target).pools.hp = 19;
    };
    await act(attack, [...dice]);
    expect(fighter(target).pools.hp).toBe(19 - (before - after));
  });

  it("undoes several actions across the end of a round", async () => {
    const { store, act, send, state, passUntil } = await ready();
    const start = state();
    const first = await act(attack, [...dice]);
    await passUntil(() => store.fight.encounter.round === 2);
    await send({ kind: "undo", card: first.id });
    expect(state()).toBe(start);
    expect(store.cards.get(first.id)!.state).toBe("undone");
  });

  it("names a later edit that is in the way, and can give back just the difference", async () => {
    const { act, send, fighter, up } = await ready();
    const { id } = await act(attack, [...dice]);
    fighter(target).pools.hp = 5;
    const { reason } = await send({ kind: "undo", card: id });
    expect(reason).toEqual({
      key: "undoChanged.hp",
      who: target,
      data: { after, now: 5, difference: `+${before - after}` },
    });
    expect(fighter(target).pools.hp).toBe(5);
    await send({ kind: "undo", card: id, byDifference: true });
    expect([fighter(target).pools.hp, up()]).toEqual([5 + before - after, [attack.fighter]]);
  });

  it("corrects the damage, then the target, and can still undo the whole", async () => {
    const { store, act, send, fighter, state } = await ready();
    const start = state();
    const full = fighter(other).pools.hp;
    const { id } = await act(attack, [...dice]);
    await send({ kind: "correct", card: id, inputs: { ruled: 2 } });
    expect(fighter(target).pools.hp).toBe(before - 2);
    store.script = [5, 42];
    await send({ kind: "correct", card: id, inputs: { targets: [other] } });
    expect([fighter(target).pools.hp, fighter(other).pools.hp]).toEqual([before, full - 2]);
    expect(store.cards.get(id)).toMatchObject({ state: "done", receipt: { edited: true } });
    await send({ kind: "undo", card: id });
    expect(state()).toBe(start);
  });

  it("turns a hit into a miss and back with the other dice kept, and refuses an impossible face", async () => {
    const { store, act, send, fighter } = await ready();
    const { id } = await act(attack, [...dice]);
    const turn = (face: number) => send({ kind: "correct", card: id, dice: { [`hit/${attack.fighter}/0`]: [face] } });
    expect((await turn(101)).refused).toBe("badDie");
    await turn(game === "d6" ? 6 : 2);
    expect(fighter(target).pools.hp).toBe(before);
    await turn(dice[0]);
    expect([fighter(target).pools.hp, store.dieNumber]).toEqual([after, 0]);
  });

  it("corrects only the latest card, which the end of a round does not displace", async () => {
    const { store, act, send, fighter, up, passUntil } = await ready();
    const first = await act(attack, [...dice]);
    await act({ type: "pass", fighter: up()[0] });
    expect((await send({ kind: "correct", card: first.id, inputs: { ruled: 1 } })).refused).toBe("notLatest");
    await act({ type: "endRound" });
    await act({ type: "pace", targets: [attack.fighter], pace: -1 });
    await passUntil(() => up()[0] === attack.fighter);
    const last = await act(attack, [...dice]);
    const [order, rolled] = [rulesOf(store.fight).order(store.fight), store.dieNumber];
    await send({ kind: "correct", card: last.id, inputs: { ruled: 1 } });
    expect([fighter(target).pools.hp, store.fight.encounter.round, store.dieNumber]).toEqual([after - 1, 3, rolled]);
    expect(rulesOf(store.fight).order(store.fight)).toEqual(order);
  });

  it("ends a lasting modifier by itself", async () => {
    const { act, fighter } = await ready();
    await act({ type: "modify", targets: [target], scope: "hit", name: "Curse", value: -1, rounds: 2 });
    await act({ type: "endRound" });
    expect(fighter(target).combatant.modifiers).toEqual([{ scope: "hit", name: "Curse", value: -1, rounds: 1 }]);
    await act({ type: "endRound" });
    expect(fighter(target).combatant.modifiers).toEqual([]);
  });
});

describe("a correction from the next round", () => {
  async function lastAttack() {
    const made = await startedTable("d100");
    await made.act({ type: "pace", targets: ["Aoi"], pace: -1 });
    await made.passUntil(() => made.up()[0] === "Aoi");
    return made;
  }

  it("ends the round once, when the GM had ended it by hand", async () => {
    const { store, act, send, fighter } = await lastAttack();
    for (const name of ["Goblin", "Wolf", "Shaman"]) fighter(name).statuses.dead = true;
    const { id } = await act({ ...slash, ruled: 30 }, [60, 10, 45, 42, 10]);
    await act({ type: "endRound" });
    await send({ kind: "correct", card: id, inputs: { ruled: 1 } });
    expect([store.fight.encounter.round, fighter("Orc").pools.hp]).toEqual([2, 29]);
  });

  it("gives a newcomer no turn in the round before it came", async () => {
    const { store, referee, act, send, fighter } = await lastAttack();
    const { id } = await act(slash, [60, 10, 45, 42]);
    const wolf = fighter("Wolf");
    const late = { ...wolf, id: "Late", combatant: rulesOf(store.fight).newCombatant("foes", "front") };
    store.fight = { ...store.fight, fighters: [...store.fight.fighters, late] };
    await referee.reconcile("Combat.x", "d100", []);
    await send({ kind: "correct", card: id, inputs: { ruled: 1 } });
    expect([store.fight.encounter.round, fighter("Late").combatant.done]).toEqual([2, false]);
  });
});

it.each([true, false])(
  "waits for a survival check when a condition fells a character (by itself: %s)",
  async (automatic) => {
    const { store, act, send, fighter, passUntil } = await startedTable("d100");
    const venom = { id: "own-venom", name: "Venom", img: "", modifiers: [], dice: 0, sides: 6, damage: 20, rounds: 0 };
    fighter("Shion").conditions = [venom];
    await act({ type: "condition", targets: ["Shion"], status: venom.id, on: true });
    if (!automatic) await act({ type: "endRound" });
    await passUntil(() => store.ledger.jobs.length > 0);
    expect([store.fight.encounter.round, fighter("Shion").pools.hp]).toEqual([1, 14]);
    store.script = [50];
    await send(
      { kind: "answer", card: store.ledger.jobs[0].id, answers: { "survival/Shion": "roll" } },
      owner("Shion"),
    );
    expect([store.fight.encounter.round, fighter("Shion").pools.hp, fighter("Shion").statuses.unconscious]).toEqual([
      2,
      -6,
      true,
    ]);
  },
);

describe("a waiting action", () => {
  async function waiting() {
    const made = await startedTable("d6");
    const { id } = await made.act({ ...sword, targets: ["Gou"], force: true }, [2, 2, 3, 6, 1]);
    const answer = (option: string, sender = GM) =>
      made.send({ kind: "answer", card: id, answers: { "reaction/Gou": option } }, sender);
    return { ...made, id, answer };
  }

  it("takes the first of two answers, and only from the target's owner or a GM", async () => {
    const { answer, fighter } = await waiting();
    expect((await answer("take", owner("Ren"))).refused).toBe("notOwner");
    expect((await answer("fly", owner("Gou"))).refused).toBe("malformed");
    const replies = await Promise.all([answer("defend", owner("Gou")), answer("take")]);
    expect(replies.map(({ refused }) => refused)).toEqual([undefined, "notWaiting"]);
    expect(fighter("Gou").pools.hp).toBe(12);
  });

  it("holds the turn, changes nothing, and gives the turn back when cancelled", async () => {
    const { act, send, id, fighter, up } = await waiting();
    expect((await act({ type: "pass", fighter: "Ren" })).refused).toBe("waiting");
    await send({ kind: "cancel", card: id });
    expect([fighter("Gou").pools.hp, fighter("Ren").pools.ap, up()]).toEqual([15, 3, ["Ren"]]);
  });

  it.each(["Ren", "Gou"])("is cancelled when %s is deleted", async (name) => {
    const { store, referee, id } = await waiting();
    store.fight = { ...store.fight, fighters: store.fight.fighters.filter((each) => each.id !== name) };
    await referee.reconcile("Combat.x", "d6", []);
    expect([store.cards.get(id)!.state, store.ledger.jobs]).toEqual(["cancelled", []]);
  });

  it("goes on unasked when its target can no longer react", async () => {
    const { referee, fighter } = await waiting();
    fighter("Gou").statuses.stunned = true;
    await referee.reconcile("Combat.x", "d6", []);
    expect(fighter("Gou").pools.hp).toBe(9);
  });
});
