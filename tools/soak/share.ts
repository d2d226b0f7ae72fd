// One process's share of a soak. Its arguments are a number of requests and a first seed, and it prints its tally.
import { starterFight } from "../starter-fight";
import { soak } from "./index";

const fights = [await starterFight("d100"), await starterFight("d6")];
const tally = await soak(fights, Number(process.argv[2]), Number(process.argv[3]));
console.log(JSON.stringify({ ...tally, failures: tally.failures.map((failure) => ({ ...failure, story: [] })) }));
