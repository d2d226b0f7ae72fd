import { describe, expect, it } from "vitest";
import { held, owner, startedTable } from "./table";

async function table(game: "d100" | "d6", name: string) {
  const started = await startedTable(game);
  const change = (...changes: object[]) => started.act({ type: "change", fighter: name, changes }, [], owner(name));
  return { ...started, change, me: () => started.fighter(name) };
}

describe.each([
  { game: "d100", name: "Shion", other: "Aoi", pool: "mp" },
  { game: "d6", name: "Mio", other: "Ren", pool: "ap" },
] as const)("$game", ({ game, name, other, pool }) => {
  it("changes the owner's pools on one card, which is undone whole", async () => {
    const { change, me, state, send, store } = await table(game, name);
    const [before, { hp, [pool]: points }] = [state(), me().pools];
    const { id } = await change({ pool: "hp", amount: -5 }, { pool, amount: -2 });
    expect(me().pools).toMatchObject({ hp: hp - 5, [pool]: points - 2 });
    expect(store.cards.get(id)!.state).toBe("done");
    await send({ kind: "undo", card: id });
    expect(state()).toBe(before);
  });

  it("is for the owner alone", async () => {
    const { act } = await table(game, name);
    const action = { type: "change", fighter: name, changes: [{ pool: "hp", amount: -5 }] };
    expect((await act(action, [], owner(other))).refused).toBe("notOwner");
  });

  it("stops at the maximum, and says so when nothing changes", async () => {
    const { change, me, store } = await table(game, name);
    const full = { ...me().pools };
    await change({ pool: "hp", amount: 9, sets: true }, { pool, amount: 1, sets: true });
    expect(me().pools).toMatchObject({ hp: 9, [pool]: 1 });
    await change({ pool: "hp", amount: 999 }, { pool, amount: 999, sets: true });
    expect(me().pools).toMatchObject({ hp: full.hp, [pool]: full[pool] });
    const { id } = await change({ pool, amount: 1 });
    expect(store.cards.get(id)!.receipt!.lines.at(-1)).toMatchObject({ key: "unchanged" });
  });

  it("refuses to spend more than there is, unless that was rolled", async () => {
    const { change, me, state } = await table(game, name);
    const [before, all] = [state(), -me().pools[pool]];
    expect((await change({ pool, amount: all }, { pool, amount: -1 })).refused).toBe("notEnough");
    expect((await change({ pool: "hp", amount: -100_000 })).refused).toBe("tooMuch");
    expect((await change({ pool: "wounded", amount: 1 })).refused).toBe("noSuchPool");
    expect(state()).toBe(before);
    await change({ pool, amount: all - 5, stopsAtZero: true });
    expect(me().pools[pool]).toBe(0);
  });

  it("starts each change from what the one before has really left", async () => {
    const { change, me } = await table(game, name);
    const all = me().pools[pool];
    expect((await change({ pool, amount: 9 }, { pool, amount: -all - 1 })).refused).toBe("notEnough");
    await change({ pool, amount: -99, stopsAtZero: true }, { pool, amount: 2 });
    expect(me().pools[pool]).toBe(2);
  });

  it("C7: takes a bare number as it stands", async () => {
    const { change, me } = await table(game, name);
    me().statBlock.affinities = [{ element: "silver", multiplier: 0.5, unless: true }];
    const { hp } = me().pools;
    await change({ pool: "hp", amount: -4 });
    expect(me().pools.hp).toBe(hp - 4);
  });
});

it("A24: a loss that fells calls for the survival check, and HP that is set does not", async () => {
  const { change, me, store, send } = await table("d100", "Aoi");
  const { id } = await change({ pool: "hp", amount: -30 });
  expect(store.cards.get(id)!.state).toBe("waiting");
  await send({ kind: "cancel", card: id });
  await change({ pool: "hp", amount: -4, sets: true });
  expect([me().pools.hp, held(me())]).toEqual([-4, ["unconscious"]]);
});

it("B17: HP stops at 0, and a number that is set overrules the death", async () => {
  const { change, me } = await table("d6", "Ren");
  await change({ pool: "hp", amount: -4, sets: true });
  expect([me().pools.hp, held(me())]).toEqual([0, ["dead"]]);
  await change({ pool: "hp", amount: 9, sets: true });
  expect([me().pools.hp, held(me())]).toEqual([9, []]);
});
