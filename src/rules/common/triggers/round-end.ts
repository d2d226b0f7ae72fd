// C3: the end of a round, once poison and the like have done their harm.
import { type Counted, passRound } from "../effects";
import type { Fight, Fighter } from "../fight";
import type { Rule } from "../questions";
import type { TriggerRules } from "./game";
import { afterWounds, fireEach } from "./occasions";

/** Triggers fire while what runs out now still holds, and what they give is counted from the next round. */
export function* closeRound(game: TriggerRules, fight: Fight): Rule {
  const held: [Fighter, Counted][] = [];
  for (const fighter of fight.fighters) {
    const { timers, modifiers } = fighter.combatant;
    if (timers.length + modifiers.length > 0) held.push([fighter, { timers, modifiers }]);
  }
  yield* afterWounds(game, fight);
  yield* fireEach(game, fight, "roundEnd");
  yield* afterWounds(game, fight);
  for (const [fighter, due] of held) passRound(fight, fighter, due);
}
