// What a viewer is told of a fighter's plan.
import type { Plan } from "../../rules/d100/actions";
import type { D100Fight, D100Fighter } from "../../rules/d100/state";
import { joinList } from "../../text/translate";
import { controls, nameOfId, type Viewer } from "../viewer";
import { ACTIVITY_VIEWS, IDLE_WORDS } from "./activities";

export const knowsPlan = (viewer: Viewer, fighter: D100Fighter): boolean =>
  controls(viewer, fighter) || (fighter.pc && fighter.combatant.side === "party");

/** A10: the other side sees nothing until the plans are committed, and then only what a glance would show. */
export const isPlanSecret = (fight: D100Fight, fighter: D100Fighter, viewer: Viewer): boolean =>
  fight.encounter.declaring.includes(fighter.combatant.side) && !knowsPlan(viewer, fighter);

const isIdle = ({ activity, to, move }: Plan): boolean => activity === "move" && !to && move === "still";

export function intentText(fight: D100Fight, fighter: D100Fighter, viewer: Viewer): string | null {
  const { t } = viewer;
  const { plan, done } = fighter.combatant;
  if (!plan || done || isPlanSecret(fight, fighter, viewer)) return null;
  const { intent, glance, itemOf } = isIdle(plan) ? IDLE_WORDS : ACTIVITY_VIEWS[plan.activity];
  const whom = nameOfId(viewer, fight, plan.targets[0]);
  if (!knowsPlan(viewer, fighter)) return t(glance, { whom });

  const name = itemOf?.(fighter, plan.item)?.name ?? plan.text;
  const doing = t(intent, { name: name || t("Glance.other"), whom });
  if (!plan.to) return doing;
  const going = t("Intent.to", { rank: t(`Rank.d100.${plan.to}`) });
  return plan.activity === "move" ? going : joinList(t, [going, doing]);
}
