// Fetches the views of a fight once there is a fight, a card or a sheet to draw, to keep them out of the start-up script.
import type * as FightViews from "./fight-views";

let loaded: typeof FightViews | undefined;

export async function loadViews(): Promise<typeof FightViews> {
  loaded ??= await import("./fight-views");
  return loaded;
}

/** For what cannot wait, such as a listener. The screen that it listens to has loaded them to draw itself. */
export function views(): typeof FightViews {
  if (!loaded) throw new Error("A screen has used the views of a fight without loading them.");
  return loaded;
}
