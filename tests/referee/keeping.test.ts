import { describe, expect, it } from "vitest";
import { lossKey } from "../../src/referee/requests";
import { held, slash, startedTable, sword } from "./table";

const GAMES = [
  {
    game: "d100",
    attack: slash,
    dice: [60, 10, 45, 42, 10],
    target: "Orc",
    miss: 2,
    setting: { type: "configure", terrains: ["dark"] },
  },
  {
    game: "d6",
    attack: sword,
    dice: [2, 2, 3, 6, 1],
    target: "Golem",
    miss: 6,
    setting: { type: "configure", noEscape: true },
  },
] as const;

describe.each(GAMES)("$game", ({ game, attack, dice, target, miss, setting }) => {
  async function ready() {
    const made = await startedTable(game);
    if (game === "d6") await made.act({ type: "standing", targets: [target], answer: "take" });
    const typeHp = (name: string, hp: number) => {
      made.fighter(name).pools.hp = hp;
      return made.referee.reconcile("Combat.x", game, [name]);
    };
    return { ...made, typeHp };
  }

  it.each(["undo", "correct"])("keeps later settings through an %s, with nothing to ask", async (kind) => {
    const { store, act, send, fighter } = await ready();
    const { id } = await act(attack, [...dice]);
    await act(setting);
    await act({ type: "pace", targets: [target], pace: -5 });
    await act({ type: "carry", fighter: target, scope: "check", value: 2 });
    const { type: _type, ...set } = setting;
    expect((await send({ kind, card: id, inputs: { ruled: 1 }, accepted: [] })).refused).toBeUndefined();
    const { pools, statBlock, combatant, carried } = fighter(target);
    expect([statBlock.maxHp - pools.hp, combatant.pace, carried.modifiers.length]).toEqual([
      kind === "undo" ? 0 : 1,
      -5,
      1,
    ]);
    expect(store.fight.encounter).toMatchObject(set);
  });

  it("names the later cards first, and asks again about one that came meanwhile", async () => {
    const { act, send, state, up } = await ready();
    const start = state();
    const { id } = await act(attack, [...dice]);
    const pass = async () => ({ entry: (await act({ type: "pass", fighter: up()[0] })).id });
    const undo = (losses: any[]) => send({ kind: "undo", card: id, accepted: losses.map(lossKey) });
    const first = await pass();
    expect((await undo([])).reason).toEqual({ key: "takesMore", losses: [first] });
    const second = await pass();
    expect((await undo([first])).reason.losses).toEqual([first, second]);
    await undo([first, second]);
    expect(state()).toBe(start);
  });

  it("does not remove another modifier in place of one that the undo has taken", async () => {
    const { act, send, fighter } = await ready();
    const modify = (name: string) =>
      act({ type: "modify", targets: [target], scope: "hit", name, value: 1, rounds: 3 });
    await modify("First");
    const { id } = await modify("Second");
    const removal = await act({ type: "unmodify", targets: [target], index: 0 });
    expect((await send({ kind: "undo", card: id, accepted: [] })).reason.losses).toEqual([{ entry: removal.id }]);
    await send({ kind: "undo", card: id });
    expect(fighter(target).combatant.modifiers).toMatchObject([{ name: "First" }]);
  });

  it.each([
    ["Combat.x", "back to what it was", (full: number) => [full]],
    ["world", "back to what it was", (full: number) => [full]],
    ["Combat.x", "up, down and up", () => [3, 0, 4]],
  ])("leaves no mark of a fall in %s once its HP is typed %s and it is undone", async (fightId, _, typed) => {
    const { store, send, fighter, typeHp } = await ready();
    const full = fighter(target).pools.hp;
    store.script = [10];
    const action = { type: "damage", targets: [target], amount: full };
    const { id } = await send({ kind: "act", game, action, fightId });
    for (const hp of typed(full)) await typeHp(target, hp);
    await send({ kind: "undo", card: id, fightId, byDifference: true });
    expect([fighter(target).pools.hp, held(fighter(target))]).toEqual([full, []]);
  });

  it("leaves one down whose HP was typed to 0, when an older action on it is undone", async () => {
    const { act, send, fighter, typeHp } = await ready();
    const { id } = await act({ type: "condition", targets: [target], status: "dead", on: true });
    await typeHp(target, 5);
    await typeHp(target, 0);
    await send({ kind: "undo", card: id });
    expect(held(fighter(target))).toEqual([game === "d6" ? "dead" : "unconscious"]);
  });

  it.each(["undo", "correct"])("finds a fighter who was removed and added again, for an %s", async (kind) => {
    const { store, referee, act, send, fighter } = await ready();
    const { id } = await act(attack, [...dice]);
    const again = { ...fighter(target), id: "Again" };
    store.fight = { ...store.fight, fighters: store.fight.fighters.map((each) => (each.id === target ? again : each)) };
    await referee.reconcile("Combat.x", game, []);
    expect((await send({ kind, card: id, inputs: { ruled: 1 } })).refused).toBeUndefined();
    expect(again.statBlock.maxHp - again.pools.hp).toBe(kind === "undo" ? 0 : 1);
  });

  it("gives back no more than a maximum that has been lowered since", async () => {
    const { act, send, fighter } = await ready();
    const { id } = await act({ type: "damage", targets: [target], amount: 10 });
    const { pools, statBlock } = fighter(target);
    statBlock.maxHp = pools.hp + 2;
    await send({ kind: "undo", card: id });
    expect(pools.hp).toBe(statBlock.maxHp);
  });

  it("gives a spent modifier back beside one that was added elsewhere", async () => {
    const { act, send, fighter } = await ready();
    const carry = { type: "carry", fighter: attack.fighter, scope: "hit", value: 1 };
    await act({ ...carry, name: "Spent" });
    const { id } = await act(attack, [...dice]);
    await send({ kind: "act", game, action: { ...carry, name: "New" }, fightId: "world" });
    expect((await send({ kind: "undo", card: id })).refused).toBeUndefined();
    expect(fighter(attack.fighter).carried.modifiers).toMatchObject([{ name: "Spent" }, { name: "New" }]);
  });

  it("does not bring back a later modifier that has been spent elsewhere", async () => {
    const { act, send, fighter } = await ready();
    const { id } = await act(attack, [...dice]);
    await act({ type: "carry", fighter: target, scope: "check", value: 2 });
    const check = { type: "check", fighter: target, stat: game === "d6" ? "insight" : "agility" };
    await send({ kind: "act", game, action: check, fightId: "world" });
    expect((await send({ kind: "correct", card: id, inputs: { ruled: 1 } })).refused).toBeUndefined();
    expect(fighter(target).carried.modifiers).toEqual([]);
  });

  it("does not give a deleted condition again", async () => {
    const { act, send, fighter } = await ready();
    fighter(target).conditions = [{ id: "own-x", name: "X", modifiers: [], dice: 0, damage: 0, rounds: 0 }];
    await act({ type: "condition", targets: [target], status: "own-x", on: true });
    const { id } = await act({ type: "condition", targets: [target], status: "own-x", on: false });
    fighter(target).conditions = [];
    expect([(await send({ kind: "undo", card: id })).refused, held(fighter(target))]).toEqual([undefined, []]);
  });

  it("refuses a correction when HP is typed in while its new dice roll", async () => {
    const { store, act, send, fighter } = await ready();
    const { id } = await act(attack, [miss, 90]);
    const card = JSON.stringify(store.cards.get(id));
    store.whileRolling = () => void (fighter(target).pools.hp = 19);
    const hit = { [`hit/${attack.fighter}/0`]: [game === "d6" ? 2 : 99] };
    expect((await send({ kind: "correct", card: id, dice: hit, inputs: { ruled: 4 } })).refused).toBe(
      "editedMeanwhile",
    );
    expect([fighter(target).pools.hp, JSON.stringify(store.cards.get(id))]).toEqual([19, card]);
  });

  it("takes back healing by its difference, below 0 only where the game allows it", async () => {
    const { act, send, fighter, typeHp } = await ready();
    await typeHp(target, 5);
    const { id } = await act({ type: "heal", targets: [target], amount: 5 });
    await typeHp(target, 2);
    await send({ kind: "undo", card: id, byDifference: true });
    expect(fighter(target).pools.hp).toBe(game === "d6" ? 0 : -3);
  });

  it("says why a final amount on a miss does nothing, and takes it with a hit", async () => {
    const { store, act, send, fighter } = await ready();
    const { id } = await act(attack, [miss, 90]);
    const correct = { kind: "correct", card: id, inputs: { ruled: 4 } };
    expect([(await send(correct)).refused, store.cards.get(id)!.receipt!.edited]).toEqual(["ruledOnAMiss", false]);
    await send({ ...correct, dice: { [`hit/${attack.fighter}/0`]: [game === "d6" ? 2 : 99] } });
    expect(fighter(target).statBlock.maxHp - fighter(target).pools.hp).toBe(4);
  });

  it("asks before a new target that is out of reach", async () => {
    const { store, act, send, fighter } = await ready();
    if (game === "d6") Object.assign((store.fight as any).settings, { meleeOverFront: "blocked" });
    const far = game === "d6" ? "Venom slime" : "Shaman";
    const { id } = await act(attack, [...dice]);
    const correct = { kind: "correct", card: id, inputs: { targets: [far] } };
    const { reason } = await send(correct);
    expect([reason.firm, typeof reason.rule]).toEqual([undefined, "string"]);
    expect((await send({ ...correct, force: true })).refused).toBeUndefined();
    expect([fighter(target).pools.hp, store.cards.get(id)!.receipt!.forced]).toEqual([
      fighter(target).statBlock.maxHp,
      true,
    ]);
  });
});

it("keeps a standing answer that was given after the action that is undone", async () => {
  const { act, send, fighter } = await startedTable("d6");
  const { id } = await act({ type: "pass", fighter: "Ren" });
  await act({ type: "standing", targets: ["Golem"], answer: "dodge" });
  await send({ kind: "undo", card: id, accepted: [] });
  expect(fighter("Golem").combatant.standing).toBe("dodge");
});

it("has later settings on again while a corrected card waits", async () => {
  const { store, act, send } = await startedTable("d6");
  const { id } = await act(sword, [6]);
  await act({ type: "configure", noEscape: true });
  await send({ kind: "correct", card: id, dice: { "hit/Ren/0": [2] }, accepted: [] });
  expect([store.cards.get(id)!.state, (store.fight.encounter as any).noEscape]).toEqual(["waiting", true]);
});

it("holds a later setting back if it would change a roll of the corrected card, until that is answered", async () => {
  const { store, act, send } = await startedTable("d100");
  const blow = { ...slash, fighter: "Orc", item: "Battle axe", targets: ["Aoi"], force: true };
  const { id } = await act({ ...blow, ruled: 1 }, [90, 10, 45, 42]);
  await act({ type: "configure", terrains: ["dark"] });
  await act({ type: "pace", targets: ["Wolf"], pace: -5 });
  await send({ kind: "correct", card: id, inputs: { ruled: 27 } });
  store.fight = { ...store.fight, fighters: store.fight.fighters.filter((each) => each.id !== "Wolf") };
  const terrains = () => (store.fight.encounter as any).terrains;
  expect([store.cards.get(id)!.state, terrains()]).toEqual(["waiting", []]);
  await send({ kind: "answer", card: id, answers: { "survival/Aoi": "roll" } });
  expect([terrains(), store.reports]).toEqual([["dark"], [{ key: "settingLost", firm: true }]]);
});

it("leaves nobody prone of a blow that is undone after first aid outside the fight", async () => {
  const { store, act, send, fighter } = await startedTable("d100");
  const { id } = await act({ type: "damage", targets: ["Koharu"], amount: 25 });
  store.script = [10];
  await send({ kind: "answer", card: id, answers: { "survival/Koharu": "roll" } });
  const action = { type: "firstAid", fighter: "Aoi", targets: ["Koharu"] };
  await send({ kind: "act", game: "d100", action, fightId: "world" });
  expect(held(fighter("Koharu"))).toEqual(["prone"]);
  await send({ kind: "undo", card: id, byDifference: true });
  expect([fighter("Koharu").pools.hp, held(fighter("Koharu"))]).toEqual([22, []]);
});

it("changes a mis-clicked reaction, and gives its action back", async () => {
  const { act, send, fighter } = await startedTable("d6");
  const { id } = await act({ ...sword, targets: ["Gou"], force: true }, [2, 2, 3, 6, 1]);
  await send({ kind: "answer", card: id, answers: { "reaction/Gou": "defend" } });
  expect([fighter("Gou").pools.hp, fighter("Gou").combatant.spent]).toEqual([12, 1]);
  await send({ kind: "correct", card: id, choices: { "reaction/Gou": "take" } });
  expect([fighter("Gou").pools.hp, fighter("Gou").combatant.spent]).toEqual([9, 0]);
});
