// How an action is carried out, which its receipt does not say.
import type { Fighter } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import type { Action } from "../../../rules/common/rule-set";
import type { Motion } from "./beat";
import { STAGINGS } from "./games";

export interface Manner {
  isRanged?: true;
  talentMotion?: Motion;
}

/** It is empty for most actions, since cards store it. */
export function mannerOf(game: GameId, fighter: Fighter | undefined, action: Action): Manner {
  if (!fighter) return {};
  const staging = STAGINGS[game];
  const talentMotion = staging.talentMotion(fighter, action);
  return { ...(staging.isRanged(fighter, action) && { isRanged: true }), ...(talentMotion && { talentMotion }) };
}
