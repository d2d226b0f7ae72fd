// C3: `start` fires for all as the fight begins, and for a latecomer in an action of its own.
import { note, title } from "../effects";
import type { Fight } from "../fight";
import type { Rule } from "../questions";
import type { Handler } from "../rule-set";
import type { CommonActionOf } from "../schemas";
import type { TriggerRules } from "./game";
import { awaitsEntry, fireEach } from "./occasions";

export const entrantsOf = (fight: Fight): Fight["fighters"] =>
  fight.fighters.filter((each) => awaitsEntry(fight, each));

/** Once the first round is open. A fight that is taken up again is past it. */
export function* enterAll(game: TriggerRules, fight: Fight): Rule {
  if (fight.encounter.round === 1) yield* fireEach(game, fight, "start");
}

/** The referee asks for it by itself. */
export function enterHandler<T extends Fight>(game: TriggerRules): Handler<T, CommonActionOf<"enter">> {
  return {
    gmOnly: true,
    needsEncounter: true,
    impossible: (fight) => (entrantsOf(fight).length > 0 ? null : { key: "stale" }),
    *perform(fight) {
      const entrants = entrantsOf(fight);
      const seen = entrants.filter(({ hidden }) => !hidden);
      // Players must not hear that anyone hidden has entered.
      title(fight, seen.length > 0 ? "enter" : "unexplained", { who: seen.length === 1 ? seen[0]?.id : undefined });
      for (const { id, hidden } of entrants) if (hidden) note(fight, "entersUnseen", { who: id, gmOnly: true });
      for (const { combatant } of entrants) combatant.joined = fight.encounter.round;
      yield* fireEach(game, fight, "start", entrants);
    },
  };
}
