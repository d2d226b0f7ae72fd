import { describe, expect, it } from "vitest";
import { parseAmount } from "../../src/rules/common/amounts";
import { D100_NOTATION } from "../../src/rules/d100/dice";
import { D6_NOTATION } from "../../src/rules/d6/dice";
import { duel } from "./d100/build";
import * as d6 from "./d6/build";

describe("C1: an amount", () => {
  const read = (text: string, purpose: "damage" | "healing" | "change" = "damage") =>
    parseAmount(text, D6_NOTATION, purpose);

  it.each(["2d6+3", "2D6 + 3", "２ｄ６＋３", " +2d6+3 ", "3+2d6", "2D+3", "2d6+5ー2"])("reads %s as 2d6+3", (text) => {
    expect(read(text)).toEqual({ sign: 1, diceGroups: [[2, 6]], flat: 3 });
  });

  it.each(["Lv4", "LV.4", "ｌｖ４", "レベル4", "level 4"])(
    "reads %s by B12 for damage, and B20 for healing",
    (text) => {
      expect(read(text)).toMatchObject({ diceGroups: [[1, 6]], flat: 0 });
      expect(read(text, "healing")).toMatchObject({ diceGroups: [[2, 3]], flat: 0 });
    },
  );

  it.each(["", "x", "2d6+", "1.5", "0d6", "2d1", "101d6", "1d101", "1d6-1d4", "Lv10", "Lv0", "100000", "-3", "2d6*2"])(
    "refuses %j as damage",
    (text) => expect(read(text)).toBeNull(),
  );

  it("can be a loss where it is a change", () => {
    expect(read("−1d3−1", "change")).toEqual({ sign: -1, diceGroups: [[1, 3]], flat: 1 });
    expect(read("ー2", "change")).toEqual({ sign: -1, diceGroups: [], flat: 2 });
  });

  it("has no levels in the d100 game, whose bare D is a digit", () => {
    expect(parseAmount("Lv4", D100_NOTATION, "damage")).toBeNull();
    expect(parseAmount("2D+2", D100_NOTATION, "damage")).toMatchObject({ diceGroups: [[2, 10]], flat: 2 });
  });

  it("is rolled for the GM's damage and healing, and refused with its text if it is none", () => {
    const { fight, m } = d6.duel();
    d6.act(fight, { type: "damage", targets: ["m"], amount: "2d6+1" }, "3 4");
    expect(m.pools.hp).toBe(5);
    d6.act(fight, { type: "heal", targets: ["m"], amount: "Lv9" });
    expect(m.pools.hp).toBe(13);
    expect(d6.why(fight, { type: "damage", targets: ["m"], amount: "lots" })).toMatchObject({ data: { text: "lots" } });
  });

  it("is what a remedy or a consumable heals, if it has one", () => {
    const { fight, a } = d6.duel({ hp: 2 });
    a.statBlock.remedies[0]!.healing = "2d4+2";
    d6.act(fight, { type: "use", fighter: "a", item: "remedy", targets: ["a"] }, "d4:1 d4:3");
    expect(a.pools.hp).toBe(8);

    const potion = {
      id: "potion",
      name: "",
      img: "",
      hp: 1,
      healing: "1d100",
      mp: 0,
      status: "",
      removes: false,
      rounds: 0,
    };
    const battle = duel({ hp: 2, consumables: [potion as any] });
    battle.get("a").stock.potion = 1;
    expect(battle.act("a", { activity: "item", item: "potion", targets: ["a"] }, [6]).hp("a")).toBe(8);
  });
});
