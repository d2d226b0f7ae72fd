// A Web Worker that plays batches of a rehearsal's fights. It has the rules, and nothing of Foundry.
import { present } from "../../../rules/common/fight";
import { batchPlayer } from "../../../rules/rehearsal";
import { BATCH_SIZE, emptyTally } from "../../../rules/rehearsal/tally";
import type { WorkerInput, WorkerOutput } from "./run";

const REPORT_EVERY_MS = 100;
/** So many fights make a first estimate, unless they are slow. */
const FIRST_FEW = 5;

function playBatch({ fight, seed }: WorkerInput, batch: number): void {
  let reportedAt = performance.now();
  const playNext = batchPlayer(fight, seed, batch);
  let tally = emptyTally(fight.fighters.length);
  for (let played = 1; played <= BATCH_SIZE; played++) {
    playNext(tally);
    const endsBatch = played === BATCH_SIZE;
    const isFirstEstimate = batch === 0 && played === FIRST_FEW;
    if (!endsBatch && !isFirstEstimate && performance.now() - reportedAt < REPORT_EVERY_MS) continue;
    postMessage({ batch, tally, endsBatch } satisfies WorkerOutput);
    tally = emptyTally(fight.fighters.length);
    reportedAt = performance.now();
  }
}

let input: WorkerInput | undefined;

addEventListener("message", ({ data }: MessageEvent<string | number>) => {
  if (typeof data === "string") input = JSON.parse(data) as WorkerInput;
  else playBatch(present(input), data);
});
