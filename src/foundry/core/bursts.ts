// Core calls a hook for each document of a request, and some listeners have the same to do for one as for all.

/** However often the result is called in a row, `work` runs once, just afterwards. */
export function oncePerBurst(work: () => void): () => void {
  let isDue = false;
  return () => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      work();
    });
  };
}
