// Core waits for ever for a write that its server does not acknowledge, and the referee's queue would wait with it.
import { notify, t } from "../core/system";

const PATIENCE_MS = 15_000;

export class Unconfirmed extends Error {}

export interface Attempt {
  /** Called before each write. */
  guard(): void;
  /** An item or effect that the first attempt created is then missing from this tab, and cannot be created again. */
  isRepeat: boolean;
}

/** `beforeWrite` is called before each write, and throws if no more may be made. */
type Writes = (beforeWrite: () => void, isRepeat: boolean) => Promise<void>;

function attempt(writes: Writes, guard: () => void, isRepeat: boolean): Promise<void> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let isAbandoned = false;
    const abandon = (): void => {
      isAbandoned = true;
      reject(new Unconfirmed());
    };
    const beforeWrite = (): void => {
      // A late acknowledgement must not set the abandoned attempt going beside the next.
      if (isAbandoned) throw new Unconfirmed();
      guard();
      clearTimeout(timer);
      timer = setTimeout(abandon, PATIENCE_MS);
    };
    beforeWrite();
    void writes(beforeWrite, isRepeat)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Makes the writes, once more if one goes unacknowledged, and then throws `Unconfirmed`. They must be safe to repeat. */
export function confirmed(writes: Writes, guard: () => void): Promise<void> {
  return attempt(writes, guard, false).catch((error: unknown) => {
    if (!(error instanceof Unconfirmed)) throw error;
    // If the server did store it, this tab alone lacks it, and nothing but a reload brings it here.
    notify("warn", t("Notice.reloadAdvised"));
    return attempt(writes, guard, true);
  });
}

/** A write that core or a module rejects ends like one that is vetoed: the referee finds that it has had no effect. */
export async function refusable(write: Promise<unknown>): Promise<void> {
  await write.catch((error: unknown) => console.warn(error));
}
