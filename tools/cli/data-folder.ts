import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, posix, resolve, win32 } from "node:path";
import { codeOf, Refusal, t } from "./messages";

/** Where a program keeps its user data unless it is told otherwise. */
export function usualPlace(
  platform: NodeJS.Platform,
  env: NodeJS.ProcessEnv,
  home: string,
  program = "FoundryVTT",
): string {
  if (platform === "win32") return win32.join(env.LOCALAPPDATA || win32.join(home, "AppData", "Local"), program);
  if (platform === "darwin") return posix.join(home, "Library", "Application Support", program);
  return posix.join(env.XDG_DATA_HOME || posix.join(home, ".local", "share"), program);
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(codeOf(error))) return false;
    throw error;
  }
}

/** No shell expands the `~` of `--data=~/x`, and cmd.exe leaves a quote behind after `"C:\x\"`. */
function pathAsTyped(typed: string): string {
  const bare = typed.trim().replace(/^"|"$/g, "");
  return resolve(bare.replace(/^~(?=$|[\\/])/, () => homedir()));
}

/** Its options.json is not followed: in a container's volume, that names a path inside the container. */
function namedFolder(typed: string): string {
  const path = pathAsTyped(typed);
  if (!typed.trim() || !isFolder(path))
    throw new Refusal(t("Cli.install.noFolder", { path: typed.trim() ? path : '""' }));
  if (isFolder(join(path, "Data"))) return join(path, "Data");
  if (basename(path) === "Data" || ["systems", "worlds"].every((name) => isFolder(join(path, name)))) return path;
  throw new Refusal(t("Cli.install.notData", { path }));
}

function configuredPath(options: string): string | null {
  if (!existsSync(options)) return null;
  try {
    // Windows editors may start the file with a byte order mark, which trim() removes.
    const { dataPath } = JSON.parse(readFileSync(options, "utf8").trim()) as { dataPath?: unknown };
    return typeof dataPath === "string" && dataPath ? dataPath : null;
  } catch {
    throw new Refusal(t("Cli.install.badOptions", { path: options }));
  }
}

/** Foundry's `Data` folder. It is never created, so that a mistyped path is refused. */
export function findDataFolder(typed: string | undefined): string {
  if (typed !== undefined) return namedFolder(typed);
  const usual = usualPlace(process.platform, process.env, homedir());
  const options = join(usual, "Config", "options.json");
  const moved = configuredPath(options);
  const path = resolve(usual, moved ?? ".");
  if (isFolder(join(path, "Data"))) return join(path, "Data");
  throw new Refusal(moved ? t("Cli.install.movedAway", { options, path }) : t("Cli.install.notFound", { path }));
}

/** Where the practice table keeps its worlds. It is created with the first of them. */
export function worldsFolder(): string {
  const typed = process.env.SENRETSU_DATA?.trim();
  return typed ? pathAsTyped(typed) : usualPlace(process.platform, process.env, homedir(), "Senretsu");
}
