import { describe, expect, it } from "vitest";
import { sheetFacts } from "../../src/view/d100/sheet";
import { encounterOffersOf, offersOf } from "../../src/view/offers/all";
import { NO_SELECTIONS, type Selections } from "../../src/view/offers/selections";
import { panelView } from "../../src/view/panel";
import { trackerView } from "../../src/view/tracker/tracker";
import type { Viewer } from "../../src/view/viewer";
import { attack, Battle, cast, duel, foe, guard, move, pc, spell, weapon } from "../rules/d100/build";
import { gm, player } from "./viewers";

const context = (battle: Battle, id: string, viewer = gm, selections: Partial<Selections> = {}) => ({
  fight: battle.fight,
  fighter: battle.get(id),
  viewer,
  selections: { ...NO_SELECTIONS, ...selections },
});
const offer = (at: ReturnType<typeof context>, id: string) => offersOf(at).find((each) => each.id === id)!;
const reason = (at: ReturnType<typeof context>, id: string) =>
  panelView(at).offers.find((each) => each.id === id)!.reason;
const chips = (battle: Battle, viewer: Viewer) =>
  trackerView(battle.fight, viewer, null).sides.flatMap(({ lanes }) => lanes.flatMap((lane) => lane.chips));
const chip = (battle: Battle, id: string, viewer: Viewer) => chips(battle, viewer).find((each) => each.id === id)!;
const band = (...foes: ReturnType<typeof foe>[]) => new Battle([pc("a"), pc("b"), ...foes], { declarations: true });

describe("A10 what players learn", () => {
  const plans = [
    { fighter: "x", ...attack("a", { delay: true }) },
    { fighter: "y", ...cast("charm", "b", { to: "middle" }) },
  ];
  const start = () => band(foe("x"), foe("y"), foe("z"));
  it("is nothing but who is missing, before the foes commit", () => {
    const shown = (battle: Battle) => [chips(battle, player).map(({ intent, tags }) => [intent, tags]), battle.order()];
    const battle = start().do({ type: "declare", plans });
    expect(shown(battle)).toEqual(shown(start()));
    expect(trackerView(battle.fight, player, null).awaited).toBe("Yet to declare: z");
    expect(chip(battle, "x", gm).intent).toBe("sword → a");
  });
  it("is then a glance's worth, without the weapon, the spell or its target", () => {
    const battle = start().do({ type: "declare", plans }).do({ type: "commit" });
    expect(["x", "y"].map((id) => chip(battle, id, player).intent)).toEqual(["goes for a", "casts"]);
  });
  it("is all of a companion's plan", () => {
    const battle = start()
      .do({ type: "commit" })
      .do({ type: "declare", plans: [{ fighter: "b", ...attack("x") }] });
    expect(chip(battle, "b", player).intent).toBe("sword → x");
  });
});

describe("repeating last round", () => {
  const repeat = (battle: Battle, viewer = gm) =>
    encounterOffersOf(battle.fight, viewer).find(({ id }) => id === "repeat");
  const second = () =>
    band(foe("x"), foe("y"), foe("z"))
      .declare({ x: attack("a", { move: "normal" }), y: attack("b"), z: move("middle") })
      .nextRound();
  it("declares the deeds again in one click, without the moves", () => {
    const battle = second();
    expect(repeat(battle, player)).toBeUndefined();
    battle.do(repeat(battle)!.build([], {}));
    expect(["x", "y", "z"].map((id) => battle.get(id).combatant.plan)).toMatchObject([
      attack("a", { move: "still" }),
      attack("b"),
      null,
    ]);
  });
  it("leaves out a blow at someone who is down by now", () => {
    expect(repeat(second().give("b", "unconscious"))!.build([], {})).toMatchObject({ plans: [{ fighter: "x" }] });
  });
});

describe("declaring for several at once", () => {
  const declared = (battle: Battle, id: string, target: string) => {
    battle.do(offer(context(battle, "x", gm, { also: ["y", "z"] }), id).build([target], {}));
    return ["x", "y", "z"]
      .map((each) => battle.get(each).combatant.plan)
      .map((plan) => plan && `${plan.item} ${plan.targets}`);
  };
  it("gives each its own weapon, and leaves one that cannot do it undeclared", () => {
    const battle = band(
      foe("x"),
      foe("y", { weapons: [weapon("claw")] }),
      foe("z", { rank: "back", weapons: [weapon("club")] }),
    );
    expect(declared(battle, "attack:sword", "a")).toEqual(["sword a", "claw a", null]);
  });
  it("never swaps in a spell of another kind", () => {
    const [bolt, dart, cure] = [
      spell("bolt", { effect: "damage" }),
      spell("dart", { effect: "damage" }),
      spell("cure", { effect: "healing" }),
    ];
    const battle = band(foe("x", { spells: [bolt] }), foe("y", { spells: [cure, dart] }), foe("z", { spells: [cure] }));
    expect(declared(battle, "spell:bolt", "a")).toEqual(["bolt a", "dart a", null]);
  });
  it("has each cast a spell for oneself on itself", () => {
    const spec = { spells: [spell("veil", { reach: "self" })] };
    expect(declared(band(foe("x", spec), foe("y", spec), foe("z", spec)), "spell:veil", "x")).toEqual([
      "veil x",
      "veil y",
      "veil z",
    ]);
  });
});

describe("the panel", () => {
  it("disables a forbidden action with its reason", () => {
    const at = context(duel({ rank: "middle" }), "a", player, { options: { move: "normal" } });
    expect([reason(at, "attack:bow"), reason(at, "attack:sword")]).toEqual(["Bows cannot be used while moving.", null]);
  });
  it("offers a blocked attacker a new target, and other deeds by the GM's leave", () => {
    const at = context(band(foe("x", { agility: 1 }), foe("y")).declare({ x: attack("a"), b: guard("a") }), "x");
    expect(["carryOut", "retarget", "guard"].map((id) => reason(at, id))).toEqual([
      "Guarded by b.",
      null,
      "That is not what was declared.",
    ]);
    const ids = offersOf(at).map(({ id }) => id);
    expect(ids).toEqual([...new Set(ids)]);
  });
  it("lets only the GM untick an area's targets, without declarations too", () => {
    const battle = new Battle([pc("a", { agility: 1, spells: [spell("fog", { area: true })] }), foe("x"), foe("y")]);
    expect(offer(context(battle, "a", player), "spare:fog")).toBeUndefined();
    battle.do({ ...offer(context(battle, "a"), "spare:fog").build(["x"], { "spare-y": true }), force: true }, [50, 50]);
    expect(battle.lines("title")[0]?.whom).toEqual(["x"]);
  });
  it("A6 says why a fighter is untrained", () => {
    const at = context(duel({ thief: 2, overLimit: true }), "a");
    expect(sheetFacts(at).notices).toEqual([expect.stringContaining("over its limit")]);
  });
});
