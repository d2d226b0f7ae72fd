import { describe, expect, it } from "vitest";
import { lossKey } from "../../src/referee/requests";
import { rulesOf } from "../../src/rules";
import { held, refereedTable, slash } from "./table";

describe("declarations", () => {
  const FOES = ["Goblin", "Wolf", "Orc", "Shaman"];

  async function declaring() {
    const made = await refereedTable("d100");
    const { store, send } = made;
    const act = (action: object, dice: number[] = []) => {
      store.script = dice;
      return send({ kind: "act", game: "d100", action });
    };
    const encounter = store.fight.encounter as any;
    const declare = (names: string[]) =>
      act({ type: "declare", plans: names.map((fighter) => ({ fighter, activity: "other", text: `${fighter}'s` })) });
    const declared = () => store.fight.fighters.filter(({ combatant }: any) => combatant.plan).map(({ id }) => id);
    await act({ type: "start" });
    expect(encounter.declaring).toEqual(["foes", "party"]);
    return { ...made, act, encounter, declare, declared };
  }

  /** Aoi's blow at the wolf is the first round's last action. */
  async function inSecondRound(ruled: number) {
    const made = await declaring();
    const { store, act, declare } = made;
    await act({ type: "pace", targets: ["Aoi"], pace: -1 });
    for (let side = 0; side < 2; side++) await act({ type: "commit" });
    for (const { id } of store.fight.fighters.filter((each) => each.id !== "Aoi"))
      await act({ type: "pass", fighter: id, force: true });
    const blow = await act({ ...slash, targets: ["Wolf"], ruled }, [90, 10, 45, 42, 10].slice(0, ruled < 12 ? 3 : 5));
    expect(store.fight.encounter.round).toBe(2);
    const foes = await declare(FOES.filter((name) => ruled < 12 || name !== "Wolf"));
    const hayate = await declare(["Hayate"]);
    return { ...made, blow, foes, hayate };
  }

  it("all stand when the last card of the round before is corrected", async () => {
    const { send, blow, declared, encounter } = await inSecondRound(1);
    expect(
      (await send({ kind: "correct", card: blow.id, inputs: { ruled: 2 }, accepted: [] })).refused,
    ).toBeUndefined();
    expect([encounter.round, encounter.declaring, declared()]).toEqual([2, ["party"], ["Hayate", ...FOES]]);
  });

  it("only that of one whom the correction fells is lost, and it is named first", async () => {
    const { store, send, blow, foes, declared } = await inSecondRound(1);
    const correct = { kind: "correct", card: blow.id, inputs: { ruled: 12 } };
    const { losses } = (await send({ ...correct, accepted: [] })).reason;
    expect([losses, declared().length]).toEqual([[{ entry: foes.id, who: "Wolf" }], 5]);
    await send({ ...correct, accepted: losses.map(lossKey) });
    expect([declared(), store.reports]).toEqual([["Hayate", "Goblin", "Orc", "Shaman"], []]);
  });

  it("the party's stand while a foe whom the correction spares has yet to declare", async () => {
    const { send, blow, declared, encounter } = await inSecondRound(12);
    await send({ kind: "correct", card: blow.id, inputs: { ruled: 1 }, accepted: [] });
    expect([encounter.declaring, declared()]).toEqual([
      ["foes", "party"],
      ["Hayate", "Goblin", "Orc", "Shaman"],
    ]);
  });

  it("are named, and come back, when the corrected card has to wait", async () => {
    const { store, send, blow, declared } = await inSecondRound(1);
    const correct = { kind: "correct", card: blow.id, inputs: { targets: ["Koharu"], ruled: 23 }, force: true };
    const { key, losses } = (await send({ ...correct, accepted: [] })).reason;
    expect([key, losses.length]).toEqual(["setsAside", 5]);
    await send({ ...correct, accepted: losses.map(lossKey) });
    store.script = [10];
    await send({ kind: "answer", card: blow.id, answers: { "survival/Koharu": "roll" } });
    expect(declared()).toEqual(["Hayate", ...FOES]);
  });

  it("a side that a mistyped HP has closed opens again when it is typed back", async () => {
    const { referee, declare, declared, fighter, encounter } = await declaring();
    await declare(["Goblin", "Orc", "Shaman"]);
    for (const [hp, open] of [
      [0, 1],
      [-1, 1],
      [12, 2],
    ]) {
      fighter("Wolf").pools.hp = hp;
      await referee.reconcile("Combat.x", "d100", ["Wolf"]);
      expect([encounter.declaring.length, declared().length]).toEqual([open, 3]);
    }
  });

  it("are named when an undo goes back to the round before", async () => {
    const { send, blow } = await inSecondRound(1);
    const { losses } = (await send({ kind: "undo", card: blow.id, accepted: [] })).reason;
    expect(losses.map(({ who }: any) => who)).toEqual([...FOES, "Hayate"]);
  });

  it("stand, with the closing of a side, when an earlier card of their round is undone", async () => {
    const { act, send, declare, declared, encounter } = await declaring();
    const trap = await act({ type: "damage", targets: ["Aoi"], amount: 1 });
    await declare(["Orc"]);
    await act({ type: "commit" });
    await declare(["Aoi"]);
    expect((await send({ kind: "undo", card: trap.id, accepted: [] })).refused).toBeUndefined();
    expect([encounter.declaring, declared()]).toEqual([["party"], ["Aoi", "Orc"]]);
  });

  it("go when the whole round is undone, while its settings stay", async () => {
    const { act, send, declare, declared, encounter } = await declaring();
    const { id } = await declare(["Orc"]);
    await act({ type: "configure", frontGap: 7 });
    await declare(["Wolf"]);
    const undo = { kind: "undo", card: id, whole: true };
    expect((await send({ ...undo, accepted: [] })).reason.losses).toMatchObject([{ who: "Orc" }, { who: "Wolf" }]);
    await send(undo);
    expect([encounter.frontGap, declared()]).toEqual([7, []]);
  });

  it("a side that an edit by hand has closed opens again when a declaration is undone", async () => {
    const { store, referee, send, declare, fighter, encounter } = await declaring();
    const { id } = await declare(["Goblin", "Orc", "Shaman"]);
    fighter("Wolf").pools.hp = 0;
    await referee.reconcile("Combat.x", "d100", ["Wolf"]);
    expect(encounter.declaring).toEqual(["party"]);
    await send({ kind: "undo", card: id });
    expect([encounter.declaring, held(fighter("Wolf"))]).toEqual([["foes", "party"], ["unconscious"]]);
    expect(rulesOf(store.fight).current(store.fight)).toEqual([]);
  });
});
