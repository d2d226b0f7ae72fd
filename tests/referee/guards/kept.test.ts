import { describe, expect, it } from "vitest";
import { refereedTable, slash } from "../table";
import { D100, damage, GAMES, pace, sceneOf } from "./scene";

describe.each(GAMES)("$game: a setting stands", (cast) => {
  const { foe } = cast;

  it("when an undo goes back to an earlier round", async () => {
    const { store, act, send, fighter } = await sceneOf(cast);
    const { id } = await act({ type: "endRound" });
    await act(pace(foe, -5));
    await send({ kind: "undo", card: id });
    expect([store.fight.encounter.round, fighter(foe).combatant.pace]).toEqual([1, -5]);
  });

  it("when the one that it replaced is undone", async () => {
    const { act, send, fighter } = await sceneOf(cast);
    const { id } = await act(pace(foe, -4));
    await act(pace(foe, -5));
    expect([(await send({ kind: "undo", card: id, accepted: [] })).refused, fighter(foe).combatant.pace]).toEqual([
      undefined,
      -5,
    ]);
  });
});

describe("d100 declarations", () => {
  async function declaring() {
    const made = await refereedTable("d100");
    const act = (action: object) => made.send({ kind: "act", game: "d100", action });
    const declare = (fighter: string) => act({ type: "declare", plans: [{ fighter, activity: "other" }] });
    await act({ type: "start" });
    return { ...made, act, declare, encounter: made.store.fight.encounter as any };
  }

  /** Aoi's blow at the wolf ends the first round. */
  async function lastBlow({ store, act }: Awaited<ReturnType<typeof declaring>>) {
    await act(pace("Aoi", -1));
    for (let side = 0; side < 2; side++) await act({ type: "commit" });
    for (const { id } of store.fight.fighters) if (id !== "Aoi") await act({ type: "pass", fighter: id, force: true });
    store.script = [90, 10, 45];
    return (await act({ ...slash, targets: ["Wolf"], ruled: 1 })).id;
  }

  it("the closing of the party's side does not close the foes', once their own closing is undone", async () => {
    const { act, send, encounter } = await declaring();
    const { id } = await act({ type: "commit" });
    await act({ type: "commit" });
    await send({ kind: "undo", card: id });
    expect(encounter.declaring).toEqual(["foes", "party"]);
  });

  it("are not given up while the end of the round before waits again for a survival check", async () => {
    const made = await declaring();
    const { store, act, send, declare, fighter } = made;
    const venom = { id: "own-venom", name: "Venom", img: "", modifiers: [], dice: 0, sides: 6, damage: 10, rounds: 0 };
    fighter("Shion").conditions = [venom];
    await act({ type: "condition", targets: ["Shion"], status: venom.id, on: true });
    const card = await lastBlow(made);
    await declare("Orc");
    const correct = { kind: "correct", card, inputs: { targets: ["Shion"], ruled: 8 }, force: true, accepted: [] };
    expect((await send(correct)).refused).toBeUndefined();
    await send({ kind: "answer", card: store.ledger.jobs[0].id, answers: { "survival/Shion": "roll" } });
    expect([store.fight.encounter.round, fighter("Orc").combatant.plan]).toMatchObject([2, { activity: "other" }]);
  });

  it("are named as lost when a correction ends the fight in the round before", async () => {
    const made = await declaring();
    const { send, declare, fighter } = made;
    for (const name of ["Goblin", "Orc", "Shaman"]) fighter(name).statuses.dead = true;
    const card = await lastBlow(made);
    await made.act({ type: "commit" });
    await declare("Hayate");
    const { reason } = await send({ kind: "correct", card, inputs: { ruled: 99 }, accepted: [] });
    expect(reason.losses).toMatchObject([{ who: "Hayate" }]);
  });

  it("stand through an undo of an earlier card of their round, with nothing to ask", async () => {
    const { act, send, declare, fighter } = await declaring();
    const { id } = await act(damage(1, "Aoi"));
    await declare("Orc");
    expect((await send({ kind: "undo", card: id, accepted: [] })).refused).toBeUndefined();
    expect([fighter("Aoi").pools.hp, fighter("Orc").combatant.plan]).toMatchObject([26, { activity: "other" }]);
  });

  it("are not carried into the declarations of the round before, and nor is the closing of a side", async () => {
    const { store, act, send, declare, fighter, encounter } = await declaring();
    const { id } = await act(damage(1, "Aoi"));
    await act({ type: "endRound", force: true });
    await declare("Orc");
    await act({ type: "commit" });
    const { losses } = (await send({ kind: "undo", card: id, accepted: [] })).reason;
    expect(losses.map(({ who }: any) => who)).toEqual([undefined, "Orc"]);
    await send({ kind: "undo", card: id });
    expect([encounter.round, encounter.declaring, fighter("Orc").combatant.plan]).toEqual([1, ["foes", "party"], null]);
    expect(store.reports).toEqual([]);
  });

  it("of one whom a correction fells after a survival check are lost then, and the GM is told", async () => {
    const made = await declaring();
    const { store, act, send, declare, fighter } = made;
    const id = await lastBlow(made);
    await act({ type: "commit" });
    await declare("Koharu");
    const inputs = { targets: ["Koharu"], ruled: 25 };
    expect((await send({ kind: "correct", card: id, inputs, force: true })).refused).toBeUndefined();
    await send({ kind: "answer", card: id, answers: D100.answer });
    expect([store.reports, fighter("Koharu").combatant.plan]).toEqual([
      [{ key: "planLost", who: "Koharu", firm: true }],
      null,
    ]);
  });
});
