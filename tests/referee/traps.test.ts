import { describe, expect, it, vi } from "vitest";
import { newTrigger, type Trigger } from "../../src/rules/common/trigger-fields";
import { briefCard } from "../../src/view/cards/brief";
import { unpunishedIn } from "../../src/view/cards/called";
import { cardView } from "../../src/view/cards/card";
import { type Asked, callOf } from "../../src/view/party/call";
import { Crash } from "../../tools/soak/memory-store";
import { GM, owner, refereedTable, startedTable, sword } from "./table";

const t = (key: string) => key;
const PIT = { does: "damage", amount: "2d6" } as const;

function calling({ store, send, fighter }: Awaited<ReturnType<typeof refereedTable>>, fightId = "Combat.x") {
  const { game } = store.fight;
  const call = async (targets: string[], given: Partial<Asked>, triggers: Partial<Trigger>[] = []) => {
    const members = targets.map((id) => ({ fight: store.fight, fighter: { ...fighter(id), uuid: id } }));
    const asked = {
      title: "Pit",
      roll: "",
      difficulty: 0,
      secret: false,
      ...given,
      triggers: triggers.map(newTrigger),
    };
    const action = { ...(callOf(members, asked, t) as object), targets };
    return (await send({ kind: "act", game, fightId, action })).id;
  };
  const answer = (card: string, key: string, dice: number[], option = "roll") => {
    store.script = dice;
    return send({ kind: "answer", card, fightId, answers: { [key]: option } });
  };
  const receipt = (card: string) => store.cards.get(card)!.receipt!;
  const state = (card: string) => store.cards.get(card)!.state;
  const hp = (name: string) => fighter(name).pools.hp;
  return { call, answer, receipt, state, hp };
}

describe.each([
  { game: "d100", one: "Aoi", two: "Shion", roll: "evasion", good: 97, bad: 2 },
  { game: "d6", one: "Ren", two: "Mio", roll: "dodge", good: 1, bad: 6 },
] as const)("C11 in $game", ({ game, one, two, roll, good, bad }) => {
  it.each(["Combat.x", "world"])("springs on those who failed once all have rolled, in %s", async (fightId) => {
    const table = fightId === "world" ? await refereedTable(game) : await startedTable(game);
    const { call, answer, receipt, state, hp } = calling(table, fightId);
    const before = [hp(one), hp(two)];
    const card = await call([one, two], { roll }, [PIT, { does: "say", text: "Click." }]);
    await answer(card, `call/${one}`, [bad]);
    expect([
      hp(one),
      receipt(card)
        .lines.map(({ type }) => type)
        .includes("dealt"),
    ]).toEqual([before[0], false]);
    await answer(card, `call/${two}`, [good, 2, 3]);
    expect([state(card), hp(one), hp(two)]).toEqual(["done", before[0] - 5, before[1]]);
    expect(receipt(card).lines.at(-1)).toEqual({ type: "note", key: "text", data: { text: "Click." } });
    expect(unpunishedIn(receipt(card))).toEqual([]);
    const [line] = briefCard(receipt(card), "done", { ...owner(one), openNumbers: false, t }).lead;
    expect(line).toMatchObject({ verdict: { success: false }, amounts: [{ total: "5" }] });
    await table.send({ kind: "undo", card, fightId });
    expect([hp(one), hp(two)]).toEqual(before);
  });

  it("moves the damage with a corrected roll, and spares one who is excused", async () => {
    const table = await refereedTable(game);
    const { call, answer, hp } = calling(table);
    const before = [hp(one), hp(two)];
    const card = await call([one, two], { roll }, [PIT]);
    await answer(card, `call/${two}`, [], "skip");
    await answer(card, `call/${one}`, [bad, 1, 1]);
    expect([hp(one), hp(two)]).toEqual([before[0] - 2, before[1]]);
    table.store.script = [bad, 2, 2];
    const correction = { dice: { [`check/${one}/0`]: [good] }, choices: { [`call/${two}`]: "roll" } };
    expect((await table.send({ kind: "correct", card, ...correction })).refused).toBeUndefined();
    expect([hp(one), hp(two)]).toEqual([before[0], before[1] - 4]);
  });

  it("takes its damage from the HP of the moment that it springs", async () => {
    const table = await refereedTable(game);
    const { call, answer, hp } = calling(table);
    const before = hp(one);
    const card = await call([one, two], { roll }, [PIT]);
    await answer(card, `call/${one}`, [bad]);
    const hurt = await table.send({ kind: "act", game, action: { type: "damage", targets: [one], amount: 3 } });
    await answer(card, `call/${two}`, [good, 1, 1]);
    expect([hurt.refused, hp(one)]).toEqual([undefined, before - 5]);
  });

  it("keeps a secret trap's title and roll from players, and shows what it does", async () => {
    const { call, answer, receipt } = calling(await refereedTable(game));
    const card = await call([one], { roll, secret: true }, [PIT]);
    await answer(card, `call/${one}`, [bad, 1, 1]);
    const named = (key: string, data?: object) => `${key} ${Object.values(data ?? {}).join()}`;
    const view = (user: typeof GM) => cardView(receipt(card), "done", { ...user, openNumbers: false, t: named });
    expect(view(GM).what).toContain("Pit");
    expect(JSON.stringify(view(owner(one)))).not.toContain("Pit");
    expect(view(owner(one)).rows.map(({ kind }) => kind)).toEqual(["text", "amount", "dealt", "pool"]);
  });

  it("offers damage to those who failed a call without triggers", async () => {
    const { call, answer, receipt } = calling(await refereedTable(game));
    const card = await call([one, two], { roll });
    await answer(card, `call/${one}`, [good]);
    await answer(card, `call/${two}`, [bad]);
    expect(unpunishedIn(receipt(card)).map(({ id }) => id)).toEqual([two]);
  });

  it("uses up a carried modifier of the roll's own scope", async () => {
    const table = await refereedTable(game);
    const { call, answer, receipt } = calling(table);
    const [cover, luck] = (["evasion", "check"] as const).map((scope) => ({ scope, name: scope, value: 1 }));
    table.fighter(one).carried.modifiers = [cover, luck];
    const card = await call([one], { roll });
    await answer(card, `call/${one}`, [good]);
    const rolled = receipt(card).lines.find((line) => line.type === "roll")!;
    expect(rolled.first.parts.flatMap(({ label, name }) => (label === "free" ? name : []))).toEqual(["evasion"]);
    expect(table.fighter(one).carried.modifiers).toEqual([luck]);
  });

  it("gives a modifier and changes a rank in a fight", async () => {
    const table = await startedTable(game);
    const { call, answer } = calling(table);
    const before = table.state();
    const slip = { does: "modify", scope: "hit", amount: "-1", rounds: 2 } as const;
    const card = await call([one], { roll, difficulty: 50 }, [slip, { does: "move", direction: "back" }]);
    await answer(card, `call/${one}`, [game === "d100" ? 4 : bad]);
    const { rank, modifiers } = table.fighter(one).combatant;
    expect([rank === "front", modifiers]).toEqual([false, [{ scope: "hit", name: "Pit", value: -1, rounds: 2 }]]);
    await table.send({ kind: "undo", card });
    expect(table.state()).toBe(before);
  });
});

it("C11: a fall in a secret trap asks its player for a survival roll, which nothing overtakes", async () => {
  const table = await refereedTable("d100");
  const { call, answer, receipt, state, hp } = calling(table);
  table.fighter("Aoi").pools.hp = 4;
  const card = await call(["Aoi"], { roll: "agility", secret: true }, [PIT]);
  await answer(card, "call/Aoi", [2, 3, 3]);
  expect([state(card), hp("Aoi"), receipt(card).prompts.map(({ step }) => step)]).toEqual(["waiting", 4, ["survival"]]);
  const heal = await table.send({ kind: "act", game: "d100", action: { type: "heal", targets: ["Aoi"], amount: 9 } });
  expect(heal.refused).toBe("waitsOn");
  await answer(card, "survival/Aoi", [10]);
  expect([state(card), hp("Aoi"), table.fighter("Aoi").statuses.unconscious]).toEqual(["done", -2, true]);
  const { rows } = cardView(receipt(card), "done", { ...owner("Aoi"), openNumbers: false, t });
  expect(rows.flatMap((row) => (row.kind === "roll" ? row.outcome : []))).toEqual(["Outcome.survives"]);
});

it("C11: a trap does not spring on one whom a waiting attack has hit", async () => {
  const table = await startedTable("d6");
  const { call, answer, state } = calling(table);
  const card = await call(["Golem"], { roll: "power" }, [PIT]);
  const attack = await table.act({ ...sword, force: true }, [2, 3, 3]);
  expect([state(attack.id), (await answer(card, "call/Golem", [6, 1, 1])).refused]).toEqual(["waiting", "waitsOn"]);
  await answer(attack.id, "reaction/Golem", [], "take");
  await answer(card, "call/Golem", [6, 1, 1]);
  expect(state(card)).toBe("done");
});

it("has the party spend 行動値 on one card with one undo, or names who lacks it", async () => {
  const { send, fighter } = await refereedTable("d6");
  const vigour = () => ["Ren", "Mio"].map((name) => fighter(name).pools.vigour);
  fighter("Ren").pools.vigour = 5;
  fighter("Mio").pools.vigour = 2;
  const spend = (amount: number, sender = GM) =>
    send(
      { kind: "act", game: "d6", action: { type: "spendTogether", targets: ["Ren", "Mio"], pool: "vigour", amount } },
      sender,
    );
  expect((await spend(1, owner("Ren"))).refused).toBe("gmOnly");
  expect([(await spend(3)).reason, vigour()]).toMatchObject([{ key: "shortOf", who: "Mio" }, [5, 2]]);
  const { id } = await spend(2);
  expect(vigour()).toEqual([3, 0]);
  await send({ kind: "undo", card: id });
  expect(vigour()).toEqual([5, 2]);
});

it.each([false, true])("C11: a trap's modifier bears its title unless the trap is secret (%s)", async (secret) => {
  const table = await startedTable("d100");
  const { call, answer } = calling(table);
  const card = await call(["Aoi"], { roll: "evasion", secret }, [{ does: "modify", amount: "-10" }]);
  await answer(card, "call/Aoi", [2]);
  expect(table.fighter("Aoi").combatant.modifiers.map(({ name }: any) => name)).toEqual([secret ? "" : "Pit"]);
});

it("C11: a trap's monsters are fetched before its commit is finished after a reload", async () => {
  const table = await startedTable("d100");
  const { call, answer } = calling(table);
  const card = await call(["Aoi"], { roll: "evasion" }, [PIT, { does: "summon", monster: "bat" }]);
  table.store.writesLeft = 1;
  await expect(answer(card, "call/Aoi", [2, 1, 1])).rejects.toThrow(Crash);
  expect(table.store.ledger.commit).not.toBeNull();
  const prepare = vi.spyOn(table.store, "prepare");
  await table.referee.recover("Combat.x");
  expect(prepare).toHaveBeenCalledWith(
    "Combat.x",
    expect.arrayContaining([expect.objectContaining({ monster: "bat" })]),
  );
});

it("C11: a trap that would stop for one's survival check waits for a card about the next", async () => {
  const table = await startedTable("d100");
  const { call, answer, state } = calling(table);
  const card = await call(["Aoi", "Shion"], { roll: "evasion" }, [{ does: "damage", amount: "30" }]);
  const wound = await table.act({ type: "damage", targets: ["Shion"], amount: 20 });
  expect(state(wound.id)).toBe("waiting");
  await answer(card, "call/Aoi", [2]);
  expect((await answer(card, "call/Shion", [2])).refused).toBe("waitsOn");
});
