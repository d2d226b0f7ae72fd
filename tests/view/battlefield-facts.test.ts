import { describe, expect, it } from "vitest";
import { initialsOf } from "../../src/rules/common/fields";
import { type Fight, getFighter, RANKS } from "../../src/rules/common/fight";
import { CONSUMABLE_FIELDS } from "../../src/rules/d100/items";
import { caughtBy, caughtWithoutTarget, rankDistance, relationsOf, sceneOf } from "../../src/view/battlefield/facts";
import { offersOf } from "../../src/view/offers/all";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import type { Viewer } from "../../src/view/viewer";
import { attack, Battle, cast, foe, guard, MISS, move, pc, spell } from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { ja } from "../translators";
import { gm, player, stranger } from "./viewers";

const spells = [
  spell("bolt", { effect: "damage" }),
  spell("cure", { effect: "healing" }),
  spell("charm"),
  spell("blast", { effect: "damage", area: true }),
  spell("aura", { effect: "healing", area: true, reach: "self" }),
];
const consumables = [{ ...initialsOf(CONSUMABLE_FIELDS), id: "potion", name: "potion", img: "", hp: 5 }];

const texts = (fight: Fight, viewer: Viewer) => relationsOf(fight, viewer).map(({ text }) => text);
const hide = (fight: Fight, id: string) => Object.assign(getFighter(fight, id), { hidden: true });

/** The foes declare first, and `a` is the first to act. */
function declaring(): Battle {
  const party = [pc("a", { agility: 9, spells, consumables }), pc("b", { spells })];
  const battle = new Battle([...party, foe("x", { spells, consumables }), foe("y")], { declarations: true });
  for (const id of ["a", "x"]) battle.get(id).stock.potion = 1;
  return battle;
}

describe("relations", () => {
  it("says who goes for, aids and guards whom, in both languages", () => {
    const { fight } = declaring().declare({ a: cast("bolt", "x"), b: cast("cure", "a"), y: guard("x") });
    expect(relationsOf(fight, gm)).toEqual([
      { from: "a", to: "x", kind: "attack", text: "a goes for x" },
      { from: "b", to: "a", kind: "aid", text: "b aids a" },
      { from: "y", to: "x", kind: "guard", text: "y guards x" },
    ]);
    expect(texts(fight, { ...gm, t: ja })).toEqual(["aがxを狙う", "bがaを支援する", "yがxを守る"]);
  });

  it.each([
    [cast("bolt", "b"), ["attack"]],
    [cast("cure", "x"), ["aid"]],
    [cast("charm", "x"), ["attack"]],
    [cast("charm", "b"), ["aid"]],
    [cast("cure", "a"), []],
    [{ activity: "item", item: "potion", targets: ["b"] }, ["aid"]],
    [move("middle"), []],
  ])("takes %j for %j", (plan, kinds) => {
    expect(relationsOf(declaring().declare({ a: plan }).fight, gm).map(({ kind }) => kind)).toEqual(kinds);
  });

  it("tells players nothing of a side that has not committed", () => {
    const battle = declaring().do({ type: "declare", plans: [{ fighter: "x", ...attack("a") }] });
    expect(texts(battle.fight, gm)).toEqual(["x goes for a"]);
    expect(texts(battle.fight, player)).toEqual([]);
    battle.do({ type: "declare", plans: [{ fighter: "x", ...guard("y") }] });
    expect(texts(battle.fight, player)).toEqual([]);
    expect(texts(battle.do({ type: "commit" }).fight, player)).toEqual(["x guards y"]);
  });

  it("shows a character's plan to every player at once", () => {
    const battle = declaring().do({ type: "commit" });
    battle.do({ type: "declare", plans: [{ fighter: "a", ...cast("bolt", "x") }] });
    expect(texts(battle.fight, stranger)).toEqual(["a goes for x"]);
  });

  it.each([cast("bolt", "a"), cast("cure", "y"), { activity: "item", item: "potion", targets: ["y"] }])(
    "keeps the target of a monster's %j from players",
    (plan) => {
      const { fight } = declaring().declare({ x: plan, y: attack("b") });
      expect(relationsOf(fight, gm)).toHaveLength(2);
      expect(texts(fight, player)).toEqual(["y goes for b"]);
    },
  );

  it("leaves out a hidden fighter at either end", () => {
    const battle = declaring().declare({ a: attack("x"), b: attack("x"), x: attack("b") });
    const { fight } = battle.act("a", attack("x"), MISS);
    hide(fight, "x");
    expect(relationsOf(fight, gm)).toHaveLength(3);
    expect(relationsOf(fight, player)).toEqual([]);
  });

  it("has an engaged pair once, in place of the plan that was carried out", () => {
    const battle = declaring().declare({ a: attack("x"), b: attack("y") });
    expect(texts(battle.act("a", attack("x"), MISS).fight, player)).toEqual(["b goes for y", "a is engaged with x"]);
  });

  it("keeps a guard after its turn, and drops all that a fallen fighter meant to do", () => {
    const battle = declaring().declare({ a: guard("b"), x: attack("a"), y: attack("a") });
    battle.act("a", guard("b")).give("x", "unconscious");
    expect(texts(battle.fight, player)).toEqual(["a guards b", "y goes for a"]);
    expect(texts(battle.give("a", "unconscious").fight, player)).toEqual(["y goes for a"]);
  });

  it("has none in the d6 game", () => {
    expect(relationsOf(d6.duel().fight, gm)).toEqual([]);
  });
});

function offered(fight: Fight, viewer: Viewer, id: string, who = "a") {
  const context = { fight, fighter: getFighter(fight, who), viewer, selections: NO_SELECTIONS };
  return { context, offer: offersOf(context).find((each) => each.id === id)! };
}

function aimed(fight: Fight, viewer: Viewer, id: string, target: string, values = {}): string[] {
  const { context, offer } = offered(fight, viewer, id);
  return caughtBy(fight, viewer, { actor: context.fighter, offer, values }, getFighter(fight, target));
}

function unaimed(...at: Parameters<typeof offered>): string[] {
  const { context, offer } = offered(...at);
  return caughtWithoutTarget(context, offer);
}

describe("whom an offer catches", () => {
  const ranked = (declarations = false) => {
    const party = [pc("a", { agility: 9, spells }), pc("b", { rank: "middle" })];
    const foes = [foe("x", { spells }), foe("y", { rank: "middle" }), foe("z", { rank: "back" })];
    return new Battle([...party, ...foes], { declarations });
  };

  it.each([false, true])("is the area, friends and caster too, with declarations %s", (declarations) => {
    const { fight } = ranked(declarations);
    expect(aimed(fight, player, "spell:blast", "x")).toEqual(["x", "y"]);
    expect(aimed(fight, player, "spell:blast", "z")).toEqual(["z"]);
    expect(aimed(fight, player, "spell:blast", "b")).toEqual(["a", "b"]);
    expect(aimed(fight, player, "spell:bolt", "x")).toEqual(["x"]);
    expect(aimed(fight, player, "attack:sword", "x")).toEqual(["x"]);
  });

  it("leaves out whom the GM spares, and for a player whoever is hidden", () => {
    const { fight } = ranked();
    expect(aimed(fight, gm, "spare:blast", "x", { "spare-x": true })).toEqual(["y"]);
    hide(fight, "y");
    expect(aimed(fight, gm, "spell:blast", "x")).toEqual(["x", "y"]);
    expect(aimed(fight, player, "spell:blast", "x")).toEqual(["x"]);
  });

  it("is a rank or a whole side in the d6 game", () => {
    const attacks = { kick: { range: "area" }, ability: { range: "all" } } as const;
    const foes = [d6.monster("x"), d6.monster("y", { hidden: true }), d6.monster("z", { rank: "back" })];
    const fight = d6.fightOf([d6.hero("a", { attacks }), d6.hero("b"), ...foes]);
    expect(aimed(fight, gm, "attack:kick", "x")).toEqual(["x", "y"]);
    expect(aimed(fight, player, "attack:ability", "x")).toEqual(["x", "z"]);
    expect(aimed(fight, player, "attack:punch", "x")).toEqual(["x"]);
    expect(aimed(fight, player, "use:remedy", "b")).toEqual(["b"]);
  });

  it("needs no target for a spell around its caster, or for a declared plan", () => {
    expect(unaimed(ranked().fight, player, "spell:aura")).toEqual(["a", "b"]);
    const { fight } = ranked(true).declare({ a: cast("blast", "x"), x: cast("blast", "a") });
    hide(fight, "y");
    expect(unaimed(fight, player, "carryOut")).toEqual(["x"]);
    expect(unaimed(fight, player, "pass")).toEqual([]);
    expect(unaimed(fight, gm, "carryOut", "x")).toEqual(["a", "b"]);
    expect(unaimed(fight, player, "carryOut", "x")).toEqual([]);
  });
});

describe("the scene", () => {
  const pair = (options = {}) => new Battle([pc("a", { rank: "back" }), foe("x", { rank: "middle" })], options);
  const metres = (fight: Fight, side: "party" | "foes") => RANKS.map((rank) => rankDistance(fight, player, side, rank));

  it("has the metres of the ranks that are in use", () => {
    expect(metres(pair().fight, "party")).toEqual([null, "3m", "13m"]);
    expect(metres(pair({ backRank: false }).fight, "foes")).toEqual([null, "3m", null]);
    expect(metres(d6.duel().fight, "party")).toEqual([null, null, null]);
  });

  it("has one ground, and darkness apart from it", () => {
    expect(sceneOf(pair().fight)).toEqual({ ground: null, darkness: null });
    expect(sceneOf(pair({ terrains: ["dark"] }).fight)).toEqual({ ground: null, darkness: "dark" });
    expect(sceneOf(pair({ terrains: ["snow", "dark", "footing"] }).fight)).toEqual({
      ground: "snow",
      darkness: "dark",
    });
    expect(sceneOf(d6.duel().fight)).toEqual({ ground: null, darkness: null });
  });
});
