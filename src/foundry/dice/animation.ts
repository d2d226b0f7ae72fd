// Works with the Dice So Nice module, if it is there.
import { gmIds, world } from "../core/system";

const LONGEST_WAIT_MS = 3500;

interface DiceSoNice {
  showForRoll(roll: Roll, user: User.Implementation, synchronize: boolean, readers: string[]): Promise<unknown>;
}

export const diceSoNice = (): DiceSoNice | undefined => (game as { dice3d?: DiceSoNice }).dice3d;

/** The module holds its animations while its tab is hidden. */
export const waitsForDice = (): boolean => diceSoNice() !== undefined && !document.hidden;

/** Runs `write`, which adds dice to a card, and waits until Dice So Nice has shown them, time is up or the tab is hidden. */
export async function whileDiceRoll(card: string, write: () => Promise<void>): Promise<void> {
  // The module's own waiting call never ends once the dice have stopped, so its hook is heard from before the write.
  const hook = "diceSoNiceRollComplete" as "ready";
  let stop = (): void => undefined;
  const stopped = new Promise<void>((resolve) => (stop = resolve));
  const listener = Hooks.on(hook, (...[id]: unknown[]) => void (id === card && stop()));
  document.addEventListener("visibilitychange", stop);
  try {
    await write();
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
