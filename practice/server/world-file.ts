import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isPlain } from "../shared/objects";
import type { FileFault, World } from "../shared/protocol";

/** A burst of writes is saved once, and a killed server loses no more than this. */
const SAVE_DELAY_MS = 250;

export const isWorld = (value: unknown): value is World =>
  isPlain(value) && "User" in value && Object.values(value).every((list) => Array.isArray(list) && list.every(isPlain));

/** Capitals are escaped too, since some file systems ignore case. */
function fileNameOf(worldId: string): string {
  const escape = (character: string): string => Buffer.from(character).toString("hex").replace(/../g, "%$&");
  return `world-${worldId.replace(/[^a-z0-9_-]/gu, escape)}.json`;
}

/** One world's place on disk. */
export class WorldFile {
  /** Why the world is not being saved, if it is not. */
  fault: FileFault | null = null;
  readonly #path: string;
  readonly #onFault: (fault: FileFault) => void;
  #unsaved: World | null = null;
  #timer: NodeJS.Timeout | undefined;

  constructor(folder: string, worldId: string, onFault: (fault: FileFault) => void) {
    this.#path = join(folder, fileNameOf(worldId));
    this.#onFault = onFault;
  }

  /** Null if there is no file, or one that cannot be read. The latter is never written or removed. */
  read(): World | null {
    try {
      const world: unknown = JSON.parse(readFileSync(this.#path, "utf8"));
      if (isWorld(world)) return world;
      this.#fail("unreadable", "not a world");
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== "ENOENT") this.#fail("unreadable", code ?? message);
    }
    return null;
  }

  saveSoon(world: World): void {
    this.#unsaved = world;
    this.#timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  /** The new file is complete before it takes the old one's place, so a kill leaves one or the other. */
  flush(): void {
    const world = this.#takeUnsaved();
    if (!world) return;
    this.#change(() => {
      const draft = `${this.#path}.tmp`;
      mkdirSync(dirname(this.#path), { recursive: true });
      writeFileSync(draft, JSON.stringify(world));
      renameSync(draft, this.#path);
    });
  }

  remove(): void {
    this.#takeUnsaved();
    this.#change(() => rmSync(this.#path, { force: true }));
  }

  #takeUnsaved(): World | null {
    const world = this.#unsaved;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#unsaved = null;
    return world;
  }

  #change(work: () => void): void {
    if (this.fault?.problem === "unreadable") return;
    try {
      work();
      this.fault = null;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (!this.fault) this.#fail("unwritable", code ?? message);
    }
  }

  #fail(problem: FileFault["problem"], cause: string): void {
    this.fault = { problem, path: this.#path, cause };
    this.#onFault(this.fault);
  }
}
