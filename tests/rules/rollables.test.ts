import { expect, it } from "vitest";
import { sum } from "../../src/rules/common/parts";
import * as d100 from "../../src/rules/d100/rollables";
import { evasionParts, gearParts } from "../../src/rules/d100/totals";
import * as d6 from "../../src/rules/d6/rollables";
import { refereedTable } from "../referee/table";

it("C11: 戦闘 and 盗賊 are ten a level, and 盗賊 is lost over its limit (A6)", async () => {
  const { store, fighter } = await refereedTable("d100");
  const aoi = fighter("Aoi");
  Object.assign(aoi.statBlock, { warrior: 2, thief: 3 });
  const bases = () => ["warrior", "thief"].map((id) => sum(d100.termsOf(store.fight as any, aoi, id)!.parts));
  expect(bases()).toEqual([20, 30]);
  aoi.statBlock.overLimit = true;
  expect(bases()).toEqual([20, 0]);
});

it("C11: 回避 and 抵抗 are rolled with the totals of a fight, penalties included", async () => {
  const { store, fighter } = await refereedTable("d100");
  const [fight, aoi] = [store.fight as any, fighter("Aoi")];
  aoi.statuses.prone = true;
  expect(d100.termsOf(fight, aoi, "evasion")!.parts).toEqual(evasionParts(fight, aoi, null));
  expect(d100.termsOf(fight, aoi, "resistance")!.parts).toEqual(gearParts(fight, aoi, "resistance"));
});

it("C11: a d6 parameter is its own target, and a dodge is half of 速さ", async () => {
  const ren = (await refereedTable("d6")).fighter("Ren");
  Object.assign(ren.statBlock.parameters, { stamina: 4, speed: 3 });
  expect(["stamina", "dodge"].map((id) => sum(d6.termsOf(ren, id)!.parts))).toEqual([4, 2]);
});

it.each([
  ["d100", "Aoi", d100.ROLLABLES],
  ["d6", "Ren", d6.ROLLABLES],
] as const)("C11: each roll of the %s game has a card under its own title", async (game, fighter, rollables) => {
  const { store, send } = await refereedTable(game);
  const check = (stat: string) => send({ kind: "act", game, action: { type: "check", fighter, stat } });
  for (const stat of rollables) {
    const [title, roll] = store.cards.get((await check(stat)).id)!.receipt!.lines;
    expect([title, roll]).toMatchObject([{ label: expect.stringMatching(`${stat}$`) }, { type: "roll" }]);
  }
  expect((await check("luck")).refused).toBe("noSuchSkill");
});
