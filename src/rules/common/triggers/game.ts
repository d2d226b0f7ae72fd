// What triggers need of a game. They are written once, and hurt, heal and resist by its rules.
import type { Notation } from "../amounts";
import type { ConditionEffect } from "../conditions";
import type { Fight, Rank } from "../fight";
import type { PoolId } from "../pools";
import type { Rule } from "../questions";

type FighterOf<T extends Fight> = T["fighters"][number];

export interface Blow {
  amount: number;
  /** C7: left out for a bare number, which meets no resistance. */
  elements?: readonly string[];
  /** It meets armour, or calls for a stun roll. */
  asAttack: boolean;
}

export interface TriggerRules<T extends Fight = Fight> {
  notation: Notation;
  /** The pools that a new form brings with it, besides HP. */
  formPools: readonly PoolId[];
  /** It fires nothing but `fall`, and is left out of groups. */
  isDown(fighter: FighterOf<T>): boolean;
  /** Wounds or death have put it out of the fight. */
  hasFallen(fighter: FighterOf<T>): boolean;
  isDead(fighter: FighterOf<T>): boolean;
  /** Deals damage with the checks that follow from it. Gives what each target was dealt, by id. */
  damage(fight: T, targets: readonly FighterOf<T>[], blow: Blow): Rule<Map<string, number>>;
  heal(fight: T, target: FighterOf<T>, amount: number): void;
  afflict(fight: T, target: FighterOf<T>, effect: ConditionEffect): void;
  /** Whether the target shakes a modifier or a condition off. */
  resists(fight: T, target: FighterOf<T>, difficulty: number): Rule<boolean>;
  ranks(fight: T): readonly Rank[];
  move(fight: T, target: FighterOf<T>, to: Rank): void;
  /** For a game in which losing some of a pool means more than the number. */
  afterLoss?(fight: T, fighter: FighterOf<T>, pool: PoolId): void;
  /** The fighter has a new form and its HP. If that is refilled, one who had fallen rises. */
  afterTransforming(fight: T, fighter: FighterOf<T>, isRefilled: boolean): void;
}
