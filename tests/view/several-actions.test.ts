import { describe, expect, it } from "vitest";
import { relationsOf } from "../../src/view/battlefield/facts";
import { ruledInputs, sheetFacts } from "../../src/view/d100/sheet";
import { encounterOffersOf, offersOf } from "../../src/view/offers/all";
import { NO_SELECTIONS, type Selections } from "../../src/view/offers/selections";
import { panelView } from "../../src/view/panel";
import { chipView } from "../../src/view/tracker/chip";
import { withTalent } from "../rules/carrying";
import { armour, Battle, duel, foe, MISS, type Options, pc, type Spec, weapon } from "../rules/d100/build";
import { gm, player } from "./viewers";

const context = (battle: Battle, id: string, selections: Partial<Selections> = {}) => ({
  fight: battle.fight,
  fighter: battle.get(id),
  viewer: gm,
  selections: { ...NO_SELECTIONS, ...selections },
});

function click(battle: Battle, id: string, targets: string[] = [], selections = {}, faces: number[] = []): Battle {
  const offer = offersOf(context(battle, "x", selections)).find((each) => each.id === id)!;
  return battle.do(offer.build(targets, {}), faces);
}

function chip(battle: Battle, viewer = gm, id = "x") {
  const { tags, intent } = chipView(battle.fight, battle.get(id), viewer, false, null);
  return [tags[0]?.text, intent];
}

const encounterOffer = ({ fight }: Battle, id: string) => encounterOffersOf(fight, gm).find((each) => each.id === id);
const closed = (battle: Battle) => battle.do({ type: "commit" }).do({ type: "commit" });

function boss(actions = 2, options: Options = {}): Battle {
  const foes = [foe("x", { actions, agility: 10 }), foe("y", { actions }), foe("z")];
  return new Battle([pc("a"), pc("b"), ...foes], { declarations: true, ...options });
}
const declared = () => click(click(boss(), "attack:sword", ["a"]), "spell:charm", ["b"]);

describe("C8 on screen", () => {
  it("counts the plans as they are declared and carried out", () => {
    expect(chip(click(boss(), "attack:sword", ["a"]))).toEqual(["Declared 1/2", "sword → a"]);
    const battle = closed(declared());
    expect(chip(battle)).toEqual(["Action 1/2", "①sword → a\n②charm → b"]);
    expect(chip(click(battle, "carryOut", [], {}, MISS))).toEqual(["Action 2/2", "②charm → b"]);
  });

  it("tells players nothing until the foes commit, and then a glance's worth of each", () => {
    expect(chip(declared(), player)).toEqual([undefined, null]);
    const battle = declared().do({ type: "commit" });
    expect(chip(battle, player)).toEqual(["2 actions", "①goes for a\n②casts"]);
    expect(chip(battle, player, "y")).toEqual([undefined, null]);
    const aimedAt = (viewer = gm) => relationsOf(battle.fight, viewer).map(({ to }) => to);
    expect([aimedAt(), aimedAt(player)]).toEqual([["a", "b"], ["a"]]);
  });

  it("changes the plan that is picked, and asks for a move only with the first", () => {
    const second = { options: { slot: "1" } };
    expect(chip(click(declared(), "attack:sword", ["b"], second))[1]).toBe("①sword → a\n②sword → b");
    expect(panelView(context(declared(), "x", second)).options.map(({ name }) => name)).toEqual(["slot", "resisting"]);
  });

  it("declares for several monsters, and the same for the rest, with a click each", () => {
    const also = { also: ["y"] };
    const battle = click(click(boss(3), "attack:sword", ["a"], also), "again", [], also);
    expect(chip(battle, gm, "y")).toEqual(["Declared 3/3", "①sword → a\n②sword → a\n③sword → a"]);
    expect(relationsOf(battle.fight, gm)).toHaveLength(2);
  });

  it("declares a talent for each monster that has one of that name", () => {
    const battle = boss();
    for (const id of ["x", "y"])
      withTalent(battle.get(id), `${id}-howl`, [{ when: "use", does: "damage", amount: "1" }], {
        active: true,
        name: "howl",
      });
    expect(chip(click(battle, "talent:x-howl", ["a"], { also: ["y"] }), gm, "y")[1]).toBe("howl → a");
  });

  it("has nothing to carry out for an action that is given up", () => {
    const battle = closed(click(click(boss(), "attack:sword", ["a"]), "move"));
    expect(click(battle, "carryOut", [], {}, MISS).up()).not.toContain("x");
  });

  it("repeats all of last round's plans", () => {
    const battle = closed(declared()).nextRound();
    const repeat = encounterOffer(battle, "repeat")!;
    expect(repeat.label).toBe("Repeat last round (1)");
    expect(chip(battle.do(repeat.build([], {})))[1]).toBe("①sword → a\n②charm → b");
  });

  it("carries out all of a lone monster's, or cancels one", () => {
    const battle = closed(declared());
    expect(encounterOffer(battle, "carryOutAll")?.series?.fighters).toEqual(["x", "x"]);
    expect(chip(click(battle, "cancel"))[1]).toBe("②charm → b");
    expect(encounterOffer(battle, "carryOutAll")).toBeUndefined();
  });

  it("asks before a later action strikes one who has fallen", () => {
    const battle = click(closed(declared()), "cancel").give("b", "unconscious");
    const carryOut = offersOf(context(battle, "x")).find(({ id }) => id === "carryOut")!;
    expect(carryOut.warning?.([])).toContain("b is already down");
  });

  it("keeps a charge's penalty for the second blow, without declarations too", () => {
    const battle = click(boss(2, { declarations: false, frontGap: 12 }), "attack:sword", ["a"], {}, MISS);
    expect(click(battle, "attack:sword", ["b"], {}, MISS).roll.base).toBe(-20);
  });
});

describe("A28 on screen", () => {
  it("offers bare hands to everyone, most plainly to one with no weapon", () => {
    const hands = (spec: Spec) => offersOf(context(duel(spec), "a")).find(({ label }) => label === "Bare hands");
    const specs = [{ weapons: [] }, { weapons: [weapon("bow", { kind: "missile" })] }, {}];
    expect(specs.map((spec) => hands(spec)?.group)).toEqual(["main", "minor", "more"]);
    expect(chip(click(boss(1), "attack:unarmed", ["a"]))[1]).toBe("Bare hands → a");
  });

  it("warns of armour that is too heavy, for strength or for a thief", () => {
    const spec = { strength: 12, warrior: 1, thief: 1, armour: [armour({ name: "Mail", weight: 15, reduction: 2 })] };
    const at = context(duel(spec, {}, { settings: { thiefWeight: 10 } }), "a");
    expect(sheetFacts(at).notices).toEqual([
      "Mail is too heavy: it calls for strength 13.",
      "Mail weighs 13, over the thief's limit of 10.",
    ]);
    expect([ruledInputs(at).overLimit?.locked, ruledInputs(context(duel(spec), "a"))]).toEqual([true, {}]);
  });

  it("shows magic for each school in which it differs", () => {
    const battle = duel({ bonus: { magic: 10 }, schools: { holy: 15, spirit: 0, ancient: 0 } });
    const totals = sheetFacts(context(battle, "a")).totals.filter(({ label }) => /magic/i.test(label));
    expect(totals.map(({ label, value }) => `${label} ${value}`)).toEqual(["Magic 10", "Holy magic 25"]);
  });
});
