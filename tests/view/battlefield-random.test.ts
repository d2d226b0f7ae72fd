// In seeded random fights, the battlefield's facts agree with what the rules do and with what the tracker tells.
import { expect, it } from "vitest";
import { inputAction, rulesOf } from "../../src/rules";
import { draftOf, type Fight, getFighter, RANKS } from "../../src/rules/common/fight";
import { play } from "../../src/rules/common/questions";
import { seededDie } from "../../src/rules/common/random";
import { type Action, perform, refusal } from "../../src/rules/common/rule-set";
import { D6_RANKS } from "../../src/rules/d6/state";
import { caughtBy, caughtWithoutTarget, relationsOf } from "../../src/view/battlefield/facts";
import { defaultsOf } from "../../src/view/forms";
import { presenterOf } from "../../src/view/games";
import { offersOf } from "../../src/view/offers/all";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import { chipView } from "../../src/view/tracker/chip";
import { sees } from "../../src/view/viewer";
import * as d100 from "../rules/d100/build";
import * as d6 from "../rules/d6/build";
import { gm, player } from "./viewers";

type Die = (sides: number) => number;

const pick = <T>(die: Die, list: readonly T[]): T => list[die(list.length) - 1];

/** No name is a part of another, or of any word of the tracker. */
const NAMES = { party: ["P1", "P2", "P3"], foes: ["M1", "M2", "M3", "M4"] };

function d100Fight(die: Die): Fight {
  const spells = [
    d100.spell("bolt", { effect: "damage" }),
    d100.spell("cure", { effect: "healing" }),
    d100.spell("blast", { effect: "damage", area: true }),
    d100.spell("aura", { effect: "healing", area: true, reach: "self" }),
    d100.spell("raise", { area: true, status: "dead", removes: true }),
  ];
  const spec = () => ({ spells, agility: die(2), maxHp: 20, rank: pick(die, RANKS) });
  const fighters = [...NAMES.party.map((id) => d100.pc(id, spec())), ...NAMES.foes.map((id) => d100.foe(id, spec()))];
  // Where the back rank is a step away, a caster can change areas as it casts.
  return new d100.Battle(fighters, { declarations: die(2) === 1, backGap: pick(die, [2, 10]) }).fight;
}

function d6Fight(die: Die): Fight {
  const attacks = { kick: { range: "area" }, ability: { range: "all" } } as const;
  const spec = () => ({ attacks, speed: die(5), rank: pick(die, D6_RANKS) });
  return d6.fightOf([
    ...NAMES.party.map((id) => d6.hero(id, spec())),
    ...NAMES.foes.map((id) => d6.monster(id, spec())),
  ]);
}

function after(fight: Fight, action: Action, die: Die): Fight {
  const draft = draftOf(fight);
  play(perform(rulesOf(fight), draft, action), die, () => 0);
  return draft;
}

/** A random offer of someone who is awaited, with a random target and step. Null if the rules refuse it. */
function randomClick(fight: Fight, die: Die) {
  const fighter = pick(die, presenterOf(fight).awaited(fight));
  const options = die(3) === 1 ? { to: pick(die, RANKS) } : {};
  const context = { fight, fighter, viewer: gm, selections: { ...NO_SELECTIONS, options } };
  const offers = offersOf(context).filter(({ group, id }) => group === "main" || ["guard", "pass"].includes(id));
  const offer = pick(die, offers);
  const [target, values] = [pick(die, fight.fighters), defaultsOf(offer.form)];
  const action = inputAction(fight, offer.build(offer.aims ? [target.id] : [], values));
  if (refusal(rulesOf(fight), fight, action)) return null;
  const aim = { actor: fighter, offer, values };
  return { action, caught: offer.aims ? caughtBy(fight, gm, aim, target) : caughtWithoutTarget(context, offer) };
}

function* randomPlay(start: (die: Die) => Fight) {
  for (let seed = 1; seed <= 40; seed++) {
    const die = seededDie(seed);
    let fight = start(die);
    Object.assign(pick(die, fight.fighters), { hidden: true });
    for (let step = 0; step < 80 && !rulesOf(fight).beaten(fight); step++) {
      if (presenterOf(fight).awaited(fight).length === 0) {
        fight = after(fight, inputAction(fight, { type: "endRound" }), die);
        continue;
      }
      const click = randomClick(fight, die);
      if (!click) continue;
      fight = after(fight, click.action, die);
      yield { seed, fight, ...click };
    }
  }
}

it.each([
  ["d100", d100Fight],
  ["d6", d6Fight],
])("%s: those shown as caught are those on whom the rule lands", (_, start) => {
  let areas = 0;
  for (const { seed, fight, action, caught } of randomPlay(start)) {
    const title = fight.log.find((line) => line.type === "title");
    // A declaration lands on nobody yet, and nor does a turn that is put off.
    if (!title || action.type === "declare" || title.label === "actsLast") continue;
    expect(caught, `seed ${seed}`).toEqual(title.whom);
    const touched = fight.log.flatMap((line) => (line.type === "dealt" ? [line.who] : []));
    expect(caught, `seed ${seed}`).toEqual(expect.arrayContaining(touched));
    if (caught.length > 1) areas++;
  }
  expect(areas).toBeGreaterThan(100);
});

it("d100: a relation says nothing that the tracker does not", () => {
  const kinds = new Set<string>();
  for (const { seed, fight } of randomPlay(d100Fight)) {
    for (const { from, to, kind } of relationsOf(fight, player)) {
      const [one, other] = [getFighter(fight, from), getFighter(fight, to)];
      const { intent, tags } = chipView(fight, one, player, false, null);
      const told = [intent, ...tags.map(({ text, tip }) => (kind === "engaged" ? tip : text))];
      expect(sees(player, one) && sees(player, other), `seed ${seed}`).toBe(true);
      expect(told.join(), `seed ${seed}`).toContain(other.name);
      kinds.add(kind);
    }
  }
  expect([...kinds].sort()).toEqual(["aid", "attack", "engaged", "guard"]);
});
