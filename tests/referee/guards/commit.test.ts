import { describe, expect, it } from "vitest";
import { Referee } from "../../../src/referee/referee";
import { WORLD } from "../../../src/referee/requests";
import { Crash, type Write } from "../../../tools/soak/memory-store";
import { call, damage, GAMES, heal, pace, PLACE, sceneOf } from "./scene";

const toActors = ({ to }: Write) => to === "actor";
const closing = (write: Write) => write.to === "ledger" && write.movesFight;

describe.each(GAMES)("$game", (cast) => {
  const { game, hero, foe, other } = cast;

  it("after a crash, finishes a begun commit without overwriting what was typed meanwhile", async () => {
    const { store, act, fighter, hp } = await sceneOf(cast);
    const [first, second] = [hp(hero), hp(foe)];
    store.writesLeft = 2;
    await expect(act(damage(2, hero, foe))).rejects.toThrow(Crash);
    expect([hp(hero), hp(foe)]).toEqual([first - 2, second]);
    fighter(foe).pools.hp = 7;
    await new Referee(store).recover(PLACE);
    expect([hp(hero), hp(foe), store.ledger.commit]).toEqual([first - 2, 7, null]);
  });

  it("after a crash, drops an undo whose HP was typed over meanwhile, and tells the GM", async () => {
    const { store, act, send, fighter, hp, stateOf } = await sceneOf(cast);
    await act(damage(1, foe));
    const { id } = await act(damage(2, foe));
    store.writesLeft = 1;
    await expect(send({ kind: "undo", card: id })).rejects.toThrow(Crash);
    fighter(foe).pools.hp = 7;
    await new Referee(store).recover(PLACE);
    expect([hp(foe), stateOf(id), store.reports]).toMatchObject([7, "done", [{ key: "editedMeanwhile" }]]);
  });

  it("remembers a request, once, that is run again because HP was edited while its dice rolled", async () => {
    const { store, strike, fighter } = await sceneOf(cast);
    store.whileRolling = () => void (fighter(foe).pools.hp = 19);
    const { id } = await strike();
    const seen = JSON.parse(store.encounterLedgerJson.seen!);
    expect([seen.filter((each: string) => each === id), seen.includes(null)]).toEqual([[id], false]);
  });

  it("takes such a request back if the ledger refuses to let it run again", async () => {
    const { store, strike, fighter, hp, stateOf } = await sceneOf(cast);
    store.whileRolling = () => {
      fighter(foe).pools.hp = 19;
      store.veto = () => !(store.veto = null);
    };
    const { id, refused } = await strike();
    expect([refused, hp(foe), stateOf(id), store.ledger.commit]).toEqual(["refused.encounter", 19, "cancelled", null]);
  });

  it("saves a setting in one write, and keeps none to undo that changed nothing", async () => {
    const { store, act, writesOf } = await sceneOf(cast);
    expect(await writesOf(() => act(pace(foe, 3)))).toMatchObject([{ to: "ledger" }]);
    const { depth } = store.ledger;
    await act(pace(foe, 3));
    expect(store.ledger.depth).toBe(depth);
  });

  it("can undo all of an encounter, and the last 30 actions outside one", async () => {
    const { send } = await sceneOf(cast);
    const oldestTwo = async (fightId: string) => {
      const ids = [];
      for (let i = 0; i < 31; i++) ids.push((await send({ kind: "act", game, action: heal(1, foe), fightId })).id);
      const undo = async (card: string) => (await send({ kind: "undo", card, fightId })).refused;
      return [await undo(ids[0]), await undo(ids[1])];
    };
    expect(await oldestTwo(PLACE)).toEqual([undefined, "cannotUndo"]);
    expect(await oldestTwo(WORLD)).toEqual(["cannotUndo", undefined]);
  });

  describe("a refused action's card", () => {
    it("is cancelled if only its dice were shown, and undone if its result was, beside a call that waits on", async () => {
      const { store, act, strike, stateOf } = await sceneOf(cast);
      const called = await act(call(other));
      store.veto = toActors;
      const early = await strike();
      store.veto = closing;
      const late = await strike();
      expect([called, early, late].map(({ id }) => stateOf(id))).toEqual(["waiting", "cancelled", "undone"]);
    });

    it("is cancelled if it showed a question", async () => {
      const { store, wait, stateOf } = await sceneOf(cast);
      store.veto = closing;
      expect(stateOf((await wait()).id)).toBe("cancelled");
    });

    it("is never written if it had no dice, nor is that of a refused undo", async () => {
      const { act, send, writesOf } = await sceneOf(cast);
      const { id } = await act(damage(2, foe));
      for (const work of [() => act(damage(2, foe)), () => send({ kind: "undo", card: id })])
        expect((await writesOf(work, toActors)).filter(({ to }) => to === "card")).toEqual([]);
    });
  });

  describe("an encounter that is deleted", () => {
    it("while the dice roll has its card cancelled and nobody hurt", async () => {
      const { store, strike, deleteEncounter, stateOf } = await sceneOf(cast);
      const { actorChanges } = store;
      store.whileRolling = deleteEncounter;
      const { id } = await strike();
      expect([stateOf(id), store.actorChanges]).toEqual(["cancelled", actorChanges]);
    });

    it.each([
      ["an action", toActors, false],
      ["an action whose last write is lost with it", closing, true],
      ["an undo", ({ to }: Write) => to === "ledger", false],
    ])("in the middle of %s is no error and no refusal", async (what, moment, isLost) => {
      const { store, act, send, deleteEncounter } = await sceneOf(cast);
      const { id } = await act(damage(2, foe));
      store.veto = (write) => moment(write) && (deleteEncounter(), isLost);
      const { refused } = await (what === "an undo" ? send({ kind: "undo", card: id }) : act(damage(2, foe)));
      expect([refused, store.reports]).toEqual([undefined, []]);
    });
  });
});
