import { describe, expect, it } from "vitest";
import { RULE_SETS } from "../../src/rules";
import { actionOf } from "../../src/rules/common/rule-set";
import { STAGINGS } from "../../src/view/battlefield/beats/games";
import { correctable, correctionForm, correctionOf } from "../../src/view/cards/correction";
import { noticeView } from "../../src/view/cards/notice";
import { cardLines } from "../../src/view/cards/text";
import { talentOffers } from "../../src/view/d6/talent-offers";
import { defaultsOf } from "../../src/view/forms";
import { chipView } from "../../src/view/tracker/chip";
import { timelineOf } from "../../src/stage/show/timeline";
import { startedTable } from "../referee/table";
import * as d100 from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { en, ja } from "../translators";
import { active, beatFor, cardFor, carrier, passive, punched, queenFelled, told } from "./triggered";
import { gm, player } from "./viewers";

const thorns = passive("Thorns", { when: "hurt", who: "target", does: "damage", amount: "1d3" });

function bitten(...triggers: object[]) {
  const battle = d100.duel({ maxHp: 50 }, { maxHp: 30, hp: 10, carriers: [carrier("sword", "item", ...triggers)] });
  return battle.pass("a").act("x", d100.attack("a"), [...d100.HIT, 47, 41]).fight;
}

describe("C4: a card", () => {
  it("sets thorns apart from the blow, under their name", () => {
    const fight = punched({ statBlock: thorns }, "d3:3");
    expect(told(fight, player)).toMatchInlineSnapshot(`
      [
        "punch (a → m)",
        "Hit (Punch 1d6 ≤ 3 → 2)",
        "m: 1 damage",
        "m: Thorns",
        "  a: 3 damage (HP 13 → 10)",
      ]
    `);
    expect(told(fight, { ...player, t: ja })).toContain("mの【Thorns】！");
  });

  it("gives a drain a line of its own, and tells extra damage from the blow's", () => {
    const fight = bitten({ when: "hit", does: "drain", amount: "50" }, { when: "hit", does: "damage", amount: "2" });
    expect(told(fight, player)).toMatchInlineSnapshot(`
      [
        "sword (x → a)",
        "a: Hit, 8 damage (Hit 90+? vs Evade 10, 2 of it extra, HP 50 → 42)",
        "x: 3 healed, Drain",
      ]
    `);
  });

  it("calls a boss by each name in its turn, and never dead if it rises", () => {
    const fight = queenFelled();
    expect(told(fight, gm)).toMatchInlineSnapshot(`
      [
        "punch (a → m)",
        "Hit (Punch 1d6 ≤ 3 → 2)",
        "m: 1 damage, Struck down (HP 1 → 0)",
        "m: Endless",
        "  m: “Not yet!”",
        "  m becomes Winter.",
        "  Winter: Rises again (HP 0 → 77)",
      ]
    `);
    expect(cardLines(cardFor(fight, gm)).join()).not.toMatch(/dead/i);
  });

  it("lets a bomb die once, and lists its victims under its burst", () => {
    const burst = passive(
      "Burst",
      { when: "fall", who: "enemies", does: "damage", amount: "4" },
      { when: "fall", who: "self", does: "condition", status: "dead" },
    );
    const lines = told(punched({ hp: 1, statBlock: burst }), player);
    expect(lines.slice(2)).toEqual(["m: 1 damage, Dead", "m: Burst", "  a: 4 damage (HP 13 → 9)"]);
  });

  it("tells of a summons and of regeneration at the end of a turn", () => {
    const statBlock = passive("Undying", { when: "roundEnd", who: "self", does: "heal", amount: "3" });
    const { fight } = d6.duel({}, { hp: 2, statBlock });
    d6.act(fight, { type: "endRound", force: true });
    expect(told(fight, player)).toMatchInlineSnapshot(`
      [
        "Turn 2",
        "At the end of turn 1:",
        "m: Undying",
        "  m: 3 healed",
        "Order: a → m",
      ]
    `);
    const call = passive("Call", { when: "hurt", does: "summon", amount: "2", monster: "Bat" });
    expect(told(punched({ statBlock: call }, "", [d6.monster("Bat")]), player).at(-1)).toBe("  m summons Bat × 2.");
  });

  it("says whether a condition was resisted, and not that a roll succeeded", () => {
    const spores = { when: "hurt", does: "condition", status: "paralysed", rounds: 2, resist: true } as const;
    const lastLine = (die: string) => told(punched({ statBlock: passive("Spores", spores) }, die), player).at(-1);
    expect(lastLine("d10:1")).toMatch(/^ {2}a: Resisted/);
  });

  it("C2: words a buff, and folds away what the talent does", () => {
    const blade = { does: "modify", scope: "damage", amount: "3", rounds: 3, element: "fire" } as const;
    const { fight, a } = d6.duel({ statBlock: active("Flame", { range: "self" }, blade) });
    d6.act(fight, { type: "talent", fighter: "a", item: "Flame" });
    expect(told(fight, player)).toMatchInlineSnapshot(`
      [
        "Talent: Flame (a → a)",
        "a: Damage +3, fire element for 3 turns",
      ]
    `);
    expect(cardFor(fight, player).effects).toHaveLength(1);
    expect(chipView(fight, a, player, false, null).tags).toContainEqual({
      text: "Damage +3, fire element",
      tip: "Flame: Damage +3, fire element (3 left)",
    });
  });

  it.each([
    [2, "弱点"],
    [0.5, "耐性"],
    [0, "無効"],
  ])("C7: says a multiplier of %s to everyone as %s", (multiplier, word) => {
    const statBlock = { affinities: [{ element: "silver", multiplier, unless: true }] };
    const card = cardFor(punched({ statBlock }), { ...player, t: ja });
    expect(card.lead.at(-1)).toMatchObject({ who: "m", tags: [word], pools: [] });
    expect(card.rows.at(-1)).toMatchObject({ kind: "dealt", extra: word });
  });

  it("keeps a trigger's name with its damage in a notice that is cut short", () => {
    const chatter = Array.from({ length: 8 }, (_, i) => ({ when: "hurt", does: "say", text: `${i}` }) as const);
    const statBlock = { carriers: [carrier("Chatter", "talent", ...chatter), ...thorns.carriers] };
    const { lead } = noticeView(en, cardFor(punched({ statBlock }, "d3:3"), player), { inEncounter: true });
    expect(lead.slice(-2)).toMatchObject([{ text: "m: Thorns" }, { who: "a", nested: true }]);
  });
});

describe("C4: the battlefield", () => {
  it("acts thorns out after the blow", () => {
    expect(beatFor(punched({ statBlock: thorns }, "d3:3"), player)).toMatchObject({
      impacts: [{ figure: "m", amount: { total: 1 } }],
      sequels: [{ bearer: "m", name: "Thorns", impacts: [{ figure: "a", amount: { kind: "damage", total: 3 } }] }],
    });
  });

  it("draws a drain from its victim", () => {
    expect(beatFor(bitten({ when: "hit", does: "drain", amount: "50" }), player)?.sequels).toMatchObject([
      { bearer: "x", name: null, drained: ["a"], impacts: [{ figure: "x", amount: { kind: "healing" } }] },
    ]);
  });

  it("lets a boss speak and change without falling", () => {
    const beat = beatFor(queenFelled(), player);
    expect(beat).toMatchObject({ impacts: [{ falls: false }], sequels: [{ speech: "Not yet!", transforms: true }] });
    expect(beat?.words).toMatchInlineSnapshot(
      `"a: punch, on m. a: Punch 1d6 ≤ 3 → 2. Hit. m: 1 damage, Struck down. m: Endless. “Not yet!” m: Becomes Winter, Rises again."`,
    );
  });

  it("takes no longer for many sequels than for a few", () => {
    const beat = beatFor(queenFelled(), player)!;
    const lengthWith = (count: number) => timelineOf({ ...beat, sequels: Array(count).fill(beat.sequels[0]) }).end;
    expect(lengthWith(50)).toBeCloseTo(lengthWith(5));
  });

  it.each([
    [{ range: "melee" }, "damage", "lunge"],
    [{ skill: "weapon" }, "damage", "shot"],
    [{ skill: "ability" }, "damage", "spell"],
    [{}, "heal", "aid"],
  ] as const)("C2: gives a talent with %o that does %s the motion %s", (talent, does, motion) => {
    const { a } = d6.duel({ statBlock: active("Feat", talent, { does, amount: "1" }) });
    const action = actionOf(RULE_SETS.d6, { type: "talent", fighter: "a", item: "Feat" });
    expect(STAGINGS.d6.talentMotion(a, action)).toBe(motion);
  });

  it("C5: marks one who is held as skipped", () => {
    const { fight, m } = d6.duel({}, { statuses: ["paralysed"] });
    expect(chipView(fight, m, player, false, null)).toMatchObject({ spent: true, tags: [{ text: "Cannot act" }] });
  });
});

it("C2: a talent's dice are named in the correction form, which can also change its target", async () => {
  const { store, act, send, fighter } = await startedTable("d6");
  Object.assign(fighter("Ren").statBlock, active("Bolt", {}, { does: "damage", amount: "1d3" }));
  const other = store.fight.fighters.find(({ pc, id }) => !pc && id !== "Golem")!.id;
  const hp = () => ["Golem", other].map((id) => fighter(id).pools.hp);
  const [golem, second] = hp();
  const { id } = await act({ type: "talent", fighter: "Ren", item: "Bolt", targets: ["Golem"], force: true }, [1]);
  const entries = store.ledger.since(id);
  const shown = await correctable(entries.at(-1)!, entries, store.fight);
  const form = correctionForm(shown, store.fight, gm);
  expect(form.fields[0].label).toBe("Ren, damage for Bolt (d3)");
  const values = { ...defaultsOf(form), "die-0-0": 2, target: other };
  await send({ kind: "correct", card: id, ...correctionOf(shown, values) });
  expect(hp()).toEqual([golem, second - 2]);
});

it("B11: a talent's own AP and that of its Ability roll are offered as one cost", () => {
  const detail = (ap: number) => {
    const statBlock = active("Light", { skill: "ability", costPool: "ap", cost: 2 }, { does: "heal", amount: "1" });
    const { fight, a } = d6.duel({ statBlock });
    a.pools.ap = ap;
    return talentOffers({ fight, fighter: a, viewer: gm, selections: { modifiers: [] } } as any)[0].detail;
  };
  expect(detail(5)).toMatch(/^AP 3 · (?!.*AP)/);
  expect(detail(2)).toMatch(/^AP 2 · 2 Mind/);
});
