import { describe, expect, it } from "vitest";
import { BAG, pileOf } from "../../src/rules/common/goods";
import { MAX_MONEY } from "../../src/rules/common/schemas";
import { cardView } from "../../src/view/cards/card";
import { cardLines } from "../../src/view/cards/text";
import { spoilsOf } from "../../src/view/loot/spoils";
import { Chance } from "../../tools/soak/chance";
import { Crash } from "../../tools/soak/memory-store";
import { Referee } from "../../src/referee/referee";
import { en as t } from "../translators";
import { GM, owner, refereedTable } from "./table";

const thing = (name: string, isCounted = true) => ({ type: "x", name, img: "", isCounted, likeness: name, data: "{}" });
const [potion, sword] = [thing("Potion"), thing("Sword", false)];

async function lootTable(game: "d100" | "d6") {
  const { store, send, fighter } = await refereedTable(game);
  const party = store.fight.fighters.filter(({ pc }) => pc).map(({ id }) => id);
  for (const id of party) fighter(id).goods = {};
  const bag = { id: BAG, pools: { money: 0 }, stock: {}, goods: {}, claimed: {} };
  Object.assign(store.fight, { bag });
  const holder = (id: string) => (id === BAG ? bag : fighter(id));
  const piles = (id: string) =>
    Object.keys(holder(id).goods).flatMap((key) => {
      const pile = pileOf(holder(id), key);
      return pile ? { key, ...pile } : [];
    });
  const has = (id: string) => piles(id).map(({ name, quantity }) => `${name} ${quantity}`);
  let seeds = 0;
  return {
    store,
    party,
    holder,
    piles,
    has,
    money: (id: string) => holder(id).pools.money,
    idOf: (id: string, name: string) => piles(id).find((each) => each.name === name)!.key,
    everything: () => [BAG, ...party].map((id) => [holder(id).pools.money, has(id).sort()]),
    act: (action: object, sender = GM) =>
      send({ kind: "act", game, action: { ...action, seed: String(seeds++) }, fightId: "world" }, sender),
    undo: (card: string, more = {}) => send({ kind: "undo", card, fightId: "world", ...more }),
    told: (card: string) =>
      cardLines(cardView(store.cards.get(card)!.receipt!, "done", { ...GM, openNumbers: false, t })),
  };
}

describe.each(["d100", "d6"] as const)("loot in %s", (game) => {
  it("gives one ring to one character, potions to the bag, and splits the money", async () => {
    const { party, act, has, money, holder, undo, everything, told } = await lootTable(game);
    const [one, two] = party as [string, string];
    const before = everything();
    const loot = [
      { goods: thing("Ring"), to: [two] },
      { goods: potion, quantity: 2, to: [BAG] },
      { goods: potion, to: [BAG] },
      { goods: sword, quantity: 2, to: [one] },
    ];
    const { id } = await act({ type: "wrapUp", targets: party, money: 103, moneyShare: "split", loot });
    expect([has(one), has(two), has(BAG)]).toEqual([["Sword 1", "Sword 1"], ["Ring 1"], ["Potion 3"]]);
    expect([...party, BAG].map(money)).toEqual([25, 25, 25, 25, 3]);
    expect(holder(two).history[1]).toMatchObject({ money: 25, items: [{ name: "Ring", quantity: 1 }] });
    expect(told(id)).toEqual(expect.arrayContaining([`${two} gets Ring ×1.`, "Party purse 0 → 3"]));
    await undo(id);
    expect(everything()).toEqual(before);
  });

  it.each([
    ["each", [7, 7, 7, 7, 0]],
    ["purse", [0, 0, 0, 0, 7]],
  ])("gives money to %s", async (moneyShare, expected) => {
    const { party, act, money } = await lootTable(game);
    await act({ type: "wrapUp", targets: party, money: 7, moneyShare });
    expect([...party, BAG].map(money)).toEqual(expected);
  });

  it("hands spoils out once, and offers them again after an undo", async () => {
    const { party, act, undo } = await lootTable(game);
    const wrapUp = { type: "wrapUp", targets: party, xp: 5, claims: ["fight/orc"] };
    const { id } = await act(wrapUp);
    expect((await act(wrapUp)).refused).toBe("spoilsClaimed");
    await undo(id);
    expect((await act(wrapUp)).refused).toBeUndefined();
  });

  it("gives the last potion to one of two who grab it at once", async () => {
    const { party, act, has, idOf } = await lootTable(game);
    await act({ type: "stash", goods: potion });
    const item = idOf(BAG, "Potion");
    const grabs = await Promise.all(party.slice(0, 2).map((id) => act({ type: "take", fighter: id, item }, owner(id))));
    expect(grabs.map(({ refused }) => refused)).toEqual([undefined, "takenAlready"]);
    expect([BAG, ...party.slice(0, 2)].map(has)).toEqual([[], ["Potion 1"], []]);
  });

  it("lets a player act only as their own character, and only a GM fill the bag", async () => {
    const { party, act, holder } = await lootTable(game);
    const [one, two] = party as [string, string];
    holder(one).pools.money = holder(BAG).pools.money = 50;
    const refusals = [
      { type: "give", fighter: one, targets: [two], money: 5 },
      { type: "buy", fighter: one, goods: potion, price: 5 },
      { type: "stash", money: 5 },
      { type: "split", targets: party, money: 50 },
      { type: "split", fighter: two, targets: party, money: 50 },
    ].map(async (action) => (await act(action, owner(two))).refused);
    expect(await Promise.all(refusals)).toEqual(["notOwner", "notOwner", "gmOnly", "gmOnly", undefined]);
    expect([one, two, BAG].map((id) => holder(id).pools.money)).toEqual([62, 12, 2]);
  });

  it("buys at the price, from either purse, and never on credit", async () => {
    const { party, act, has, money, holder } = await lootTable(game);
    const [one] = party as [string];
    holder(one).pools.money = 120;
    holder(BAG).pools.money = 50;
    const buying = { type: "buy", fighter: one, goods: potion, price: 50 };
    expect((await act({ ...buying, quantity: 3 })).reason).toMatchObject({ key: "lacksMoney", data: { money: 150 } });
    await act({ ...buying, quantity: 2 });
    await act({ ...buying, fromPurse: true });
    expect([has(one), money(one), money(BAG)]).toEqual([["Potion 3"], 20, 0]);
  });

  it("refuses what would be lost over a limit, or given to a foe", async () => {
    const { store, party, act, holder, everything } = await lootTable(game);
    const [one, two] = party as [string, string];
    const foe = store.fight.fighters.find(({ pc }) => !pc)!.id;
    holder(one).pools.money = 10;
    holder(two).pools.money = MAX_MONEY - 5;
    const before = everything();
    const crowded = [1, 2].map(() => ({ goods: potion, quantity: 60_000, to: [BAG] }));
    for (const [action, refused] of [
      [{ type: "give", fighter: one, targets: [two], money: 6 }, "noRoom"],
      [{ type: "give", fighter: one, targets: [one], money: 6 }, "noTarget"],
      [{ type: "give", fighter: one, targets: [foe], money: 6 }, "noTarget"],
      [{ type: "wrapUp", targets: [two], money: 6 }, "noRoom"],
      [{ type: "wrapUp", targets: [one], loot: crowded }, "noRoom"],
      [{ type: "buy", fighter: two, goods: sword, price: 1, quantity: 21 }, "tooManyPieces"],
    ] as const)
      expect((await act(action)).refused, JSON.stringify(action)).toBe(refused);
    expect(everything()).toEqual(before);
  });

  it("undoes one purchase alone, but a gift together with its passing on", async () => {
    const { store, party, act, undo, has, holder, idOf } = await lootTable(game);
    const [one, two, three] = party as [string, string, string];
    for (const id of party) holder(id).pools.money = 50;
    const first = await act({ type: "buy", fighter: one, goods: potion, price: 50 });
    const second = await act({ type: "buy", fighter: two, goods: sword, price: 50 });
    const passed = await act({ type: "give", fighter: two, targets: [three], item: idOf(two, "Sword") });
    await undo(first.id);
    expect([has(one), has(three)]).toEqual([[], ["Sword 1"]]);
    await undo(second.id);
    expect([store.cards.get(passed.id)!.state, has(two), has(three)]).toEqual(["undone", [], []]);
  });

  it("asks before it undoes a gift that has been used since", async () => {
    const { party, act, undo, has, holder, idOf } = await lootTable(game);
    const [one] = party as [string];
    await act({ type: "stash", goods: potion, quantity: 2 });
    const { id } = await act({ type: "take", fighter: one, item: idOf(BAG, "Potion"), quantity: 2 });
    holder(one).stock[idOf(one, "Potion")] = 5;
    expect((await undo(id)).reason).toMatchObject({ key: "undoChanged.stock", data: { after: 2, now: 5 } });
    await undo(id, { byDifference: true });
    expect([has(one), has(BAG)]).toEqual([["Potion 3"], ["Potion 2"]]);
  });

  it("asks too if what was taken is gone again, and the count is back where it was", async () => {
    const { party, act, undo, has, holder, idOf } = await lootTable(game);
    const [one] = party as [string];
    await act({ type: "wrapUp", targets: [one], loot: [{ goods: potion, quantity: 2, to: [one, BAG] }] });
    const { id } = await act({ type: "take", fighter: one, item: idOf(BAG, "Potion") });
    holder(one).stock[idOf(one, "Potion")] = 2;
    expect((await undo(id)).refused).toBe("undoChanged.stock");
    await undo(id, { byDifference: true });
    expect([has(one), has(BAG)]).toEqual([["Potion 1"], ["Potion 2"]]);
  });

  it("undoes the first of two purchases alone, and never a gift that has been used up", async () => {
    const { party, act, undo, has, money, holder, idOf } = await lootTable(game);
    const [one, two] = party as [string, string];
    holder(one).pools.money = 100;
    const wrong = await act({ type: "buy", fighter: one, goods: sword, price: 60 });
    await act({ type: "buy", fighter: one, goods: potion, price: 10, quantity: 2 });
    await undo(wrong.id, { byDifference: true });
    expect([has(one), money(one)]).toEqual([["Potion 2"], 80]);
    const gift = await act({ type: "give", fighter: one, targets: [two], item: idOf(one, "Potion") });
    holder(two).stock[idOf(two, "Potion")] = 0;
    expect((await undo(gift.id, { byDifference: true })).reason).toMatchObject({ key: "undoSpent", who: two });
    expect(has(one)).toEqual(["Potion 1"]);
  });

  it("gives back the very sword, though its giver has bought another since", async () => {
    const { party, act, undo, has, holder, idOf } = await lootTable(game);
    const [one, two] = party as [string, string];
    holder(one).pools.money = 2;
    const buying = { type: "buy", fighter: one, goods: sword, price: 1 };
    await act(buying);
    const item = idOf(one, "Sword");
    holder(one).goods = { [item]: { ...thing("Heirloom", false), quantity: 1 } };
    const { id } = await act({ type: "give", fighter: one, targets: [two], item });
    await act(buying);
    await undo(id);
    expect([has(one).sort(), has(two)]).toEqual([["Heirloom 1", "Sword 1"], []]);
  });

  it("neither makes nor loses anything in seeded trades with crashes and vetoes, or in their undos", async () => {
    const { store, party, act, undo, holder, piles, money, everything } = await lootTable(game);
    for (let seed = 1; seed <= 15; seed++) {
      const chance = new Chance(seed);
      const holders = [BAG, ...party];
      const loot = [potion, sword, thing("Key")].map((goods) => ({ goods, quantity: 2, to: holders.slice(0, 3) }));
      await act({ type: "wrapUp", targets: party, money: 40, loot });
      const count = (name: string) =>
        holders.flatMap(piles).reduce((sum, pile) => sum + (pile.name === name ? pile.quantity : 0), 0);
      const totals = () => [holders.map(money).reduce((a, b) => a + b), ...["Potion", "Sword", "Key"].map(count)];
      const start = everything();
      for (let step = 0; step < 25; step++) {
        const [from, to] = [chance.pick(holders), chance.pick(holders)];
        const item = chance.among(piles(from))?.key ?? "";
        const lot = chance.of(0.7) ? { item, quantity: chance.pick([1, 2, 3]) } : { money: chance.pick([1, 15, 40]) };
        const moving = from === BAG ? { type: "take", fighter: to } : { type: "give", fighter: from, targets: [to] };
        if (chance.of(0.2)) store.writesLeft = chance.pick([1, 2, 3, 4]);
        else if (chance.of(0.15)) store.veto = (write) => write.to === "actor" && write.change.fighter === to;
        await act({ ...moving, ...lot }).catch((error) => expect(error).toBeInstanceOf(Crash));
        Object.assign(store, { writesLeft: Infinity, veto: null });
        await new Referee(store).recover("world");
        expect(totals(), `seed ${seed}, step ${step}`).toEqual([160, 6, 6, 6]);
      }
      const trades = [...store.worldLedger.entries()].slice(0, -1).map(({ id }) => id);
      expect(trades.length).toBeGreaterThan(3);
      const isInOrder = seed % 2 === 0;
      for (const id of isInOrder ? trades : trades.sort(() => (chance.of(0.5) ? 1 : -1))) {
        const { refused } = await undo(id, { byDifference: !isInOrder });
        expect(isInOrder ? [undefined] : [undefined, "undoSpent", "cannotUndo"]).toContain(refused);
        expect(totals(), `seed ${seed}`).toEqual([160, 6, 6, 6]);
      }
      if (isInOrder) expect(everything(), `seed ${seed}`).toEqual(start);
      store.worldLedgerJson = {};
      for (const id of holders) Object.assign(holder(id), { goods: {}, stock: {} }).pools.money = 0;
    }
  });
});

it("sums the spoils of the fallen, with like drops in one row", () => {
  const drops = [
    { uuid: "Item.potion", name: "Potion", quantity: 2 },
    { uuid: "", name: "Pelt", quantity: 1 },
    { uuid: "", name: " ", quantity: 1 },
  ];
  const wolf = { id: "a", game: "d100", name: "Wolf", xp: 10, money: 3, drops } as const;
  expect(spoilsOf([wolf, { ...wolf, id: "b" }])).toEqual({
    xp: 20,
    money: 6,
    drops: [
      { uuid: "Item.potion", name: "Potion", quantity: 4 },
      { uuid: "", name: "Pelt", quantity: 2 },
    ],
  });
});
