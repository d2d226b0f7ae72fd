import { bundleKb, bundleWithBattlefieldKb } from "./bench/bundle";
import { benchClick } from "./bench/click";
import { besideGoals, type Figures, GOALS } from "./bench/goals";
import { benchRehearsal } from "./bench/rehearsal";
import { benchRules } from "./bench/rules";
import { atTable, inEachGame } from "./bench/seat";
import { benchArea, benchAttack } from "./bench/table";
import { roundedJson } from "./bench/timing";
import { buildAll } from "./build/index";

// The rules go first, while the heap holds nothing of the bundler's for the collector to walk.
const rules = await benchRules();
await buildAll();
const { click, table, area, rehearsal } = await atTable(async (at) => ({
  click: await inEachGame(at, benchClick),
  table: await inEachGame(at, benchAttack),
  area: await inEachGame(at, benchArea),
  rehearsal: await inEachGame(at, benchRehearsal),
}));

/** Each figure is that of the worse game. */
const worst = <Costs>(byGame: Record<string, Costs>, figureOf: (costs: Costs) => number): number =>
  Math.max(...Object.values(byGame).map(figureOf));

const figures: Figures = {
  clickInBcdiceAttacks: worst(click, ({ inBcdiceAttacks }) => inBcdiceAttacks),
  redrawsPerAttack: worst(click, ({ redraws }) => redraws),
  writesPerAttack: worst(table, ({ writes, writesIfAsked = 0 }) => Math.max(writes, writesIfAsked)),
  tenfoldCost: worst(table, ({ tenfold }) => tenfold),
  areaTenfoldCost: worst(area, ({ tenfold }) => tenfold),
  ...rules.figures,
  bundleKb: bundleKb(),
  bundleWithBattlefieldKb: bundleWithBattlefieldKb(),
};
console.log(besideGoals(figures));
console.log(roundedJson({ ...figures, goals: GOALS, micros: rules.micros, click, table, area, rehearsal }));
