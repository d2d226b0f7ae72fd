import { describe, expect, it } from "vitest";
import { receiptOf } from "../../src/referee/receipt";
import type { Fight } from "../../src/rules/common/fight";
import { type Aspect, ASPECTS, revealedKey } from "../../src/rules/common/kinds";
import { newTrigger } from "../../src/rules/common/trigger-fields";
import { cardView } from "../../src/view/cards/card";
import { isBackstage, isConcealed } from "../../src/view/cards/secrets";
import { cardLines } from "../../src/view/cards/text";
import { loreView } from "../../src/view/lore/facts";
import { aimOdds } from "../../src/view/odds/aim";
import { offersOf } from "../../src/view/offers/all";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import { chipView } from "../../src/view/tracker/chip";
import type { Viewer } from "../../src/view/viewer";
import { act, attack, fightOf, hero, monster } from "../rules/d6/build";
import { gm, player } from "./viewers";

const triggers = [
  newTrigger({ when: "hit", does: "drain", amount: "50" }),
  newTrigger({ when: "below", does: "say", text: "Curse you" }),
];

/** `m` and `twin` are of one kind. `other` has their name and numbers, and is of another. */
function table() {
  const statBlock = {
    maxHp: 77,
    affinities: [{ element: "garlic", multiplier: 2 }],
    carriers: [{ id: "weapon", name: "Bite", kind: "item" as const, triggers }],
  };
  const vampire = (id: string, kind: string) => ({
    ...monster(id, { speed: 2, hp: 77, statBlock }),
    name: "Vampire",
    kind,
    revealed: {},
  });
  const [a, m, twin, other] = [hero("a"), vampire("m", "v"), vampire("twin", "v"), vampire("other", "w")];
  return { fight: fightOf([a, m, twin, other]), a, m, twin, other };
}

const knowing = (...aspects: Aspect[]): Viewer => ({
  ...player,
  openOdds: true,
  revealed: new Set(aspects.map((aspect) => revealedKey("v", aspect))),
});

const receipt = (fight: Fight) => receiptOf(fight, [], { edited: false, forced: false })!;
const cardText = (fight: Fight, viewer: Viewer) => cardLines(cardView(receipt(fight), "done", viewer)).join("\n");
const screens = (fight: Fight, fighter: Fight["fighters"][number], viewer: Viewer) =>
  JSON.stringify([chipView(fight, fighter, viewer, false, null), loreView(fight, fighter, viewer)]);

const TELLTALES = { weaknesses: "garlic", talents: "Bite", numbers: "77" };
const told = (text: string) => ASPECTS.filter((aspect) => text.includes(TELLTALES[aspect]));
const REVEAL_ALL = { type: "reveal", targets: ["m"], weaknesses: true, talents: true, numbers: true };

describe("what players read of a monster", () => {
  it.each(ASPECTS)("C9: revealing %s tells only that, and only of its kind", (aspect) => {
    const { fight, twin, other } = table();
    expect(told(screens(fight, twin, knowing(aspect)))).toEqual([aspect]);
    expect(told(screens(fight, other, knowing(aspect)))).toEqual([]);
  });

  it("C9: a card tells what is still revealed, and never what the monster will say", () => {
    const { fight } = table();
    act(fight, REVEAL_ALL);
    expect(told(cardText(fight, knowing(...ASPECTS)))).toEqual(ASPECTS);
    expect(told(cardText(fight, knowing("talents")))).toEqual(["talents"]);
    expect(told(cardText(fight, knowing()))).toEqual([]);
    expect(told(cardText(fight, gm))).toEqual(ASPECTS);
    expect(JSON.stringify(receipt(fight))).not.toContain("Curse");
  });

  it("C9: a hidden one gives nothing away", () => {
    const { fight, m } = table();
    Object.assign(m, { hidden: true });
    act(fight, REVEAL_ALL);
    expect(isBackstage(receipt(fight))).toBe(true);
    expect(told(cardText(fight, knowing(...ASPECTS)))).toEqual([]);
    expect(loreView(fight, m, knowing(...ASPECTS))).toBeNull();
  });

  it("C9: a second form is another kind", () => {
    const { fight, m } = table();
    Object.assign(m, { shape: { forms: ["w"] } });
    expect(told(screens(fight, m, knowing(...ASPECTS)))).toEqual([]);
  });

  it("C9: the card on which it changes form does not open the form that it had", () => {
    const { fight, other } = table();
    act(fight, attack("a", "other"), "2 2 2");
    Object.assign(other, { shape: { forms: ["v"] } });
    fight.log.push({ type: "note", key: "transforms", who: "other", data: { before: "Vampire", after: "Vampire" } });
    expect(told(cardText(fight, knowing("numbers")))).toEqual([]);
  });

  it("C9: revealed numbers open its cards, dice and odds as the setting does", () => {
    const { fight, a, twin, other } = table();
    const [open, closed] = [knowing("numbers"), knowing("weaknesses", "talents")];
    const odds = (viewer: Viewer, target: typeof twin) => {
      const offers = offersOf({ fight, fighter: a, viewer, selections: NO_SELECTIONS });
      const offer = offers.find(({ id }) => id === "attack:weapon")!;
      return aimOdds(fight, viewer, { actor: a, offer, values: {} }).chip(target);
    };
    expect([odds(open, twin), odds(open, other), odds(closed, twin)]).toEqual([expect.anything(), null, null]);
    act(fight, attack("a", "twin"), "2 2 2");
    expect(cardText(fight, open)).toBe(cardText(fight, { ...player, openNumbers: true }));
    expect([told(cardText(fight, open)), told(cardText(fight, closed))]).toEqual([["numbers"], []]);
    expect([open, closed].map((viewer) => isConcealed(receipt(fight), "twin", viewer))).toEqual([false, true]);
  });

  it("an ally's numbers are open, and its talents are not", () => {
    const { fight, m } = table();
    Object.assign(m, { ally: true });
    expect(told(JSON.stringify(chipView(fight, m, knowing(), false, null)))).toEqual(["numbers"]);
  });
});
