import type { ToSeat, ToServer, Welcome, Write } from "../../shared/protocol";
import { generation, session } from "./session";

type Handlers = { [Kind in ToSeat["kind"]]?: (message: ToSeat & { kind: Kind }) => unknown };

const handlers: Handlers = {};
const pending = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
let socket: WebSocket;
let held: ToSeat[] | null = [];
let lastRequest = 0;
let writesLeft = Infinity;
let latencyMs = 0;
let doomed: { request: number; isStored: boolean } | null = null;

const afterLatency = (work: () => void): void => (latencyMs > 0 ? void setTimeout(work, latencyMs) : work());

export const onMessage = (more: Handlers): void => void Object.assign(handlers, more);

function deliver(message: ToSeat): void {
  if ("request" in message && message.request === doomed?.request) return;
  const waiting = "request" in message ? pending.get(message.request ?? 0) : undefined;
  if ("request" in message) pending.delete(message.request ?? 0);
  if (message.kind === "refused") return waiting?.reject(new Error(message.reason));
  try {
    const result = (handlers[message.kind] as ((message: ToSeat) => unknown) | undefined)?.(message);
    waiting?.resolve(result);
  } catch (error) {
    console.error(error);
    waiting?.reject(error as Error);
  }
}

export function connect(onClose: () => void): Promise<Welcome> {
  const { seat, world, standin, sample } = session;
  socket = new WebSocket(
    `ws://${location.host}/?${new URLSearchParams({ seat, world, standin, sample, foundry: String(generation) })}`,
  );
  socket.addEventListener("close", onClose);
  return new Promise((resolve) => {
    socket.addEventListener("message", ({ data }) => {
      const message = JSON.parse(data as string) as ToSeat;
      if (message.kind === "welcome") resolve(message);
      else if (held && message.kind !== "standin" && message.kind !== "reload") held.push(message);
      else afterLatency(() => deliver(message));
    });
  });
}

/** What happened in the world while this seat was starting up is held back until now. */
export function releaseMessages(): void {
  const messages = held ?? [];
  held = null;
  messages.forEach(deliver);
}

export function send(message: ToServer): void {
  const text = JSON.stringify(message);
  afterLatency(() => socket.readyState === WebSocket.OPEN && socket.send(text));
}

/** Resolves with what the `written` handler returns. On a dead connection it never settles, as in a crashed tab. */
export function requestWrite(write: Write | Write[]): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const request = ++lastRequest;
    pending.set(request, { resolve, reject });
    if (request !== doomed?.request || doomed.isStored)
      send(Array.isArray(write) ? { kind: "batch", writes: write, request } : { kind: "write", write, request });
    if (--writesLeft === 0) socket.close();
  });
}

export function dropAfterWrites(count: number): void {
  writesLeft = count;
  if (count === 0) socket.close();
}

/** This seat never hears back about its nth write from now, which the server may or may not have stored. */
export function loseWrite(nth: number, isStored = false): void {
  doomed = { request: lastRequest + nth, isStored };
}

/** Each way. Lowering it while messages are under way would reorder them. */
export function setLatency(ms: number): void {
  latencyMs = ms;
}
