// One fighter in the tracker.
import type { Fight, Fighter } from "../../rules/common/fight";
import { whyForbidden } from "../../rules/common/traits";
import { presenterOf } from "../games";
import { type BarView, barView, type StatusView, statusViews } from "../health";
import { loreTags } from "../lore/tags";
import { modifierTags } from "../modifiers";
import { type Aim, isUsualTarget, reasonFor } from "../offers/offer";
import type { Tag } from "../presenter";
import { controls, reasonText, seesNumbers, type Viewer } from "../viewer";

export type ChipOdds = Record<"hit" | "mean" | "drop", string>;

export type OddsOf = (target: Fighter) => ChipOdds | null;

export interface ChipView {
  id: string;
  name: string;
  img: string;
  hp: BarView | null;
  statuses: StatusView[];
  tags: Tag[];
  intent: string | null;
  up: boolean;
  spent: boolean;
  hidden: boolean;
  defeated: boolean;
  mine: boolean;
  /** While a target is being picked. */
  legal: boolean;
  reason: string | null;
  odds?: ChipOdds | null;
}

/** C5: the name of a condition does not always say that it costs the fighter its turns. */
function heldTags(fight: Fight, fighter: Fighter, viewer: Viewer): Tag[] {
  const reason = whyForbidden(fighter, "action");
  if (!reason || presenterOf(fight).pose(fighter) === "fallen") return [];
  return [{ text: viewer.t("Tag.held"), tip: reasonText(viewer, fight, reason), tone: "alert" }];
}

/** Whether the fighter can be picked for what is being aimed, and if it looks as if it could, why not. */
function asTarget(fight: Fight, fighter: Fighter, viewer: Viewer, aim: Aim | null): Pick<ChipView, "legal" | "reason"> {
  if (!aim || !isUsualTarget(aim.offer, aim.actor, fighter)) return { legal: false, reason: null };
  const reason = reasonFor(fight, aim.offer, [fighter.id], aim.values);
  if (!reason) return { legal: true, reason: null };
  return { legal: false, reason: fighter === aim.actor ? null : reasonText(viewer, fight, reason) };
}

export function chipView(fight: Fight, fighter: Fighter, viewer: Viewer, up: boolean, aim: Aim | null): ChipView {
  const presenter = presenterOf(fight);
  const { id, name, img, hidden, pools, statBlock, statuses } = fighter;
  return {
    id,
    name,
    img,
    hidden,
    up,
    hp: seesNumbers(viewer, fighter) ? barView(pools.hp, statBlock.maxHp) : null,
    statuses: statusViews(fight, fighter, viewer),
    tags: [
      ...heldTags(fight, fighter, viewer),
      ...presenter.tags(fight, fighter, viewer),
      ...modifierTags(fight, fighter, viewer),
      ...loreTags(fighter, viewer),
    ],
    intent: presenter.intent(fight, fighter, viewer),
    spent: presenter.isSpent(fight, fighter),
    defeated: Boolean(statuses.dead),
    mine: controls(viewer, fighter),
    ...asTarget(fight, fighter, viewer, aim),
  };
}
