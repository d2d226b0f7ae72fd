// The Web Worker that plays a rehearsal's fights. It has the rules, and nothing of Foundry.
import { rehearse } from "../../../rules/rehearsal";
import type { Tally } from "../../../rules/rehearsal/tally";
import type { WorkerInput, WorkerOutput } from "./run";

const REPORT_EVERY_MS = 100;

addEventListener("message", ({ data }: MessageEvent<string>) => {
  const { fight, seed } = JSON.parse(data) as WorkerInput;
  let latest: Tally | undefined;
  let reportedAt = -Infinity;
  for (const tally of rehearse(fight, seed)) {
    latest = tally;
    if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
    reportedAt = performance.now();
    postMessage({ tally, done: false } satisfies WorkerOutput);
  }
  if (latest) postMessage({ tally: latest, done: true } satisfies WorkerOutput);
});
