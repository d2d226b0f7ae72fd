import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveTable } from "../../practice/server/serve";
import type { Data } from "../../practice/shared/objects";
import type { Command } from "./command";
import { worldsFolder } from "./data-folder";
import { codeOf, Refusal, t } from "./messages";

const DEFAULT_PORT = 4100;
const LAST_PORT = 65535;

function chosenPort(): number {
  const typed = process.env.PORT?.normalize("NFKC").trim() || String(DEFAULT_PORT);
  if (!/^\d+$/.test(typed) || Number(typed) > LAST_PORT) throw new Refusal(t("Cli.table.badPort", { port: typed }));
  return Number(typed);
}

export async function openTable(dist: string): Promise<void> {
  const port = chosenPort();
  const packs = new Map(JSON.parse(await readFile(join(dist, "cli", "packs.json"), "utf8")) as [string, Data[]][]);
  const folder = worldsFolder();
  try {
    const { url } = await serveTable({
      systemDir: join(dist, "senretsu"),
      clientDir: join(dist, "practice"),
      packs,
      port,
      storage: { folder, onFault: ({ problem, ...fault }) => console.error(t(`Cli.table.${problem}`, fault)) },
    });
    console.log(t("Cli.table.open", { url, folder }));
  } catch (error) {
    throw ["EADDRINUSE", "EACCES"].includes(codeOf(error)) ? new Refusal(t("Cli.table.portTaken", { port })) : error;
  }
}

export const table: Command = {
  usage: "",
  summary: t("Cli.table.summary", { port: DEFAULT_PORT }),
  run: ({ dist }) => openTable(dist),
};
