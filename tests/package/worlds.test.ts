import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { usualPlace } from "../../tools/cli/data-folder";

// The built command, as a user runs it, in a home folder of its own.

const PATIENCE = { timeout: 60_000 };
let home: string;
let folder: string;

beforeEach(() => {
  home = fs.mkdtempSync(join(tmpdir(), "senretsu-worlds-"));
  folder = join(home, "卓 1");
  return () => fs.rmSync(home, { recursive: true });
});

async function startServer(env: object = { SENRETSU_DATA: folder }) {
  const child = spawn(process.execPath, ["dist/cli/senretsu.js", "table"], {
    env: { HOME: home, USERPROFILE: home, LANG: "en_US.UTF-8", PORT: "0", ...env },
  });
  const exited = once(child, "exit");
  const kill = async () => void (child.kill("SIGKILL") && (await exited));
  onTestFinished(kill);
  const errors: string[] = [];
  child.stderr.on("data", (text) => errors.push(String(text)));
  const greeting = String(await once(child.stdout, "data"));
  const url = /http\S+/.exec(greeting)![0];

  async function sit(world: string, sample = 0) {
    const socket = new WebSocket(`${url}?${new URLSearchParams({ seat: "gm", world, sample: String(sample) })}`);
    const heard: any[] = [];
    socket.on("message", (text) => heard.push(JSON.parse(String(text)))).on("error", () => undefined);
    const hear = (kind: string) => vi.waitUntil(() => heard.findLast((message) => message.kind === kind), PATIENCE);
    const send = (message: object) => socket.send(JSON.stringify(message));
    async function createActor(name: string) {
      const data = [{ _id: name.padEnd(16, "0"), name }];
      send({ kind: "write", request: 1, write: { action: "create", type: "Actor", parent: null, data, options: {} } });
      await hear("written");
    }
    const actors = (await hear("welcome")).world.Actor?.map(({ name }: any) => name) ?? [];
    return { actors, hear, send, createActor };
  }
  return { greeting, errors, kill, sit };
}

const saved = (path: string, text: string) =>
  vi.waitFor(() => expect(fs.readFileSync(path, "utf8")).toContain(text), PATIENCE);

it("keeps a world through a killed server, in the user's data folder unless told otherwise", async () => {
  const usual = usualPlace(process.platform, {}, home, "Senretsu");
  const first = await startServer({});
  expect(first.greeting).toContain(usual);
  await (await first.sit("cave")).createActor("Aoi");
  await saved(join(usual, "world-cave.json"), "Aoi");
  await first.kill();
  expect(await (await (await startServer({})).sit("cave", 1)).actors).toEqual(["Aoi"]);
});

it("gives every world id a file of its own inside the folder", async () => {
  const server = await startServer();
  const ids = ["cave", "Cave", "../cave", "洞窟", ""];
  for (const [index, id] of ids.entries()) await (await server.sit(id)).createActor(`Hero${index}`);
  const files = () => fs.readdirSync(folder).filter((name) => name.endsWith(".json"));
  await vi.waitFor(() => expect(new Set(files().map((name) => name.toLowerCase())).size).toBe(ids.length), PATIENCE);
  expect(fs.readdirSync(home)).toEqual(["卓 1"]);
  await server.kill();
  const again = await startServer();
  for (const [index, id] of ids.entries()) expect((await again.sit(id)).actors).toEqual([`Hero${index}`]);
});

it("forgets a world that is reset", async () => {
  const seat = await (await startServer()).sit("cave");
  await seat.createActor("Aoi");
  await saved(join(folder, "world-cave.json"), "Aoi");
  seat.send({ kind: "reset" });
  await vi.waitFor(() => expect(fs.readdirSync(folder)).toEqual([]), PATIENCE);
});

it.each(['{"User": [', "[1, 2]", ""])("names a file that holds %j, and leaves it alone", async (text) => {
  const path = join(folder, "world-cave.json");
  fs.mkdirSync(folder);
  fs.writeFileSync(path, text);
  const server = await startServer();
  const seat = await server.sit("cave");
  expect((await seat.hear("fileFault")).fault).toMatchObject({ problem: "unreadable", path });
  await vi.waitFor(() => expect(server.errors.join()).toContain(path), PATIENCE);
  await seat.createActor("Aoi");
  // Another world is saved after it, so its own turn has passed.
  await (await server.sit("other")).createActor("Ren");
  await saved(join(folder, "world-other.json"), "Ren");
  seat.send({ kind: "reset" });
  await seat.hear("reload");
  expect((await server.sit("cave")).actors).toEqual([]);
  expect(fs.readFileSync(path, "utf8")).toBe(text);
});

it("says so when it cannot save, and saves once it can", async () => {
  const seat = await (await startServer()).sit("cave");
  fs.writeFileSync(folder, "a file in the folder's place");
  await seat.createActor("Aoi");
  expect((await seat.hear("fileFault")).fault.problem).toBe("unwritable");
  fs.rmSync(folder);
  await seat.createActor("Ren");
  await saved(join(folder, "world-cave.json"), "Aoi");
});
