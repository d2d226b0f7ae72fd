import { expect, it } from "vitest";
import { amountFrom } from "../../src/exchange/chat/change-line";
import { readLine } from "../../src/exchange/chat/line";
import { withLabelsFilled } from "../../src/exchange/chat/talk";
import { diceOf, outcomeOf } from "../../src/exchange/chat/throws";
import { mayBeCommand } from "../../src/exchange/chat/typing";
import { namesOn } from "../../src/exchange/sheet-names";
import { sidesOf } from "../../src/rules/common/questions";
import { pieceText, read, sheetOf } from "./read";

const DEFINITIONS = [
  "//修正=2",
  "／／合計＝{修正}+3",
  "//攻撃=1D100+{合計} 命中",
  "//甲={乙}",
  "//乙={甲}+1",
  "//札=<b>",
  ...Array.from({ length: 40 }, (_, i) => `//倍${i}={倍${i + 1}}+{倍${i + 1}}`),
];

const status = [
  { label: "生命点", value: 17, max: 21 },
  { label: "MP", value: 6, max: 8 },
  { label: "パワー", value: 3, max: 9 },
  { label: "Arrow-heads left", value: 12 },
];
const params = [{ label: "敏捷", value: "-5" }];
const [actor] = (await read(pieceText({ name: "花子", status, params, commands: DEFINITIONS.join("\n") }), "d100"))
  .actors;
const names = namesOn(sheetOf("d100", actor));
const [POWER, ARROWS] = actor.system.counters.map(({ id }: any) => `counter-${id}`);

function reading(line: string): any {
  expect(mayBeCommand(line), line).toBe(true);
  return readLine(line, names);
}

/** With a 4 on every die. */
function changesIn(line: string) {
  return reading(line).command.changes.map((change: any) => {
    const { total } = outcomeOf(change.amount, sidesOf(diceOf(change.amount)).fill(4));
    return `${change.pool} ${change.sets ? "=" : ""}${amountFrom(change, total!)}`;
  });
}

it.each([
  [":HP-5", "hp -5"],
  [":MP+2", "mp 2"],
  [":HP=10", "hp =10"],
  [":HP=-3", "hp =-3"],
  [":HP-2D6", "hp -8"],
  [":HP-(2D6+3)", "hp -11"],
  [":HP-15+3", "hp -12"],
  [":HP-7/2", "hp -3"],
  [":HP+-5", "hp -5"],
  ["：ｈｐー５", "hp -5"],
  [": HP - 5", "hp -5"],
  [":生命点-1", "hp -1"],
  [":HP-{敏捷}", "hp 5"],
  [":HP={HP^}", "hp =21"],
  [":HP-(2-5)LZ", "hp 0"],
  [":所持金+100", "money 100"],
  [":パワーー1", `${POWER} -1`],
  [":arrow-heads left-1", `${ARROWS} -1`],
])("reads %s", (line, change) => {
  expect(changesIn(line)).toEqual([change]);
});

it("reads several changes, a comment and a secret", () => {
  for (const line of [":HP-5:MP-3 火球 :D", ":HP-5 :MP-3 火球 :D", "s：HP-5\n：MP-3　火球 :D"]) {
    expect(changesIn(line)).toEqual(["hp -5", "mp -3"]);
    expect(reading(line).command).toMatchObject({ comment: "火球 :D", isSecret: line.startsWith("s") });
  }
});

it("says how it has read a minus before dice and a bonus", () => {
  expect([changesIn(":HP-2D6+3"), reading(":HP-2D6+3").hint.key]).toEqual([["hp -5"], "Chat.minusTakesFirst"]);
});

it.each([
  [":SAN-5", "noPool"],
  [":敏捷+1", "noPool"],
  [":HP-5 :SAN-1", "noPool"],
  [":HP-", "changeHow"],
  [":HP5", "changeHow"],
  [":HP 5", "changeHow"],
  [":HP*2", "changeHow"],
  [":HP-5毒", "needsSpace"],
  [":HP-5 MP-3", "changeGoesOn"],
  [":HP-5 +2", "changeGoesOn"],
  [":HP-{謎}", "noLabel"],
  [":HP-5/0", "byZero"],
  [":HP-999D6", "limits"],
  [":MP-1".repeat(11), "tooManyChanges"],
  [`:HP-5 ${"痛".repeat(201)}`, "longComment"],
  ["1D6+{甲}", "circle"],
  ["1D6+{倍0}", "tooManyLabels"],
])("refuses %s", (line, key) => {
  expect(reading(line)).toMatchObject({ kind: "miss", problem: { key: `Chat.${key}` } });
});

it("fills in values that refer to values, as text", () => {
  expect(reading("{攻撃}").command).toMatchObject({ text: "1D100+2+3", comment: "命中" });
  expect(reading("2D6+｛合計｝*2+{敏捷}+{パワー} {名前}の{最大HP}").command).toMatchObject({
    text: "2D6+2+3*2+-5+3",
    comment: "花子の21",
  });
  expect(reading("1D6+{甲}").problem.data.labels).toBe("甲 → 乙 → 甲");
});

it("fills in the labels of talk, and leaves Foundry's own brackets", () => {
  const talk = "残り{HP}、{謎}、{札} @UUID[Actor.a]{HP} {1d6,1d8}";
  expect(withLabelsFilled(talk, names.lookup, (text) => text.replace("<", "&lt;"))).toBe(
    "残り17、{謎}、&lt;b> @UUID[Actor.a]{HP} {1d6,1d8}",
  );
});

it("forgets the imported value of a counter that has been renamed", () => {
  const renamed = structuredClone(actor);
  renamed.system.counters[0].name = "気力";
  const { lookup } = namesOn(sheetOf("d100", renamed));
  expect([lookup("パワー"), lookup("気力")]).toEqual([undefined, "3"]);
});
