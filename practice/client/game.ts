import { define, viaJSON } from "../shared/objects";
import { CLOCK_ID, CORE_VERSIONS } from "../shared/protocol";
import { send } from "./core/connection";
import { violation } from "./core/guard";
import { Hooks } from "./core/hooks";
import { i18n } from "./core/i18n";
import { generation, guard, host, session } from "./core/session";
import { settings } from "./core/settings";
import { Collection } from "./documents/collection";
import type { Combat } from "./documents/combat";
import { actors, combats, currentUser, packs, scenes, users, view, worldOf } from "./documents/registry";
import { tooltip } from "./shell/tooltip";

type SocketListener = (payload: unknown, userId: string) => unknown;
export const socketListeners: [event: string, listener: SocketListener][] = [];
export const copied: string[] = [];

const socket = {
  on: (event: string, listener: SocketListener): void => void socketListeners.push([event, listener]),
  emit(event: string, payload: unknown, ...rest: unknown[]): void {
    if (rest.length) violation("a socket event carries one payload, and has no reply");
    send({ kind: "relay", event, payload: viaJSON(payload ?? null) });
  },
};

const time = {
  get worldTime(): number {
    return Number(worldOf("Setting").get(CLOCK_ID)?._source.value ?? 0);
  },
  async advance(delta: number): Promise<number> {
    await worldOf("Setting")
      .get(CLOCK_ID)
      ?.update({ value: String(this.worldTime + delta) });
    return this.worldTime;
  },
};

const clipboard = {
  async copyPlainText(text: string): Promise<void> {
    copied.push(text);
    // A browser refuses without focus or permission, and core carries on in that case too.
    await navigator.clipboard.writeText(text).catch((error: unknown) => console.warn(error));
  },
};

class Game {
  ready = false;
  paused = false;
  userId = session.userId;
  version = CORE_VERSIONS[generation];
  release = { generation, version: this.version, build: Number(this.version.split(".")[1]) };
  modules = new Collection<object>();
  i18n = i18n;
  settings = settings;
  socket = socket;
  time = time;
  clipboard = clipboard;
  tooltip = tooltip;

  /** For this seat alone. */
  togglePause(pause = !this.paused, options?: unknown): boolean {
    if (options) violation("a pause is not broadcast");
    this.paused = pause;
    Hooks.callAll("pauseGame", pause);
    return pause;
  }
  get system(): object {
    return host.manifest;
  }
  get world(): object {
    return { id: session.world, title: session.world };
  }
  get combat(): Combat | null {
    return view.combat;
  }
}

export const game = new Game();
const later = {
  users,
  actors,
  scenes,
  combats,
  packs,
  items: worldOf("Item"),
  folders: worldOf("Folder"),
  journal: worldOf("JournalEntry"),
  macros: worldOf("Macro"),
  messages: worldOf("ChatMessage"),
};

/** During `init` these do not exist yet. */
export function withholdWorld(): void {
  for (const key of [...Object.keys(later), "user"]) define(game, key, undefined);
  guard.protect(game, "Game#");
  guard.protect(clipboard, "ClipboardHelper#");
}

export function exposeWorld(): void {
  Object.assign(game, later);
  Object.defineProperty(game, "user", { get: () => (users.size ? currentUser() : null) });
}
