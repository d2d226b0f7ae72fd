// What a viewer is told of a fighter's plan.
import { isOfTheParty, type Side } from "../../rules/common/fight";
import type { Plan } from "../../rules/d100/actions";
import { goesAnywhere } from "../../rules/d100/ranks";
import { plansLeft } from "../../rules/d100/several-actions";
import type { D100Fight, D100Fighter } from "../../rules/d100/state";
import { joinList, type Translate } from "../../text/translate";
import { controls, nameOfId, type Someone, type Viewer } from "../viewer";
import { ACTIVITY_VIEWS, IDLE_WORDS } from "./activities";
import { numbered } from "./several-actions";
import { unarmedName } from "./unarmed";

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

/** One of the fighter's plans, as far as the viewer may know it. */
export function wordsFor(fight: D100Fight, fighter: D100Fighter, viewer: Viewer, plan: Plan): string {
  const item = ACTIVITY_VIEWS[plan.activity].itemOf?.(fighter, plan.item);
  const name = unarmedName(viewer.t, plan.item) ?? item?.name ?? plan.text;
  const whom = nameOfId(viewer, fight, plan.targets[0]);
  return planText(viewer.t, plan, knowsPlan(viewer, fighter, fighter.combatant.side) ? name : null, whom);
}

/** C8: several plans are numbered, and each leaves the list as it is carried out. */
export function intentText(fight: D100Fight, fighter: D100Fighter, viewer: Viewer): string | null {
  if (isPlanSecret(fight, fighter, viewer)) return null;
  const texts = plansLeft(fighter).map((plan) => wordsFor(fight, fighter, viewer, plan));
  const { spent } = fighter.combatant;
  if (spent + texts.length < 2) return texts[0] ?? null;
  return texts.map((text, i) => numbered(spent + i + 1, text)).join("\n") || null;
}
