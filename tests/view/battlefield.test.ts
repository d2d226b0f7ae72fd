import { describe, expect, it } from "vitest";
import { type Fight, getFighter } from "../../src/rules/common/fight";
import { commandsView, turnText } from "../../src/view/battlefield/commands";
import { orderView } from "../../src/view/battlefield/order";
import { figuresOf, stageView } from "../../src/view/battlefield/stage";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import { trackerView } from "../../src/view/tracker/tracker";
import type { Viewer } from "../../src/view/viewer";
import * as d100 from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { gm, player, stranger, trusted } from "./viewers";

const look = { img: "figure.svg", size: "medium", mirrored: false } as const;
const pictures = { lookOf: () => look, iconOf: () => "status.svg", backdrop: "field.svg" };

function stage(fight: Fight, viewer: Viewer, jobs: any[] = []) {
  const tracker = trackerView(fight, viewer, null);
  return stageView({
    fight,
    viewer,
    tracker,
    pictures,
    jobs,
    inHand: null,
    joined: [],
    isAiming: false,
    isLively: true,
  });
}

const lurker = (fight: Fight, viewer: Viewer) =>
  figuresOf(stage(fight, viewer).sides).find(({ id }) => id === "Lurker");

const GAMES = [
  { game: "d100", start: (): Fight => new d100.Battle([d100.pc("a", { agility: 9 }), d100.foe("Lurker")]).fight },
  { game: "d6", start: (): Fight => d6.fightOf([d6.hero("a", { speed: 9 }), d6.monster("Lurker")]) },
];

describe.each(GAMES)("the $game battlefield", ({ start }) => {
  function withHp(hp: number): Fight {
    const fight = start();
    const monster = getFighter(fight, "Lurker");
    Object.assign(monster.statBlock, { maxHp: 30 });
    monster.pools.hp = hp;
    return fight;
  }
  const told = { ...player, woundWords: true };

  it.each([
    [31, "Unhurt"],
    [30, "Unhurt"],
    [29, "Hurt"],
    [11, "Hurt"],
    [10, "Badly hurt"],
  ])("tells a player that a monster at %i of 30 HP is %s, and no number", (hp, text) => {
    expect(lurker(withHp(hp), told)).toMatchObject({ hp: null, wound: { text }, pose: "standing" });
  });

  it("has no wound word if the GM turns it off, or for one who sees the number", () => {
    expect(lurker(withHp(10), player)).toMatchObject({ hp: null, wound: null });
    expect(lurker(withHp(10), { ...trusted, woundWords: true })).toMatchObject({ hp: { text: "10/30" }, wound: null });
  });

  it("lays the fallen down", () => {
    expect(lurker(withHp(0), told)).toMatchObject({ pose: "fallen", wound: null });
  });

  it("draws a waiting blow, unless its card is private or its striker hidden", () => {
    const fight = start();
    const receipt = { lines: [{ type: "title", who: "Lurker", whom: ["a"] }], prompts: [{ who: "a" }] };
    const arrows = (viewer: Viewer, mode: string) => stage(fight, viewer, [{ mode, receipt }]).relations;
    expect(arrows(player, "public")).toMatchObject([{ from: "Lurker", to: "a", text: "Lurker goes for a" }]);
    const reacting = { ...receipt, lines: [{ type: "title", who: "a" }], prompts: [{ who: "Lurker" }] };
    const figures = figuresOf(stage(fight, player, [{ mode: "public", receipt: reacting }]).sides);
    expect(figures.filter(({ up }) => up)).toMatchObject([{ id: "Lurker" }]);
    expect(arrows(player, "gm")).toEqual([]);
    Object.assign(getFighter(fight, "Lurker"), { hidden: true });
    expect(JSON.stringify(stage(fight, player, [{ mode: "public", receipt }]))).not.toContain("Lurker");
    expect(arrows(gm, "gm")).toHaveLength(1);
  });

  it("tells only its player that a fighter is up", () => {
    expect([player, stranger, gm].map((viewer) => turnText(start(), viewer))).toEqual(["Your turn: a", null, null]);
  });

  it("numbers the commands from the weapons on", () => {
    const fight = start();
    const context = { fight, fighter: getFighter(fight, "a"), viewer: player, selections: NO_SELECTIONS };
    const { main, minor } = commandsView(context, null);
    expect(main[0]).toMatchObject({ key: 1 });
    expect(minor[0]).toMatchObject({ key: main.length + 1 });
  });
});

it("shows a long order from just before whoever is up", () => {
  const strip = Array.from({ length: 40 }, (_, i) => ({
    together: false,
    members: [{ id: `f${i}`, name: "", img: "", up: i === 20, spent: i < 20 }],
  }));
  const { groups, more } = orderView(strip, () => look);
  expect(groups.slice(0, 2).map(({ members }) => members[0]!.id)).toEqual(["f19", "f20"]);
  expect(19 + groups.length + more).toBe(40);
});
