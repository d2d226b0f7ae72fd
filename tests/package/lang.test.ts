import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { labelKey, type ModelName, shownFields } from "../../src/rules/common/field-paths";
import { choiceKey, type FieldSpecs } from "../../src/rules/common/fields";
import { loadModels } from "../../tools/build/models";

function flatten(tree: object, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value] as [string, string]] : flatten(value, `${prefix}${key}.`),
  );
}

const read = (language: string) => new Map(flatten(JSON.parse(readFileSync(`lang/${language}.json`, "utf8"))));
const [ja, en] = [read("ja"), read("en")];

const textsUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(`${entry.parentPath}/${entry.name}`, "utf8"));

const captured = (texts: string[], pattern: RegExp) =>
  texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1]));

it("has the same keys and placeholders in both languages", () => {
  const shape = (strings: Map<string, string>) =>
    Object.fromEntries([...strings].map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort()]));
  expect(shape(ja)).toEqual(shape(en));
});

it("has no Japanese in the English strings", () => {
  expect([...en].filter(([, text]) => /[\u3040-\u30ff\u4e00-\u9fff]/.test(text))).toEqual([]);
});

it("has every key that the code and the templates spell out", () => {
  const keys = [
    ...captured(textsUnder("src"), /\bt\(\s*"([\w.]+)"/g),
    ...captured([...textsUnder("src"), ...textsUnder("templates")], /localize "SENRETSU\.([\w.]+)"/g),
    ...captured([...textsUnder("src/rules"), ...textsUnder("src/referee")], /(?<!type: "note", )\bkey: "(\w+)"/g).map(
      (key) => `Reason.${key}`,
    ),
    ...captured(textsUnder("src"), /\b(?:firm|refuseFirmly|situation)\("(\w+)"/g).map((key) => `Reason.${key}`),
  ];
  expect(keys.length).toBeGreaterThan(200);
  expect(keys.filter((key) => !ja.has(`SENRETSU.${key}`))).toEqual([]);
});

it("names every document subtype", () => {
  const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));
  const keys = Object.entries<object>(documentTypes).flatMap(([name, types]) =>
    Object.keys(types).map((type) => `TYPES.${name}.${type}`),
  );
  expect(keys.filter((key) => !ja.has(key))).toEqual([]);
});

it("labels every declared field that is shown, and names its choices", async () => {
  const { Actor, Item } = await loadModels();
  const keysOf = (fields: FieldSpecs, name: ModelName, under = ""): string[] =>
    shownFields(fields, under).flatMap(({ path, spec }) => {
      if (spec.kind === "list") return keysOf(spec.fields, name, `${path}.0.`);
      const choices = spec.kind === "choice" ? spec.choices.map((choice) => choiceKey(spec, choice)) : [];
      return [labelKey(name, path), ...choices];
    });
  const models: any[] = Object.values({ ...Actor, ...Item });
  const keys = models.flatMap(({ declaration }) => keysOf(declaration.fields, declaration.name));
  expect(keys.length).toBeGreaterThan(200);
  for (const strings of [ja, en]) expect(keys.filter((key) => !strings.has(`SENRETSU.${key}`))).toEqual([]);
});

it("has labels under every prefix that a data model gives Foundry", async () => {
  const { Actor, Item } = await loadModels();
  for (const model of Object.values<any>({ ...Actor, ...Item })) {
    expect(model.LOCALIZATION_PREFIXES).toContain(`SENRETSU.Model.${model.declaration.name}`);
    for (const prefix of model.LOCALIZATION_PREFIXES)
      expect(
        [...ja.keys()].some((key) => key.startsWith(`${prefix}.FIELDS.`)),
        prefix,
      ).toBe(true);
  }
});
