// Spreads a soak over processes. Their number is fixed, so that every machine plays the same sessions.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { emptyTally, type Tally } from "./index";

const FIRST_SEEDS = [1, 10_001];
const SHARE = fileURLToPath(new URL("share.ts", import.meta.url));
const COUNTS = ["requests", "byPlayers", "inTheWorld", "refused", "handEdits", "allowances"] as const;

async function playShare(requests: number, firstSeed: number): Promise<Tally> {
  const parameters = [...process.execArgv, SHARE, String(requests), String(firstSeed)];
  const { stdout } = await promisify(execFile)(process.execPath, parameters);
  return JSON.parse(stdout) as Tally;
}

export async function soakInParallel(requests: number): Promise<Tally> {
  const shares = await Promise.all(FIRST_SEEDS.map((seed) => playShare(requests / FIRST_SEEDS.length, seed)));
  const total = emptyTally();
  for (const share of shares) {
    for (const name of COUNTS) total[name] += share[name];
    for (const [kind, count] of Object.entries(share.faults)) total.faults[kind] = (total.faults[kind] ?? 0) + count;
    total.failures.push(...share.failures);
  }
  return total;
}
