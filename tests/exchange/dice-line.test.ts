import fc from "fast-check";
import { expect, it } from "vitest";
import { NO_NAMES, readLine } from "../../src/exchange/chat/line";
import { withCoreCommandNarrowed } from "../../src/exchange/chat/talk";
import { mayBeCommand } from "../../src/exchange/chat/typing";
import { expectAgreement, rollsInBcdice } from "./bcdice";

const reading = (line: string): any => readLine(line, NO_NAMES);

/** `miss`, `talk` or `dice`, and the last part of the key that the sender is told. */
function verdictOn(line: string): string {
  const { kind, problem, hint } = reading(line);
  return [kind, (problem ?? hint)?.key.replace("Chat.", "")].join(" ").trim();
}

const joined = (...parts: fc.Arbitrary<string | number>[]) => fc.tuple(...parts).map((all) => all.join(""));
const among = fc.constantFrom<string[]>;
const upTo = (max: number, min = 0) => fc.integer({ min, max }).map(String);
const bracketed = (inner: fc.Arbitrary<string>) => inner.map((text) => `(${text})`);

function sumsOf(term: fc.Arbitrary<string>, depth: number): fc.Arbitrary<string> {
  const part = depth === 0 ? term : fc.oneof(term, term, term, bracketed(sumsOf(term, depth - 1)));
  const signed = joined(among("", "", "", "", "-", "+", "--"), part);
  const step = fc.oneof(
    joined(among("+", "-", "*"), signed),
    joined(among("/"), signed, among("", "U", "C", "R", "F")),
  );
  return joined(
    signed,
    fc.array(step, { maxLength: 2 }).map((steps) => steps.join("")),
  );
}

const constant = sumsOf(upTo(20), 1);
const count = fc.oneof(upTo(6), bracketed(joined(upTo(4), among("+", "*"), upTo(3))));
const sides = fc.oneof(among("1", "2", "6", "10", "66", "100"), bracketed(joined(upTo(9, 1), among("+"), upTo(3))));
const filter = fc.oneof(among("", "", "MAX", "MIN"), joined(among("KH", "KL", "DH", "DL"), among("", "0", "2", "9")));
const dice = fc.oneof(
  joined(count, among("D"), fc.oneof(sides, sides, among("")), filter),
  joined(among("D6", "D100", "D(3+3)"), filter),
);
const test = fc.oneof(among(""), joined(among(">=", "<=", ">", "<", "=", "<>", "!=", "=>", "=<", "=="), constant));
const group = joined(count, among("B"), sides);
const items = fc.array(among("a", "B", "グー", "x1", "3", "a"), { minLength: 2, maxLength: 5 });

const COMMANDS = {
  sum: joined(
    fc.oneof(among(""), joined(constant, among("+", "-", "*"))),
    sumsOf(fc.oneof(dice, dice, upTo(50)), 1).filter((text) => text.includes("D")),
    fc.oneof(test, test, among(">=?")),
  ),
  count: joined(
    fc.array(group, { minLength: 1, maxLength: 3 }).map((all) => all.join("+")),
    test,
  ),
  d66: joined(among("D66"), among("", "A", "S", "D", "N")),
  calculation: joined(among("C"), bracketed(constant), among("", "+1")),
  choice: joined(
    among("choice", "choice2", "Choice1"),
    fc.oneof(
      items.map((all) => `[${all.join(", ")}]`),
      items.map((all) => `(${all.join()},)`),
      items.map((all) => ` ${all.join(" ")}`),
      among("[3-7]", "(b-g)", " A-D"),
    ),
  ),
};

it.each(Object.entries(COMMANDS))("gives BCDice's result for any %s, on the same dice", (kind, command) => {
  const cased = fc.tuple(command, fc.boolean()).map(([text, isLower]) => (isLower ? text.toLowerCase() : text));
  const comment = kind === "choice" ? among("") : among("", " 命中", " -1 for the rain");
  const line = joined(among("", "", "", "x3 ", "Srep2 ", "repeat1 "), among("", "", "S", "s"), cased, comment);
  const property = fc.property(line, fc.nat(), (text, seed) => {
    expect(mayBeCommand(text), text).toBe(true);
    // BCDice has no result for these either.
    if (!expectAgreement(text, seed))
      expect([kind, verdictOn(text)], text).toEqual([expect.stringMatching(/^c/), "miss byZero"]);
  });
  fc.assert(property, { seed: 17, numRuns: kind === "sum" ? 600 : 150 });
});

it("rolls a scramble of signs if BCDice does, and only then", () => {
  const token = among("1", "2", "6", "D", "D", "B", "+", "-", "*", "/", "(", ")", "U", "KH", ">=", "3D6", "2B6");
  const scramble = fc.array(token, { minLength: 1, maxLength: 6 }).map((all) => all.join(""));
  let rolled = 0;
  const property = fc.property(scramble, (line) => {
    if (expectAgreement(line)) rolled++;
    else if (!/limits|otherCommand/.test(verdictOn(line))) expect(rollsInBcdice(line), line).toBe(false);
    if (verdictOn(line) !== "talk") expect(mayBeCommand(line), line).toBe(true);
  });
  fc.assert(property, { seed: 17, numRuns: 1000 });
  expect(rolled).toBeGreaterThan(50);
});

it.each([
  ["１Ｄ１００＋４５　命中", "1D100+45", "命中"],
  ["３ｂ６≧５", "3B6>=5", ""],
  ["１ｄ１００ー５", "1D100-5", ""],
  ["ｓ２ｄ６×３　ひみつ　です", "2D6*3", "ひみつ　です"],
  ["×２　ｃ（７÷２）", "C(7/2)", ""],
  ["ｃｈｏｉｃｅ［グー、チョキ，パー］ 何を出す？", "ｃｈｏｉｃｅ［グー、チョキ，パー］", "何を出す？"],
])("rolls %s as an input method types it", (line, text, comment) => {
  expect([mayBeCommand(line), reading(line).command]).toMatchObject([true, { text, comment }]);
});

it("keeps a roll secret whose S stands apart", () => {
  const line = "S 1d100<=50 嘘を見抜く";
  expect([mayBeCommand(line), reading(line).command]).toMatchObject([true, { isSecret: true, text: "1D100<=50" }]);
});

it("keeps brackets inside the items of a choice", () => {
  expect(reading("choice(剣(+1),弓) (どちら)").command).toMatchObject({
    thrown: { items: ["剣(+1)", "弓"] },
    comment: "(どちら)",
  });
});

it.each([
  "こんばんは",
  "d100 is fun",
  "choice is hard",
  "3d printing is fun",
  "1d6でいい？",
  "2d6?",
  "2d6+能力値で振ってください",
  "I roll 1d6",
  "/r 1d6",
  "/r {1d6,1d8}kh",
  "100",
  "3+4",
  "bd",
  "3DS",
  "3D映画",
  "3D-printed",
  "C4",
  "sc2",
  "x3 lol",
  "SP>=3",
  "see you",
  "10分休憩",
  ":)",
  ":D",
  ":) HP 26/26",
  ":smile:",
  ":+1:",
  ":e-mail:",
  "(笑)",
  "{謎}です",
  "2B鉛筆",
  "choice",
])("leaves %j as talk, without a word", (line) => {
  expect(verdictOn(line)).toBe("talk");
});

it.each([
  ["2D6+", "miss unfinished"],
  ["1D6+(2", "miss unfinished"],
  ["1D6>=1>=2", "miss unreadable"],
  ["2D3+3B6>=6", "talk unreadable"],
  ["2d6+3（命中）", "talk needsSpace"],
  ["c(100*1.1)", "miss unreadable"],
  ["x3 :HP-1", "miss notDice"],
  ["2D6+筋力", "talk unreadable"],
  ["1d100+45命中", "talk needsSpace"],
  ["CC<=50 目星", "talk otherCommand"],
  ["2R6>=3", "talk otherCommand"],
  ["1d100 + 45", "dice spaceInFormula"],
  ["1D6+{謎} 不明", "miss noLabel"],
  ["201D6", "miss limits"],
  ["x6 200D6", "miss limits"],
  ["1D10001", "miss limits"],
  ["1D0", "miss limits"],
  ["(1-2)D6", "miss limits"],
  ["C(1/0)", "miss byZero"],
  ["C(99999999999*99999999999)", "miss tooLarge"],
  ["x101 1D6", "miss repeats"],
  ["x2 x2 1D6", "miss repeatedRepeat"],
  ["x2 2D6+", "miss unfinished"],
  ["choice[a,b", "miss choiceUnclosed"],
  ["choice3[a,b]", "miss choiceTooShort"],
  ["choice[1-999999999]", "miss choiceTooLong"],
])("tells the sender about %s", (line, verdict) => {
  expect([mayBeCommand(line), verdictOn(line)]).toEqual([true, verdict]);
});

it.each([
  "S1D100<=35the butler lies",
  "S1d100<=35執事は嘘をついている",
  "SD100執事は嘘をついている",
  "s2d6+ 罠",
  "SCC<=50 目星",
  "S1D6+{謎} 罠",
  "sx3 罠がある",
  "x3 S1D6+罠",
  "Schoice[執事,メイド",
])("never posts %j, which was meant to be secret", (line) => {
  expect([mayBeCommand(line), reading(line).kind]).toEqual([true, "miss"]);
});

it("refuses a formula that is too long to read, and not a long comment", () => {
  const lines = [`1D6${"+1".repeat(5000)}`, `${"(".repeat(5000)}1D6`, `1D6 ${"あ".repeat(5000)}`];
  expect(lines.map(verdictOn)).toEqual(["miss tooLong", "miss tooLong", "dice"]);
});

it.each([
  ["／ｗ Aoi 内緒", "/w Aoi 内緒"],
  ["・ｗ　ＧＭ　ないしょ", "/w GM　ないしょ"],
  ["/w ＧＭ 内緒", "/w GM 内緒"],
  ["／r 1d6", "/r 1d6"],
  ["／ｗｗｗ 草", "／ｗｗｗ 草"],
  ["・me too", "・me too"],
])("gives %s to core as %s", (line, given) => {
  expect([mayBeCommand(line), withCoreCommandNarrowed(`<p>${line}</p>`, line)]).toEqual([
    line !== given,
    `<p>${given}</p>`,
  ]);
});
