// The size of the scripts that a seat loads.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { SYSTEM_DIR } from "../build/paths";

function withStaticImports(entries: string[]): Set<string> {
  const names = new Set(entries);
  for (const name of names) {
    const text = readFileSync(join(SYSTEM_DIR, name), "utf8");
    for (const [imported] of text.matchAll(/(?<=(?:from|import)\s*"\.\/)[^"]+/g)) names.add(imported);
  }
  return names;
}

function chunkOf(module: string): string {
  const name = readdirSync(SYSTEM_DIR).find((each) => new RegExp(`^${module}-[\\w-]{8}\\.js$`).test(each));
  if (!name) throw new Error(`The build has no script for ${module}.`);
  return name;
}

const kbOf = (names: Set<string>): number =>
  [...names].reduce((bytes, name) => bytes + statSync(join(SYSTEM_DIR, name)).size, 0) / 1000;

/** The built entry, and all that it imports statically. */
export const startUpScripts = (): Set<string> => withStaticImports(["senretsu.js"]);

export const bundleKb = (): number => kbOf(startUpScripts());

/** With all that is fetched before the battlefield can be drawn. */
export const bundleWithBattlefieldKb = (): number =>
  kbOf(withStaticImports(["senretsu.js", chunkOf("battlefield"), chunkOf("fight-views")]));
