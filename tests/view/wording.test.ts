import { expect, it } from "vitest";
import { defaultsOf } from "../../src/view/forms";
import { encounterOffersOf, offersOf } from "../../src/view/offers/all";
import { reasonFor, whyUnavailable } from "../../src/view/offers/offer";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import { attack, Battle, foe, pc } from "../rules/d100/build";
import { ja } from "../translators";
import { gm } from "./viewers";

const viewer = { ...gm, t: ja };
const context = (battle: Battle, id: string) => ({
  fight: battle.fight,
  fighter: battle.get(id),
  viewer,
  selections: NO_SELECTIONS,
});
const offer = (battle: Battle, id: string) => offersOf(context(battle, "a")).find((each) => each.id === id)!;

it("counts characters as people, and monsters as monsters", () => {
  const battle = new Battle([pc("a"), pc("b"), foe("x")], { declarations: true })
    .declare({ x: attack("a"), a: attack("x"), b: attack("x") })
    .nextRound();
  const repeat = () => encounterOffersOf(battle.fight, viewer).find(({ id }) => id === "repeat")!;
  expect(repeat().label).toBe("前回と同じ宣言（1体）");
  battle.do(repeat().build([], {}));
  expect(repeat().label).toBe("前回と同じ宣言（2人）");
});

it("refuses first aid without naming an ally who needs none", () => {
  const battle = new Battle([pc("a"), pc("b"), foe("x")]).do({ type: "end" });
  const reason = () => whyUnavailable(context(battle, "a"), offer(battle, "firstAid"));
  battle.get("x").pools.hp = 0;
  expect(reason()).toMatchObject({ key: "nobodyUnconscious", firm: true });
  battle.get("b").pools.hp = 0;
  expect(reason()).toBeNull();
});

it("does not show the GM's tool for revealing as refused before anything is ticked", () => {
  const battle = new Battle([pc("a"), foe("x")]);
  const monster = { ...context(battle, "x"), fighter: Object.assign(battle.get("x"), { kind: "Actor.x" }) };
  const tool = offersOf(monster).find(({ id }) => id === "reveal")!;
  expect(reasonFor(battle.fight, tool, [])).toMatchObject({ key: "nothingToReveal" });
  expect(whyUnavailable(monster, tool)).toBeNull();
});

it("gives no cap on extra rolls for a weapon that has no critical", () => {
  const battle = new Battle([pc("a"), foe("x")]);
  const detail = () => offersOf(context(battle, "a")).find(({ id }) => id.startsWith("attack:"))!.detail;
  expect(detail()).toMatch(/CL10 · 振り足し上限\d+$/);
  battle.get("a").statBlock.weapons[0]!.critical = null;
  expect(detail()).toMatch(/CLなし$/);
});

it("gives a condition unless the GM chooses to remove it", () => {
  const tool = offer(new Battle([pc("a"), foe("x")]), "condition");
  const values = defaultsOf(tool.form);
  expect(tool.build([], values)).toMatchObject({ on: true });
  expect(tool.build([], { ...values, on: "remove" })).toMatchObject({ on: false });
});
