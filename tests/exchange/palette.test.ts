import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readPalette } from "../../src/exchange/palette-lines";
import { en, ja } from "../translators";
import { expectAgreement } from "./bcdice";
import { file, pieceOf, pieceText, read, sheetOf } from "./read";

it("fills labels from the sheet as it is now, or else from the piece, and lists the other lines", async () => {
  const [actor] = (await read(file("piece.json"), "d100")).actors;
  actor.system.stats.dexterity = 30;
  actor.system.counters[0].value = 4;
  const { rollable, unrollable } = readPalette(sheetOf("d100", actor));
  expect(rollable.map(({ text, comment }) => [text, comment])).toEqual([
    ["1D100+30+2*10", "命中"],
    ["4B6>=5", "運試し"],
  ]);
  expect(unrollable.map(({ line, problem }) => [line, problem.key])).toEqual([
    ["CC<=50 目星", "Chat.otherCommand"],
    ["1d3なし", "Chat.notDice"],
    ["1D6+{謎} 不明", "Chat.noLabel"],
  ]);
});

it("offers speech to be said, and nothing that may be a private command", async () => {
  const commands = ["「いくぞ！」", "HPは{HP}です", "/w GM 内緒", "・ｗ　GM　内緒", "S2LH+1 知覚", "//--- 判定"].join(
    "\n",
  );
  const [actor] = (await read(pieceText({ name: "A", commands }), "d100")).actors;
  expect(readPalette(sheetOf("d100", actor)).spoken).toEqual(["「いくぞ！」", "HPは{HP}です"]);
});

it("reads a palette that format 1 stored, which has neither maxima nor item names", async () => {
  const [actor] = (await read(file("monsters-d100.csv"), "d100")).actors;
  const values = [
    { label: "HP", text: "1", target: "hp.value" },
    { label: "URL", text: "https://example.com", target: "" },
    { label: "敏捷度", text: "1", target: "stats.agility" },
    { label: "攻撃力", text: "7", target: "d100Weapon/1/power" },
    { label: "幸運", text: "3", target: "" },
  ];
  actor.flags = {
    senretsu: {
      palette: { text: "1D10 + {敏捷度}+ {攻撃力} +{幸運} a - b\n１ｄ６　＜＝　{Max HP}\n1 + 1 = 2", values },
    },
  };
  expect(readPalette(sheetOf("d100", actor))).toMatchObject({
    rollable: [{ text: "1D10+15+7+3", comment: "a - b" }, { text: "1D6<=18" }],
    unrollable: [{ line: "1 + 1 = 2" }],
  });
  const { status, params } = JSON.parse(pieceOf(ja, "d100", actor)).data;
  const poolsAndExtras = [...status, ...params].filter(({ label }) => label === "HP" || label === "URL");
  expect(poolsAndExtras).toEqual([{ label: "HP", value: 18, max: 18 }]);
  expect(params).toEqual(
    expect.arrayContaining([
      { label: "敏捷度", value: "15" },
      { label: "攻撃力", value: "7" },
      { label: "幸運", value: "3" },
    ]),
  );
});

const packs: [string, any[]][] = JSON.parse(readFileSync("dist/cli/packs.json", "utf8"));
const packed = (game: string) =>
  packs.find(([name]) => name.endsWith(`${game}-fighters-ja`))![1].filter(({ system }) => system);

it.each(["d100", "d6"] as const)(
  "%s: BCDice runs every exported line, and the piece comes back the same",
  async (game) => {
    const own = await read(file(game === "d100" ? "monsters-d100.csv" : "monsters-d6.tsv"), game);
    const actors = [...own.actors, ...packed(game)];
    expect(actors.length).toBeGreaterThan(6);
    for (const [i, actor] of actors.entries()) {
      const t = i % 2 ? ja : en;
      const json = pieceOf(t, game, actor);
      const { data } = JSON.parse(json);
      const fill = (_: string, name: string) => data.params.find(({ label }: any) => label === name).value;
      for (const line of data.commands.split("\n"))
        expect(expectAgreement(line.replace(/\{(.+?)\}/g, fill))).toBe(true);
      const {
        actors: [again],
        messages,
        unmatched,
      } = await read(json, game, actor.type.endsWith("Monster") ? "monster" : "character");
      const unexpected = messages.filter((message) => !message.includes("above its maximum"));
      expect([unexpected, again.system.notes, unmatched]).toEqual([[], "", []]);
      const stats = game === "d100" ? "stats" : "parameters";
      expect(again.system[stats]).toMatchObject(actor.system[stats] ?? {});
      // Talents and the table's own skills stay behind, and so their lines and marks do.
      const values = ({ commands, params, ...rest }: any) => ({ ...rest, params: params.slice(0, -1) });
      expect(values(JSON.parse(pieceOf(t, game, again)).data)).toEqual(values(data));
    }
  },
);

it("exports the totals that the rules use", async () => {
  const lines = async (game: "d100" | "d6", name: string, index: number) =>
    JSON.parse(pieceOf(en, game, (await read(file(name), game)).actors[index])).data.commands.split("\n");
  expect((await lines("d100", "monsters-d100.csv", 1)).slice(0, 3)).toEqual([
    "1D100+55 爪, 大: hit",
    "1D10+15 爪, 大: damage (before extra rolls)",
    "1D100+20 Evasion",
  ]);
  expect((await lines("d6", "monsters-d6.tsv", 1)).slice(0, 4)).toEqual([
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
