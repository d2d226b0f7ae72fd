import { expect, it } from "vitest";
import { slash, startedTable } from "./table";

async function charged() {
  const table = await startedTable("d100");
  await table.act({ type: "configure", frontGap: 10 });
  await table.passUntil(() => table.up().includes("Aoi"));
  const before = table.state();
  const charge = await table.act({ ...slash, move: "normal", advance: 10, ruled: 1 }, [97, 10, 45, 42]);
  return { ...table, before, charge };
}

it("A27: an undo parts the lines again, and takes a charge back", async () => {
  const { store, send, state, passUntil, before, charge } = await charged();
  await passUntil(() => store.fight.encounter.round === 2);
  expect(store.fight.encounter).toMatchObject({ frontGap: 0, meeting: null });
  const { refused } = await send({ kind: "undo", card: charge.id });
  expect([refused, state()]).toEqual([undefined, before]);
});

it("A27: a corrected charge advances once", async () => {
  const { store, send, fighter, charge } = await charged();
  const { refused } = await send({ kind: "correct", card: charge.id, inputs: { ruled: 2 }, accepted: [] });
  expect([refused, fighter("Aoi").combatant.advanced]).toEqual([undefined, 10]);
  expect(store.fight.encounter).toMatchObject({ frontGap: 10, meeting: 10 });
});
