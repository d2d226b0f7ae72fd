import { describe, expect, it } from "vitest";
import { receiptOf } from "../../src/referee/receipt";
import type { Fight } from "../../src/rules/common/fight";
import type { Line } from "../../src/rules/common/lines";
import { cardView } from "../../src/view/cards/card";
import { cardLines } from "../../src/view/cards/text";
import type { Viewer } from "../../src/view/viewer";
import * as d100 from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { gm, player, stranger, trusted } from "./viewers";

/** The card of the fight's last action. */
const card = (fight: Fight, viewer: Viewer) =>
  cardView(receiptOf(fight, [], { edited: false, forced: false })!, "done", viewer);
const rows = (fight: Fight, viewer: Viewer, kind: string): any[] =>
  card(fight, viewer).rows.filter((row) => row.kind === kind);
const text = (fight: Fight, viewer: Viewer) => cardLines(card(fight, viewer)).join("\n");

describe("a d100 monster's numbers", () => {
  const armoured = { armour: [d100.armour({ defence: 3 })] };
  const struckByMonster = () =>
    d100
      .duel(armoured, { bonus: { hit: 17, power: 4 } })
      .pass("a")
      .act("x", d100.attack("a"), [...d100.HIT, 43, 42]).fight;
  const monsterStruck = () =>
    d100.duel({ bonus: { power: 4 } }, armoured).act("a", d100.attack("x"), [...d100.HIT, 43, 42]).fight;

  it("are not in its roll, which shows the die and a question mark", () => {
    const badge = (viewer: Viewer) => rows(struckByMonster(), viewer, "roll")[0].badges[0];
    expect(badge(player)).toMatchObject({ big: "90+?", text: "Hit 90+?", tip: null });
    for (const viewer of [gm, trusted]) expect(badge(viewer)).toMatchObject({ big: "107", small: "90 +17" });
  });

  it("are not in its damage, which shows the total alone", () => {
    const damage = (viewer: Viewer) => rows(struckByMonster(), viewer, "amount")[0];
    expect(damage(player)).toMatchObject({ total: "7", pips: [], extra: "", tip: null });
    expect(damage(gm)).toMatchObject({ total: "7", pips: [{ text: "3" }], extra: "+4", tip: expect.any(String) });
  });

  it("include its armour roll and its HP, while a character's are open to all", () => {
    const kinds = (fight: Fight, viewer: Viewer) => card(fight, viewer).rows.map(({ kind }) => kind);
    const whole = ["roll", "amount", "amount", "dealt", "pool"];
    expect(kinds(monsterStruck(), player)).toEqual(["roll", "amount", "dealt"]);
    expect([kinds(monsterStruck(), gm), kinds(struckByMonster(), stranger)]).toEqual([whole, whole]);
  });

  it("include what it takes off the damage", () => {
    const working = (viewer: Viewer) => rows(monsterStruck(), viewer, "dealt")[0].extra;
    expect([working(player), working(gm)]).toEqual(["", "7 − armour 5"]);
  });
});

describe("a d6 monster's numbers", () => {
  it("include the multiplier of its weakness, and its HP", () => {
    const weak = { statBlock: { affinities: [{ element: "fire", multiplier: 2 }] } };
    const { fight } = d6.duel({ attacks: { weapon: { elements: ["fire"] } } }, weak);
    d6.act(fight, d6.attack("a", "m"), "2 2 1");
    expect([rows(fight, player, "dealt")[0].extra, rows(fight, player, "pool")]).toEqual(["Weakness", []]);
    expect(rows(fight, gm, "dealt")[0].extra).toBe("2 + element 2, Weakness");
  });

  it("include its target and its critical value, but not its damage dice", () => {
    const { fight } = d6.ambush();
    d6.act(fight, d6.attack("m", "a"), "2 2 1");
    expect(rows(fight, player, "roll")[0].badges[0]).toMatchObject({ big: "2", small: "1d6 ≤ ?" });
    expect(rows(fight, player, "amount")[0]).toMatchObject({
      pips: [{ text: "2" }, { text: "1" }],
      extra: "",
      tip: null,
    });
    expect(rows(fight, gm, "amount")[0].extra).toContain("6");
  });
});

/** A card with these lines, about the character `a` and the monster `x`. */
const GAMES = {
  d100: (): Fight => d100.duel().fight,
  d6: (): Fight => d6.fightOf([d6.hero("a"), d6.monster("x")]),
};

describe.each(Object.values(GAMES))("game %#", (start) => {
  function told(title: Partial<Line>, lines: Line[], hidden: string[] = []): Fight {
    const fight = start();
    for (const fighter of fight.fighters) fighter.hidden = hidden.includes(fighter.id);
    return { ...fight, log: [{ type: "title", label: "attack", whom: [], ...title } as Line, ...lines] };
  }
  const falls = (who: string): Line => ({ type: "status", who, status: "dead", on: true });

  it("keeps the GM's notes and buttons from players", () => {
    const note = { type: "note", key: "tie", who: "a", data: { faces: "3" } } as const;
    const [quiet, offering] = [told({}, [{ ...note, gmOnly: true }]), told({}, [{ ...note, offer: "survive" }])];
    expect([gm, player].map((viewer) => card(quiet, viewer).rows.length)).toEqual([1, 0]);
    expect([gm, player].map((viewer) => rows(offering, viewer, "text")[0].offer?.type)).toEqual(["survive", undefined]);
  });

  it("shows a secret roll to the GM alone", () => {
    const first = { label: "check", who: "a", mode: "under", sides: 100, face: 47, parts: [], mark: null };
    const fight = told({ label: "secretCall" }, [{ type: "roll", first, outcome: "failure", success: false } as Line]);
    expect([gm, player, trusted].map((viewer) => text(fight, viewer).includes("47"))).toEqual([true, false, false]);
  });

  it("names a hidden attacker and its weapon to the GM alone, and tells players what befalls it", () => {
    const fight = told({ who: "x", whom: ["a"], name: "Stinger", img: "stinger.svg" }, [falls("x")], ["x"]);
    expect(card(fight, gm)).toMatchObject({ who: "x", what: "Stinger", img: "stinger.svg" });
    expect(card(fight, trusted)).toMatchObject({ who: "Someone", what: player.t("Title.attack"), img: null });
    expect(rows(fight, player, "text")).toMatchObject([{ text: expect.stringContaining("Someone") }]);
  });

  it("keeps a hidden monster's HP closed when monsters' numbers are open", () => {
    const lost: Line = { type: "pool", who: "x", pool: "hp", before: 9, after: 4 };
    const shown = (hidden: string[]) => rows(told({ who: "a", whom: ["x"] }, [lost], hidden), trusted, "pool").length;
    expect([shown([]), shown(["x"])]).toEqual([1, 0]);
  });

  it("mentions a hidden bystander only to those who control it", () => {
    const fight = told({ who: "x", whom: [] }, [falls("a")], ["a"]);
    expect([gm, player, stranger].map((viewer) => card(fight, viewer).rows.length)).toEqual([1, 1, 0]);
  });
});
