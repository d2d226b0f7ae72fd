// The odds of a d6 attack, from what the viewer may know.
import { getFighter } from "../../rules/common/fight";
import type { Memo } from "../../rules/common/odds";
import type { D6Action } from "../../rules/d6/actions";
import { d6Odds, d6OwnOdds } from "../../rules/d6/odds";
import { whyNoReaction } from "../../rules/d6/reactions";
import type { D6Fight } from "../../rules/d6/state";
import { type Reckoner, type Reckoning, withCombatant } from "../odds/reckoning";
import type { Viewer } from "../viewer";

function reckon(fight: D6Fight, viewer: Viewer, action: D6Action, id: string, memo: Memo): Reckoning | null {
  if (action.type !== "attack") return null;
  // Only the GM knows a standing answer.
  const known = viewer.isGM ? fight : withCombatant(fight, id, { standing: "ask" });
  const target = getFighter(known, id);
  return {
    full: () => d6Odds(known, action, memo),
    own: () => d6OwnOdds(known, action, memo),
    unanswered: target.combatant.standing === "ask" && whyNoReaction(known, target) === null,
  };
}

export const d6Reckoner: Reckoner<D6Fight, D6Action> = { reckon };
