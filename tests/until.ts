const MOST_STEPS = 100;

/** Repeats `step` until `done` holds. A loop that never got there would hang the run, so this fails instead. */
export async function repeatUntil(done: () => boolean, step: () => unknown): Promise<void> {
  for (let steps = 0; !done(); steps++) {
    if (steps === MOST_STEPS) throw new Error(`Still not ${done} after ${MOST_STEPS} steps`);
    await step();
  }
}
