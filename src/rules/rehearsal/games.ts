// How the fighters of each game behave in a rehearsal.
import type { Fight } from "../common/fight";
import type { GameId } from "../common/games";
import type { Tactic } from "../common/tactic";
import { d100Tactic } from "../d100/tactic";
import { d6Tactic } from "../d6/tactic";

/** A method, so that each game's can take its own kind of fight. */
export const TACTICS: Record<GameId, { tacticFor(opening: Fight): Tactic }> = {
  d100: { tacticFor: d100Tactic },
  d6: { tacticFor: d6Tactic },
};
