import { describe, expect, it } from "vitest";
import { Referee } from "../../src/referee/referee";
import type { Write } from "../../tools/soak/memory-store";
import { slash, startedTable, sword } from "./table";

/** A blow that fells its target, so that HP, a status and the turn all change. */
const GAMES = [
  { game: "d100", attack: { ...slash, ruled: 30 }, dice: [60, 10, 45, 42, 10], target: "Orc", other: "Wolf" },
  { game: "d6", attack: { ...sword, ruled: 30 }, dice: [2, 2, 3, 6, 1], target: "Golem", other: "Goblin" },
] as const;

const VETOES: [string, (write: Write) => boolean][] = [
  ["refused.actor", (write) => write.to === "actor"],
  ["refused.status", (write) => write.to === "actor" && write.change.group === "statuses"],
  ["refused.encounter", (write) => write.to === "ledger"],
  ["refused.encounter", (write) => write.to === "ledger" && write.movesFight],
];

describe.each(GAMES)("$game", ({ game, attack, dice, target, other }) => {
  async function ready() {
    const made = await startedTable(game);
    if (game === "d6") await made.act({ type: "standing", targets: [target], answer: "take" });
    return made;
  }

  it.each(VETOES)("refuses an action with %s, changes nothing and goes on (%#)", async (key, veto) => {
    const { store, act, state, fighter } = await ready();
    const [before, depth] = [state(), store.ledger.depth];
    store.veto = veto;
    const { id, refused } = await act(attack, [...dice]);
    expect([refused, state(), store.ledger.depth, store.ledger.commit]).toEqual([key, before, depth, null]);
    expect([undefined, "cancelled", "undone"]).toContain(store.cards.get(id)?.state);
    expect(store.ledger.hasSeen(id)).toBe(false);
    store.veto = null;
    expect((await act(attack, [...dice])).refused).toBeUndefined();
    expect(fighter(target).pools.hp).toBe(0);
  });

  it.each(VETOES)("leaves the card as it was when an undo or correction meets %s (%#)", async (key, veto) => {
    const { store, act, send, state } = await ready();
    const { id } = await act(attack, [...dice]);
    const [before, card] = [state(), JSON.stringify(store.cards.get(id))];
    store.veto = veto;
    for (const request of [{ kind: "undo" }, { kind: "correct", inputs: { ruled: 1 } }]) {
      expect((await send({ ...request, card: id })).refused).toBe(key);
      expect([state(), JSON.stringify(store.cards.get(id))]).toEqual([before, card]);
    }
  });

  it("puts the first target back when the second refuses, and names the second", async () => {
    const { store, act, state } = await ready();
    const before = state();
    store.veto = (write) => write.to === "actor" && write.uuid === `Actor.${target}`;
    const { reason } = await act({ type: "damage", targets: [other, target], amount: 2 });
    expect([reason, state()]).toEqual([{ key: "refused.actor", who: target, firm: true }, before]);
  });

  it("says whom to mend by hand when putting back is refused too", async () => {
    const { store, act } = await ready();
    store.veto = (write) =>
      write.to === "actor" &&
      (write.uuid === `Actor.${target}` || Number(write.change.after) > Number(write.change.before));
    const { reason } = await act({ type: "damage", targets: [other, target], amount: 2 });
    expect(reason).toMatchObject({ key: "refused.takingBack", who: other });
  });

  it("never finishes a refused action later, even if its commit could not be struck out", async () => {
    const { store, referee, act, state } = await ready();
    const before = state();
    store.whileRolling = () => void (store.veto = (write) => write.to === "ledger");
    expect((await act(attack, [...dice])).refused).toBe("refused.encounter");
    expect((await act({ type: "heal", targets: [target], amount: 1 })).refused).toBe("refused.encounter");
    store.veto = null;
    await referee.recover("Combat.x");
    expect([state(), store.ledger.commit]).toEqual([before, null]);
  });

  it("takes back a commit that a crash left, if it is refused on recovery", async () => {
    const { store, act, state } = await ready();
    const before = state();
    store.writesLeft = 3;
    await expect(act(attack, [...dice])).rejects.toThrow();
    store.veto = (write) => write.to === "actor" && write.change.group === "statuses";
    await new Referee(store).recover("Combat.x");
    expect([state(), store.reports.map(({ key }) => key)]).toEqual([before, ["refused.status"]]);
  });

  it("drops the end of a round that is refused, tells the GM, and lets them end it later", async () => {
    const { store, act, fighter, passUntil, up } = await ready();
    const venom = { id: "own-venom", name: "Venom", img: "", modifiers: [], dice: 0, sides: 6, damage: 1, rounds: 0 };
    fighter(target).conditions = [venom];
    await act({ type: "condition", targets: [target], status: venom.id, on: true });
    store.veto = (write) => write.to === "actor";
    await passUntil(() => up().length === 0);
    expect([store.fight.encounter.round, store.ledger.jobs]).toEqual([1, []]);
    expect(store.reports).toMatchObject([{ key: "refused.actor", who: target }]);
    store.veto = null;
    await act({ type: "endRound" });
    expect([store.fight.encounter.round, fighter(target).statBlock.maxHp - fighter(target).pools.hp]).toEqual([2, 1]);
  });

  it("refuses outside an encounter too", async () => {
    const { store, send, state } = await ready();
    const before = state();
    store.veto = (write) => write.to === "ledger";
    const action = { type: "damage", targets: [target], amount: 2 };
    expect([(await send({ kind: "act", game, action, fightId: "world" })).refused, state()]).toEqual([
      "refused.world",
      before,
    ]);
  });
});

it("lets a card wait on when its answer is refused", async () => {
  const { store, act, send, fighter } = await startedTable("d6");
  const { id } = await act({ ...sword, targets: ["Gou"], force: true }, [2, 2, 3, 6, 1]);
  const answer = () => send({ kind: "answer", card: id, answers: { "reaction/Gou": "take" } });
  store.veto = (write) => write.to === "ledger" && write.movesFight;
  expect((await answer()).refused).toBe("refused.encounter");
  expect([store.cards.get(id)!.state, fighter("Gou").pools.hp]).toEqual(["waiting", 15]);
  store.veto = null;
  await answer();
  expect([store.cards.get(id)!.state, fighter("Gou").pools.hp]).toEqual(["done", 9]);
});
