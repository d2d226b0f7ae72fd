import { ESLint } from "eslint";
import { expect, it } from "vitest";

const eslint = new ESLint();

async function rulesBrokenBy(code: string, filePath: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.map(({ ruleId }) => ruleId);
}

const LAYERS = "senretsu/layers";
const GAMES = "senretsu/game-homes";

it.each([
  ["src/rules/common/a.ts", "../../referee/job", [LAYERS]],
  ["src/rules/common/a.ts", "../../../lang/en.json", [LAYERS]],
  ["src/referee/a.ts", "../text/numbers", [LAYERS]],
  ["src/view/a.ts", "../foundry/core/system", [LAYERS]],
  ["src/view/a.ts", "../exchange/cells", [LAYERS]],
  ["src/exchange/a.ts", "../view/viewer", [LAYERS]],
  ["src/exchange/a.ts", "../referee/changes", [LAYERS]],
  ["src/exchange/a.ts", "../../template.json", [LAYERS]],
  ["src/foundry/net/a.ts", "../applications/shared/dialogs", [LAYERS]],
  ["src/foundry/store/a.ts", "../net/socket", [LAYERS]],
  ["src/foundry/core/a.ts", "../../../practice/client/main", [LAYERS]],
  ["src/foundry/loose.ts", "../rules", [LAYERS]],
  ["src/rules/d6/a.ts", "../d100/dice", [GAMES]],
  ["src/rules/common/a.ts", "../d6", [GAMES]],
  ["src/view/a.ts", "./d100", [GAMES]],
  ["src/view/games.ts", "./d100", []],
  ["src/view/d6/a.ts", "../../rules/d6/dice", []],
  ["src/foundry/store/d6.ts", "../models/d6", []],
])("%s importing %s breaks %j", async (file, path, broken) => {
  expect(await rulesBrokenBy(`// A file.\nexport * from "${path}";\n`, file)).toEqual(broken);
  expect(await rulesBrokenBy(`// A file.\nawait import("${path}");\n`, file)).toEqual(broken);
});

it.each([
  ['export const game = String(1) || "d100";', GAMES],
  ['export const type = "d6Attack";', GAMES],
  ["export const key = `Rank.d6.${1}`;", GAMES],
  ["export const both = { ...{ a: 1, b: 2 } };", "no-restricted-syntax"],
  ["export const both = [...[1, 2]];", "no-restricted-syntax"],
  ["export const view = async (): Promise<object[]> => [];", "no-restricted-syntax"],
  ['export const offer = { build: () => ({ type: "end" }) };', "no-restricted-syntax"],
  ['export const value = Reflect.get({}, "hp");', "no-restricted-properties"],
  ["/** A8, A9 */\nexport const one = 1;", "senretsu/no-bare-rule-number"],
])("refuses %s", async (code, rule) => {
  expect(await rulesBrokenBy(`// A file.\n${code}\n`, "src/view/a.ts")).toEqual([rule]);
});

it("refuses a file that does not say what it is for", async () => {
  expect(await rulesBrokenBy("export const one = 1;\n", "src/view/a.ts")).toEqual(["senretsu/file-purpose"]);
});
