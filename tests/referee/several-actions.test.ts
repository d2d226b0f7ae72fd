import { describe, expect, it } from "vitest";
import { plansLeft } from "../../src/rules/d100/several-actions";
import { startedTable } from "./table";

const MISS = [10, 90];

/** The orc has two actions, is up first, and has declared a blow at Aoi with each. */
async function orcIsUp() {
  const table = await startedTable("d100");
  const { act, fighter } = table;
  fighter("Orc").statBlock.actions = 2;
  const blow = { fighter: "Orc", activity: "attack", item: fighter("Orc").statBlock.weapons[0].id, targets: ["Aoi"] };
  const declare = async (second: object = {}) => {
    for (const slot of [0, 1]) await act({ type: "declare", plans: [{ ...blow, slot, ...(slot && second) }] });
  };
  await act({ type: "pace", targets: ["Orc"], pace: 99 });
  await act({ type: "configure", declarations: true });
  await declare();
  for (let side = 0; side < 2; side++) await act({ type: "commit" });
  return { ...table, declare, strike: { type: "act", ...blow } };
}

describe("C8 under the referee", () => {
  it("spends one action on a request that is sent twice", async () => {
    const { store, send, request, strike, fighter } = await orcIsUp();
    const twice = request(strike);
    store.script = [...MISS, ...MISS];
    expect([(await send(twice)).refused, (await send(twice)).refused]).toEqual([undefined, "stale"]);
    expect(plansLeft(fighter("Orc"))).toHaveLength(1);
  });

  it("undoes one action at a time", async () => {
    const { send, act, strike, state, up } = await orcIsUp();
    const before = state();
    const first = await act(strike, MISS);
    const between = state();
    const second = await act(strike, MISS);
    expect(up()).not.toContain("Orc");
    await send({ kind: "undo", card: second.id });
    expect([state(), up()]).toEqual([between, ["Orc"]]);
    await send({ kind: "undo", card: first.id });
    expect(state()).toBe(before);
  });

  it("spends no action on a correction, and keeps both of the next round's plans", async () => {
    const { store, send, act, strike, fighter, declare, passUntil, up } = await orcIsUp();
    await act({ type: "pace", targets: ["Orc"], pace: -99 });
    await passUntil(() => up().includes("Orc"));
    const first = await act(strike, [90, 10, 45, 42]);
    await send({ kind: "correct", card: first.id, inputs: { ruled: 2 } });
    expect(plansLeft(fighter("Orc"))).toHaveLength(1);
    const second = await act(strike, [90, 10, 45, 42]);
    await declare({ activity: "other", item: null, targets: [], text: "roars" });
    const { refused } = await send({ kind: "correct", card: second.id, inputs: { ruled: 1 }, accepted: [] });
    expect([refused, store.fight.encounter.round, store.reports]).toEqual([undefined, 2, []]);
    expect(fighter("Aoi").pools.hp).toBe(fighter("Aoi").statBlock.maxHp - 3);
    expect(plansLeft(fighter("Orc")).map(({ activity }) => activity)).toEqual(["attack", "other"]);
  });
});
