import { describe, expect, it } from "vitest";
import { WORLD } from "../../../src/referee/requests";
import { GM } from "../table";
import { call, D100, damage, GAMES, PLACE, sceneOf } from "./scene";

describe.each(GAMES)("$game", (cast) => {
  const { game, foe, answer } = cast;

  it("says yes again to a request that it has carried out, and does nothing, even once its card is gone", async () => {
    const { store, act, send, hp } = await sceneOf(cast);
    const { id } = await act(damage(2, foe));
    const after = hp(foe);
    store.cards.clear();
    expect([(await send({ kind: "act", game, action: damage(2, foe), id })).refused, hp(foe)]).toEqual([
      undefined,
      after,
    ]);
  });

  it("does not let a request take the id of another card", async () => {
    const { store, send } = await sceneOf(cast);
    const id = "someoneElsesCard";
    store.cards.set(id, { state: "done", receipt: null });
    const { refused } = await send({ kind: "act", game, action: damage(2, foe), id });
    expect([refused, store.cards.get(id)!.receipt]).toEqual(["malformed", null]);
  });

  it("tells a fighter that is gone from one that is another's, and lets a GM act for those that they do not own", async () => {
    const { act, up } = await sceneOf(cast);
    expect((await act({ type: "pass", fighter: "Nobody" })).refused).toBe("fighterGone");
    expect((await act({ type: "pass", fighter: up()[0] }, [], { ...GM, owns: () => false })).refused).toBeUndefined();
  });

  it("refuses an answer or a cancellation that fits no open question", async () => {
    const { send, wait, stateOf } = await sceneOf(cast);
    const { id } = await wait();
    for (const request of [
      { kind: "cancel", card: "another" },
      { kind: "answer", card: "another", answers: answer },
      { kind: "answer", card: id, answers: { "reaction/Nobody": "take" } },
    ])
      expect((await send(request)).refused).toBe("notWaiting");
    expect(stateOf(id)).toBe("waiting");
  });

  it("refuses everything in an encounter that is gone, and writes and reports nothing", async () => {
    const { store, referee, act, send, deleteEncounter, writesOf } = await sceneOf(cast);
    const [done, called] = [await act(damage(2, foe)), await act(call(foe))];
    deleteEncounter();
    const writes = await writesOf(async () => {
      for (const request of [{ kind: "act", game, action: damage(2, foe) }, { kind: "undo" }, { kind: "correct" }])
        expect((await send({ ...request, card: done.id })).refused).toBe("encounterGone");
      expect((await send({ kind: "answer", card: called.id, answers: { [`call/${foe}`]: "roll" } })).refused).toBe(
        "notWaiting",
      );
      await referee.reconcile(PLACE, game, []);
    });
    expect([writes, store.reports]).toEqual([[], []]);
  });

  it("tells the GM when what follows from an edit by hand is refused, and only if there was something", async () => {
    const { store, typeHp } = await sceneOf(cast);
    store.veto = (write) => write.to === "ledger";
    await typeHp({});
    expect(store.reports).toEqual([]);
    store.veto = (write) => write.to === "actor";
    await typeHp({ [foe]: 0 });
    expect(store.reports).toMatchObject([{ who: foe }]);
  });
});

it("outside an encounter there is no turn to wait for, or to be late for", async () => {
  const { send, inWorld } = await sceneOf(D100);
  await inWorld(D100.waits);
  const action = { type: "act", fighter: "Aoi", activity: "other", text: "Looks around" };
  expect((await send({ kind: "act", game: "d100", action, fightId: WORLD, stamp: "old" })).refused).toBeUndefined();
});
