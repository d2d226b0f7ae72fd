import { defineConfig } from "vitest/config";

const CLASS_NAMES = { class: true, function: false };

/** Two scripts are bundled whole, each by itself: the rehearsal's worker, and the one that an exported log holds. */
const bundleName = ({ name }: { name: string }): string => `${name === "worker" ? "rehearsal-worker" : name}-[hash].js`;

export default defineConfig({
  base: "./",
  publicDir: false,
  build: {
    outDir: "dist/senretsu",
    target: "es2022",
    sourcemap: true,
    cssCodeSplit: false,
    modulePreload: false,
    license: { fileName: "THIRD-PARTY.md" },
    rolldownOptions: {
      input: "src/main.ts",
      output: {
        entryFileNames: "senretsu.js",
        // Foundry may add a query string to the entry's address, and a chunk that imported the entry would then run it
        // a second time. So the entry holds main.ts alone, and the hashes keep an update from meeting cached chunks.
        chunkFileNames: "[name]-[hash].js",
        codeSplitting: { groups: [{ name: "system", tags: ["$initial"], test: (id) => !id.endsWith("/src/main.ts") }] },
        assetFileNames: "senretsu[extname]",
        // Foundry finds Roll classes and sheets by name, also in stored data.
        minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES } },
      },
    },
  },
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: bundleName } } },
  // The limits only end a hang. A slow machine must not fail a test.
  test: { include: ["tests/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 },
});
