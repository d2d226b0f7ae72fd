import { describe, expect, it } from "vitest";
import { type GameId, GAMES } from "../../src/rules/common/games";
import { newTrigger, type Trigger } from "../../src/rules/common/trigger-fields";
import { type AmountSpec, readAmountInput } from "../../src/view/amount-input";
import { distinctElements, elementsField } from "../../src/view/element-input";
import { field } from "../../src/view/forms";
import { healingField, readHealing } from "../../src/view/healing-input";
import type { Edited, Pickable } from "../../src/view/triggers/editing";
import { triggerEditorView } from "../../src/view/triggers/editor";
import { withInput } from "../../src/view/triggers/edits";
import { triggerFields } from "../../src/view/triggers/fields";
import { presetsOf } from "../../src/view/triggers/presets";
import { en, ja } from "../translators";

const editing = (given: Partial<Edited> = {}): Edited => {
  const { game = "d100" } = given;
  return { t: en, game, games: [game], kind: "item", isUsed: true, ...given };
};
const monsters = [{ value: "Actor.bat", label: "Bat (compendium)", name: "Bat" }];
const PICKABLE: Pickable = { elements: [], pools: [], statuses: [], monsters, gone: ["Actor.gone", "own-gone"] };
const fieldsOf = (given: Partial<Trigger>, edited = editing()) => triggerFields(edited, PICKABLE, newTrigger(given));
const namesOf = (...given: Parameters<typeof fieldsOf>) => fieldsOf(...given).map(({ name }) => name);

describe("C3: the trigger editor", () => {
  it("shows only the fields that matter", () => {
    expect(namesOf({ does: "drain" })).toEqual(["when", "does", "amount"]);
    expect(namesOf({ when: "below", does: "say" })).toEqual(["when", "threshold", "does", "text"]);
    expect(namesOf({ does: "condition", removes: true })).not.toContain("rounds");
    expect(namesOf({ does: "heal" }, editing({ kind: "trap" }))).toEqual(["who", "does", "amount"]);
  });

  it("and only the choices", () => {
    const choices = (name: string, ...given: Parameters<typeof fieldsOf>) =>
      fieldsOf(...given)
        .find((each) => each.name === name)!
        .choices!.map(({ value }) => value);
    expect(choices("who", { when: "roundEnd", who: "self" })).toEqual(["self", "allies", "enemies"]);
    expect(choices("does", { when: "fall" })).not.toContain("drain");
    expect(choices("when", { when: "hit" }, editing({ isUsed: false }))).not.toContain("use");
    expect(choices("scope", { does: "modify" }, editing({ game: "d6" }))).not.toContain("survival");
  });

  it("takes a line with or without its quotation marks", () => {
    const said = (line: string) => withInput(editing(), PICKABLE, newTrigger({ does: "say" }), "text", line);
    expect(said("「ククク…」")).toEqual(said("ククク…"));
    expect(said("「あれ」と「これ」")).toMatchObject({ value: { text: "「あれ」と「これ」" } });
  });

  it("starts a summons on what is used with its use, and tells one who has no monster to ask the GM", () => {
    const { trigger } = presetsOf(editing()).find(({ id }) => id === "summon")!;
    expect(trigger.when).toBe("use");
    expect(triggerEditorView(editing(), { ...PICKABLE, monsters: [] }, [trigger]).rows[0].problem).toMatch(
      /Ask the GM/,
    );
  });

  it("keeps a monster's name with its uuid, and takes no monster that it did not offer", () => {
    const pick = (uuid: string) => withInput(editing(), PICKABLE, newTrigger({ does: "summon" }), "monster", uuid);
    expect(pick("Actor.bat")).toMatchObject({ value: { monster: "Actor.bat", monsterName: "Bat" } });
    expect(pick("Actor.secret")).toHaveProperty("error");
  });

  it("does not take a share in per cent for an amount of damage", () => {
    const drain = newTrigger({ when: "hit", does: "drain", amount: "50" });
    expect(withInput(editing(), PICKABLE, drain, "does", "damage")).toMatchObject({
      value: { when: "hit", does: "damage", amount: "1d6" },
    });
  });

  it.each<[Partial<Trigger>, string]>([
    [{ does: "transform", monster: "Actor.gone", monsterName: "Imp" }, "“Imp” is gone"],
    [{ does: "damage" }, "“Damage” is filled in"],
    [{ does: "heal", amount: "lots" }, "is not an amount"],
    [{ when: "fall", does: "drain" }, "no damage to drain"],
  ])("says why %o would do nothing", (given, cause) => {
    expect(triggerEditorView(editing(), PICKABLE, [newTrigger(given)]).rows[0]!.problem).toContain(cause);
  });

  it("has presets that work as they are, once a monster is chosen", () => {
    for (const game of GAMES)
      for (const kind of ["item", "talent", "condition", "trap"] as const) {
        const edited = editing({ t: ja, game, kind, isUsed: kind !== "condition" });
        const triggers = presetsOf(edited).map(({ trigger }) => ({ ...trigger, monster: "Actor.bat" }));
        expect(triggerEditorView(edited, PICKABLE, triggers).rows.filter(({ problem }) => problem)).toEqual([]);
      }
  });
});

describe("C1: a typed amount", () => {
  const read = (text: string, purpose: AmountSpec["purpose"], game: GameId) =>
    readAmountInput(en, { label: "X", games: [game], purpose }, text);

  it.each([
    ["２Ｄ６ ＋ ３", "damage", "2d6+3"],
    ["レベル４", "healing", "Lv4"],
    ["ー１ｄ３", "change", "-1d3"],
    ["50%", "count", "50"],
    [" ", "damage", ""],
  ] as const)("%s is stored clean", (text, purpose, value) => expect(read(text, purpose, "d6")).toEqual({ value }));

  it.each([
    ["lots", "damage", "d6", "is not an amount"],
    ["Lv4", "damage", "d100", "takes no level"],
    ["Lv4", "count", "d6", "takes no level"],
    ["Lv99", "damage", "d6", "no level"],
    ["-3", "healing", "d6", "negative"],
    ["2d6-1d3", "change", "d6", "both added and taken"],
    ["101d6", "damage", "d6", "1 to 100 dice"],
  ] as const)("%s is refused with its cause", (text, purpose, game, cause) =>
    expect(read(text, purpose, game)).toEqual({ error: expect.stringContaining(cause) }),
  );

  it("heals from the old field while it is plain", () => {
    const [potion, herb] = [
      { hp: 5, healing: "1d6" },
      { level: 2, healing: "" },
    ];
    expect(readHealing(en, "d100", potion, "８")).toEqual({ value: { hp: 8, healing: "" } });
    expect(readHealing(en, "d100", potion, "2d6")).toEqual({ value: { healing: "2d6" } });
    expect(readHealing(en, "d6", herb, "lv 3")).toEqual({ value: { level: 3, healing: "" } });
    expect(readHealing(en, "d6", herb, "3")).toEqual({ value: { healing: "3" } });
    expect([healingField(en, "d100", potion).value, healingField(en, "d6", herb).value]).toEqual(["1d6", "Lv2"]);
  });
});

it("C7: an input suggests each element once, alone and after those that it has", () => {
  const inUse = distinctElements(["fire, silver", "ＦＩＲＥ", ""]);
  const { suggestions } = elementsField(en, field(en, "name", "Fire"), inUse);
  expect(suggestions!.texts).toEqual(["fire", "silver", "Fire, silver"]);
});
