import { spawn } from "node:child_process";
import { once } from "node:events";

async function passes(lane: string[]): Promise<boolean> {
  for (const command of lane) {
    console.log(`> ${command}`);
    const [code] = (await once(spawn(command, { shell: true, stdio: "inherit" }), "close")) as [number | null];
    if (code === 0) continue;
    console.error(`Failed: ${command}`);
    return false;
  }
  return true;
}

/** The lanes run side by side, and the commands of a lane in turn. If one fails, the process ends once all have. */
export async function runLanes(...lanes: string[][]): Promise<void> {
  const results = await Promise.all(lanes.map(passes));
  if (results.includes(false)) process.exit(1);
}
