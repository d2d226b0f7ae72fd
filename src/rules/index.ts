// The two games, for code that serves both.
import * as v from "valibot";
import type { Fight, Fighter } from "./common/fight";
import type { GameId } from "./common/games";
import { type PoolId, spendablePools } from "./common/pools";
import type { Action, ChoicesOf, RuleSet } from "./common/rule-set";
import { d100 } from "./d100";
import type { D100Input } from "./d100/actions";
import type { D100RollInputs } from "./d100/dice";
import { D100_CHOICES, D100_DEFAULTS, type D100Settings } from "./d100/settings";
import { d6 } from "./d6";
import type { D6Input } from "./d6/actions";
import type { D6RollInputs } from "./d6/dice";
import { D6_CHOICES, D6_DEFAULTS, type D6Settings } from "./d6/settings";

/** An action of either game as our own code writes it, before the defaults are filled in. */
export type ActionInput = D100Input | D6Input;

/** The `options` of any of our Rolls. */
export type AnyRollInputs = D100RollInputs | D6RollInputs;

/** Each must be handed only its own fights and actions. */
export const RULE_SETS: Record<GameId, RuleSet> = { d100, d6 };

export const rulesOf = (fight: Fight): RuleSet => RULE_SETS[fight.game];

/** Fills in the defaults. It throws if the action is the other game's. */
export const inputAction = (fight: Fight, input: ActionInput): Action => v.parse(rulesOf(fight).schema, input);

/** The pools that the fighter's owner spends and restores at will. */
export const spendable = (game: GameId, fighter: Fighter): PoolId[] =>
  spendablePools(fighter, RULE_SETS[game].spendable);

/** A world has the settings of both games, and a fight reads those of its own. */
export type RuleSettings = D100Settings & D6Settings;
export const DEFAULT_SETTINGS: RuleSettings = { ...D100_DEFAULTS, ...D6_DEFAULTS };
export const SETTING_CHOICES: ChoicesOf<RuleSettings> = { ...D100_CHOICES, ...D6_CHOICES };
