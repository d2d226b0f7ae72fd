import { surpriseFields } from "../gm-offers";
import { isRunning, isSurprised } from "../../rules/common/fight";
import { sumOf } from "../../rules/common/parts";
import { CREATION, creationBudget, PARAMETERS } from "../../rules/d6/character";
import { upNow } from "../../rules/d6/order";
import { dodgeParts, skillParts } from "../../rules/d6/skills";
import {
  actionsLeft,
  D6_RANKS,
  type D6Fight,
  type D6Fighter,
  needsFirstAid,
  stunLeft,
  whyUnable,
} from "../../rules/d6/state";
import { field } from "../forms";
import type { Offer, Presenter, SheetFacts, Tag } from "../offers";
import { plain, seesNumbers, totalView, type Viewer } from "../viewer";
import { combinationOptions, type D6Seat, fighterOffers, moveOffer, skillName } from "./offers";

/** Says why a fighter is skipped, unless a status says it already. */
function tags(fight: D6Fight, fighter: D6Fighter, viewer: Viewer): Tag[] {
  const { t } = viewer;
  const { post, sheet } = fighter;
  const list: Tag[] = [];
  if (post.fled) list.push({ text: t("Tag.fled"), tone: "quiet" });
  if (stunLeft(fighter) > 0) list.push({ text: t("Tag.stun", { turns: stunLeft(fighter) }), tone: "alert" });
  if (!isRunning(fight)) return needsFirstAid(fighter) ? [...list, { text: t("Tag.wounded"), tone: "alert" }] : list;
  if (whyUnable(fighter)) return list;
  const left = actionsLeft(fighter);
  if (left === 0) list.push({ text: t(isSurprised(fight, fighter) ? "Tag.caught" : "Tag.noAction"), tone: "quiet" });
  else if (sheet.actions > 1 && seesNumbers(viewer, fighter)) list.push({ text: t("Tag.actionsLeft", { left }) });
  if (post.waited && left > 0) list.push({ text: t("Tag.waiting") });
  if (viewer.isGM && post.standing !== "ask") list.push({ text: t(`Standing.${post.standing}`), tone: "quiet" });
  return list;
}

function encounterOffers(fight: D6Fight, { t, isGM }: Viewer): Offer[] {
  const form = {
    title: t("Offer.configure"),
    fields: [...surpriseFields(fight, t), field(t, "noEscape", fight.stage.noEscape)],
  };
  const build: Offer["build"] = (_, values) => ({ type: "configure", ...values });
  return isGM ? [{ id: "configure", label: form.title, group: "minor", form, build }] : [];
}

function sheet({ fighter, viewer: { t } }: D6Seat): SheetFacts {
  const { parameters, skills, attacks, slots } = fighter.sheet;
  const { spent, over, outOfRange } = creationBudget(parameters);
  const carried = sumOf(Object.values(fighter.stock)) + attacks.filter(({ skill }) => skill === "weapon").length;
  const mind = totalView(t, t("Roll.mind"), [{ label: "mind", value: fighter.pools.mind }]);
  const budget = {
    label: t("Total.points"),
    value: `${spent}/${CREATION.points}`,
    tip: t("Sheet.pointsTip", CREATION),
  };
  const room = totalView(t, t("Total.slots"), slots);
  const limits = [
    ...(over ? [t("Sheet.overBudget", { spent, points: CREATION.points })] : []),
    ...outOfRange.map((id) => t("Sheet.outOfRange", { name: t(`Part.d6.${id}`), ...CREATION })),
    ...(carried > Number(room.value) ? [t("Sheet.overloaded")] : []),
  ];
  return {
    stats: PARAMETERS.map((id) => ({
      label: t(`Part.d6.${id}`),
      value: plain(parameters[id]),
      tip: t(`Sheet.parameterTip.${id}`),
    })),
    totals: [
      totalView(t, t("Roll.dodge"), dodgeParts(fighter)),
      ...(fighter.pc ? [{ ...room, value: `${carried}/${room.value}` }, budget] : []),
    ],
    skills: [
      ...skills.map((each) => ({
        ...totalView(t, skillName(t, each), skillParts(fighter, each.id, "check")),
        offer: `check:${each.id}`,
      })),
      { ...mind, offer: "check:mind" },
    ],
    notices: fighter.pc ? limits : [],
  };
}

export const d6Presenter: Presenter<D6Fight> = {
  awaited: (fight) => [upNow(fight) ?? []].flat(),
  ranks: () => D6_RANKS,
  phase: (_, { t }) => t("Tracker.phase.act"),
  isSpent: (_, fighter) => actionsLeft(fighter) === 0 || whyUnable(fighter) !== null,
  tags,
  intent: () => null,
  conditions: ({ stage }, { t }) => (stage.noEscape ? [{ text: t("Form.noEscape"), tone: "alert" }] : []),
  encounterOffers,
  offers: fighterOffers,
  options: combinationOptions,
  moveOffer,
  sheet,
};
