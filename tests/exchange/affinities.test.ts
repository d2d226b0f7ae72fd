import { expect, it } from "vitest";
import { AFFINITIES_SLOT } from "../../src/exchange/affinities";
import { cellText, readCell } from "../../src/exchange/cells";
import { GAMES } from "../../src/rules/common/games";
import { en } from "../translators";
import { read } from "./read";

it.each(GAMES)("C7: a %s monster's affinities are read, with those for all but an element", async (game) => {
  const { actors } = await read("Name\tAffinities\nGhoul\t火×2、銀・魔法以外×０．５, Unless ice x0, ！wind*3", game);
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

const readAffinities = (text: string) => {
  const reading = readCell(AFFINITIES_SLOT, "", text);
  return "value" in reading ? cellText(en, AFFINITIES_SLOT, reading.value) : "refused";
};

it.each([
  "火×0.5・氷×2",
  "火×0.5 氷×2",
  "火x0.5/氷x2",
  "火×０．５　氷×２",
  "火×1/2|氷×200%",
  "火0.5倍、氷2倍",
  "火半減・氷弱点",
  "火:0.5; 氷:2;",
  "火×0.5\n氷×2",
])("C7: %j is two elements", (text) => {
  expect(readAffinities(text)).toBe("火×0.5, 氷×2");
});

it("C7: what could be misread is refused", () => {
  const doubtful = ["火", "火、氷×2", "火×2・氷", "火:50", "火×-1", "火×101", "炎×|ヒ○", "×2", "火×1/0", "火×1.5.2"];
  expect(doubtful.map(readAffinities)).toEqual(doubtful.map(() => "refused"));
  expect(["toxic x2", "ice x2 axe x0"].map(readAffinities)).toEqual(["toxic×2", "ice×2, axe×0"]);
});
