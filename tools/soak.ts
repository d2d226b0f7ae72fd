import { emptyTally, soakSession } from "./soak/index";
import { soakInParallel } from "./soak/parallel";
import { starterFight } from "./starter-fight";

const REQUESTS = 100_000;

// With a seed as its argument it plays that session in both games, and tells all that led to a failure.
const seed = Number(process.argv[2]);
const fights = [await starterFight("d100"), await starterFight("d6")];
const tally = seed ? emptyTally() : await soakInParallel(REQUESTS);
if (seed) for (const fight of fights) await soakSession(fight, seed, tally);

for (const { story, ...failure } of tally.failures) {
  if (seed) for (const event of story) console.error(JSON.stringify(event));
  console.error(JSON.stringify(failure));
}
const faults = Object.values(tally.faults).reduce((total, count) => total + count, 0);
console.log(JSON.stringify({ ...tally, faults, faultsByKind: tally.faults, failures: tally.failures.length }));
if (tally.failures.length > 0) process.exitCode = 1;
