import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { type CardState, type Receipt, receiptOf } from "../../src/referee/receipt";
import { readReceipt } from "../../src/referee/stored";
import type { Fight } from "../../src/rules/common/fight";
import { briefCard } from "../../src/view/cards/brief";
import { briefText } from "../../src/view/cards/brief-text";
import { postedView } from "../../src/view/cards/posted";
import { cardLines } from "../../src/view/cards/text";
import { fieldView } from "../../src/view/forms";
import type { Viewer } from "../../src/view/viewer";
import { startedTable } from "../referee/table";
import * as d100 from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { ja } from "../translators";
import { gm, player, stranger, trusted } from "./viewers";

const receiptFor = (fight: Fight) => receiptOf(fight, [], { edited: false, forced: false })!;
const inJapanese = (viewer: Viewer): Viewer => ({ ...viewer, t: ja });
/** The lines under the heading. */
const told = (receipt: Receipt, viewer: Viewer, state: CardState = "done") =>
  briefText(viewer.t, briefCard(receipt, state, viewer))
    .split("\n")
    .slice(1);
const working = (receipt: Receipt, viewer: Viewer) => cardLines(briefCard(receipt, "done", viewer)).join("\n");

describe("a d100 card", () => {
  it("has a line for each target of an area, and the cost last", async () => {
    const { store, act } = await startedTable("d100");
    const burst = {
      type: "act",
      fighter: "Shion",
      activity: "spell",
      item: "Fire burst",
      targets: ["Orc"],
      force: true,
    };
    const { id } = await act(burst, [60, 30, 67, 94, 20, 37, 28, 14, 12, 13, 18, 16]);
    const receipt = store.cards.get(id)!.receipt!;
    expect(told(receipt, player)).toEqual([
      "Goblin: Affected, 12 damage (Magic 105 vs Resist 30+?)",
      "Wolf: Affected, 15 damage, Unconscious (Magic 105 vs Resist 67+?)",
      "Orc: Resisted, 3 damage (Magic 105 vs Resist 94+?)",
      "Shaman: Affected, 9 damage (Magic 105 vs Resist 20+?)",
      "Shion: MP 22 → 16",
    ]);
    expect(told(receipt, gm)[2]).toBe("Orc: Resisted, 3 damage (Magic 105 vs Resist 114, HP 30 → 27)");
  });

  it("marks a monster's die as no total, in brief and in the log", () => {
    const { fight } = d100
      .duel({}, { bonus: { hit: 17 } })
      .pass("a")
      .act("x", d100.attack("a"), [20, 67]);
    const receipt = receiptFor(fight);
    expect(told(receipt, inJapanese(player))).toEqual(["a：回避 (命中20＋？ 対 回避67)"]);
    expect(working(receipt, inJapanese(player))).toContain("x 命中20＋？ / a 回避67 (67 +0) → 回避");
    expect(told(receipt, inJapanese(trusted))).toEqual(["a：回避 (命中37 対 回避67)"]);
  });

  it("says beside the damage that it was a critical", () => {
    const strike = (...damage: number[]) =>
      told(receiptFor(d100.duel().act("a", d100.attack("x"), [...d100.HIT, ...damage, 44]).fight), player)[0];
    expect(strike(40, 43)).toMatch(/^x: Hit, \d+ damage, Critical/);
    expect(strike(43)).not.toContain("Critical");
  });

  it("writes damage that armour stops as a table would", () => {
    const { fight } = d100
      .duel({}, { armour: [d100.armour({ defence: 9 })] })
      .act("a", d100.attack("x"), [...d100.HIT, 43, 44]);
    expect(working(receiptFor(fight), inJapanese(gm))).toContain("3 − 装甲点13 → 0（弾かれた）");
  });
});

describe("a d6 card", () => {
  it("names the skill that is rolled, and keeps a monster's target secret", () => {
    const { fight } = d6.duel();
    const check = (fighter: string) => {
      d6.act(fight, { type: "check", fighter, stat: "insight" }, "2");
      return told(receiptFor(fight), inJapanese(player));
    };
    expect([check("a"), check("m")]).toEqual([["成功 (【洞察】1D6≦3 → 2)"], ["成功 (【洞察】1D6≦？ → 2)"]]);
  });

  it("does not name the skill of a hidden roller", () => {
    const { fight, m } = d6.ambush();
    m.hidden = true;
    d6.act(fight, d6.attack("m", "a"), "5");
    expect([gm, player].map((viewer) => told(receiptFor(fight), viewer)[0])).toEqual([
      "Miss (Weapon 1d6 ≤ 3 → 5)",
      "Miss (Hit 1d6 ≤ ? → 5)",
    ]);
  });

  it("gives a turn's order without the hidden, and folds the dice for ties", () => {
    const fighters = [d6.hero("a"), d6.hero("b"), d6.monster("m", { speed: 5 })];
    const fight = d6.fightOf(fighters);
    fighters[2].hidden = true;
    d6.act(fight, { type: "endRound" }, "4 2");
    const receipt = receiptFor(fight);
    expect([told(receipt, gm), told(receipt, player)]).toEqual([["Order: m → b → a"], ["Order: b → a"]]);
    expect(briefCard(receipt, "done", player).hasWorking).toBe(true);
    expect(working(receipt, player)).toContain("Tied: b rolls 2");
  });

  it("adds up what burning and poison take, and says which took what", () => {
    const { fight } = d6.duel({ hp: 6, statuses: ["burning", "poisoned"] });
    d6.act(fight, { type: "endRound" }, "d3:3 d3:1");
    expect(told(receiptFor(fight), player)[1]).toBe("a: 4 damage (Burning 3, Poison 1, HP 6 → 2)");
  });
});

describe("an item", () => {
  it("is described to all if a character uses it, and to the GM alone if a monster does", () => {
    const battle = d100.duel();
    const readers = ({ fight }: typeof battle) =>
      [gm, trusted, stranger].map((viewer) => briefCard(receiptFor(fight), "done", viewer).item?.actor);
    expect(readers(battle.act("a", d100.attack("x"), [20, 67]))).toEqual(["a", "a", "a"]);
    battle.fight.fighters[0].hidden = true;
    expect(readers(battle)).toEqual(["a", "a", undefined]);
    expect(readers(battle.act("x", d100.attack("a"), [20, 67]))).toEqual(["x", undefined, undefined]);
  });

  it("is posted with the numbers that an onlooker may know", () => {
    const fields = [6, 0].map((value) => fieldView({ name: "power", label: "Power", type: "number", value }));
    const owner = { uuid: "x", name: "x", pc: false, hidden: false };
    expect(postedView(fields, { ...owner, pc: true }, gm)).toEqual({ namesOwner: true, facts: ["Power 6"], words: "" });
    expect(postedView(fields, null, gm)).toEqual({ namesOwner: false, facts: ["Power 6"], words: "" });
    expect(postedView(fields, owner, gm)).toEqual({ namesOwner: false, facts: [], words: "" });
    expect(postedView(fields, owner, { ...gm, openNumbers: true }).facts).toEqual(["Power 6"]);
    expect(postedView(fields, { ...owner, pc: true, hidden: true }, gm)).toEqual({
      namesOwner: false,
      facts: [],
      words: "",
    });
  });
});

it("tells what each card of a world of the first format has dealt", () => {
  const receipts: Receipt[] = [];
  JSON.parse(readFileSync("tests/worlds/format-1.json", "utf8"), (key, value) => {
    if (key === "receipt" && typeof value === "string") receipts.push(readReceipt(value)!);
    return value;
  });
  const dealing = receipts.flatMap((receipt) =>
    receipt.lines.flatMap((line) => (line.type === "dealt" ? { receipt, line } : [])),
  );
  expect(dealing.length).toBeGreaterThan(0);
  for (const { receipt, line } of dealing) expect(told(receipt, gm).join()).toContain(`${line.total} damage`);
});
