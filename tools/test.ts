import { ensureBrowser } from "./browser";
import { runLanes } from "./lanes";

ensureBrowser();
await runLanes(
  ["npm run -s typecheck", "prettier --check --log-level warn ."],
  ["eslint .", "tsx tools/build.ts", "vitest run"],
);
await runLanes(["playwright test"]);
