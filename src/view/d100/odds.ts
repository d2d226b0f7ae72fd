// The odds of a d100 action, from what the viewer may know.
import { getFighter } from "../../rules/common/fight";
import type { Memo } from "../../rules/common/odds";
import type { Act, D100Action } from "../../rules/d100/actions";
import { d100Odds, d100OwnOdds } from "../../rules/d100/odds";
import { type D100Fight, talentOf } from "../../rules/d100/state";
import { d100TalentChance } from "../../rules/d100/talent-odds";
import { type Reckoner, type Reckoning, type TalentReckoning, withCombatant } from "../odds/reckoning";
import { controls, type Viewer } from "../viewer";

/** A declaration has the odds of carrying it out as things stand. */
function actOf(action: D100Action): Act | null {
  const plan = action.type === "declare" ? action.plans[0] : undefined;
  if (plan) return { ...plan, type: "act", force: false, ruled: null };
  return action.type === "act" ? action : null;
}

function reckon(
  fight: D100Fight,
  viewer: Viewer,
  action: D100Action,
  id: string,
  memo: Memo,
): Reckoning | TalentReckoning | null {
  const act = actOf(action);
  if (!act) return null;
  const target = getFighter(fight, id);
  // A10: a plan changes evasion, and is secret until its side commits.
  const isSecret = fight.encounter.declaring.includes(target.combatant.side) && !controls(viewer, target);
  const known = isSecret ? withCombatant(fight, id, { plan: null, retreat: null }) : fight;
  const chance = d100TalentChance(known, act, memo);
  if (chance !== null) {
    const isOwn = talentOf(getFighter(fight, act.fighter), act.item)?.roll === "check";
    return { chance, isOwn, unanswered: false };
  }
  return {
    item: act.item ?? "",
    full: () => d100Odds(known, act, memo),
    own: () => d100OwnOdds(known, act, memo),
    unanswered: false,
  };
}

export const d100Reckoner: Reckoner<D100Fight, D100Action> = { reckon };
