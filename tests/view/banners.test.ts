import { expect, it } from "vitest";
import type { Fight } from "../../src/rules/common/fight";
import { bannerOf, progressOf } from "../../src/view/battlefield/banners";
import * as d100 from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { player } from "./viewers";

/** The words of the banner that this change brings. */
function after(fight: Fight, change: () => unknown): string | null {
  const before = progressOf(fight);
  change();
  return bannerOf(before, fight, player)?.words ?? null;
}

const fell = (fight: d100.Battle, target: string) => fight.do({ type: "damage", targets: [target], amount: 50 }, [19]);

it("names each new round in the game's own word, and never one that an undo goes back to", () => {
  const battle = d100.duel();
  expect(after(battle.fight, () => battle.pass("a"))).toBeNull();
  expect(after(battle.fight, battle.nextRound)).toBe("Round 2.");
  expect(after(battle.fight, () => battle.fight.encounter.round--)).toBeNull();
  const { fight } = d6.duel({}, {}, { phase: "setup" });
  expect(after(fight, () => d6.act(fight, { type: "start" }))).toBe("The fight begins. Turn 1.");
});

it("proclaims a victory once, and not again when the GM ends the fight", () => {
  const battle = d100.duel();
  expect(after(battle.fight, () => fell(battle, "x"))).toBe("Victory.");
  expect(after(battle.fight, () => battle.pass("a"))).toBeNull();
  expect(after(battle.fight, () => battle.do({ type: "end" }))).toBeNull();
});

it("tells a defeat from a retreat, and both from a fight that is just ended", () => {
  const [lost, ended] = [d100.duel(), d100.duel()];
  expect(after(lost.fight, () => fell(lost, "a"))).toBe("Defeat.");
  expect(after(ended.fight, () => ended.do({ type: "end" }))).toBe("The fight ends.");
  const { fight, a } = d6.duel();
  expect(after(fight, () => (a.combatant.fled = true))).toBe("Retreat.");
});
