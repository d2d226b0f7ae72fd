import { gmIds, world } from "../system";

const LONGEST_WAIT_MS = 3500;

interface DiceSoNice {
  showForRoll(roll: Roll, user: User.Implementation, synchronize: boolean, readers: string[]): Promise<unknown>;
}

export const diceSoNice = (): DiceSoNice | undefined => (game as { dice3d?: DiceSoNice }).dice3d;

/** The module holds its animations while its tab is hidden. */
export const waitsForDice = (): boolean => diceSoNice() !== undefined && !document.hidden;

/** Runs `post`, which adds dice to a card, and waits until Dice So Nice has shown them, time is up or the tab is hidden. */
export async function whileDiceRoll(card: string, post: () => Promise<void>): Promise<void> {
  // The module's own waiting call never ends once the dice have stopped, so its hook is heard from before the write.
  const hook = "diceSoNiceRollComplete" as "ready";
  let stop = (): void => undefined;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  const listener = Hooks.on(hook, (...[id]: unknown[]) => void (id === card && stop()));
  document.addEventListener("visibilitychange", stop);
  try {
    await post();
    setTimeout(stop, LONGEST_WAIT_MS);
    await stopped;
  } finally {
    Hooks.off(hook, listener);
    document.removeEventListener("visibilitychange", stop);
  }
}

/** For dice that stay off the card because they would give a monster's numbers away. */
export function showToGms(roll: Roll): void {
  void diceSoNice()?.showForRoll(roll, world().user, true, gmIds());
}
