import { readFileSync } from "node:fs";
import { DynamicLoader } from "bcdice";
import { expect, it } from "vitest";
import { isChatDice } from "../../src/exchange/command";
import { type DiceCommand, formulaOf, outcomeOf, readCommand } from "../../src/exchange/dice";
import { pieceJson } from "../../src/exchange/export";
import { EMPTY_PALETTE, readPalette } from "../../src/exchange/palette";
import { fighterDataOf } from "../../src/foundry/store/fighter-data";
import { RULE_SETS } from "../../src/rules";
import { D100_DEFAULTS } from "../../src/rules/d100/settings";
import { D6_DEFAULTS } from "../../src/rules/d6/settings";
import { en, ja } from "../translators";
import { loadFighterData } from "../../tools/starter-fight";
import { file, MODELS, read } from "./read";

const fighterDataOf = await loadFighterData();

const DiceBot: any = await new DynamicLoader().dynamicLoad("DiceBot");

/** BCDice and our own reading of a line, on the same dice. */
function expectAgreement(line: string) {
  const bot = new DiceBot(line);
  let thrown = 0;
  bot.randomizer.$random = (sides: number) => ((thrown++ * 7 + 4) % sides) + 1;
  const result = bot.eval();
  expect(result, line).toBeTruthy();
  const command = readCommand(line, () => undefined) as DiceCommand;
  const left = result.rands.map(([face]: number[]) => face);
  const { total, success } = outcomeOf(
    command,
    command.diceGroups.map(({ count }) => left.splice(0, count)),
  );
  const verdict = success === null ? "" : success ? " ＞ 成功" : " ＞ 失敗";
  expect(result.text.slice(result.text.lastIndexOf(`＞ ${command.counts ? "成功数" : ""}${total}`)), line).toBe(
    `＞ ${command.counts ? "成功数" : ""}${total}${verdict}`,
  );
}

it.each([
  "1D100+45",
  "3B6>=5",
  "1D6<=4",
  "2d6+1d4-3>=7 comment",
  "1D100+-5",
  "1D100--5",
  "10-1D6",
  "-3+1D6",
  "1D100+2*10",
  "(1+2)B6<=3",
  "1D6<=(7+1)/2",
  "1D6-7/2",
  "2B6+1B4>2",
  "1D6<>5",
  "1D6=5",
])("agrees with BCDice on %s", expectAgreement);

it("rolls full-width and spaced commands, and leaves talk alone", () => {
  const typed = ["１Ｄ１００＋４５", "1d100 + 45　命中", "３ｂ６≧５", "１ｄ６＜＝４", "１ｄ１００ー５"];
  expect(typed.filter((line) => !isChatDice(line))).toEqual([]);
  expect(typed.map((line) => readCommand(line, () => undefined))).toMatchObject([
    { text: "1D100+45" },
    { flat: 45, comment: "命中" },
    { text: "3B6>=5" },
    { text: "1D6<=4" },
    { flat: -5 },
  ]);
  const talk = [
    "こんばんは",
    "d100 is fun",
    "1d6でいい？",
    "2d6?",
    "I roll 1d6",
    "/r 1d6",
    "100",
    "3+4",
    "2b3",
    "3D 映画",
    "bd",
  ];
  expect(talk.filter(isChatDice)).toEqual([]);
});

it("refuses more than 100 dice, and what it would have to guess at", () => {
  const keyOf = (line: string) => (readCommand(line, () => undefined) as any).key;
  expect(["100D6", "60D6+41D6", "0D6", "1D0"].map(keyOf)).toEqual([undefined, ...Array(3).fill("Palette.limits")]);
  const odd = ["2D3+3B6>=6", "1D6/0", "2D6*2", "1D6+1/0", "1D6 + x", "1D6>=1>=2", "2(3)D6", "1D6+(2"];
  expect(odd.map(keyOf)).toEqual(odd.map(() => "Palette.notDice"));
  expect(formulaOf(readCommand("10-1D6", () => undefined) as DiceCommand)).toBe("0 - 1d6 + 10");
});

it("fills labels from the sheet as it is now, or else from the piece, and lists the other lines", () => {
  const [{ system, flags }] = read(file("piece.json"), "d100").actors;
  system.stats.dexterity = 30;
  const { rollable, unrollable } = readPalette(flags.senretsu.palette, "d100", system);
  expect(rollable.map(({ text, comment }) => [text, comment])).toEqual([
    ["1D100+30+2*10", "命中"],
    ["3B6>=5", "運試し"],
  ]);
  expect(unrollable.map(({ line, problem }) => [line, problem.key])).toEqual([
    ["CC<=50 目星", "Palette.notDice"],
    ["1d3なし", "Palette.notDice"],
    ["1D6+{謎} 不明", "Palette.noLabel"],
  ]);
});

function pieceOf(t: typeof en, game: "d100" | "d6", actor: any) {
  const system = new MODELS.Actor[actor.type](structuredClone(actor.system));
  system.prepareBaseData();
  const items = actor.items.map((item: any, i: number) => ({
    ...item,
    id: `item${i}`,
    img: "",
    system: new MODELS.Item[item.type](structuredClone(item.system)),
  }));
  const rules = RULE_SETS[game];
  const fighter = {
    id: "a",
    name: actor.name,
    statuses: {},
    combatant: rules.newCombatant("party", "front"),
    ...fighterDataOf(game, system, items),
  };
  const fight = {
    game,
    fighters: [fighter],
    encounter: rules.newEncounter(),
    settings: { ...D100_DEFAULTS, ...D6_DEFAULTS },
    log: [],
  };
  const palette = actor.flags?.senretsu?.palette ?? EMPTY_PALETTE;
  return pieceJson(t, { ...actor, system, items, palette }, fight, fighter);
}

const packs: [string, any[]][] = JSON.parse(readFileSync("dist/cli/packs.json", "utf8"));
const packed = (game: string) =>
  packs.find(([name]) => name.endsWith(`${game}-fighters-ja`))![1].filter(({ system }) => system);

it.each(["d100", "d6"] as const)("%s: BCDice runs every exported line, and the piece comes back the same", (game) => {
  const own = game === "d100" ? [file("monsters-d100.csv"), file("piece.json")] : [file("monsters-d6.tsv")];
  const actors = [...own.flatMap((text) => read(text, game).actors), ...packed(game)];
  expect(actors.length).toBeGreaterThan(6);
  actors.forEach((actor, i) => {
    const t = i % 2 ? ja : en;
    const json = pieceOf(t, game, actor);
    const { data } = JSON.parse(json);
    const fill = (_: string, name: string) => data.params.find(({ label }: any) => label === name).value;
    for (const line of data.commands.split("\n")) expectAgreement(line.replace(/\{(.+?)\}/g, fill));
    const {
      actors: [again],
      messages,
      unmatched,
    } = read(json, game, actor.type.endsWith("Monster") ? "monster" : "character");
    const unexpected = messages.filter((message) => !message.includes("above its maximum"));
    expect([unexpected, again.system.notes, unmatched]).toEqual([[], "", []]);
    const stats = game === "d100" ? "stats" : "parameters";
    expect(again.system[stats]).toMatchObject(actor.system[stats] ?? {});
    const { commands, ...rest } = data;
    expect(JSON.parse(pieceOf(t, game, again)).data).toMatchObject(rest);
  });
});

it("exports the totals that the rules use", () => {
  const lines = (game: "d100" | "d6", name: string, index: number) =>
    JSON.parse(pieceOf(en, game, read(file(name), game).actors[index])).data.commands.split("\n");
  expect(lines("d100", "monsters-d100.csv", 1).slice(0, 3)).toEqual([
    "1D100+55 爪, 大: hit",
    "1D10+15 爪, 大: damage (before extra rolls)",
    "1D100+20 Evasion",
  ]);
  expect(lines("d6", "monsters-d6.tsv", 1).slice(0, 4)).toEqual([
    "1D6<=5 Club: hit",
    "2D4 Club: damage",
    "1B6>=6 Club: DB",
    "1D6<=1 Evasion",
  ]);
});

it("exports spells, SP and counters", () => {
  const shion = structuredClone(packed("d100").find(({ name }) => name === "シオン"));
  shion.system.counters = [{ id: "a", name: "矢", value: 3, max: 12 }];
  const { commands, status } = JSON.parse(pieceOf(ja, "d100", shion)).data;
  expect(commands).toMatch(/^1D100\+45 魔力の矢：魔術\n\dD10\+\d+ 魔力の矢：ダメージ/m);
  expect(status.slice(2)).toEqual([
    { label: "SP", value: 0, max: 0 },
    { label: "矢", value: 3, max: 12 },
  ]);
});

it.each(["d100", "d6"] as const)("%s: a modifier that waits for the next roll stays out of a piece", (game) => {
  const [actor] = packed(game);
  const carried = { modifiers: [{ scope: "hit", name: "Aimed", value: 2 }] };
  expect(pieceOf(en, game, { ...actor, system: { ...actor.system, carried } })).toBe(pieceOf(en, game, actor));
});
