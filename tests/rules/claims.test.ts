import { describe, expect, test } from "vitest";
import { type Fight, getFighter } from "../../src/rules/common/fight";
import { actionOf } from "../../src/rules/common/rule-set";
import { d6 } from "../../src/rules/d6";
import { offersOf } from "../../src/view/offers/all";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import { player } from "../view/viewers";
import * as hundred from "./d100/build";
import * as six from "./d6/build";

// What a card says has happened, and what is spent does something.

const set = (who: string, status: string, on: boolean) => ({ type: "condition", targets: [who], status, on });
const announced = ({ log }: Fight) =>
  log.flatMap((line) => (line.type === "status" ? `${line.status} ${line.on ? "on" : "off"}` : []));
const warningOf = (fight: Fight, id: string, targets: string[]) =>
  offersOf({ fight, fighter: getFighter(fight, "a"), viewer: player, selections: NO_SELECTIONS })
    .find((offer) => offer.id === id)!
    .warning?.(targets) ?? null;

describe("statuses that HP decides", () => {
  test("d100: nobody wakes at −1 HP, though a sleeper does", () => {
    const wake = set("x", "unconscious", false);
    expect(hundred.duel({}, { hp: -1, statuses: ["unconscious"] }).why(wake)).toBe("downFromWounds");
    expect(
      hundred
        .duel({}, { statuses: ["unconscious"] })
        .do(wake)
        .statuses("x"),
    ).toEqual([]);
  });

  test("d100: one brought back at −1 HP is unconscious", () => {
    const battle = hundred.duel({}, { hp: -1, statuses: ["dead"] }).do(set("x", "dead", false));
    expect([announced(battle.fight), battle.statuses("x")]).toEqual([["dead off", "unconscious on"], ["unconscious"]]);
  });

  test.each<[six.Spec, string, boolean, string]>([
    [{ hp: 0, statuses: ["dead"] }, "dead", false, "deadAtZero"],
    [{ hp: 0, statuses: ["dead"] }, "stunned", true, "targetDead"],
    [{ hp: 1, statuses: ["dying"] }, "dying", false, "dyingByHp"],
    [{}, "dying", true, "dyingByHp"],
  ])("d6: %o refuses %s %s", (spec, status, on, key) => {
    expect(six.why(six.duel({}, spec).fight, set("m", status, on))?.key).toBe(key);
  });

  test("d6: one brought back at 1 HP is dying", () => {
    const { fight } = six.duel({}, { hp: 1, statuses: ["dead"] });
    six.act(fight, set("m", "dead", false));
    expect(announced(fight)).toEqual(["dead off", "dying on"]);
  });

  test("d6: an attack's added effect cannot make one dying at 12 HP", () => {
    const { fight } = six.duel({ attacks: { weapon: { status: "dying" } } });
    six.act(fight, six.attack("a", "m"), "2 1 1");
    expect(announced(fight)).toEqual([]);
  });
});

test.each([
  ["hide", "stealth", "hideByStealth"],
  ["flee", "stealth", "fleeByStealth"],
  ["observe", "insight", "observeByInsight"],
  ["persuade", "negotiation", "persuadeByNegotiation"],
])("d6: to %s takes %s, and not Punch", (purpose, fit, key) => {
  const why = (skill: string) => six.why(six.duel().fight, { type: "skill", fighter: "a", purpose, skill })?.key;
  expect([why("punch"), why(fit)]).toEqual([key, undefined]);
});

describe("healing that would do nothing", () => {
  test.each<[six.Spec, boolean]>([
    [{}, true],
    [{ hp: 12 }, false],
    [{ remedy: { cures: "poisoned" } }, true],
    [{ remedy: { cures: "poisoned" }, statuses: ["poisoned"] }, false],
  ])("d6: a remedy on %o warns a player: %s", (spec, warns) => {
    expect(warningOf(six.duel(spec).fight, "use:remedy", ["a"]) !== null).toBe(warns);
  });

  test("d6: first aid is refused once the wound has healed", () => {
    const { fight } = six.duel({ wounded: 1 }, {}, { phase: "none" });
    const aid = actionOf(d6, { type: "firstAid", fighter: "m", targets: ["a"] });
    expect([six.why(fight, aid)?.key, d6.handler(aid).outOfReach?.(fight, aid)?.key]).toEqual([
      "noFreshWound",
      "noFreshWound",
    ]);
  });

  const item = (id: string, rest: object) => ({
    id,
    name: id,
    img: "",
    hp: 0,
    mp: 0,
    status: "",
    removes: false,
    rounds: 0,
    ...rest,
  });
  const gear: hundred.Spec = {
    consumables: [
      item("potion", { hp: 5 }),
      item("ether", { mp: 5 }),
      item("drops", { status: "blind", removes: true }),
      item("salts", { status: "unconscious", removes: true }),
      item("elixir", { hp: 5, status: "invisible" }),
      item("torch", {}),
    ],
    spells: [
      hundred.spell("cure", { effect: "healing" }),
      hundred.spell("rain", { effect: "healing", area: true }),
      hundred.spell("charm"),
    ],
    agility: 9,
  };
  const battleWith = (b: hundred.Spec, a: hundred.Spec = {}, declarations = false) =>
    new hundred.Battle([hundred.pc("a", { ...gear, ...a }), hundred.pc("b", b)], { declarations });

  test.each<[string, hundred.Spec, boolean]>([
    ["item:potion", {}, true],
    ["item:potion", { hp: 9 }, false],
    ["item:ether", { limits: { mp: 10 } }, true],
    ["item:ether", { limits: { mp: 11 } }, false],
    ["item:drops", {}, true],
    ["item:drops", { statuses: ["blind"] }, false],
    ["item:salts", { hp: -1, statuses: ["unconscious"] }, true],
    ["item:elixir", {}, false],
    ["item:torch", {}, false],
    ["spell:cure", {}, true],
    ["spell:cure", { hp: 9 }, false],
    ["spell:charm", {}, false],
  ])("d100: %s on %o warns a player: %s", (offer, b, warns) => {
    expect(warningOf(battleWith(b).fight, offer, ["b"]) !== null).toBe(warns);
  });

  test("d100: an area heal warns only if it helps nobody in it", () => {
    expect(warningOf(battleWith({}).fight, "spell:rain", ["b"])).toContain("a, b");
    expect(warningOf(battleWith({}, { hp: 9 }).fight, "spell:rain", ["b"])).toBeNull();
  });

  test("d100: a heal can be declared for a wound to come, and warns when it is carried out", () => {
    const battle = battleWith({}, {}, true);
    expect(warningOf(battle.fight, "spell:cure", ["b"])).toBeNull();
    battle.declare({ a: hundred.cast("cure", "b") });
    expect([warningOf(battle.fight, "carryOut", []), warningOf(battle.fight, "retarget", ["a"])]).toEqual([
      expect.stringContaining("for b,"),
      expect.stringContaining("for a,"),
    ]);
  });
});
