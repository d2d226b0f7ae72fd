import bcdice from "bcdice";
import * as v from "valibot";
import { draftOf, type Fight, getFighter, present } from "../../src/rules/common/fight";
import { play } from "../../src/rules/common/questions";
import { seededDie } from "../../src/rules/common/random";
import { actionOf, perform, refusal } from "../../src/rules/common/rule-set";
import { d6 } from "../../src/rules/d6";
import type { D6Fight } from "../../src/rules/d6/state";
import { rehearse } from "../../src/rules/rehearsal";
import { starterFight } from "../starter-fight";
import type { Figures } from "./goals";
import { calculateOdds } from "./odds";
import { interleaved, median, medianRatio, type Work } from "./timing";

const COMMANDS = ["1D6<=4", "2D3", "3B6>=5"];
const ATTACKS_PER_BATCH = 200;

export async function bcdiceAttacks(): Promise<Work> {
  const bot = await new bcdice.DynamicLoader().dynamicLoad("DiceBot");
  return () => {
    for (const command of COMMANDS) present(bot.eval(command));
    return 1;
  };
}

/** The attack that BCDice rolls: 4 or under, 2d3, and three DB dice at 5. Every one hits, so no step is skipped. */
async function d6Attacks(): Promise<Work> {
  const starter = (await starterFight("d6")) as D6Fight;
  const [ren, golem] = [getFighter(starter, "Ren"), getFighter(starter, "Golem")];
  const sword = present(ren.statBlock.attacks.find(({ id }) => id === "Sword"));
  Object.assign(sword, { skill: "weapon", bonusDice: 3, critical: 5 });
  const fight = draftOf({ ...starter, fighters: [ren, golem] });
  const [attacker, target] = [getFighter(fight, ren.id), getFighter(fight, golem.id)];
  const random = seededDie(1);
  const take = (): number => 0;
  play(perform(d6, fight, actionOf(d6, { type: "start" })), random, take);
  const action = v.parse(d6.schema, { type: "attack", fighter: ren.id, item: sword.id, targets: [golem.id] });
  let thrown = 0;
  const die = (sides: number): number => random(thrown++ === 0 ? 4 : sides);
  return () => {
    for (let i = 0; i < ATTACKS_PER_BATCH; i++) {
      thrown = attacker.combatant.spent = fight.log.length = 0;
      target.pools.hp = target.statBlock.maxHp;
      if (!refusal(d6, fight, action)) play(perform(d6, fight, action), die, take);
      if (thrown !== 6 || target.pools.hp === target.statBlock.maxHp)
        throw new Error("The attack did not run in full.");
    }
    return ATTACKS_PER_BATCH;
  };
}

function rehearsedActions(fight: Fight, encounter: object = {}): Work {
  const fights = rehearse({ ...fight, encounter: { ...fight.encounter, ...encounter } }, 1, Infinity);
  let counted = 0;
  return () => {
    const before = counted;
    counted = present(fights.next().value ?? null).actions;
    return counted - before;
  };
}

interface RuleCosts {
  figures: Pick<Figures, "attackVsBcdice" | "actionsPerBcdiceAttack" | "oddsPerBcdiceAttack">;
  micros: Record<string, number>;
}

/** The figures that are measured against BCDice, and the times behind them. */
export async function benchRules(): Promise<RuleCosts> {
  const d100 = await starterFight("d100");
  const times = interleaved({
    bcdiceAttack: await bcdiceAttacks(),
    d6Attack: await d6Attacks(),
    d6Action: rehearsedActions(await starterFight("d6")),
    d100Action: rehearsedActions(d100, { declarations: false }),
    d100DeclaredAction: rehearsedActions(d100, { declarations: true }),
    odds: () => calculateOdds() && 1,
  });
  const perBcdice = (series: number[]): number => medianRatio(times.bcdiceAttack, series);
  return {
    figures: {
      attackVsBcdice: perBcdice(times.d6Attack),
      actionsPerBcdiceAttack: Math.min(...[times.d6Action, times.d100Action, times.d100DeclaredAction].map(perBcdice)),
      oddsPerBcdiceAttack: perBcdice(times.odds),
    },
    micros: Object.fromEntries(Object.entries(times).map(([name, series]) => [name, median(series)])),
  };
}
