import { expect, it } from "vitest";
import { readAdjustment, readNumber } from "../../src/text/numbers";

it.each([
  ["１２", 12],
  ["－２０", -20],
  ["−20", -20],
  ["ー２０", -20],
  ["ｰ20", -20],
  ["　＋ ３", 3],
  ["1,200", 1200],
  ["１．５", 1.5],
  ["-0", 0],
])("reads %s", (text, value) => expect(readNumber(text)).toBe(value));

it.each(["", " ", "abc", "1-2", "1e3", "0x10", "1,2", "--1", "十二", "Infinity"])("refuses %j", (text) =>
  expect(readNumber(text)).toBeNull(),
);

it.each([
  ["-5", 5],
  ["＋２", 12],
  ["7", 7],
  ["=-5", -5],
  ["＝ー５", -5],
  ["=", null],
])("takes %s on a bar at 10", (text, value) => expect(readAdjustment(text, 10)).toBe(value));
