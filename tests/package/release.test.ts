import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { bundleKb, startUpScripts } from "../../tools/bench/bundle";
import { withAddresses } from "../../tools/build/addresses";

const manifest = JSON.parse(readFileSync("system.json", "utf8"));
const tag = `v${manifest.version}`;

it("commits no address", () => {
  expect(Object.keys(manifest).filter((key) => ["url", "manifest", "download"].includes(key))).toEqual([]);
});

it("fills in the addresses of the host, and changes nothing else", () => {
  const cwd = mkdtempSync(join(tmpdir(), "senretsu-release-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  copyFileSync("system.json", join(cwd, "system.json"));
  const env = { GITHUB_SERVER_URL: "https://git.example/", GITHUB_REPOSITORY: "a/b", GITHUB_REF_NAME: tag };
  const tool = [resolve("node_modules/tsx/dist/cli.mjs"), resolve("tools/release.ts")];
  expect(spawnSync(process.execPath, tool, { cwd, env: { ...process.env, ...env } }).status).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, "system.json"), "utf8"))).toEqual({
    ...manifest,
    url: "https://git.example/a/b",
    manifest: "https://git.example/a/b/releases/latest/download/system.json",
    download: `https://git.example/a/b/releases/download/${tag}/senretsu.zip`,
  });
});

it("refuses a tag that is not the manifest's version", () => {
  const release = { server: "https://git.example", repository: "a/b", tag: "v99.0.0" };
  expect(() => withAddresses(manifest, release)).toThrow(/v99\.0\.0.*version/);
});

const scripts = new Map(
  readdirSync("dist/senretsu")
    .filter((name) => name.endsWith(".js"))
    .map((name) => [name, readFileSync(`dist/senretsu/${name}`, "utf8")]),
);
const scriptsWith = (pattern: RegExp) => [...scripts].filter(([, text]) => pattern.test(text)).map(([name]) => name);

it("has no chunk that imports the entry, whose address Foundry may change", () => {
  expect(scripts.size).toBeGreaterThan(2);
  expect(scriptsWith(/["'`]\.\/senretsu\.js["'`]/)).toEqual([]);
});

it("has no bare import or Node global in any chunk", () => {
  expect(scriptsWith(/\b(?:import|export)\s*(?:\{[^}]*\}\s*from\s*)?["'][^."']+["'];|process\.env/)).toEqual([]);
});

it("keeps the self-check out of what is loaded at start-up", () => {
  const atStart = startUpScripts();
  expect(atStart.size).toBeGreaterThan(1);
  expect(scriptsWith(/SelfCheck\.tooSlow/).map((name) => atStart.has(name))).toEqual([false]);
});

it("loads at most 250 kB of script at start-up", () => {
  expect(bundleKb()).toBeLessThanOrEqual(250);
});

it("keeps the name of every Roll, sheet and document class, which Foundry stores", () => {
  const sources = readdirSync("src/foundry", { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.ts$/.test(name),
  );
  const names = sources.flatMap((name) =>
    [...readFileSync(`src/foundry/${name}`, "utf8").matchAll(/^export class (\w+) extends/gm)].map((match) => match[1]),
  );
  expect(names).toEqual(expect.arrayContaining(["D6SkillRoll", "SenretsuActorSheet", "SenretsuCombat"]));
  const lost = names.filter((name) => scriptsWith(new RegExp(`class ${name} |[ ,]${name}=class[ {]`)).length === 0);
  expect(lost).toEqual([]);
});
