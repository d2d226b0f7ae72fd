import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import sirv from "sirv";
import { type WebSocket, WebSocketServer } from "ws";
import type { Data } from "../shared/objects";
import { mayReadPack } from "../shared/pack-ownership";
import { isSeat, type Manifest, roleOf, type Seat, SEATS, type ToServer } from "../shared/protocol";
import { Room, type Storage, type Tab } from "./room";
import { isWorld } from "./world-file";

export interface TableOptions {
  systemDir: string;
  clientDir: string;
  /** Each pack's documents, by its name. */
  packs: Map<string, Data[]>;
  port: number;
  storage?: Storage;
}

export interface Table {
  url: string;
  close(): Promise<void>;
}

/** Core's own art is not ours to ship, so its best-known paths get a plain figure. Any other path is a 404. */
const CORE_ICON = /^\/icons\/svg\/(mystery-man|item-bag|skull|aura|dice-target|book|d20|combat|sword|shield)\.svg$/;
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path fill="#666" d="M0 0h8v8H0z"/><g fill="#ccc"><circle cx="4" cy="3" r="1.5"/><circle cx="4" cy="8" r="3"/></g></svg>`;

/** There are no accounts, so a page from another site, or one behind a rebound name, must not get in. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return (
    /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`)
  );
}

function reply(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

const queryOf = ({ url = "" }: IncomingMessage): URLSearchParams => new URLSearchParams(url.split("?")[1]);

const indexOf = (documents: Data[]): Data[] =>
  documents.map(({ _id, name, img, type, folder, sort }) => ({ _id, name, img, type, folder, sort }));

export async function readManifest(systemDir: string): Promise<Manifest> {
  return JSON.parse(await readFile(join(systemDir, "system.json"), "utf8")) as Manifest;
}

export async function serveTable({ systemDir, clientDir, packs, port, storage }: TableOptions): Promise<Table> {
  const manifest = await readManifest(systemDir);
  const packsFor = (name: Seat): Map<string, Data[]> => {
    const readable = (manifest.packs ?? []).filter((pack) => mayReadPack(pack, roleOf(name)));
    return new Map(readable.map((pack) => [pack.name, packs.get(pack.name) ?? []]));
  };
  const rooms = new Map<string, Room>();
  const openRoom = (id: string): Room => {
    const room = rooms.get(id) ?? new Room(id, manifest, storage);
    rooms.set(id, room);
    return room;
  };
  const systemPrefix = `/systems/${manifest.id}/`;
  const serveSystem = sirv(systemDir, { dev: true, etag: true, extensions: [] });
  const serveClient = sirv(clientDir, { dev: true, etag: true });

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocal(request)) return reply(response, 403, "The practice table answers only on this computer.");
    const path = (request.url ?? "/").split("?")[0] ?? "/";
    if (path.startsWith(systemPrefix)) {
      request.url = path.slice(systemPrefix.length - 1);
      return serveSystem(request, response);
    }
    if (CORE_ICON.test(path)) return void response.writeHead(200, { "content-type": "image/svg+xml" }).end(PLACEHOLDER);
    const [, kind, encoded] = /^\/practice\/(packs|worlds)\/([^/]+)$/.exec(path) ?? [];
    if (!encoded) return serveClient(request, response);
    const id = decodeURIComponent(encoded);
    if (kind === "packs") {
      const name = queryOf(request).get("seat") ?? "gm";
      const pack = isSeat(name) ? packsFor(name).get(id) : undefined;
      return reply(response, pack ? 200 : packs.has(id) ? 403 : 404, pack ?? null);
    }
    const room = openRoom(id);
    if (request.method === "PUT") {
      const world = await json(request);
      if (!isWorld(world)) throw new Error("Not a world.");
      room.replace(world);
    }
    if (!room.exists) return reply(response, 404, {});
    reply(response, 200, { world: room.world, roundTrips: room.roundTrips, bytesSent: room.bytesSent });
  }

  function seat(socket: WebSocket, request: IncomingMessage): void {
    socket.on("error", () => socket.terminate());
    const query = queryOf(request);
    const name = query.get("seat") ?? "";
    if (!isSeat(name)) return socket.close(1008, "Unknown seat");
    const room = openRoom(query.get("world") ?? "");
    const tab: Tab = {
      userId: SEATS[name],
      generation: query.get("foundry") === "14" ? 14 : 13,
      isStandin: query.get("standin") === "self",
      wantsStandin: query.get("standin") !== "0",
      wantsSample: query.get("sample") !== "0",
      stage: "loading",
      send: (message) => socket.send(JSON.stringify(message)),
      close: () => socket.close(),
    };
    socket.on("close", () => room.leave(tab));
    socket.on("message", (text) => {
      try {
        room.receive(tab, JSON.parse(String(text)) as ToServer);
      } catch {
        socket.close(1008, "Malformed message");
      }
    });
    room.join(tab, Object.fromEntries([...packsFor(name)].map(([id, documents]) => [id, indexOf(documents)])));
  }

  const server = createServer((request, response) => {
    handle(request, response).catch((error: unknown) => reply(response, 400, String(error)));
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    if (isLocal(request)) sockets.handleUpgrade(request, stream, head, seat);
    else stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await new Promise<void>((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () =>
      new Promise((resolve) => {
        for (const socket of sockets.clients) socket.terminate();
        for (const room of rooms.values()) room.flush();
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
