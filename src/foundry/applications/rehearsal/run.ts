// Starts the rehearsal's worker and listens to it.
import type { Fight } from "../../../rules/common/fight";
import type { Tally } from "../../../rules/rehearsal/tally";

export interface WorkerInput {
  fight: Fight;
  seed: number;
}

export interface WorkerOutput {
  tally: Tally;
  done: boolean;
}

/** Rehearses off the main thread. Once `signal` aborts, it gives the fights played so far, or null for none. */
export function runInWorker(
  input: WorkerInput,
  signal: AbortSignal,
  progress: (tally: Tally) => void,
): Promise<Tally | null> {
  // Relative to this module, so it holds under any route prefix.
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise<Tally | null>((resolve, reject) => {
    let latest: Tally | null = null;
    signal.addEventListener("abort", () => resolve(latest));
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      reject(new Error(event.message || "The rehearsal's worker did not load."));
    });
    worker.addEventListener("message", ({ data }: MessageEvent<WorkerOutput>) => {
      latest = data.tally;
      if (data.done) resolve(latest);
      else progress(latest);
    });
    worker.postMessage(JSON.stringify(input));
  }).finally(() => worker.terminate());
}
