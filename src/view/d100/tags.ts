// The tags on a fighter's chip in the d100 game.
import { isRunning, isSurprised } from "../../rules/common/fight";
import { canAct } from "../../rules/d100/order";
import { hasJustFallen } from "../../rules/d100/situation";
import type { D100Fight, D100Fighter } from "../../rules/d100/state";
import { joinList } from "../../text/translate";
import type { Tag } from "../presenter";
import { nameOfId, type Viewer } from "../viewer";
import { distanceTags } from "./distances";
import { isPlanSecret } from "./intent";
import { actionTags } from "./several-actions";

/** What anyone can see by looking. */
function situationTags(fight: D100Fight, fighter: D100Fighter, viewer: Viewer): Tag[] {
  const { t } = viewer;
  const { engaged, exempt } = fighter.combatant;
  const list = distanceTags(fight, fighter, viewer);
  if (engaged.length > 0) {
    const names = engaged.map((id) => nameOfId(viewer, fight, id));
    list.push({ text: t("Tag.engaged"), tip: t("Tag.engagedWith", { names: joinList(t, names) }), tone: "alert" });
  }
  if (hasJustFallen(fight, fighter)) list.push({ text: t("Tag.justFell") });
  for (const terrain of exempt.filter((each) => fight.encounter.terrains.includes(each))) {
    list.push({ text: t("Tag.exempt", { terrain: t(`Status.${terrain}`) }), tone: "quiet" });
  }
  return list;
}

/** What follows from the fighter's plan, and so would give it away. */
function planTags(fight: D100Fight, fighter: D100Fighter, viewer: Viewer): Tag[] {
  const { t } = viewer;
  const { guarding, retreat, delayed, plan, done, spent } = fighter.combatant;
  const list: Tag[] = [];
  if (guarding && (done || spent > 0 || !plan))
    list.push({ text: t("Intent.guard", { whom: nameOfId(viewer, fight, guarding) }) });
  if (plan && plan.move !== "still") list.push({ text: t(`Move.${plan.move}`) });
  if (retreat) list.push({ text: t(`Tag.retreat.${retreat}`), tone: "alert" });
  if (delayed) list.push({ text: t("Tag.delayed") });
  if (isRunning(fight) && done && canAct(fight, fighter))
    list.push({ text: t(isSurprised(fight, fighter) ? "Tag.surprisedFighter" : "Tag.acted"), tone: "quiet" });
  return list;
}

export function tags(fight: D100Fight, fighter: D100Fighter, viewer: Viewer): Tag[] {
  const seen = situationTags(fight, fighter, viewer);
  return isPlanSecret(fight, fighter, viewer)
    ? seen
    : [...actionTags(fight, fighter, viewer), ...seen, ...planTags(fight, fighter, viewer)];
}
