// The quick loop. It remembers what has passed, and leaves the browser and the slowest tests to `npm test`.
import { runLanes } from "./lanes";

const SLOW = [
  // These start the command or the practice table.
  "tests/package/{cli,release,worlds}.test.ts",
  "tests/practice/**",
  // These test the checks themselves.
  "tests/package/{lint,typos}.test.ts",
  "tests/referee/soak.test.ts",
];
const excluded = SLOW.map((pattern) => `--exclude "${pattern}"`).join(" ");

await runLanes(
  [
    "npm run -s typecheck",
    "prettier --check --log-level warn --cache --cache-location .cache/prettier .",
    "eslint --cache --cache-location .cache/eslint .",
  ],
  ["tsx tools/build.ts", `vitest run --no-isolate --reporter dot ${excluded}`],
);
