// Keeps one seat's edits of a document in order.

/** Core waits for ever for a write that is not acknowledged, which must not hold up all that follows it. */
const PATIENCE_MS = 15_000;

const latest = new WeakMap<object, Promise<unknown>>();

/**
 * Runs `work` once this seat's earlier work on `subject` is done. A document changes only when the server answers, so
 * work that began sooner would read, and write back, what was there before.
 */
export function afterEarlierEdits<T>(subject: object, work: () => T | Promise<T>): Promise<T> {
  const turn = latest.get(subject) ?? Promise.resolve();
  const done = turn.then(work);
  const patience = turn.then(() => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)));
  latest.set(subject, Promise.race([Promise.allSettled([done]), patience]));
  return done;
}
