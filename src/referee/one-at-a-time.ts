// A queue of promises.
/** Gives a function that runs each task once those before it have ended. A failure is heard only by its own caller. */
export function oneAtATime(): <T>(task: () => Promise<T>) => Promise<T> {
  let latest: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = latest.then(task);
    latest = result.catch(() => undefined);
    return result;
  };
}
