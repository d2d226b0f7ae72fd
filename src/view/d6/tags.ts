// The tags on a fighter's chip in the d6 game.
import { isRunning, isSurprised } from "../../rules/common/fight";
import { whyNoAction } from "../../rules/d6/order";
import { actionsLeft, type D6Fight, type D6Fighter, needsFirstAid, stunLeft } from "../../rules/d6/state";
import type { Tag } from "../presenter";
import { seesNumbers, type Viewer } from "../viewer";

/** Says why a fighter is skipped, unless a status says it already. */
export function tags(fight: D6Fight, fighter: D6Fighter, viewer: Viewer): Tag[] {
  const { t } = viewer;
  const { combatant, statBlock } = fighter;
  const list: Tag[] = [];
  if (combatant.fled) list.push({ text: t("Tag.fled"), tone: "quiet" });
  if (stunLeft(fighter) > 0) list.push({ text: t("Tag.stun", { turns: stunLeft(fighter) }), tone: "alert" });
  if (!isRunning(fight)) return needsFirstAid(fighter) ? [...list, { text: t("Tag.wounded"), tone: "alert" }] : list;
  if (whyNoAction(fighter)) return list;
  const left = actionsLeft(fighter);
  if (left === 0)
    list.push({ text: t(isSurprised(fight, fighter) ? "Tag.surprisedFighter" : "Tag.noAction"), tone: "quiet" });
  else if (statBlock.actions > 1 && seesNumbers(viewer, fighter)) list.push({ text: t("Tag.actionsLeft", { left }) });
  if (combatant.waited && left > 0) list.push({ text: t("Tag.waiting") });
  if (viewer.isGM && combatant.standing !== "ask")
    list.push({ text: t(`Standing.${combatant.standing}`), tone: "quiet" });
  return list;
}
