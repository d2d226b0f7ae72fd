// Shares a rehearsal's batches out among workers, and adds up what they report.
import type { Fight } from "../../../rules/common/fight";
import { BATCH_SIZE, emptyTally, FIGHTS, isHopeless, mergedTally, type Tally } from "../../../rules/rehearsal/tally";

/** A worker's first message, as JSON. Each later one is the number of a batch to play. */
export interface WorkerInput {
  fight: Fight;
  seed: number;
}

export interface WorkerOutput {
  batch: number;
  /** The fights since its last report. */
  tally: Tally;
  endsBatch: boolean;
}

/** Each loads and warms up the rules for itself, so more would gain little. */
const MOST_WORKERS = 8;
const BATCHES = FIGHTS / BATCH_SIZE;

/** One core is left for the table. */
const workerCount = (): number => Math.min(MOST_WORKERS, Math.max(1, (navigator.hardwareConcurrency || 1) - 1));

/** Rehearses off the main thread. Once `signal` aborts, it gives the fights played so far, or null for none. */
export function runInWorkers(
  input: WorkerInput,
  signal: AbortSignal,
  progress: (tally: Tally) => void,
): Promise<Tally | null> {
  const workers: Worker[] = [];
  return new Promise<Tally | null>((resolve, reject) => {
    let total = emptyTally(input.fight.fighters.length);
    let firstBatch = total;
    let handedOut = 0;

    function handOut(worker: Worker): void {
      if (handedOut < BATCHES) worker.postMessage(handedOut++);
    }

    function hear(worker: Worker, { batch, tally, endsBatch }: WorkerOutput): void {
      total = mergedTally(total, tally);
      if (batch === 0) firstBatch = mergedTally(firstBatch, tally);
      // What other workers have played meanwhile is dropped, as one worker would never have got to it.
      if (isHopeless(firstBatch)) return resolve(firstBatch);
      if (total.fights === FIGHTS) return resolve(total);
      if (endsBatch) handOut(worker);
      progress(total);
    }

    signal.addEventListener("abort", () => resolve(total.fights > 0 ? total : null));
    const json = JSON.stringify(input);
    while (workers.length < workerCount()) {
      // Relative to this module, so it holds under any route prefix.
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      workers.push(worker);
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        reject(new Error(event.message || "The rehearsal's worker did not load."));
      });
      worker.addEventListener("message", ({ data }: MessageEvent<WorkerOutput>) => hear(worker, data));
      worker.postMessage(json);
    }
    // Each has a batch in reserve, so that none waits for a busy main thread.
    [...workers, ...workers].forEach(handOut);
  }).finally(() => workers.forEach((worker) => worker.terminate()));
}
