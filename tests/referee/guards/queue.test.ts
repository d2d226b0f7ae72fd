import { describe, expect, it } from "vitest";
import { D6, GAMES, heal, pace, PLACE, sceneOf } from "./scene";

describe.each(GAMES)("$game", (cast) => {
  const { game, hero, foe, other, asked, answer, blow } = cast;

  it("leaves a waiting card alone, and posts it again after the chat is cleared", async () => {
    const { store, referee, wait, stateOf, writesOf } = await sceneOf(cast);
    const { id } = await wait();
    expect(await writesOf(() => referee.recover(PLACE))).toEqual([]);
    store.cards.clear();
    await referee.recover(PLACE);
    expect(stateOf(id)).toBe("waiting");
  });

  it("stops trying to post a card that a module keeps out of the chat, and still takes its answer", async () => {
    const { store, referee, send, wait, writesOf } = await sceneOf(cast);
    const { id } = await wait();
    store.cards.clear();
    const writes = await writesOf(
      () => referee.recover(PLACE),
      ({ to }) => to === "card",
    );
    expect(writes.filter(({ to }) => to === "card")).toHaveLength(1);
    expect([(await send({ kind: "answer", card: id, answers: answer })).refused, store.ledger.jobs]).toEqual([
      undefined,
      [],
    ]);
  });

  it("while a refused commit cannot be struck out, writes to no actor and tells no resend that it was done", async () => {
    const { store, send, request, strike, typeHp, writesOf } = await sceneOf(cast);
    store.whileRolling = () => void (store.veto = ({ to }) => to === "ledger");
    const { id } = await strike();
    const work = async () => {
      expect((await send({ ...request(blow), id })).refused).toBe("refused.encounter");
      await typeHp({ [other]: 0 });
    };
    const writes = await writesOf(work, ({ to }) => to === "ledger");
    expect([writes.filter(({ to }) => to !== "ledger"), store.reports]).toEqual([[], []]);
  });

  describe("a correction that makes its card wait", () => {
    async function corrected() {
      const scene = await sceneOf(cast);
      const { id } = await scene.strike();
      await scene.act(pace(other, -5));
      const inputs = { targets: [asked], ruled: game === "d6" ? 1 : 25 };
      expect(
        (await scene.send({ kind: "correct", card: id, inputs, force: true, accepted: [] })).refused,
      ).toBeUndefined();
      return { ...scene, id, reply: () => scene.send({ kind: "answer", card: id, answers: answer }) };
    }

    it("has a later setting on again at once, and after the answer", async () => {
      const { store, fighter, reply } = await corrected();
      expect(fighter(other).combatant.pace).toBe(-5);
      await reply();
      expect([fighter(other).combatant.pace, store.ledger.jobs]).toEqual([-5, []]);
    });
  });

  describe("the end of a round", () => {
    /** The hero is the last to act, and the foe the last of its side. */
    async function lastBlow(ruled: number) {
      const scene = await sceneOf(cast);
      const { store, act, passUntil, up, strike } = scene;
      await act(pace(hero, -1));
      await passUntil(() => up()[0] === hero);
      for (const { id, pc, statuses } of store.fight.fighters) if (!pc && id !== foe) statuses.dead = true;
      return { ...scene, id: (await strike({ ruled })).id, round: () => store.fight.encounter.round };
    }

    it("does not come after the blow that beats a side, or after a correction that does", async () => {
      expect((await lastBlow(99)).round()).toBe(1);
      const { send, id, round } = await lastBlow(1);
      expect(round()).toBe(2);
      await send({ kind: "correct", card: id, inputs: { ruled: 99 } });
      expect(round()).toBe(1);
    });

    it("does not come back by itself once it has been undone", async () => {
      const { store, act, send, round } = await lastBlow(1);
      const [roundEnd] = store.ledger.entries();
      await send({ kind: "undo", card: roundEnd.id });
      await act(heal(1, foe));
      expect(round()).toBe(1);
    });
  });
});

it("d6: the end of a round goes when a correction gives someone their action back", async () => {
  const { store, act, send, passUntil, up, wait } = await sceneOf(D6);
  await act(pace("Ren", -1));
  await act(pace("Gou", -2));
  await passUntil(() => up()[0] === "Ren");
  const { id } = await wait();
  await send({ kind: "answer", card: id, answers: { "reaction/Gou": "defend" } });
  expect(store.fight.encounter.round).toBe(2);
  await send({ kind: "correct", card: id, choices: D6.answer });
  expect([store.fight.encounter.round, up()]).toEqual([1, ["Gou"]]);
});
