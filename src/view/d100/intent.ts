// What a viewer is told of a fighter's plan.
import { isOfTheParty, type Side } from "../../rules/common/fight";
import type { Plan } from "../../rules/d100/actions";
import { goesAnywhere } from "../../rules/d100/ranks";
import type { D100Fight, D100Fighter } from "../../rules/d100/state";
import { joinList, type Translate } from "../../text/translate";
import { controls, nameOfId, type Someone, type Viewer } from "../viewer";
import { ACTIVITY_VIEWS, IDLE_WORDS } from "./activities";

export const knowsPlan = (viewer: Viewer, who: Someone, side: Side): boolean =>
  controls(viewer, who) || (isOfTheParty(who) && side === "party");

/** A10: the other side sees nothing until the plans are committed, and then only what a glance would show. */
export const isPlanSecret = (fight: D100Fight, fighter: D100Fighter, viewer: Viewer): boolean =>
  fight.encounter.declaring.includes(fighter.combatant.side) && !knowsPlan(viewer, fighter, fighter.combatant.side);

type WordedPlan = Pick<Plan, "activity" | "to" | "advance" | "move">;

const isIdle = (plan: WordedPlan): boolean => plan.activity === "move" && !goesAnywhere(plan) && plan.move === "still";

/** `name` is what the plan is carried out with, or null for one who sees only what a glance would show. */
export function planText(t: Translate, plan: WordedPlan, name: string | null, whom: string): string {
  const { intent, glance } = isIdle(plan) ? IDLE_WORDS : ACTIVITY_VIEWS[plan.activity];
  const { to, advance } = plan;
  const isKnown = name !== null;
  const doing = isKnown ? t(intent, { name: name || t("Glance.other"), whom }) : t(glance, { whom });
  const going: string[] = [];
  if (to && isKnown) going.push(t("Intent.to", { rank: t(`Rank.d100.${to}`) }));
  // A glance shows that someone comes on, but not how far they mean to.
  if (advance) going.push(isKnown ? t("Intent.advance", { metres: advance }) : t("Glance.advance"));
  return joinList(t, plan.activity === "move" && going.length > 0 ? going : [...going, doing]);
}

export function intentText(fight: D100Fight, fighter: D100Fighter, viewer: Viewer): string | null {
  const { plan, done } = fighter.combatant;
  if (!plan || done || isPlanSecret(fight, fighter, viewer)) return null;
  const name = ACTIVITY_VIEWS[plan.activity].itemOf?.(fighter, plan.item)?.name ?? plan.text;
  const whom = nameOfId(viewer, fight, plan.targets[0]);
  return planText(viewer.t, plan, knowsPlan(viewer, fighter, fighter.combatant.side) ? name : null, whom);
}
