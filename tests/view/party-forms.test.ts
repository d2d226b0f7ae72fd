import { expect, it } from "vitest";
import { defaultsOf, readField } from "../../src/view/forms";
import { amountFields, hpChangeIn } from "../../src/view/offers/fields";
import { askedIn, callForm } from "../../src/view/party/call";
import { shortfallText } from "../../src/view/party/spend";
import { refereedTable } from "../referee/table";

const t = (key: string, data?: object) => [key, ...Object.values(data ?? {})].join(" ");

it.each([
  ["d100", "damage", "２Ｄ６＋３", true],
  ["d100", "damage", "Lv4", false],
  ["d6", "damage", "Lv4", true],
  ["d6", "heal", "lv 9", true],
  ["d6", "heal", "-2", false],
  ["d6", "damage", " ", false],
] as const)("C1: the %s form for %s reads “%s”: %s", (game, type, typed, isRead) => {
  expect("value" in readField(t, amountFields(t, game, type)[0]!, typed)).toBe(isRead);
});

it("C1: the damage form gives dice as text with their element, and a number as a number", () => {
  expect(hpChangeIn({ amount: "2d6", element: "炎" }, "damage")).toMatchObject({ amount: "2d6", element: "炎" });
  expect(hpChangeIn({ amount: "１２" }, "heal").amount).toBe(12);
});

it("A3: a typed difficulty takes the place of the list's", () => {
  const values = defaultsOf(callForm("d100", [], [], t));
  const given = [{}, { step: "20" }, { step: "20", difficulty: 0 }];
  expect(given.map((each) => askedIn("d100", { ...values, ...each }).difficulty)).toEqual([0, 20, 0]);
});

it("C11: an amount in the call form is a trigger for those who fail", () => {
  const values = defaultsOf(callForm("d6", [], [], t));
  expect(askedIn("d6", values).triggers).toEqual([]);
  expect(askedIn("d6", { ...values, amount: "Lv4", element: "炎" }).triggers).toMatchObject([
    { who: "target", does: "damage", amount: "Lv4", element: "炎" },
  ]);
});

it("names everyone who has too little 行動値", async () => {
  const { store, fighter } = await refereedTable("d6");
  const members = ["Ren", "Mio"].map((name) => ({ fight: store.fight, fighter: fighter(name) }));
  expect(shortfallText("d6", members, { pool: "vigour", amount: 1 }, t)).toBeNull();
  expect(shortfallText("d6", members, { pool: "vigour", amount: 99 }, t)).toMatch(/Ren.*Mio/);
});
