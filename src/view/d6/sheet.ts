// The figures and notices on a sheet of the d6 game.
import { sum, sumOf } from "../../rules/common/parts";
import { PARAMETERS } from "../../rules/d6/character";
import { CREATION, creationBudget, isAtCreation, isUnmade } from "../../rules/d6/creation";
import { dodgeParts, skillParts } from "../../rules/d6/skills";
import type { D6Fighter } from "../../rules/d6/state";
import { plain } from "../../text/numbers";
import type { Translate } from "../../text/translate";
import type { PointsView, RollableTotal, SheetFacts } from "../sheet-facts";
import { type TotalView, totalView } from "../viewer";
import { type D6Context, skillName } from "./context";

/** Each thing in stock takes a slot, and so does each weapon. */
function slotsUsed({ stock, statBlock }: D6Fighter): number {
  const weapons = statBlock.attacks.filter(({ skill }) => skill === "weapon");
  return sumOf(Object.values(stock)) + weapons.length;
}

function loadTotal(t: Translate, fighter: D6Fighter): TotalView {
  const room = totalView(t, t("Total.slots"), fighter.statBlock.slots);
  return { ...room, value: `${slotsUsed(fighter)}/${room.value}` };
}

function pointsState(left: number): PointsView["state"] {
  if (left === 0) return "spent";
  return left > 0 ? "left" : "over";
}

function pointsView(t: Translate, fighter: D6Fighter): PointsView {
  const { spent, left } = creationBudget(fighter.statBlock.parameters);
  const most = CREATION.max;
  if (!isAtCreation(fighter)) {
    const hint = t("Sheet.points.pastHint", CREATION);
    return { state: "past", label: t("Sheet.points.past"), value: plain(spent), hint, pips: [], most };
  }
  return {
    state: pointsState(left),
    label: t("Sheet.points.left"),
    value: plain(left),
    hint: t("Sheet.pointsTip", CREATION),
    pips: Array.from({ length: CREATION.points }, (_, index) => index < left),
    most,
  };
}

function creationNotices(t: Translate, fighter: D6Fighter): string[] {
  if (!isAtCreation(fighter)) return [];
  const { spent, left, outOfRange } = creationBudget(fighter.statBlock.parameters);
  const notices = left < 0 ? [t("Sheet.overBudget", { spent, points: CREATION.points })] : [];
  for (const id of outOfRange) notices.push(t("Sheet.outOfRange", { name: t(`Part.d6.${id}`), ...CREATION }));
  return notices;
}

function loadNotices(t: Translate, fighter: D6Fighter): string[] {
  return slotsUsed(fighter) > sum(fighter.statBlock.slots) ? [t("Sheet.overloaded")] : [];
}

function skillTotals(t: Translate, fighter: D6Fighter): RollableTotal[] {
  return fighter.statBlock.skills.map((skill) => ({
    ...totalView(t, skillName(t, skill), skillParts(fighter, skill.id, "check")),
    offer: `check:${skill.id}`,
  }));
}

/** Only a character has limits: its slots, and the points that it is made with. */
function limitFacts(t: Translate, fighter: D6Fighter): Partial<SheetFacts> {
  return {
    points: pointsView(t, fighter),
    load: loadTotal(t, fighter),
    overload: loadNotices(t, fighter)[0],
    notices: [...creationNotices(t, fighter), ...loadNotices(t, fighter)],
    isUnmade: isUnmade(fighter),
  };
}

export function sheetFacts({ fighter, viewer: { t } }: D6Context): SheetFacts {
  const dodge = totalView(t, t("Roll.dodge"), dodgeParts(fighter));
  const mind = totalView(t, t("Roll.mind"), [{ label: "mind", value: fighter.pools.mind }]);
  return {
    levels: [],
    stats: PARAMETERS.map((id) => ({
      label: t(`Part.d6.${id}`),
      value: plain(fighter.statBlock.parameters[id]),
      tip: t(`Sheet.parameterTip.${id}`),
      offer: `check:${id}`,
    })),
    totals: [
      { ...dodge, offer: "check:dodge" },
      { ...mind, offer: "check:mind" },
    ],
    skills: skillTotals(t, fighter),
    notices: [],
    ...(fighter.pc && limitFacts(t, fighter)),
  };
}
