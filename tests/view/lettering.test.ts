import { expect, test } from "vitest";
import { type Figure, isLettered, letterFigures } from "../../src/view/lettering";
import { en, ja } from "../translators";

const plain = (name: string, hidden = false): Figure => ({ name, hidden, unlettered: true });
const named = (name: string, hidden = false): Figure => ({ name, hidden, unlettered: false });

test.each<[string, Figure[], string[]]>([
  ["lone monsters get none", [plain("Rat"), plain("Rat king")], ["Rat", "Rat king"]],
  ["two of a kind both get one", [plain("Rat"), plain("Orc"), plain("Rat")], ["Rat A", "Orc", "Rat B"]],
  ["the first is A though the second has its letter", [plain("Rat"), named("Rat B")], ["Rat A", "Rat B"]],
  ["a newcomer takes a free letter", [named("Rat A"), named("Rat C"), plain("Rat")], ["Rat A", "Rat C", "Rat B"]],
  ["a typed name stays", [named("Rat"), plain("Rat")], ["Rat", "Rat A"]],
  ["one that was renamed is no lookalike", [named("Rat Bob"), plain("Rat")], ["Rat Bob", "Rat"]],
  ["a hidden second is not given away", [plain("Rat"), plain("Rat", true)], ["Rat", "Rat B"]],
  ["nor is a hidden first", [plain("Rat", true), plain("Rat")], ["Rat A", "Rat"]],
  ["the hidden are told apart", [plain("Rat", true), plain("Rat", true)], ["Rat A", "Rat B"]],
])("%s", (_, figures, names) => {
  expect(letterFigures(en, figures)).toEqual(names);
});

test("letters in use elsewhere are passed over, but make no lookalike", () => {
  expect(letterFigures(en, [plain("Rat"), plain("Rat")], ["Rat A"])).toEqual(["Rat B", "Rat C"]);
  expect(letterFigures(en, [plain("Rat")], ["Rat A"])).toEqual(["Rat"]);
});

test("a crowd gets distinct names that read as lettered, in both languages", () => {
  for (const [t, last] of [
    [en, "GOB AN"],
    [ja, "GOBAN"],
  ] as const) {
    const names = letterFigures(
      t,
      Array.from({ length: 40 }, () => plain("GOB")),
    );
    expect([new Set(names).size, names.at(-1)]).toEqual([40, last]);
    expect(names.filter((name) => !isLettered(t, name, "GOB"))).toEqual([]);
    expect(["GOB", "GOB chief", "ORC A", "ORCA"].filter((name) => isLettered(t, name, "GOB"))).toEqual([]);
  }
});
