import { defineConfig } from "@playwright/test";
import type { TableOptions } from "./tests/browser/table";
import { installedBrowser } from "./tools/browser";

const port = process.env.SENRETSU_TEST_PORT ?? "30913";
const baseURL = `http://127.0.0.1:${port}/`;

// Never the user's own folder. Playwright empties this one before each run.
const WORLDS = "test-results/worlds";

// Every seat has its own window, and Chromium would start two more renderers for each one's toolbar.
// This list replaces Playwright's own, so its last line repeats what matters of that.
const UNNEEDED = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "InitialWebUI",
  "WebUIReloadButton",
  "SpareRendererForSitePerProcess",
  "HttpsUpgrades",
  "MediaRouter",
  "OptimizationHints",
  "PaintHolding",
  "RenderDocument",
  "Translate",
];

// To keep a local run short, a test runs on v14 alone unless it is tagged @v13 or @both.
const runsAllOnBoth = Boolean(process.env.CI || process.env.SENRETSU_ALL);

export default defineConfig<TableOptions>({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  retries: 0,
  // These limits only end a hang. A slow machine must not fail a test.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "dot",
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 60_000,
    launchOptions: {
      executablePath: installedBrowser(),
      args: ["--disable-gpu", `--disable-features=${UNNEEDED.join()}`],
    },
  },
  projects: [
    { name: "v13", use: { foundry: 13 }, grep: runsAllOnBoth ? undefined : /@both|@v13/ },
    { name: "v14", use: { foundry: 14 }, grepInvert: runsAllOnBoth ? undefined : /@v13/ },
  ],
  webServer: { command: "npx tsx tools/start.ts --no-build", url: baseURL, env: { PORT: port, SENRETSU_DATA: WORLDS } },
});
