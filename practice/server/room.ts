import { asData, type Data } from "../shared/objects";
import {
  CLOCK_ID,
  CORE_VERSIONS,
  type FileFault,
  type Generation,
  type Manifest,
  roleOf,
  SEATS,
  type ToSeat,
  type ToServer,
  type World,
  type Write,
} from "../shared/protocol";
import { applyWrite, byId } from "../shared/store";
import { mayWrite } from "./permissions";
import { WorldFile } from "./world-file";

export interface Tab {
  userId: string;
  generation: Generation;
  isStandin: boolean;
  wantsStandin: boolean;
  wantsSample: boolean;
  stage: "loading" | "loaded" | "playing";
  send(message: ToSeat): void;
  close(): void;
}

/** Long enough for a GM's page to reload without a stand-in jumping in. */
const STANDIN_DELAY_MS = 1500;
const isGM = (tab: Tab): boolean => tab.userId === SEATS.gm || tab.userId === SEATS.gm2;

function emptyWorld(): World {
  return {
    User: [
      { _id: SEATS.gm, name: "GM", role: roleOf("gm") },
      { _id: SEATS.gm2, name: "GM2", role: roleOf("gm2") },
      { _id: SEATS.p1, name: "PL1", role: roleOf("p1") },
      { _id: SEATS.p2, name: "PL2", role: roleOf("p2") },
    ],
    Setting: [{ _id: CLOCK_ID, key: "core.time", value: "0" }],
  };
}

/** Where worlds are kept. A table without one keeps them in memory. */
export interface Storage {
  folder: string;
  onFault(fault: FileFault): void;
}

/** One world and the tabs that sit at it. */
export class Room {
  world: World;
  roundTrips = 0;
  /** Of all writes, as JSON. */
  bytesSent = 0;
  readonly #manifest: Manifest;
  readonly #tabs = new Set<Tab>();
  readonly #file: WorldFile | undefined;
  #seeded = false;
  #seeder: Tab | undefined;
  #host: Tab | undefined;

  constructor(id: string, manifest: Manifest, storage?: Storage) {
    this.#manifest = manifest;
    this.#file =
      storage &&
      new WorldFile(storage.folder, id, (fault) => {
        storage.onFault(fault);
        this.#broadcast({ kind: "fileFault", fault });
      });
    const stored = this.#file?.read();
    this.world = stored ?? emptyWorld();
    this.#seeded = Boolean(stored);
  }

  /** Whether anyone has ever sat here, or put a world here. */
  get exists(): boolean {
    return this.#seeded || this.#tabs.size > 0;
  }

  flush(): void {
    this.#file?.flush();
  }

  join(tab: Tab, indexes: Record<string, Data[]>): void {
    // The first to sit at a new world decides whether it gets the sample fight.
    if (!this.exists && !tab.wantsSample) this.#seeded = true;
    if (!this.#active().includes(tab.userId)) this.#broadcast({ kind: "activity", userId: tab.userId, active: true });
    this.#tabs.add(tab);
    tab.send({ kind: "welcome", manifest: this.#manifest, world: this.world, active: this.#active(), indexes });
    if (this.#file?.fault) tab.send({ kind: "fileFault", fault: this.#file.fault });
    this.#arrange();
  }

  leave(tab: Tab): void {
    if (!this.#remove(tab)) return;
    if (tab === this.#seeder) this.replace();
    else if (isGM(tab) && !tab.isStandin) setTimeout(() => this.#arrange(), STANDIN_DELAY_MS).unref();
    else this.#arrange();
  }

  /** Starts over from a stored world, or from nothing, and reloads every seat. */
  replace(world?: World): void {
    for (const tab of this.#tabs) tab.send({ kind: "reload" });
    this.#tabs.clear();
    this.world = world ?? emptyWorld();
    this.#seeded = world !== undefined;
    this.#seeder = this.#host = undefined;
    if (world) this.#save();
    else this.#file?.remove();
  }

  receive(tab: Tab, message: ToServer): void {
    if (!this.#tabs.has(tab)) return;
    if (message.kind === "write" || message.kind === "batch") return this.#write(tab, message);
    if (message.kind === "reset") return this.replace();
    if (message.kind === "relay") {
      if (!this.#manifest.socket || message.event !== `system.${this.#manifest.id}`) return;
      for (const other of this.#tabs) if (other !== tab) other.send({ ...message, userId: tab.userId });
      return;
    }
    if (message.kind === "loaded") tab.stage = "loaded";
    else if (tab === this.#seeder) {
      [this.#seeded, this.#seeder] = [true, undefined];
      this.#save();
    }
    this.#arrange();
  }

  /** Half a sample fight is not worth keeping. */
  #save(): void {
    if (this.#seeded) this.#file?.saveSoon(this.world);
  }

  #apply(world: World, { userId, generation }: Tab, write: Write): void {
    if (!mayWrite(world, userId, write, generation))
      throw new Error(
        `User ${String(byId(world.User, userId)?.name)} lacks permission to ${write.action} ${write.type}`,
      );
    const stats = {
      coreVersion: CORE_VERSIONS[generation],
      systemId: this.#manifest.id,
      systemVersion: this.#manifest.version,
      modifiedTime: Date.now(),
      lastModifiedBy: userId,
    };
    for (const entry of write.data)
      entry._stats = {
        ...asData(entry._stats),
        ...stats,
        ...(write.action === "create" && { createdTime: stats.modifiedTime }),
      };
    applyWrite(world, write);
  }

  #write(tab: Tab, message: Extract<ToServer, { request: number }>): void {
    this.roundTrips += 1;
    const { userId } = tab;
    const { request } = message;
    const writes = message.kind === "batch" ? message.writes : [message.write];
    this.bytesSent += Buffer.byteLength(JSON.stringify(writes));
    try {
      // A batch is stored whole or not at all, so it is tried on a copy first.
      const worlds = message.kind === "batch" ? [structuredClone(this.world), this.world] : [this.world];
      for (const world of worlds) for (const write of writes) this.#apply(world, tab, write);
    } catch (error) {
      return tab.send({ kind: "refused", request, reason: (error as Error).message });
    }
    for (const { type, options } of writes) {
      const delta = Number(asData(options.worldTime).delta);
      if (type === "Combat" && delta) this.#advanceClock(delta, userId);
    }
    this.#save();
    const written =
      message.kind === "batch"
        ? { kind: "batchWritten" as const, writes }
        : { kind: "written" as const, write: message.write };
    for (const other of this.#tabs) other.send({ ...written, userId, ...(other === tab && { request }) });
  }

  #advanceClock(delta: number, userId: string): void {
    const value = String(Number(byId(this.world.Setting, CLOCK_ID)?.value) + delta);
    const write: Write = {
      action: "update",
      type: "Setting",
      parent: null,
      data: [{ _id: CLOCK_ID, value }],
      options: {},
    };
    applyWrite(this.world, write);
    this.#broadcast({ kind: "written", write, userId });
  }

  /** Decides who hosts the stand-in GM, who seeds the world, and who may start to play. */
  #arrange(): void {
    const tabs = (): Tab[] => [...this.#tabs];
    const needed = !tabs().some((tab) => isGM(tab) && !tab.isStandin) || this.#seeder?.isStandin;
    const hosts = needed ? tabs().filter((tab) => !isGM(tab) && (tab.wantsStandin || !this.#seeded)) : [];
    const host = hosts.find((tab) => tab === this.#host) ?? hosts[0];
    if (host !== this.#host) {
      if (this.#seeder?.isStandin) return this.replace();
      this.#host?.send({ kind: "standin", wanted: false });
      host?.send({ kind: "standin", wanted: true });
      this.#host = host;
    }
    for (const tab of tabs()) if (tab.isStandin && !host && this.#remove(tab)) tab.close();

    const gm = tabs().find((tab) => isGM(tab) && tab.stage !== "loading");
    if (!this.#seeded) {
      if (!this.#seeder) (this.#seeder = gm)?.send({ kind: "seed" });
      return;
    }
    for (const tab of tabs()) {
      if (tab.stage !== "loaded" || (tab.wantsStandin && !gm)) continue;
      tab.stage = "playing";
      tab.send({ kind: "go" });
    }
  }

  #remove(tab: Tab): boolean {
    if (!this.#tabs.delete(tab)) return false;
    if (!this.#active().includes(tab.userId)) this.#broadcast({ kind: "activity", userId: tab.userId, active: false });
    return true;
  }

  #active(): string[] {
    return [...new Set([...this.#tabs].map((tab) => tab.userId))];
  }

  #broadcast(message: ToSeat): void {
    for (const tab of this.#tabs) tab.send(message);
  }
}
