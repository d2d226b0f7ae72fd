import { expect, it } from "vitest";
import { encounterOffersOf } from "../../src/view/offers/all";
import { reasonFor } from "../../src/view/offers/offer";
import { attack, Battle, foe, MISS, pc } from "../rules/d100/build";
import { gm, player } from "./viewers";

const offerIn = ({ fight }: Battle, viewer = gm) => encounterOffersOf(fight, viewer).find(({ series }) => series);

/** All act together but `b` and `c`. `z` has declared nothing. */
function declared(): Battle {
  const slow = ["b", "c"].map((id) => pc(id, { agility: -1 }));
  const fighters = [pc("a"), ...slow, ...["w", "x", "y", "z"].map((id) => foe(id))];
  const plans = { a: attack("x"), w: attack("b"), x: attack("c"), y: attack("c") };
  return new Battle(fighters, { declarations: true }).declare(plans);
}

it("offers the GM alone the monsters of the group that have a plan", () => {
  const battle = declared();
  expect(offerIn(battle)).toMatchObject({
    label: "Carry out all (3)",
    primary: true,
    series: { offer: "carryOut", fighters: ["w", "x", "y"] },
  });
  expect(offerIn(battle, { ...player, owns: () => true })).toBeUndefined();
});

it("is there while two or more have yet to act", () => {
  const battle = declared().act("x", attack("c"), MISS);
  expect(offerIn(battle)?.series?.fighters).toEqual(["w", "y"]);
  expect(offerIn(battle.pass("w"))).toBeUndefined();
});

it("is not there while the sides declare, or without declarations", () => {
  const fighters = () => [pc("a"), foe("x"), foe("y")];
  const plans = ["x", "y"].map((fighter) => ({ fighter, ...attack("a") }));
  expect(offerIn(new Battle(fighters(), { declarations: true }).do({ type: "declare", plans }))).toBeUndefined();
  expect(offerIn(new Battle(fighters()))).toBeUndefined();
});

it("looks refused only if nobody's plan can be carried out", () => {
  const why = (battle: Battle) => reasonFor(battle.fight, offerIn(battle)!, [])?.key;
  const battle = declared().give("b", "dead");
  expect(why(battle)).toBeUndefined();
  expect(why(battle.give("c", "dead"))).toBe("targetDead");
});
