import { describe, expect, it } from "vitest";
import { GAMES } from "../../src/rules/common/games";
import { READY_MADE_STATUSES } from "../../src/rules/common/traits";
import { DOINGS, newTrigger, type Trigger, WHENS, WHOS } from "../../src/rules/common/trigger-fields";
import { postedView } from "../../src/view/cards/posted";
import { affinityText } from "../../src/view/triggers/affinities";
import { statusText } from "../../src/view/triggers/conditions";
import { triggerSentence, triggersText } from "../../src/view/triggers/sentences";
import { en, ja } from "../translators";

describe("C3: a trigger reads as a sentence", () => {
  it.each<[Partial<Trigger>, string, string]>([
    [
      { when: "hit", does: "drain", amount: "５０％" },
      "When this hits, the user regains 50% of the damage.",
      "命中すると、与えたダメージの50%だけHPを回復する。",
    ],
    [
      { when: "hurt", amount: "2D", element: "fire" },
      "When hurt by an attack, the attacker takes 2d6 fire damage.",
      "攻撃でダメージを受けると、攻撃した相手に2d6点のfire属性ダメージを与える。",
    ],
    [
      { when: "roundEnd", does: "heal", amount: "lv2" },
      "At the end of each turn, the bearer is healed at Lv2.",
      "毎ターンの終了時、自分にLv2の回復を行う。",
    ],
    [
      { who: "enemies", does: "pool", pool: "mind", amount: "ー1d3" },
      "When this is used, each enemy loses 1d3 Mind.",
      "使用すると、敵全員の精神値を1d3減らす。",
    ],
    [
      { does: "condition", status: "paralysed", rounds: 1, resist: true },
      "When this is used, the target gets the Paralysed condition for 1 turn, unless a Mind roll succeeds.",
      "使用すると、対象に【麻痺】を1ターンの間付与する（精神ロールで無効）。",
    ],
  ])("%o", (given, english, japanese) => {
    const said = [en, ja].map((t) => triggerSentence({ t, game: "d6", kind: "item" }, newTrigger(given)));
    expect(said).toEqual([english, japanese]);
  });

  it("whatever it is made of, in both languages and games", () => {
    const triggers = WHENS.flatMap((when) =>
      WHOS.flatMap((who) => DOINGS.map((does) => newTrigger({ when, who, does }))),
    );
    for (const t of [en, ja])
      for (const game of GAMES)
        for (const kind of ["item", "talent", "condition", "trap"] as const)
          for (const each of triggers) expect(triggerSentence({ t, game, kind }, each)).toMatch(/^[^{}]+[.。]$/);
  });

  it("and an occasion is said once", () => {
    const triggers = [
      newTrigger({ when: "below", does: "say", text: "Come!" }),
      newTrigger({ when: "below", does: "summon", amount: "2", monsterName: "Bat" }),
    ];
    expect(triggersText({ t: en, game: "d100", kind: "talent" }, triggers)).toBe(
      "On first dropping to 50% HP, the bearer says “Come!”. Then the bearer summons Bat × 2.",
    );
  });

  it("but not in the chat, if the item is a monster's", () => {
    const gm = { isGM: true, owns: () => true, openNumbers: false, t: en };
    const owner = { uuid: "Actor.a", name: "A", hidden: false };
    expect([true, false].map((pc) => postedView([], { ...owner, pc }, gm, "Drains.").words)).toEqual(["Drains.", ""]);
  });
});

it("C5: each ready-made condition explains itself, with its game's numbers", () => {
  for (const game of GAMES) for (const id of READY_MADE_STATUSES) expect(statusText(ja, game, id)).not.toBe("");
  expect(statusText(en, "d100", "slowed")).toBe("Agility −10 from the next round on.");
  expect(statusText(en, "d6", "asleep")).toBe("Cannot act or move or react. Ends when the bearer is hurt.");
});

it("C7: an affinity is said in words", () => {
  expect(affinityText(en, { element: "silver, magic", multiplier: 0.5, unless: true })).toBe(
    "Half damage unless silver or magic",
  );
  expect(affinityText(ja, { element: "火", multiplier: 2 })).toBe("火が弱点（×2）");
  expect(affinityText(ja, { element: "", multiplier: 2 })).toBe("");
});
