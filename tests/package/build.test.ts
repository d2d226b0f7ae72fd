import { existsSync, readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { loadModels, templateText } from "../../tools/build/models";

const manifest = JSON.parse(readFileSync("dist/senretsu/system.json", "utf8"));
const zipped = Object.keys(unzipSync(readFileSync("dist/senretsu.zip")));

it("zips everything that the manifest names, and no template.json", () => {
  const named = [...manifest.esmodules, ...manifest.styles, ...manifest.languages.map(({ path }: any) => path)];
  const packs = manifest.packs.map(({ path }: any) => `${path}/CURRENT`);
  expect(zipped).toEqual(expect.arrayContaining(["system.json", ...named, ...packs]));
  expect(zipped).not.toContain("template.json");
});

it("declares exactly the subtypes that have a data model", async () => {
  const typesOf = (all: object) =>
    Object.fromEntries(Object.entries(all).map(([name, types]) => [name, Object.keys(types)]));
  expect(typesOf(manifest.documentTypes)).toEqual(typesOf(await loadModels()));
});

it("keeps template.json in step with the models (npm run template)", async () => {
  expect(readFileSync("template.json", "utf8")).toBe(templateText(await loadModels()));
});

it("has the package's version, and claims no verified Foundry version", () => {
  expect(manifest.version).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  expect(manifest.compatibility).not.toHaveProperty("verified");
});

it("has an icon for every status and item subtype", async () => {
  const { RULE_SETS } = await import("../../src/rules");
  const statuses = Object.values(RULE_SETS).flatMap(({ statuses }) => statuses.map((id) => `status-${id}`));
  const icons = [...statuses, ...Object.keys(manifest.documentTypes.Item)];
  expect(icons.filter((name) => !existsSync(`dist/senretsu/icons/${name}.svg`))).toEqual([]);
});

it("scopes every style under a class of ours", () => {
  const keyframes = /@keyframes sr-[\w-]+\{(?:[^{}]*\{[^}]*\})*\}/g;
  const css = readFileSync("dist/senretsu/senretsu.css", "utf8").replaceAll(keyframes, "");
  const selectors = [...css.matchAll(/(?:^|\})([^{}@]+)\{/g)].map((match) => match[1]);
  expect(selectors.length).toBeGreaterThan(50);
  expect(selectors.filter((selector) => !/\.senretsu|\.sr-/.test(selector))).toEqual([]);
});
