// Marks the referee's own writes, so that they are not taken for edits by hand.
import { SYSTEM } from "../core/system";

export const BY_REFEREE = { [SYSTEM]: true };

let writing: Promise<unknown> = Promise.resolve();

/** Core's toggle of a status takes no options, so the writes to actors are also known by when they are made. */
export function whileWritingActors(writes: Promise<void>): Promise<void> {
  writing = writes.catch(() => undefined);
  return writes;
}

/** Resolves once the referee has written all the actors that it is writing now, if any. */
export const actorsWritten = (): Promise<unknown> => writing;
