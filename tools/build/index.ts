import { cp, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { zipSync } from "fflate";
import { build } from "vite";
import { buildPractice } from "../../practice/build";
import { buildCommand } from "./command";
import { buildFigures } from "./figures";
import { buildIcons } from "./icons";
import { loadModels } from "./models";
import { buildPacks } from "./packs";
import { PRACTICE_DIR, SYSTEM_DIR } from "./paths";

/** template.json is left out: v14 deprecates it, and it would erase the manifest's `htmlFields`. */
const COPIED = ["system.json", "lang", "templates", "LICENSE"];

async function writeZip(): Promise<void> {
  const files: Record<string, Uint8Array> = {};
  for (const entry of await readdir(SYSTEM_DIR, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(SYSTEM_DIR, path).replaceAll("\\", "/")] = await readFile(path);
  }
  await writeFile(`${SYSTEM_DIR}.zip`, zipSync(files));
}

export async function buildAll(): Promise<void> {
  await build({ logLevel: "warn" });
  for (const path of COPIED) await cp(path, join(SYSTEM_DIR, path), { recursive: true });
  await buildIcons();
  await buildFigures();
  await cp("packs/backdrops", join(SYSTEM_DIR, "backdrops"), { recursive: true });
  await buildPacks(await loadModels());
  await writeZip();
  await buildPractice(PRACTICE_DIR);
  await buildCommand();
}
