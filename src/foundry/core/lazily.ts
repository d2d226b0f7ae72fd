// Loads a script on first use, for code that runs at every action.

/** A browser goes through all of a script's imports again at each `import()`, with a task for each. */
export function lazily<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loaded: Module | undefined;
  return async () => (loaded ??= await load());
}
