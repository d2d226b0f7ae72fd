import { describe, expect, test } from "vitest";
import { matchesSearch } from "../../src/text/search";
import { type Candidate, readPicking } from "../../src/view/picker";
import { en } from "../translators";

const candidate = (name: string, rest: Partial<Candidate> = {}): Candidate => ({
  uuid: name,
  name,
  img: "",
  game: "d6",
  group: "",
  single: false,
  ...rest,
});

const [rat, bat, ren] = [candidate("Rat"), candidate("Bat"), candidate("Ren", { single: true })];

describe("the list of fighters", () => {
  test.each([
    ["ゴブリン", "ごぶ", true],
    ["ゴブリン", "ｺﾞﾌﾞ", true],
    ["おおかみ", "オオカミ", true],
    ["Rat king", "ＫＩＮＧ　rat ", true],
    ["Rat king", "ratking", true],
    ["Rat king", "", true],
    ["Rat king", ".*", false],
    ["ゴブリン", "こふ", false],
  ])("searching %s for %j gives %s", (name, query, isFound) => {
    expect(matchesSearch(name, query)).toBe(isFound);
  });

  test("takes several kinds, with numbers as people type them", () => {
    const rows = [[rat, " ３ "] as const, [bat, ""] as const, [ren, true] as const];
    const { picked, total, objection } = readPicking(en, rows, 0);
    expect(picked.map(({ candidate: { name }, count }) => `${count} ${name}`)).toEqual(["3 Rat", "1 Ren"]);
    expect([total, objection]).toEqual([4, null]);
  });

  test.each(["many", "-1", "1.5"])("names the row in which %j is typed", (typed) => {
    expect(readPicking(en, [[rat, typed]], 0).objection).toContain("Rat");
  });

  test("tells of the limit of 200, counting those who are there", () => {
    expect(readPicking(en, [[rat, "194"]], 6).objection).toBeNull();
    expect(readPicking(en, [[rat, "195"]], 6).objection).toContain("room for 194 more, and 195");
  });

  test("does not mix the games", () => {
    const rows = [[rat, "1"] as const, [candidate("Orc", { game: "d100" }), "1"] as const];
    expect(readPicking(en, rows, 0).objection).toBe(en("Picker.twoGames"));
  });
});
