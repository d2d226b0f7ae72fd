import { expect, it } from "vitest";
import { valueUnder } from "../../src/rules/common/maxima";
import { inTheWayOf } from "../../src/rules/d100/wearing";

it.each([
  [29, 30, 10, 10],
  [5, 30, 10, 5],
  [-3, 30, 10, -3],
  [29, 30, 40, 29],
  [30, 30, 40, 40],
  [35, 30, 30, 35],
  [35, 30, 20, 20],
])("a pool at %i/%i whose maximum becomes %i holds %i", (value, max, newMax, held) => {
  expect(valueUnder({ value, max }, newMax)).toBe(held);
});

it("A28: only a worn piece of the same kind is in the way", () => {
  const [suit, spare, shield] = [
    { worn: true, shield: false },
    { worn: false, shield: false },
    { worn: true, shield: true },
  ];
  expect(inTheWayOf({ shield: false }, [suit, spare, shield])).toEqual([suit]);
  expect(inTheWayOf({ shield: true }, [suit, spare, shield])).toEqual([shield]);
  expect(inTheWayOf({ shield: false }, [spare, shield])).toEqual([]);
});
