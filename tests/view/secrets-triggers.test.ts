import { describe, expect, it } from "vitest";
import type { Fight } from "../../src/rules/common/fight";
import { isBackstage, openDice } from "../../src/view/cards/secrets";
import { modifierTags } from "../../src/view/modifiers";
import { startedTable, sword } from "../referee/table";
import * as d100 from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { active, beatFor, cardFor, passive, punched, queenFelled, receiptFor, told } from "./triggered";
import { gm, player, trusted } from "./viewers";

/** All that a player's card, its working and the battlefield are made from. */
const seen = (fight: Fight, viewer = player) => JSON.stringify([cardFor(fight, viewer), beatFor(fight, viewer)]);

describe("a monster's numbers stay closed", () => {
  it("when a new form is refilled", () => {
    expect(seen(queenFelled(), gm)).toContain("77");
    expect(seen(queenFelled())).not.toContain("77");
  });

  it("when it regenerates, however much HP it has", () => {
    const healed = (hp: number, amount: string, die: string) =>
      punched(
        { hp, statBlock: { maxHp: 60, ...passive("Mend", { when: "hurt", who: "self", does: "heal", amount }) } },
        die,
      );
    expect(seen(healed(59, "1d3+4", "d3:1"))).toBe(seen(healed(20, "1d6+1", "4")));
  });

  it("when it strengthens itself, or changes a pool", () => {
    const raged = (bonus: number) => {
      const own = { when: "hurt", who: "self", amount: `1d3+${bonus}` } as const;
      const statBlock = passive(
        "Rage",
        { ...own, does: "modify", scope: "damage" },
        { ...own, does: "pool", pool: "ap" },
      );
      return punched({ statBlock }, "d3:1 d3:1");
    };
    expect(seen(raged(1))).toBe(seen(raged(7)));
    expect(told(raged(1), player).at(-1)).toBe("  m: Damage up for the whole fight, AP up");
    expect(told(raged(1), trusted).at(-1)).toContain("Damage +2 for the whole fight, AP +2");
  });

  it("in what its talent does", () => {
    const { fight } = d6.ambush({}, { statBlock: active("Gaze", {}, { does: "damage", amount: "1d3+1" }) });
    d6.act(fight, { type: "talent", fighter: "m", item: "Gaze", targets: ["a"] }, "d3:1");
    expect([player, trusted].map((viewer) => cardFor(fight, viewer).effects.length)).toEqual([0, 1]);
  });

  it("in the message's Rolls", async () => {
    const { store, act, fighter } = await startedTable("d6");
    Object.assign(fighter("Golem").statBlock, passive("Thorns", { when: "hurt", does: "damage", amount: "1d2+1" }));
    fighter("Golem").combatant.standing = "take";
    const { id } = await act({ ...sword, force: true }, [2, 2, 2, 2]);
    const [{ dice, receipt }] = store.ledger.since(id);
    const thorns = (openNumbers: boolean) =>
      openDice(dice, receipt!, { openNumbers }).filter(({ question }) => question.carrier);
    expect([thorns(false).length, thorns(true).length]).toEqual([0, 1]);
  });
});

describe("a hidden monster is not given away", () => {
  const haunting = (when: "start" | "roundEnd", ...more: object[]) =>
    passive(
      "Haunting",
      { when, does: "say", text: "Boo" },
      { when, who: "self", does: "modify", amount: "1" },
      ...more,
    );
  const ghost = (statBlock: object) => d6.monster("Ghost", { hidden: true, speed: 1, statBlock });

  it.each(["start", "roundEnd"] as const)("by its %s triggers", (when) => {
    const played = (statBlock: object) => {
      const fight = d6.fightOf([d6.hero("a"), ghost(statBlock)], { phase: when === "start" ? "setup" : "act" });
      d6.act(fight, { type: when === "start" ? "start" : "endRound", force: true });
      return fight;
    };
    expect(seen(played(haunting(when)), gm)).toContain("Boo");
    expect(seen(played(haunting(when)), trusted)).toBe(seen(played({}), trusted));
  });

  it("by the name of a modifier that it gives, which is still renewed and not doubled", () => {
    const wail = passive("Wail", { when: "roundEnd", who: "enemies", does: "modify", amount: "-1" });
    const fight = d6.fightOf([d6.hero("a"), ghost(wail)]);
    for (let round = 0; round < 2; round++) d6.act(fight, { type: "endRound", force: true });
    const tips = (viewer: typeof gm) => modifierTags(fight, fight.fighters[0], viewer).map(({ tip }) => tip);
    expect(tips(gm)).toEqual([expect.stringContaining("Wail")]);
    expect(tips(trusted)).toEqual([expect.not.stringContaining("Wail")]);
    expect(fight.fighters[0].combatant.modifiers[0].name).toBe("");
  });

  it("by a d100 round's end that is about it alone", () => {
    const lurker = { ...d100.foe("x", haunting("roundEnd")), hidden: true };
    const { fight } = new d100.Battle([d100.pc("a"), lurker]).do({ type: "endRound", force: true });
    expect(isBackstage(receiptFor(fight))).toBe(true);
  });

  it("by entering, though what it does to others is told", () => {
    const entered = (statBlock: object) => {
      const fight = d6.fightOf([d6.hero("a"), ghost(statBlock)]);
      d6.act(fight, { type: "enter" });
      return fight;
    };
    expect(isBackstage(receiptFor(entered(haunting("start"))))).toBe(true);
    const fight = entered(haunting("start", { when: "start", who: "enemies", does: "damage", amount: "2" }));
    expect(told(fight, player)).toMatchInlineSnapshot(`
      [
        "Something happens",
        "Something takes effect",
        "  a: 2 damage (HP 13 → 11)",
      ]
    `);
    expect(seen(fight)).not.toMatch(/Ghost|Haunting|Boo|someone|enter/i);
  });

  it("by what it says or becomes when it is struck", () => {
    expect(seen(queenFelled({ hidden: true }))).not.toMatch(/Endless|Not yet|Winter/);
  });
});
