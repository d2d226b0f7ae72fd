import { describe, expect, it } from "vitest";
import { cardView } from "../../src/view/cards/card";
import { askedIn, callOf } from "../../src/view/party/call";
import { GM, owner, refereedTable } from "./table";

const t = (key: string) => key;

async function table(game: "d100" | "d6") {
  const { store, referee, send, fighter } = await refereedTable(game);
  const act = (action: object, sender = GM) => send({ kind: "act", game, action }, sender);
  const call = (targets: string[], values: object) => {
    const members = targets.map((id) => ({ fight: store.fight, fighter: { ...fighter(id), uuid: id } }));
    return act({ ...(callOf(members, askedIn(game, { ...values }), t) as object), targets });
  };
  const answer = (card: string, who: string, face: number, sender = owner(who)) => {
    store.script = [face];
    return send({ kind: "answer", card, answers: { [`call/${who}`]: "roll" } }, sender);
  };
  const rolls = (card: string) =>
    store.cards
      .get(card)!
      .receipt!.lines.flatMap((line) => (line.type === "roll" ? [[line.first.who, line.success]] : []));
  const undo = (card: string) => send({ kind: "undo", card });
  return { store, referee, send, act, fighter, call, answer, rolls, undo };
}

describe.each([
  { game: "d100", one: "Aoi", two: "Shion", stat: "knowledge", good: 80, bad: 10, hard: 50, pool: "mp" },
  { game: "d6", one: "Ren", two: "Mio", stat: "insight", good: 2, bad: 6, hard: 9, pool: "vigour" },
] as const)("$game", ({ game, one, two, stat, good, bad, hard, pool }) => {
  it("shows each called roll as it comes, in any order", async () => {
    const { store, call, answer, rolls } = await table(game);
    const { id } = await call([one, two], { stat });
    expect((await answer(id, two, good, owner(one))).refused).toBe("notOwner");
    await answer(id, two, good);
    expect([store.cards.get(id)!.state, rolls(id)]).toEqual(["waiting", [[two, true]]]);
    await answer(id, one, bad, GM);
    expect([store.cards.get(id)!.state, rolls(id)]).toEqual([
      "done",
      [
        [one, false],
        [two, true],
      ],
    ]);
  });

  it("counts the difficulty, and keeps a secret result from its own player", async () => {
    const { store, call, answer, rolls } = await table(game);
    const { id } = await call([two], { stat, difficulty: hard, secret: true });
    await answer(id, two, game === "d100" ? 60 : good);
    expect(rolls(id)).toEqual([[two, false]]);
    const view = cardView(store.cards.get(id)!.receipt!, "done", { ...owner(two), openNumbers: true, t });
    expect([view.rows.map(({ kind }) => kind), view.details]).toEqual([["text"], []]);
  });

  it("undoes and fights on while a call waits, which the GM can close", async () => {
    const { store, act, call, send, undo } = await table(game);
    const trap = await act({ type: "damage", targets: [one], amount: 1 });
    const { id } = await call([one], { stat });
    expect((await undo(trap.id)).refused).toBeUndefined();
    expect((await act({ type: "start" })).refused).toBeUndefined();
    await send({ kind: "answer", card: id, answers: { [`call/${one}`]: "skip" } });
    expect(store.cards.get(id)!.state).toBe("done");
  });

  it("spends and restores within bounds, for the owner alone", async () => {
    const { act, fighter, undo } = await table(game);
    const full = fighter(two).pools[pool];
    const adjust = (amount: number, more = {}, sender = owner(two)) =>
      act({ type: "adjust", fighter: two, pool, amount, ...more }, sender);
    expect((await adjust(-1, {}, owner(one))).refused).toBe("notOwner");
    expect((await adjust(1)).refused).toBe("alreadyFull");
    expect((await adjust(-full - 1)).refused).toBe("notEnough");
    expect((await adjust(1, { pool: "xp" })).refused).toBe("noSuchPool");
    await adjust(-2);
    const { id } = await adjust(9);
    expect(fighter(two).pools[pool]).toBe(full);
    await undo(id);
    expect(fighter(two).pools[pool]).toBe(full - 2);
  });

  it("wraps up as one action, whose undo takes the history line too", async () => {
    const { act, fighter, undo } = await table(game);
    const full = { ...fighter(two).pools };
    const tired = { ...Object.assign(fighter(two).pools, { hp: 3, [pool]: 0 }) };
    const wrapUp = { type: "wrapUp", targets: [one, two], date: "2026-04-01", xp: 3, money: 200_000, rest: true };
    expect((await act(wrapUp, owner(two))).refused).toBe("gmOnly");
    const { id } = await act(wrapUp);
    expect(fighter(two).pools).toEqual({ ...full, xp: full.xp + 3, money: 200_000 });
    expect(fighter(one).history[1]).toMatchObject({ date: "2026-04-01", xp: 3, money: 200_000 });
    await undo(id);
    expect([fighter(two).pools, fighter(one).history]).toEqual([tired, { 1: null }]);
  });
});

it("keeps a mind roll's result when 精神値 drops before the others have rolled", async () => {
  const { referee, fighter, call, answer, rolls } = await table("d6");
  const { id } = await call(["Ren", "Mio"], { stat: "mind" });
  await answer(id, "Ren", 8);
  fighter("Ren").pools.mind = 2;
  await referee.recover("Combat.x");
  expect(rolls(id)).toEqual([["Ren", true]]);
});

it("gives SP for a called automatic failure, unless that would give a secret away", async () => {
  const { fighter, call, answer } = await table("d100");
  const { sp } = fighter("Aoi").pools;
  for (const secret of [false, true]) await answer((await call(["Aoi"], { stat: "agility", secret })).id, "Aoi", 1);
  expect(fighter("Aoi").pools.sp).toBe(sp + 1);
});

it("records a level that is bought", async () => {
  const { act, fighter, undo } = await table("d6");
  fighter("Ren").pools.xp = 999;
  const level = fighter("Ren").levels.Sword + 1;
  const { id } = await act({ type: "grow", fighter: "Ren", item: "Sword", level, date: "2026-04-02" });
  const xp = fighter("Ren").pools.xp - 999;
  expect(fighter("Ren").history[1]).toEqual({
    date: "2026-04-02",
    xp,
    level: { name: "Sword", before: level - 1, after: level },
  });
  await undo(id);
  expect(fighter("Ren").history[1]).toBeNull();
});

it("uses a declared consumable up, and gives it back on undo", async () => {
  const { store, act, fighter, undo } = await table("d100");
  const aoi = fighter("Aoi");
  aoi.statBlock.consumables = [
    { id: "tonic", name: "Tonic", img: "", hp: 5, mp: 0, status: "blind", removes: true, rounds: 0 },
  ];
  Object.assign(aoi.stock, { tonic: 1 });
  aoi.pools.hp = 2;
  aoi.statuses.blind = true;
  const plan = { fighter: "Aoi", activity: "item", item: "tonic", targets: ["Aoi"] };
  await act({ type: "start" });
  if ((store.fight.encounter as any).declaring[0] !== "party") await act({ type: "commit" });
  expect((await act({ type: "declare", plans: [{ ...plan, move: "full" }] })).refused).toBe("itemAtFullMove");
  expect((await act({ type: "declare", plans: [plan] })).refused).toBeUndefined();
  const { id } = await act({ type: "act", ...plan, force: true });
  expect([aoi.pools.hp, aoi.stock.tonic, aoi.statuses.blind]).toEqual([7, 0, false]);
  expect((await act({ type: "act", ...plan, force: true })).refused).toBe("usedUp");
  await undo(id);
  expect([aoi.pools.hp, aoi.stock.tonic, aoi.statuses.blind]).toEqual([2, 1, true]);
});

it("rests a fallen character back onto its feet, and leaves the dead", async () => {
  const { act, fighter } = await table("d100");
  for (const [name, status] of [
    ["Shion", "unconscious"],
    ["Aoi", "dead"],
  ] as const) {
    fighter(name).pools.hp = -4;
    fighter(name).statuses[status] = true;
  }
  await act({ type: "wrapUp", targets: ["Shion", "Aoi"], rest: true });
  const { pools, statuses } = fighter("Shion");
  expect([pools.hp, Object.values(statuses).some(Boolean), fighter("Aoi").pools.hp]).toEqual([14, false, -4]);
});

it("draws a line on a card where it turns to the next character", async () => {
  const { store, act } = await table("d100");
  const { id } = await act({ type: "wrapUp", targets: ["Aoi", "Shion"], xp: 1, money: 1 });
  const { rows } = cardView(store.cards.get(id)!.receipt!, "done", { ...GM, openNumbers: false, t });
  expect(rows.map(({ opens }) => opens)).toEqual([false, false, true, false]);
});

describe("undo outside an encounter", () => {
  const spend = (amount: number) => ({ type: "adjust", fighter: "Shion", pool: "mp", amount: -amount });
  const hurt = (amount: number) => ({ type: "damage", targets: ["Aoi"], amount });
  const heal = (amount: number) => ({ type: "heal", targets: ["Aoi"], amount });

  /** Does the actions, undoes the first, and gives each card's state. */
  async function undoFirst(actions: object[]) {
    const { store, send, fighter } = await table("d100");
    const ids: string[] = [];
    for (const action of actions) ids.push((await send({ kind: "act", game: "d100", action, fightId: "world" })).id);
    const undo = () => send({ kind: "undo", card: ids[0], fightId: "world" });
    expect([(await undo()).refused, (await undo()).refused]).toEqual([undefined, "cannotUndo"]);
    const states = ids.map((id) => store.cards.get(id)!.state);
    expect([...store.worldLedger.entries()].map(({ id }) => id)).toEqual(
      ids.filter((_, i) => states[i] === "done").reverse(),
    );
    return { states, aoi: fighter("Aoi"), shion: fighter("Shion") };
  }

  it("takes an action back alone when nothing has built on it", async () => {
    const { states, aoi, shion } = await undoFirst([hurt(2), { type: "wrapUp", targets: ["Aoi"], xp: 9 }, spend(4)]);
    expect(states).toEqual(["undone", "done", "done"]);
    expect([aoi.pools.hp, aoi.pools.xp, shion.pools.mp]).toEqual([26, 9, 18]);
  });

  it.each([
    ["the same pool spent again", [spend(1), hurt(2), spend(4)]],
    ["HP that came back to the same number", [hurt(5), heal(5), hurt(5)]],
    [
      "a status, then the same fighter's HP",
      [{ type: "condition", targets: ["Aoi"], status: "prone", on: true }, hurt(2)],
    ],
    ["a wrap-up", [{ type: "wrapUp", targets: ["Aoi"], xp: 9 }, spend(4)]],
    ["a wrap-up that only rests", [{ type: "wrapUp", targets: ["Aoi"], rest: true }, spend(4)]],
  ])("takes back all that followed: %s", async (_, actions) => {
    const { states, aoi, shion } = await undoFirst(actions);
    expect(states).toEqual(actions.map(() => "undone"));
    expect([aoi.pools.hp, aoi.pools.xp, shion.pools.mp]).toEqual([26, 0, 22]);
  });

  it("leaves nobody dead of a blow that was taken back", async () => {
    const { store, send, fighter } = await table("d100");
    const act = (action: object) => send({ kind: "act", game: "d100", action, fightId: "world" });
    const rollSurvival = async ({ id }: { id: string }, face: number) => {
      store.script = [face];
      await send({ kind: "answer", card: id, fightId: "world", answers: { "survival/Aoi": "roll" } });
    };
    const blow = await act(hurt(60));
    await rollSurvival(blow, 100);
    await rollSurvival(await act({ type: "survive", targets: ["Aoi"] }), 99);
    expect(fighter("Aoi").statuses.dead).toBe(true);
    await send({ kind: "undo", card: blow.id, fightId: "world" });
    expect([fighter("Aoi").pools.hp, Object.values(fighter("Aoi").statuses).includes(true)]).toEqual([26, false]);
  });
});
