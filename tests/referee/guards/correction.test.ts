import { describe, expect, it } from "vitest";
import { call, D100, D6, damage, GAMES, heal, sceneOf } from "./scene";

describe.each(GAMES)("$game", (cast) => {
  const { game, hero, foe, other, asked, answer } = cast;
  const hit = `hit/${hero}/0`;
  const [hitting, missing] = game === "d6" ? [2, 6] : [99, 2];

  it("refuses a card that it does not know, inputs of the wrong shape and the wrong number of dice", async () => {
    const { send, strike, state } = await sceneOf(cast);
    const { id: card } = await strike();
    const before = state();
    for (const [request, reason] of [
      [{ card: "another" }, "cannotUndo"],
      [{ card, inputs: { ruled: "many" } }, "malformed"],
      [{ card, dice: { [hit]: [] } }, "badDie"],
    ] as const)
      expect((await send({ kind: "correct", ...request })).refused).toBe(reason);
    expect(state()).toBe(before);
  });

  it("refuses firmly when HP has been typed since, or when the new target is nobody", async () => {
    const { send, strike, typeHp, hp } = await sceneOf(cast);
    const { id: card } = await strike();
    const { reason } = await send({ kind: "correct", card, inputs: { targets: ["Nobody"] }, force: true });
    expect(reason).toMatchObject({ firm: true });
    await typeHp({ [foe]: 3 });
    expect((await send({ kind: "correct", card, inputs: { ruled: 1 } })).reason).toMatchObject({
      key: "undoChanged.hp",
      firm: true,
    });
    expect(hp(foe)).toBe(3);
  });

  it("corrects the card that is named, while a call waits", async () => {
    const { act, send, strike, hp, stateOf } = await sceneOf(cast);
    const full = hp(foe);
    const { id: card } = await strike();
    const called = await act(call(other));
    await send({ kind: "correct", card, inputs: { ruled: 1 } });
    expect([hp(foe), stateOf(called.id)]).toEqual([full - 1, "waiting"]);
  });

  it("corrects a card while it waits, and lands the new amount", async () => {
    const { store, send, wait, hp, stateOf } = await sceneOf(cast);
    const [full, ruled] = [hp(asked), game === "d6" ? 2 : 24];
    const { id: card } = await wait();
    const { refused } = await send({
      kind: "correct",
      card,
      inputs: { ruled },
      dice: game === "d6" ? { [hit]: [3] } : {},
    });
    expect([refused, stateOf(card), hp(asked), store.ledger.jobs.length]).toEqual([undefined, "waiting", full, 1]);
    await send({ kind: "answer", card, answers: answer });
    expect(hp(asked)).toBe(full - ruled);
  });

  it("leaves an action forced that was forced", async () => {
    const { store, send, strike } = await sceneOf(cast);
    const { id: card } = await strike({ force: true });
    await send({ kind: "correct", card, inputs: { ruled: 1 } });
    expect(store.cards.get(card)!.receipt!.forced).toBe(true);
  });

  it("lets a hit with a final amount become a miss, and the amount be taken off again", async () => {
    const { send, strike, hp } = await sceneOf(cast);
    const full = hp(foe);
    const { id: card } = await strike({ ruled: 3 });
    for (const change of [{ dice: { [hit]: [missing] } }, { inputs: { ruled: null } }])
      expect([(await send({ kind: "correct", card, ...change })).refused, hp(foe)]).toEqual([undefined, full]);
  });

  it("does not turn a die that the card no longer shows", async () => {
    const { store, send, strike, hp } = await sceneOf(cast);
    const { id: card } = await strike();
    const [after, [{ dice }]] = [hp(foe), store.ledger.since(card)];
    const { question, faces } = dice.find((each) => each.question.step === "damage")!;
    await send({ kind: "correct", card, dice: { [hit]: [missing] } });
    const unseen = { [`damage/${hero}/${question.index}`]: faces.map(() => 1) };
    await send({ kind: "correct", card, dice: { [hit]: [hitting], ...unseen } });
    expect(hp(foe)).toBe(after);
  });

  it("lets a modifier or a call go before a card that waits on the same fighter", async () => {
    const { act, wait } = await sceneOf(cast);
    await wait();
    for (const action of [{ type: "modify", targets: [asked], scope: "check", value: 1, rounds: 1 }, call(asked)])
      expect((await act(action)).refused).toBeUndefined();
  });
});

describe("while a d6 attack waits", () => {
  it("its card shows nothing of what the answer decides", async () => {
    const { store, wait } = await sceneOf(D6);
    const { lines } = store.cards.get((await wait()).id)!.receipt!;
    expect(lines.filter((line) => "who" in line && line.who === "Gou")).toEqual([]);
  });

  it("the AP that it shows as spent cannot be spent again", async () => {
    const { act } = await sceneOf(D6);
    await act({ type: "attack", fighter: "Mio", item: "Bomb", targets: ["Gou"], force: true }, [2]);
    const { reason } = await act({ type: "adjust", fighter: "Mio", pool: "ap", amount: -1 });
    expect(reason).toMatchObject({ key: "waitsOn", who: "Mio" });
  });

  it("its hit roll cannot be altered, even where it would still hit", async () => {
    const { act, wait } = await sceneOf(D6);
    await wait();
    expect((await act({ type: "modify", targets: ["Ren"], scope: "hit", value: 1, rounds: 1 })).refused).toBe(
      "altersRoll",
    );
  });
});

it("healing does not go before poison that waits for a survival check at the end of a d100 round", async () => {
  const { store, act, fighter } = await sceneOf(D100);
  const venom = { id: "own-venom", name: "Venom", img: "", modifiers: [], dice: 0, sides: 6, damage: 20, rounds: 0 };
  fighter("Shion").conditions = [venom];
  await act({ type: "condition", targets: ["Shion"], status: venom.id, on: true });
  await act({ type: "endRound" });
  expect(store.ledger.jobs).toHaveLength(1);
  for (const action of [heal(5, "Shion"), damage(1, "Shion")]) expect((await act(action)).refused).toBe("waitsOn");
});

it("does not ask again what the GM has allowed already, when a d6 blow is moved to another out of reach", async () => {
  const { store, send, strike, fighter } = await sceneOf(D6);
  Object.assign((store.fight as any).settings, { meleeOverFront: "blocked" });
  fighter("Goblin").combatant.rank = fighter("Golem").combatant.rank = "back";
  const { id: card } = await strike({ force: true });
  expect((await send({ kind: "correct", card, inputs: { targets: ["Goblin"] } })).refused).toBeUndefined();
});
