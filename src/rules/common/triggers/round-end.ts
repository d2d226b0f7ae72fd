// C3: the end of a round, once poison and the like have done their harm.
import { passRound } from "../effects";
import type { Fight } from "../fight";
import type { Rule } from "../questions";
import type { TriggerRules } from "./game";
import { afterWounds, fireEach } from "./occasions";

/** Triggers fire while what runs out now still holds, and what they give is counted from the next round. */
export function* closeRound(game: TriggerRules, fight: Fight): Rule {
  const held = fight.fighters.map(({ combatant: { timers, modifiers } }) => ({ timers, modifiers }));
  yield* afterWounds(game, fight);
  yield* fireEach(game, fight, "roundEnd");
  yield* afterWounds(game, fight);
  fight.fighters.forEach((fighter, i) => passRound(fight, fighter, held[i]));
}
