// The odds of a d6 attack or talent, from what the viewer may know.
import { getFighter } from "../../rules/common/fight";
import type { Memo } from "../../rules/common/odds";
import type { D6Action } from "../../rules/d6/actions";
import { d6Odds, d6OwnOdds, d6TalentChance } from "../../rules/d6/odds";
import { whyNoReaction } from "../../rules/d6/reactions";
import type { D6Fight } from "../../rules/d6/state";
import { type Reckoner, type Reckoning, type TalentReckoning, withCombatant } from "../odds/reckoning";
import type { Viewer } from "../viewer";

function reckon(
  fight: D6Fight,
  viewer: Viewer,
  action: D6Action,
  id: string,
  memo: Memo,
): Reckoning | TalentReckoning | null {
  if (action.type !== "attack" && action.type !== "talent") return null;
  // Only the GM knows a standing answer.
  const known = viewer.isGM ? fight : withCombatant(fight, id, { standing: "ask" });
  const target = getFighter(known, id);
  const unanswered = target.combatant.standing === "ask" && whyNoReaction(known, target) === null;
  if (action.type === "talent") {
    const chance = d6TalentChance(known, action);
    const isEnemy = target.combatant.side !== getFighter(known, action.fighter).combatant.side;
    return chance === null ? null : { chance, isOwn: true, unanswered: unanswered && isEnemy };
  }
  return {
    item: action.item,
    full: () => d6Odds(known, action, memo),
    own: () => d6OwnOdds(known, action, memo),
    unanswered,
  };
}

export const d6Reckoner: Reckoner<D6Fight, D6Action> = { reckon };
