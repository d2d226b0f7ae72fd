import { benchImport } from "./bench/import";
import { benchLongFight } from "./bench/long-fight";
import { atTable, inEachGame } from "./bench/seat";
import { roundedJson } from "./bench/timing";
import { buildAll } from "./build/index";

await buildAll();
const costs = await atTable(async (table) => ({
  longFight: await inEachGame(table, benchLongFight),
  import: await benchImport(table),
}));
console.log(roundedJson(costs));
