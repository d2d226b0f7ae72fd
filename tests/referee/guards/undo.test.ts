import { describe, expect, it } from "vitest";
import { WORLD } from "../../../src/referee/requests";
import { D6, damage, GAMES, heal, sceneOf } from "./scene";

describe.each(GAMES)("$game", (cast) => {
  const { game, hero, foe, other, pool, caster, down, status } = cast;
  const adjust = (amount: number, which: string = pool) => ({ type: "adjust", fighter: caster, pool: which, amount });

  it("neither undoes nor corrects an earlier card while another waits", async () => {
    const { act, send, wait } = await sceneOf(cast);
    const { id } = await act(damage(2, foe));
    await wait();
    for (const kind of ["undo", "correct"]) expect((await send({ kind, card: id })).refused).toBe("waiting");
  });

  it("does not reach past an action of the other game", async () => {
    const { store, send, inWorld } = await sceneOf(cast);
    const { id } = await inWorld(damage(2, foe));
    await inWorld(damage(2, foe));
    const [newest] = store.worldLedger.entries();
    await store.save(WORLD, store.worldLedger.replacing(0, { ...newest, game: game === "d6" ? "d100" : "d6" }));
    expect((await send({ kind: "undo", card: id, fightId: WORLD })).refused).toBe("notLatest");
  });

  it("asks nothing when HP has been typed back to what it was", async () => {
    const { act, send, hp, typeHp } = await sceneOf(cast);
    await act(damage(5, foe));
    const before = hp(foe);
    const { id } = await act(damage(2, foe));
    await typeHp({ [foe]: before });
    expect([(await send({ kind: "undo", card: id })).refused, hp(foe)]).toEqual([undefined, before]);
  });

  it("takes healing back from HP that was typed since, and lets the fighter fall", async () => {
    const { act, send, hp, held, typeHp } = await sceneOf(cast);
    await act(damage(8, foe));
    const { id } = await act(heal(5, foe));
    await typeHp({ [foe]: 2 });
    expect((await send({ kind: "undo", card: id })).reason.data).toMatchObject({ now: 2, difference: -5 });
    await send({ kind: "undo", card: id, byDifference: true });
    expect(held(foe)).toContain(down);
    if (game === "d100") expect(hp(foe)).toBe(-3);
  });

  it("takes no other pool below 0, and leaves a mark of death that the GM has set", async () => {
    const { act, send, fighter, held } = await sceneOf(cast);
    await act(adjust(-3));
    const { id } = await act(adjust(2));
    fighter(caster).pools[pool] = 1;
    fighter(caster).statuses.dead = true;
    expect((await send({ kind: "undo", card: id })).refused).toBe(`undoChanged.${pool}`);
    await send({ kind: "undo", card: id, byDifference: true });
    expect([fighter(caster).pools[pool], held(caster)]).toEqual([0, ["dead"]]);
  });

  it("gives HP back without lifting a mark of death that the GM has set", async () => {
    const { act, send, fighter, held } = await sceneOf(cast);
    const { id } = await act(damage(2, foe));
    fighter(foe).statuses.dead = true;
    await send({ kind: "undo", card: id });
    expect(held(foe)).toEqual(["dead"]);
  });

  it("outside an encounter, keeps only what actors store", async () => {
    const { store, inWorld } = await sceneOf(cast);
    await inWorld(damage(2, foe));
    const [{ changes }] = store.worldLedger.entries();
    expect(changes.map(({ group }) => group)).toEqual(["pools"]);
  });

  it("says that a counter has been changed, or is gone", async () => {
    const { act, send, fighter } = await sceneOf(cast);
    const { pools } = fighter(caster);
    pools["counter-luck"] = 5;
    const { id } = await act(adjust(-1, "counter-luck"));
    pools["counter-luck"] = 9;
    expect((await send({ kind: "undo", card: id })).refused).toBe("undoChanged.counter");
    delete pools["counter-luck"];
    expect((await send({ kind: "undo", card: id })).refused).toBe("undoGone");
    await send({ kind: "undo", card: id, byDifference: true });
    expect(pools).not.toHaveProperty("counter-luck");
  });

  it("undoes the rest when a fighter has been removed", async () => {
    const { store, act, send, hp } = await sceneOf(cast);
    const full = hp(foe);
    const { id } = await act(damage(99, foe, other));
    store.fight = { ...store.fight, fighters: store.fight.fighters.filter((each) => each.id !== other) };
    expect((await send({ kind: "undo", card: id })).refused).toBe("undoGone");
    await send({ kind: "undo", card: id, byDifference: true });
    expect(hp(foe)).toBe(full);
  });

  it("has no undo for adding a modifier, which its owner removes", async () => {
    const { act, send, fighter } = await sceneOf(cast);
    const { id } = await act({ type: "carry", fighter: hero, scope: "hit", value: 1, name: "Aimed" });
    expect((await send({ kind: "undo", card: id })).refused).toBe("cannotUndo");
    expect(fighter(hero).carried.modifiers).toMatchObject([{ name: "Aimed" }]);
  });

  it("takes off a condition that has been deleted since", async () => {
    const { act, send, fighter, held } = await sceneOf(cast);
    fighter(foe).conditions = [{ id: "own-x", name: "X", modifiers: [], dice: 0, damage: 0, rounds: 0 }];
    const { id } = await act({ type: "condition", targets: [foe], status: "own-x", on: true });
    fighter(foe).conditions = [];
    await send({ kind: "undo", card: id });
    expect(held(foe)).toEqual([]);
  });

  describe("after HP is typed back", () => {
    it("leaves no mark of a fall, whatever other cards came after it", async () => {
      const { act, send, hp, held, typeHp } = await sceneOf(cast);
      const full = { [foe]: hp(foe), [other]: hp(other) };
      const { id } = await act(damage(full[foe], foe));
      await act(damage(full[other], other));
      await act({ type: "modify", targets: [foe], scope: "hit", value: 1, rounds: 1 });
      await typeHp(full);
      await send({ kind: "undo", card: id });
      expect([held(foe), held(other)]).toEqual([[], []]);
    });

    it("leaves no mark on either of two who fell together and were mended one by one", async () => {
      const { act, send, hp, held, typeHp } = await sceneOf(cast);
      await typeHp({ [foe]: 5, [other]: 5 });
      const { id } = await act(damage(5, foe, other), [10, 10]);
      for (const name of [foe, other]) await typeHp({ [name]: 5 });
      await send({ kind: "undo", card: id });
      expect([foe, other].flatMap((name) => [hp(name), held(name)])).toEqual([5, [], 5, []]);
    });

    it("leaves no mark of a fall when a later card that names the fighter fells another", async () => {
      const { act, send, held, typeHp } = await sceneOf(cast);
      await typeHp({ [foe]: 5 });
      const { id } = await act(damage(5, foe), [10]);
      await act({ type: "condition", targets: [foe, other], status: down, on: true, force: true });
      await typeHp({ [foe]: 5 });
      await send({ kind: "undo", card: id });
      expect([held(foe), held(other)]).toEqual([[], []]);
    });

    it("does not fell a fighter again by undoing a condition that had nothing to do with the fall", async () => {
      const { act, send, held, typeHp } = await sceneOf(cast);
      await typeHp({ [foe]: 0 });
      const { id } = await act({ type: "condition", targets: [foe], status, on: true, force: true });
      await typeHp({ [foe]: 5 });
      await send({ kind: "undo", card: id });
      expect(held(foe)).toEqual(game === "d6" ? [] : ["prone"]);
    });
  });
});

describe("in the d6 game", () => {
  it("an undo says that an item's quantity has been changed, and gives back the difference", async () => {
    const { act, send, fighter, typeHp } = await sceneOf(D6);
    await typeHp({ Ren: 5 });
    const { id } = await act({ type: "use", fighter: "Ren", item: "Sandwich", targets: ["Ren"] });
    fighter("Ren").stock.Sandwich = 7;
    expect((await send({ kind: "undo", card: id })).refused).toBe("undoChanged.stock");
    await send({ kind: "undo", card: id, byDifference: true });
    expect(fighter("Ren").stock.Sandwich).toBe(8);
  });

  it("the undo of a bought level takes along what followed, which may have used it", async () => {
    const { send, inWorld, fighter, stateOf } = await sceneOf(D6);
    fighter("Ren").pools.xp = 999;
    const grown = await inWorld({ type: "grow", fighter: "Ren", item: "Punch", level: 3 });
    const later = await inWorld(damage(1, "Gou"));
    await send({ kind: "undo", card: grown.id, fightId: WORLD });
    expect([grown, later].map(({ id }) => stateOf(id))).toEqual(["undone", "undone"]);
  });
});
