import { copyFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Bundles the page that a seat opens. */
export async function buildPractice(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: fileURLToPath(new URL("client", import.meta.url)),
    base: "./",
    logLevel: "warn",
    build: {
      outDir: resolve(outDir),
      emptyOutDir: true,
      target: "es2022",
      minify: false,
      cssMinify: false,
      chunkSizeWarningLimit: 2000,
      // Hook names and stored rolls carry class names.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const fontLicence = createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/LICENSE.txt");
  await copyFile(fontLicence, resolve(outDir, "FONT-AWESOME-LICENSE.txt"));
}
