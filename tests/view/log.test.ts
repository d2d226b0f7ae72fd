import { expect, test } from "vitest";
import { readLogOptions } from "../../src/view/log/options";

const read = (options) => readLogOptions((key) => key, options, new Date(2026, 0, 1));

test.each(["2026/12/25", "２０２６／１２／２５", "2026年12月25日(金)", " 2026ー12ー25 ", "20261225", "12/25"])(
  "%s is the whole of that day",
  (day) =>
    expect(read({ from: day, to: day })).toMatchObject({
      from: +new Date(2026, 11, 25),
      to: +new Date(2026, 11, 26) - 1,
    }),
);

test("a time may run past midnight", () =>
  expect(read({ from: "2026/12/25 25:30" })).toMatchObject({ from: +new Date(2026, 11, 26, 1, 30), to: Infinity }));

test("with no options, everything that an onlooker sees is kept", () =>
  expect(read({})).toMatchObject({ format: "html", secrets: false, undone: true, chatter: true, omit: [] }));

test.each([
  ["html", "badOptions"],
  [{ form: "x" }, "badOptions"],
  [{ format: "pdf" }, "badFormat"],
  [{ secrets: "false" }, "badSecrets"],
  [{ title: 7 }, "badTitle"],
  [{ undone: "no" }, "badSwitch"],
  [{ chatter: 0 }, "badSwitch"],
  [{ omit: "id" }, "badOmit"],
  [{ omit: [{}] }, "badOmit"],
  [{ from: "2026/2/30" }, "badDate"],
  [{ to: NaN }, "badDate"],
  [{ from: "12/26", to: "12/25" }, "backwards"],
])("%j is refused", (options, key) => expect(read(options)).toEqual({ error: `Log.${key}` }));
