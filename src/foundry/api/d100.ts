// `game.senretsu.rules.d100`.
import {
  armourPoints,
  attackerWins,
  capByWeight,
  chainLink,
  digitOf,
  survivalChance,
  survives,
} from "../../rules/d100/dice";
import { moveDistance } from "../../rules/d100/ranks";

export const d100Rules = Object.freeze({
  digitOf,
  attackerWins,
  capByWeight,
  chainLink,
  armourPoints,
  survives,
  survivalChance,
  moveDistance,
});
