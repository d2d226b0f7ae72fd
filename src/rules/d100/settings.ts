// The readings of the d100 rules that a table can choose between.
import type { ChoicesOf } from "../common/rule-set";

export interface D100Settings {
  /** A15: whether the −40 of an engaged retreat includes the −20 of any retreat. */
  engagedRetreat: "inAll" | "added";
  /** A16: whether a moving attack costs 20 evasion. */
  movingAttack: "free" | "penalty";
  /** Who rolls a player character's evasion and resistance. */
  defenceRolls: "automatic" | "players";
  /** A28: the most that a piece of a 盗賊's gear may weigh. 0 leaves the limit to each actor's checkbox. */
  thiefWeight: number;
}

export const D100_DEFAULTS: D100Settings = {
  engagedRetreat: "inAll",
  movingAttack: "free",
  defenceRolls: "automatic",
  thiefWeight: 0,
};

export const D100_CHOICES: ChoicesOf<D100Settings> = {
  engagedRetreat: ["inAll", "added"],
  movingAttack: ["free", "penalty"],
  defenceRolls: ["automatic", "players"],
};
