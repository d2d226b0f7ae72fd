// B1: the points that a d6 character is made with. Their limits only warn.
import { sumOf } from "../common/parts";
import { type Parameter, PARAMETERS, type Parameters, UNARMED } from "./character";
import type { D6Fighter } from "./state";

export const CREATION = { points: 17, min: 1, max: 5 } as const;

export interface CreationBudget {
  spent: number;
  /** Negative once too many are spent. */
  left: number;
  outOfRange: Parameter[];
}

export function creationBudget(parameters: Parameters): CreationBudget {
  const spent = sumOf(PARAMETERS.map((key) => parameters[key]));
  const outOfRange = PARAMETERS.filter((key) => parameters[key] < CREATION.min || parameters[key] > CREATION.max);
  return { spent, left: CREATION.points - spent, outOfRange };
}

/** The limits hold until a character has earned something. What it gains after that is for the GM to say. */
export function isAtCreation({ pc, pools, history = {} }: D6Fighter): boolean {
  return pc && pools.xp === 0 && Object.values(history).every((line) => line === null);
}

/** It has points to spend, and no attack but those that B9 gives every adventurer. */
export function isUnmade(fighter: D6Fighter): boolean {
  const { parameters, attacks } = fighter.statBlock;
  const isUnarmed = attacks.every(({ skill }) => UNARMED.some((each) => each === skill));
  return isAtCreation(fighter) && isUnarmed && creationBudget(parameters).left > 0;
}
