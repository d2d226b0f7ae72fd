// `game.senretsu.rules.d6`.
import { baseDamage, bonusOf, growthCost, healingOf, succeeds, successChance } from "../../rules/d6/dice";

export const d6Rules = Object.freeze({ succeeds, successChance, baseDamage, bonusOf, healingOf, growthCost });
