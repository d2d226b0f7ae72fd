// C9: the numbers that are told of a d100 monster.
import { sum } from "../common/parts";
import type { Figure } from "../common/reveal";
import { STATS } from "./character";
import type { D100Fight, D100Fighter } from "./state";
import { evasionParts, gearParts, hitParts } from "./totals";

export function figuresOf(fight: D100Fight, monster: D100Fighter): Figure[] {
  // A10: the totals must not give its plan away.
  const idle = { ...monster, combatant: { ...monster.combatant, plan: null } };
  return [
    { label: "Total.hit", value: sum(hitParts(fight, idle, { weapon: null, move: "still", target: null })) },
    { label: "Total.evasion", value: sum(evasionParts(fight, idle, null)) },
    { label: "Total.defence", value: sum(gearParts(fight, idle, "defence")) },
    { label: "Total.resistance", value: sum(gearParts(fight, idle, "resistance")) },
    ...STATS.map((id): Figure => ({ label: `Part.${id}`, value: monster.statBlock.stats[id] })),
  ];
}
