import { describe, expect, it } from "vitest";
import { titleOf } from "../../src/referee/receipt";
import { startedTable, sword } from "./table";

describe("a waiting area attack", () => {
  async function bombed() {
    const made = await startedTable("d6");
    const bomb = { type: "attack", fighter: "Mio", item: "Bomb", targets: ["Goblin"], force: true, ruled: 2 };
    const { id } = await made.act(bomb, [2]);
    const takeAll = async () => {
      await made.referee.reconcile("Combat.x", "d6", []);
      const answers = made.store.ledger.jobs[0].receipt!.prompts.map(({ who }) => [`reaction/${who}`, "take"]);
      await made.send({ kind: "answer", card: id, answers: Object.fromEntries(answers) });
    };
    const hurt = () => made.store.fight.fighters.filter(({ pools, statBlock }) => statBlock.maxHp - pools.hp === 2);
    return { ...made, id, takeAll, hurt: () => hurt().map((each) => each.id) };
  }
  const front = ["Goblin", "Giant bat", "Golem"];

  it("does not follow its clicked target, or gain one who steps in", async () => {
    const { act, takeAll, hurt } = await bombed();
    await act({ type: "place", fighter: "Goblin", side: "foes", rank: "back", force: true });
    await act({ type: "place", fighter: "Venom slime", side: "foes", rank: "front", force: true });
    await takeAll();
    expect(hurt()).toEqual(front);
  });

  it("lands on the others when its clicked target has died", async () => {
    const { fighter, takeAll, hurt } = await bombed();
    Object.assign(fighter("Goblin").pools, { hp: 0 });
    await takeAll();
    expect(hurt()).toEqual(front.slice(1));
  });

  it("keeps its targets through a correction, unless that aims it anew", async () => {
    const { store, act, send, id, takeAll } = await bombed();
    await takeAll();
    const struck = () => titleOf(store.cards.get(id)!.receipt!)!.whom;
    store.fight.fighters.find((each) => each.id === "Venom slime")!.combatant.rank = "front";
    await send({ kind: "correct", card: id, inputs: { ruled: 1, targets: ["Goblin"] } });
    expect(struck()).toEqual(front);
    await act({ type: "configure", noEscape: true });
    await send({ kind: "correct", card: id, inputs: { targets: ["Golem"] } });
    expect(struck()).toEqual([...front, "Venom slime"]);
  });
});

describe.each([
  { game: "d100", waits: { type: "damage", targets: ["Koharu"], amount: 25 }, who: "Koharu", other: "Aoi" },
  { game: "d6", waits: { ...sword, targets: ["Gou"], force: true }, who: "Gou", other: "Mio" },
] as const)("$game: while a card waits", ({ game, waits, who, other }) => {
  const later = (targets: string[]) => [
    { type: "heal", targets, amount: 10 },
    { type: "damage", targets, amount: 1 },
    { type: "condition", targets, status: "blind", on: true },
    { type: "wrapUp", targets, rest: true },
  ];

  it.each([
    ["Combat.x", "Combat.x"],
    ["Combat.x", "world"],
    ["world", "Combat.x"],
    ["world", "world"],
  ])("in %s, nothing from %s lands on its fighter first", async (first, second) => {
    const { store, send, state } = await startedTable(game);
    const act = (fightId: string, action: object) => send({ kind: "act", game, action, fightId });
    store.script = [2, 2, 3, 6, 1];
    const { id } = await act(first, waits);
    const before = [state(), store.cards.size];
    for (const action of later([other, who]).filter(({ status }) => game === "d100" || !status))
      expect((await act(second, action)).reason).toEqual({ key: "waitsOn", who, firm: true });
    expect([state(), store.cards.size]).toEqual(before);
    expect((await act(second, later([other])[1])).refused).toBeUndefined();
    await send({ kind: "cancel", card: id, fightId: first });
    expect((await act(second, later([who])[1])).refused).toBeUndefined();
  });

  it("an undo in another place does not go before it", async () => {
    const { act, send } = await startedTable(game);
    const { id } = await send({ kind: "act", game, action: later([who])[1], fightId: "world" });
    await act(waits, [2, 2, 3, 6, 1]);
    expect((await send({ kind: "undo", card: id, fightId: "world" })).refused).toBe("waitsOn");
  });
});

it("refuses a lasting modifier that would change a roll on show, and counts a carried one only in a roll to come", async () => {
  const { store, act, send, fighter } = await startedTable("d6");
  const { id } = await act({ ...sword, targets: ["Gou"], force: true }, [2, 2, 3, 6, 1]);
  const dodge = () => store.cards.get(id)!.receipt!.prompts[0].options.find((each) => each.id === "dodge")!.target!;
  const usual = dodge();
  expect((await act({ type: "modify", targets: ["Ren"], scope: "hit", value: -9, rounds: 1 })).refused).toBe(
    "altersRoll",
  );
  await act({ type: "carry", fighter: "Ren", scope: "damage", value: 3 });
  await act({ type: "carry", fighter: "Gou", scope: "evasion", value: 2 });
  expect(dodge()).toBe(usual + 2);
  await send({ kind: "answer", card: id, answers: { "reaction/Gou": "take" } });
  expect([fighter("Gou").pools.hp, fighter("Ren").carried.modifiers.length]).toEqual([9, 1]);
});

describe.each([
  { game: "d100", one: "Aoi", two: "Shion", stat: "strength" },
  { game: "d6", one: "Ren", two: "Mio", stat: "insight" },
] as const)("$game: a called roll", ({ game, one, two, stat }) => {
  async function called() {
    const { store, act, send, fighter } = await startedTable(game);
    const bases = [one, two].map((who) => ({ who, parts: [] }));
    const action = { type: "call", targets: [one, two], bases };
    const { id } = await send({ kind: "act", game, action, fightId: "world" });
    const roll = (who: string) => {
      store.script = [3];
      return send({ kind: "answer", card: id, fightId: "world", answers: { [`call/${who}`]: "roll" } });
    };
    const carry = (who: string, value: number) => act({ type: "carry", fighter: who, scope: "check", value });
    const counted = () =>
      store.cards
        .get(id)!
        .receipt!.lines.flatMap((line) => (line.type === "roll" ? [line.first.parts.map(({ value }) => value)] : []));
    const carried = () => [one, two].map((who) => fighter(who).carried.modifiers.map(({ value }: any) => value));
    return { act, send, id, roll, carry, counted, carried };
  }

  it("keeps the modifiers that it was made with, through later answers and a correction", async () => {
    const { send, id, roll, carry, counted, carried } = await called();
    await carry(one, 1);
    await roll(one);
    await carry(one, 2);
    await roll(two);
    await carry(two, 3);
    expect((await send({ kind: "correct", card: id, fightId: "world" })).refused).toBeUndefined();
    expect(counted()).toEqual([[1], []]);
    expect(carried()).toEqual([[2], [3]]);
  });

  it("lets no other roll use its modifier while it waits", async () => {
    const { act, roll, carry } = await called();
    const check = async () => (await act({ type: "check", fighter: one, stat })).refused;
    await carry(one, 1);
    await roll(one);
    expect(await check()).toBe("waitsOn");
    await roll(two);
    expect(await check()).toBeUndefined();
  });
});
