import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readPacks } from "../../practice/server/packs";
import { capByWeight } from "../../src/rules/d100/dice";
import { SCHOOLS, WEAPON_KINDS } from "../../src/rules/d100/items";
import { RANGES } from "../../src/rules/d6/items";
import { guideDocuments, pagesOf } from "../../tools/build/journals";
import { loadModels } from "../../tools/build/models";
import { entriesOf, idOf } from "../../tools/build/pack-documents";

const manifest = JSON.parse(readFileSync("dist/senretsu/system.json", "utf8"));
const packs = await readPacks("dist/senretsu", manifest);
const models = await loadModels();
const pack = (name: string): any[] => packs.get(name)!;
const ofType = (name: string, type: string) => pack(name).filter((each) => each.type === type);
const valuesOf = (documents: any[], key: string) => new Set(documents.map(({ system }) => system[key]));
const upTo = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

const EDITIONS = ["d100", "d6"].flatMap((game) => ["ja", "en"].map((language) => [game, language]));
const JAPANESE = /[\u3040-\u30ff\u4e00-\u9fff]/;

it("gives every document a valid id of its own, and the oldest supported core version", () => {
  for (const documents of packs.values()) {
    expect(documents.length).toBeGreaterThan(0);
    for (const siblings of [documents, ...documents.map((each: any) => each.items ?? each.pages ?? [])]) {
      expect(new Set(siblings.map(({ _id }: any) => _id)).size).toBe(siblings.length);
      for (const { _id, _stats } of siblings) {
        expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
        expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
      }
    }
  }
});

it("files every pack in one folder", () => {
  expect(manifest.packFolders.flatMap((folder: any) => folder.packs).sort()).toEqual([...packs.keys()].sort());
});

describe.each(EDITIONS)("%s in %s", (game, language) => {
  const fighters = pack(`${game}-fighters-${language}`);
  const items = pack(`${game}-items-${language}`);
  const all = [...fighters, ...items, ...fighters.flatMap((fighter) => fighter.items)];
  const modelOf = ({ type }: any): any => models.Actor[type] ?? models.Item[type];

  it("has four characters and over a dozen monsters, at full HP", () => {
    const count = (kind: string) => fighters.filter(({ type }) => type === game + kind).length;
    expect([count("Character"), count("Monster")]).toEqual([4, game === "d100" ? 14 : 16]);
    for (const fighter of fighters) {
      const model = new (modelOf(fighter))(structuredClone(fighter.system));
      model.prepareBaseData();
      expect(model.hp.value, fighter.name).toBe(model.hp.max);
      expect(fighter.items.length, fighter.name).toBeGreaterThan(0);
    }
  });

  it("shows a character's HP bar to all, and a monster's to its owner", () => {
    for (const { type, prototypeToken } of fighters) {
      const displayBars = type.endsWith("Character") ? 50 : 40;
      expect(prototypeToken).toMatchObject({ displayBars, bar1: { attribute: "hp" } });
    }
  });

  it("has an icon for everything, and data that the models leave as it is", () => {
    for (const each of all) {
      expect(existsSync(each.img.replace("systems/", "dist/")), each.img).toBe(true);
      expect(new (modelOf(each))(structuredClone(each.system)).toObject()).toEqual(each.system);
    }
  });

  it("C3: names in its triggers only monsters of its own language", () => {
    const calls = all.flatMap(({ system }) => system.triggers ?? []).filter(({ monster }) => monster);
    const names = new Map(
      fighters.map(({ _id, name }) => [`Compendium.senretsu.${game}-fighters-${language}.Actor.${_id}`, name]),
    );
    expect(calls.length).toBeGreaterThan(0);
    for (const { monster, monsterName } of calls) expect(names.get(monster)).toBe(monsterName);
  });

  it.each(["fighters", "items"])("keeps every entry, value and note of the source of its %s", (kind) => {
    const entries = Object.entries<any>(entriesOf(game, kind, language));
    const built = pack(`${game}-${kind}-${language}`);
    expect(new Set(built.map(({ name }) => name)).size).toBe(entries.length);
    for (const [key, { type, name, system, notes, items: owned }] of entries) {
      const found = built.find(({ _id }) => _id === idOf(game, kind, key));
      expect(found, key).toMatchObject({ type, name, system });
      expect(found.system.notes, key).toContain(`<p>${notes}</p>`);
      expect(found.items?.length, key).toBe(owned?.length);
      expect(JAPANESE.test(name + notes), key).toBe(language === "ja");
    }
  });

  describe("rules", () => {
    const { pages } = pack(`${game}-rules-${language}`).find(({ flags }: any) => !flags.senretsu.house);
    const text = pages.map((page: any) => page.text.content).join("");

    it("have one page, and a heading to scroll to, for every rule", () => {
      const ids = game === "d100" ? [...upTo(28).map((n) => `A${n}`), "C8"] : upTo(22).map((n) => `B${n}`);
      expect(pages.flatMap((page: any) => page.flags.senretsu.rules).sort()).toEqual(ids.sort());
      for (const id of ids) {
        const page = pages.find((each: any) => each.flags.senretsu.rules.includes(id));
        expect(page.text.content).toContain(`id="rule-${id.toLowerCase()}"`);
      }
    });

    it("name every setting of the game as the settings window does", () => {
      const { Setting } = JSON.parse(readFileSync(`lang/${language}.json`, "utf8")).SENRETSU;
      const names = Object.values<any>(Setting).flatMap(({ name }) => (name?.startsWith(game) ? [name] : []));
      expect(names.length).toBeGreaterThan(2);
      expect(names.filter((name) => !text.replaceAll("&#39;", "'").includes(name))).toEqual([]);
    });

    // Markdown leaves `**` as it is beside some Japanese punctuation.
    it("have no unread bold marks", () => expect(text).not.toContain("**"));
  });
});

it("has everything that the d6 page names, at its level", () => {
  const levels = Object.fromEntries(pack("d6-items-ja").map(({ name, system }) => [name, system.level]));
  expect(levels).toMatchObject({
    ごく弱い攻撃: 1,
    パンチ: 2,
    フェザーガン: 2,
    クナイ: 2,
    キック: 3,
    ふつうの武器: 4,
    ふつうの能力: 4,
    カッター: 5,
    ソード: 5,
    スティック: 5,
    ボム: 5,
    スピア: 5,
    スープレックス: 6,
    ハンマー: 6,
    ケラウノス: 9,
    豆缶: 1,
    干し肉: 2,
    サンドイッチ: 3,
    マキシムトマト: 9,
  });
});

it("has every d6 range and healing level, and an attack for every affinity", () => {
  for (const language of ["ja", "en"]) {
    const attacks = ofType(`d6-items-${language}`, "d6Attack");
    expect(valuesOf(attacks, "range")).toEqual(new Set(RANGES));
    expect(valuesOf(ofType(`d6-items-${language}`, "d6Remedy"), "level")).toEqual(new Set(upTo(9)));
    const affinities = pack(`d6-fighters-${language}`).flatMap(({ system }) => system.affinities);
    expect(new Set(["", ...affinities.map(({ element }) => element)])).toEqual(valuesOf(attacks, "elements"));
  }
});

it("has every d100 weight band, weapon kind and school, shields and the water spells", () => {
  const [weapons, armour, spells] = ["Weapon", "Armour", "Spell"].map((kind) => ofType("d100-items-en", `d100${kind}`));
  expect(new Set(weapons.map(({ system }) => capByWeight(system.weight)))).toEqual(new Set([5, 6, 7, 8, 9, 10]));
  expect(valuesOf(weapons, "kind")).toEqual(new Set(WEAPON_KINDS));
  expect(valuesOf(armour, "shield")).toEqual(new Set([true, false]));
  expect(valuesOf(spells, "school")).toEqual(new Set(SCHOOLS));
  expect([...valuesOf(spells, "status")]).toEqual(expect.arrayContaining(["waterBreathing", "pressureEase"]));
});

it.each(["ja", "en"])("has a guide for each reader in %s", (language) => {
  const readers = pack(`guide-${language}`).flatMap(({ flags }) => flags.senretsu.reader ?? []);
  expect(readers.sort()).toEqual(["gm", "player"]);
});

it.each([
  ["ja", "ボスを作る", "戦場", "シート"],
  ["en", "Building a boss", "The battlefield", "Your sheet"],
])(
  "opens the guides in %s with the battlefield, and keeps the ids of pages that moved",
  (language, boss, first, sheet) => {
    const journals = guideDocuments(language) as any[];
    const [gm, player] = journals;
    expect([gm.pages[0].name, player.pages[0].name]).toEqual([first, first]);
    const released = (place: string) =>
      player.pages.find(({ _id }: any) => _id === idOf("journal", "guide-player", place));
    expect([released("0").name, released("1").name]).toEqual([sheet, first]);
    expect(journals.find(({ name }) => name === boss).pages[0].text.content).not.toContain("日本語");
  },
);

it("makes a page of each section, without images or relative links", () => {
  const text = "# T\n\n![a](a.png)\n\n## One\n\n[in](b.md#c) [out](https://example.com)\n\n## Two\n\n### B7 X\n";
  expect(pagesOf(text)).toEqual({
    title: "T",
    pages: [
      { name: "One", html: '<p>in <a href="https://example.com">out</a></p>', rules: [] },
      { name: "Two", html: '<h2 id="rule-b7">B7 X</h2>', rules: ["B7"] },
    ],
  });
});
