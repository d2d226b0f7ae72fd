import { expect, it } from "vitest";
import { newJob } from "../../src/referee/job";
import { runJob } from "../../src/referee/run";
import { rulesOf } from "../../src/rules";
import { type Fight, getFighter } from "../../src/rules/common/fight";
import { type Aspect, revealedKey } from "../../src/rules/common/kinds";
import { actionOf } from "../../src/rules/common/rule-set";
import { cardView } from "../../src/view/cards/card";
import { aimOdds } from "../../src/view/odds/aim";
import { plotBars } from "../../src/view/odds/plot";
import { chanceText } from "../../src/view/odds/text";
import { offersOf } from "../../src/view/offers/all";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import { trackerView } from "../../src/view/tracker/tracker";
import type { Viewer } from "../../src/view/viewer";
import { withTalent, withTriggers } from "../rules/carrying";
import * as d100 from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { gm, player as owner } from "./viewers";

const player: Viewer = { ...owner, openOdds: true };
const trusted = { ...player, openNumbers: true };

/** All that the viewer is shown while `a` aims at the second fighter. */
function shown(fight: Fight, viewer: Viewer, id = fight.game === "d6" ? "attack:weapon" : "attack:sword") {
  const actor = getFighter(fight, "a");
  const offer = offersOf({ fight, fighter: actor, viewer, selections: NO_SELECTIONS }).find((each) => each.id === id)!;
  const aim = { actor, offer, values: {} };
  const odds = aimOdds(fight, viewer, aim);
  const tracker = trackerView(fight, viewer, aim, odds.chip);
  const chip = tracker.sides[0].lanes.flatMap(({ chips }) => chips)[0].odds;
  return { tracker, chip, plot: odds.plot(fight.fighters[1]) };
}

const armed = { attacks: { weapon: { level: 4, elements: ["fire"] } } };
const weakness = { affinities: [{ element: "fire", multiplier: 2 }] };

it("shows the GM the figures, and a player none until they are opened", () => {
  const { fight } = d6.duel(armed);
  expect(shown(fight, gm).chip).toEqual({ hit: "50%", mean: "1.9", drop: "0%" });
  expect(shown(fight, gm).plot?.note).toBe("No damage 50% · If it does not react");
  expect(shown(fight, { ...trusted, openOdds: false })).toMatchObject({ chip: null, plot: null });
  const { plot } = shown(fight, gm);
  expect(shown(fight, trusted).plot).toEqual({ ...plot, note: `${plot?.note} · Without weaknesses or resistances` });
});

it.each([
  ["d100", d100.duel().fight, d100.duel({}, { hp: 2, thief: 5, armour: [d100.armour({ defence: 4 })] }).fight],
  [
    "d6",
    d6.duel(armed).fight,
    d6.duel(armed, { hp: 3, stamina: 1, statBlock: weakness, combatant: { standing: "dodge" } }).fight,
  ],
])("%s: shows a player the same for monsters that differ only in hidden numbers", (_, one, other) => {
  expect(shown(one, player)).toEqual(shown(other, player));
  expect(shown(one, player).plot?.summary).toContain("Damage roll on a hit");
  expect(shown(one, gm).chip).not.toEqual(shown(other, gm).chip);
});

it("keeps a standing answer and an uncommitted plan secret even with open numbers", () => {
  const declaring = () => new d100.Battle([d100.pc("a"), d100.foe("x", { knowledge: 5 })], { declarations: true });
  const plans = [{ fighter: "x", ...d100.move(null, "full") }];
  for (const [one, other] of [
    [d6.duel().fight, d6.duel({}, { combatant: { standing: "dodge" } }).fight],
    [declaring().fight, declaring().do({ type: "declare", plans, force: true }).fight],
  ]) {
    expect(shown(one, trusted).plot).toEqual(shown(other, trusted).plot);
    expect(shown(one, gm).chip).not.toEqual(shown(other, gm).chip);
  }
});

it("gives a spell that deals no damage its chance of not being resisted", () => {
  const chip = { hit: "49%", mean: "0.0", drop: "0%" };
  expect(shown(d100.duel().fight, gm, "spell:charm")).toMatchObject({ chip, plot: { bars: [] } });
});

it("begins a bar at the damage that fells, and gathers the tail", () => {
  const damage = new Map([...Array.from({ length: 21 }, (_, i) => [i, 0.0475] as const), [90, 0.0025]]);
  const bars = plotBars(damage, 18).map(({ range, lethal }) => range + (lethal ? "!" : ""));
  expect(bars.join(" ")).toBe("1 2–3 4–5 6–7 8–9 10–11 12–13 14–15 16–17 18–19! 20+!");
  expect(plotBars(new Map([[0, 1]]), Infinity)).toEqual([]);
});

it("never rounds a chance to a certainty", () => {
  expect([0, 0.001, 0.494, 0.999, 1].map(chanceText)).toEqual(["0%", "<1%", "49%", ">99%", "100%"]);
});

/** The buttons of a hero on 6 HP, who is hit for 5 on a 2. */
async function reactions(viewer: Viewer, power = 3) {
  const { fight } = d6.ambush({ hp: 6 }, { power });
  const action = actionOf(rulesOf(fight), d6.attack("m", "a", "punch"));
  fight.fighters[1].levels.punch = 4;
  const faces = [[2], [4, 6]];
  const job = newJob({ id: "x", game: "d6", sender: "", mode: "public", action });
  const { receipt } = (await runJob(job, fight, async () => faces.shift()!)).job;
  const { buttons, folded } = cardView(receipt!, "waiting", viewer).prompts!.asks[0];
  return [...buttons, folded[0]].map(({ odds }) => odds);
}

it("gives the outcome of taking, dodging, defending and opposing", async () => {
  const outcomes = ["100% to fall", "mean damage 3.3 · 67% to fall", "0% to fall"];
  expect(await reactions(gm)).toEqual([...outcomes, "mean damage 3.3 · 67% to fall"]);
  expect(await reactions(gm, 4)).toEqual([...outcomes, "mean damage 4.2 · 83% to fall"]);
  for (const power of [3, 4]) expect(await reactions(player, power)).toEqual([...outcomes, null]);
  expect(await reactions({ ...player, openOdds: false })).toEqual([null, null, null, null]);
});

it("C3: says when the attacker's triggers add more, and leaves the figures as they are", () => {
  const { fight, a } = d6.duel(armed);
  withTriggers(a, "kick", [{ when: "hit", amount: "2" }]);
  withTriggers(a, "weapon", [{ when: "hit", does: "say", text: "Ha!" }]);
  expect(shown(fight, gm).plot?.note).not.toContain("Triggers");
  withTalent(a, "venom", [{ when: "hit", amount: "2" }]);
  expect(shown(fight, gm).chip).toEqual({ hit: "50%", mean: "1.9+", drop: "0%" });
  for (const viewer of [gm, player]) expect(shown(fight, viewer).plot?.note).toContain("Its effects add more");
});

it("C9: tells a player of a monster's triggers and weaknesses only once they are revealed", () => {
  const [plain, thorny] = [d6.duel(armed), d6.duel(armed, { statBlock: weakness })];
  withTalent(Object.assign(thorny.m, { kind: "plant" }), "thorns", [{ when: "hurt", amount: "2" }]);
  const told = (aspect: Aspect) =>
    shown(thorny.fight, { ...trusted, revealed: new Set([revealedKey("plant", aspect)]) });
  for (const viewer of [player, trusted]) expect(shown(thorny.fight, viewer)).toEqual(shown(plain.fight, viewer));
  expect(shown(thorny.fight, gm).plot?.note).toContain("May set off its effects");
  expect(told("talents")).toMatchObject({ chip: { mean: "1.9" }, plot: { note: expect.stringContaining("set off") } });
  expect(told("weaknesses").chip).toEqual(shown(thorny.fight, gm).chip);
  expect(told("weaknesses").plot?.note).not.toMatch(/set off|Without weaknesses/);
});

it("C2: gives a talent that rolls its chance, unless that would tell a monster's numbers", () => {
  const { fight } = d100.duel();
  const user = getFighter(fight, "a");
  for (const roll of ["hit", "check", "none"]) withTalent(user, roll, [{ amount: "2" }], { active: true, roll });
  expect(shown(fight, gm, "talent:check").chip).toEqual({ hit: "51%", mean: "–", drop: "–" });
  expect(shown(fight, player, "talent:check").plot?.summary).toBe("x: takes effect 51%");
  expect(shown(fight, gm, "talent:hit").plot?.summary).toMatch(/takes effect \d+%/);
  expect(shown(fight, player, "talent:hit")).toMatchObject({ chip: null, plot: null });
  expect(shown(fight, gm, "talent:none")).toMatchObject({ chip: null, plot: null });
});
