// The readings of the d6 rules that a table can choose between.
import type { ChoicesOf } from "../common/rule-set";

export interface D6Settings {
  /** B2: the page does not say which die a skill rolls. */
  skillDie: "d6" | "d10";
  /** B4: the die of the mind roll. */
  mindDie: "d10" | "d6";
  /** B7: whether defending halves the damage, or takes 体力 off it. */
  defending: "halve" | "stamina";
  /** B11: whether an ability that misses costs its AP. */
  apTiming: "before" | "onHit";
  /** B15: melee from the front against the enemy's back. */
  meleeOverFront: "allowed" | "blocked";
}

export const D6_DEFAULTS: D6Settings = {
  skillDie: "d6",
  mindDie: "d10",
  defending: "halve",
  apTiming: "before",
  meleeOverFront: "allowed",
};

export const D6_CHOICES: ChoicesOf<D6Settings> = {
  skillDie: ["d6", "d10"],
  mindDie: ["d10", "d6"],
  defending: ["halve", "stamina"],
  apTiming: ["before", "onHit"],
  meleeOverFront: ["allowed", "blocked"],
};
