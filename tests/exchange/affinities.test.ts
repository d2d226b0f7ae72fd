import { expect, it } from "vitest";
import { AFFINITIES_SLOT } from "../../src/exchange/affinities";
import { cellText, readCell } from "../../src/exchange/cells";
import { GAMES } from "../../src/rules/common/games";
import { en } from "../translators";
import { read } from "./read";

it.each(GAMES)("C7: a %s monster's affinities are read, with those for all but an element", (game) => {
  const { actors } = read("Name\tAffinities\nGhoul\t火×2、銀・魔法以外×０．５, Unless ice x0, ！wind*3", game);
  expect(actors[0].system.affinities).toEqual([
    { element: "火", multiplier: 2, unless: false },
    { element: "銀・魔法", multiplier: 0.5, unless: true },
    { element: "ice", multiplier: 0, unless: true },
    { element: "wind", multiplier: 3, unless: true },
  ]);
});

it("C7: a row of several elements is written so that it is read as one", () => {
  const text = cellText(en, AFFINITIES_SLOT, [{ element: "銀、火", multiplier: 0.5, unless: true }]);
  expect(readCell(AFFINITIES_SLOT, "", text)).toEqual({ value: [{ element: "銀/火", multiplier: 0.5, unless: true }] });
});
