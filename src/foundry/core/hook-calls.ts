// Calls hooks by name.

// The types package knows only core's hook names.
export const callHook = (hook: string, ...args: unknown[]): boolean =>
  (Hooks.call as (...all: unknown[]) => boolean).call(Hooks, hook, ...args);

export const callAllHooks = (hook: string, ...args: unknown[]): void =>
  void (Hooks.callAll as (...all: unknown[]) => unknown).call(Hooks, hook, ...args);
