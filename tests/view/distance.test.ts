import { describe, expect, it } from "vitest";
import { layOut } from "../../src/stage/layout";
import { stageView } from "../../src/view/battlefield/stage";
import { defaultsOf, type Values } from "../../src/view/forms";
import { aimOdds } from "../../src/view/odds/aim";
import { encounterOffersOf, offersOf } from "../../src/view/offers/all";
import { NO_SELECTIONS, type Selections } from "../../src/view/offers/selections";
import { panelView } from "../../src/view/panel";
import { trackerView } from "../../src/view/tracker/tracker";
import type { Viewer } from "../../src/view/viewer";
import { attack, Battle, duel, foe, MISS, pc } from "../rules/d100/build";
import { gm, player } from "./viewers";

const context = ({ fight, get }: Battle, id: string, selections: Partial<Selections> = {}, viewer = gm) => ({
  fight,
  fighter: get(id),
  viewer,
  selections: { ...NO_SELECTIONS, ...selections },
});
type Context = ReturnType<typeof context>;

const offer = (at: Context, id: string) => offersOf(at).find((each) => each.id === id)!;
const shown = (at: Context, id: string) => panelView(at).offers.find((each) => each.id === id)!;
const chip = ({ fight }: Battle, id: string, viewer: Viewer) =>
  trackerView(fight, viewer, null)
    .sides.flatMap(({ lanes }) => lanes.flatMap(({ chips }) => chips))
    .find((each) => each.id === id)!;
const put = (battle: Battle, id: string, advanced: number) => battle.do({ type: "position", targets: [id], advanced });
const apart = (frontGap: number) => duel({}, {}, { frontGap });

describe("A27: the offers", () => {
  const advances = (battle: Battle) =>
    offersOf(context(battle, "a")).flatMap(({ id, label }) => (id.startsWith("advance") ? label : []));

  it("advance by each kind of move, up to the enemy, and not at all with no gap", () => {
    expect(advances(apart(40))).toEqual(["Advance 3 m", "Advance 10 m (normal)", "Advance 30 m (full)"]);
    expect(advances(apart(8))).toEqual(["Advance 3 m", "Advance 8 m (normal)"]);
    expect(advances(duel())).toEqual([]);
    expect(panelView(context(duel(), "a")).options.map(({ name }) => name)).not.toContain("advance");
  });
  it("take typed metres with the move that they need, and say what is wrong with others", () => {
    const typed = (advance: string) => offer(context(apart(20), "a", { options: { advance } }), "move");
    expect(typed(" ７ ").build([], {})).toMatchObject({ advance: 7, move: "normal" });
    expect(typed("99").build([], {})).toMatchObject({ advance: 20, move: "full" });
    expect([typed("7").warning?.([]), typed("far").warning?.([])]).toEqual([null, expect.stringContaining("far")]);
  });
  it("charge by themselves, with the −20 in the figures and the odds", () => {
    const hit = (battle: Battle) => {
      const aim = { actor: battle.get("a"), offer: offer(context(battle, "a"), "attack:sword"), values: {} };
      return aimOdds(battle.fight, gm, aim).chip(battle.get("x"))?.hit;
    };
    const at = context(apart(8), "a");
    expect(offer(at, "attack:sword").build(["x"], {})).toMatchObject({ advance: 8, move: "normal" });
    expect(shown(at, "attack:sword").detail).toMatch(/^advances 8 m · .*−20/);
    expect([hit(apart(8)), hit(apart(3))]).toEqual([hit(duel({ bonus: { hit: -20 } })), hit(duel())]);
  });
  it("say how far short the longest charge falls", () => {
    expect(shown(context(apart(40), "a"), "attack:sword").reason).toBe("30 m short of x, counting the move.");
  });
  it("give each of several who declare together, or repeat, its own metres", () => {
    const battle = put(new Battle([pc("a"), foe("x"), foe("y")], { frontGap: 9, declarations: true }), "y", 7);
    const plans = [
      { advance: 9, move: "normal" },
      { advance: 2, move: "still" },
    ];
    expect(offer(context(battle, "x", { also: ["y"] }), "attack:sword").build(["a"], {})).toMatchObject({ plans });
    battle.declare({ x: attack("a", { advance: 10, move: "normal" }), y: attack("a", { advance: 3 }) }).nextRound();
    const repeat = encounterOffersOf(battle.fight, gm).find(({ id }) => id === "repeat")!;
    expect(repeat.build([], {})).toMatchObject({ plans });
  });
  it("cut a declared move, with its attack or without", () => {
    const battle = duel({}, {}, { frontGap: 10, declarations: true }).declare({
      a: attack("x", { advance: 10, move: "normal" }),
    });
    const shorten = offer(context(put(battle, "x", 4), "a"), "shorten");
    const cut = (values: Values) => shorten.build([], { ...defaultsOf(shorten.form), ...values });
    expect(battle.why(cut({ advance: 2 }))).toBe("fallsShort");
    expect(cut({ advance: 2, withActivity: false })).toMatchObject({ activity: "move", advance: 2, move: "normal" });
    expect(battle.do(cut({ advance: 6 }), MISS).get("a").combatant.advanced).toBe(6);
  });
});

describe("A27: what players learn", () => {
  it("is nothing of a charge until it is committed, and then not its metres", () => {
    const start = () => new Battle([pc("a"), foe("x"), foe("y")], { frontGap: 10, declarations: true });
    const battle = start().do({
      type: "declare",
      plans: [{ fighter: "x", ...attack("a", { advance: 10, move: "normal" }) }],
    });
    expect(chip(battle, "x", player)).toEqual({ ...chip(start(), "x", player), up: false });
    battle.do({ type: "commit" });
    expect([player, gm].map((viewer) => chip(battle, "x", viewer).intent)).toEqual([
      "advances, goes for a",
      "advances 10 m, sword → a",
    ]);
  });
  it("is measured to the enemies whom they see", () => {
    const battle = put(new Battle([pc("a"), foe("x"), { ...foe("y"), hidden: true }], { frontGap: 25 }), "y", 20);
    const told = (viewer: Viewer) => [
      trackerView(battle.fight, viewer, null).conditions[0]?.text,
      chip(battle, "a", viewer).tags[0]?.text,
    ];
    expect([told(player), told(gm)]).toEqual([
      ["25 m apart", "25 m to enemy"],
      ["5 m apart", "5 m to enemy"],
    ]);
    expect(shown(context(battle, "a", {}, player), "advance:full").label).toBe("Advance 25 m (full)");
  });
});

describe("A27: the battlefield", () => {
  const look = { img: "figure.svg", size: "medium", mirrored: false } as const;
  const pictures = { lookOf: () => look, iconOf: () => "status.svg", backdrop: "field.svg" };
  function stage({ fight }: Battle) {
    const tracker = trackerView(fight, player, null);
    const idle = { jobs: [], inHand: null, joined: [], isAiming: false, isLively: true };
    return stageView({ fight, viewer: player, tracker, pictures, ...idle });
  }
  const band = () => new Battle([pc("a"), pc("b", { rank: "back" }), foe("x"), foe("y")], { frontGap: 40 });

  it("has a lane for each distance, in metres from the party's foremost fighter", () => {
    const { sides, gap } = stage(put(put(band(), "x", 10), "b", 18));
    const lanes = [...sides.foes, ...sides.party].filter(({ figures }) => figures.length > 0);
    expect(lanes.map(({ figures, distance }) => [figures[0]?.id, distance])).toEqual([
      ["y", "35m"],
      ["x", "25m"],
      ["b", null],
      ["a", "5m"],
    ]);
    expect([gap, stage(duel()).gap]).toEqual(["25m", null]);
  });
  it("draws a figure nearer with each advance, and never among the enemy", () => {
    const apartBy = (metres: number) => {
      const { spots } = layOut(stage(put(band(), "x", metres)).sides, { width: 1000, height: 430 });
      return spots.get("a")!.x - spots.get("x")!.x;
    };
    const widths = [0, 10, 20, 30, 40].map(apartBy);
    expect(widths).toEqual([...new Set(widths)].sort((a, b) => b - a));
    expect(widths.at(-1)).toBeGreaterThan(100);
  });
  it("lets a scattered crowd share lanes", () => {
    const battle = new Battle([pc("a"), ...Array.from({ length: 30 }, (_, i) => foe(`x${i}`))], { frontGap: 40 });
    for (let i = 0; i < 30; i++) put(battle, `x${i}`, i);
    expect(stage(battle).sides.foes.map(({ figures }) => figures.length)).toEqual([0, 0, 10, 10, 10]);
  });
});
