// The figures and notices on a sheet of the d6 game.
import { sum, sumOf } from "../../rules/common/parts";
import { CREATION, creationBudget, PARAMETERS } from "../../rules/d6/character";
import { dodgeParts, skillParts } from "../../rules/d6/skills";
import type { D6Fighter } from "../../rules/d6/state";
import { plain } from "../../text/numbers";
import type { Translate } from "../../text/translate";
import type { RollableTotal, SheetFacts } from "../sheet-facts";
import { type TotalView, totalView } from "../viewer";
import { type D6Context, skillName } from "./context";

/** Each thing in stock takes a slot, and so does each weapon. */
function slotsUsed({ stock, statBlock }: D6Fighter): number {
  const weapons = statBlock.attacks.filter(({ skill }) => skill === "weapon");
  return sumOf(Object.values(stock)) + weapons.length;
}

/** The limits that only a character has: its slots, and the points that it was made with. */
function limitTotals(t: Translate, fighter: D6Fighter): TotalView[] {
  const { parameters, slots } = fighter.statBlock;
  const room = totalView(t, t("Total.slots"), slots);
  const { spent } = creationBudget(parameters);
  return [
    { ...room, value: `${slotsUsed(fighter)}/${room.value}` },
    { label: t("Total.points"), value: `${spent}/${CREATION.points}`, tip: t("Sheet.pointsTip", CREATION) },
  ];
}

function limitNotices(t: Translate, fighter: D6Fighter): string[] {
  const { parameters, slots } = fighter.statBlock;
  const { spent, over, outOfRange } = creationBudget(parameters);
  const notices: string[] = [];
  if (over) notices.push(t("Sheet.overBudget", { spent, points: CREATION.points }));
  for (const id of outOfRange) notices.push(t("Sheet.outOfRange", { name: t(`Part.d6.${id}`), ...CREATION }));
  if (slotsUsed(fighter) > sum(slots)) notices.push(t("Sheet.overloaded"));
  return notices;
}

function skillTotals(t: Translate, fighter: D6Fighter): RollableTotal[] {
  const skills = fighter.statBlock.skills.map((skill) => ({
    ...totalView(t, skillName(t, skill), skillParts(fighter, skill.id, "check")),
    offer: `check:${skill.id}`,
  }));
  const mind = totalView(t, t("Roll.mind"), [{ label: "mind", value: fighter.pools.mind }]);
  return [...skills, { ...mind, offer: "check:mind" }];
}

export function sheetFacts({ fighter, viewer: { t } }: D6Context): SheetFacts {
  const dodge = { ...totalView(t, t("Roll.dodge"), dodgeParts(fighter)), offer: "check:dodge" };
  return {
    stats: PARAMETERS.map((id) => ({
      label: t(`Part.d6.${id}`),
      value: plain(fighter.statBlock.parameters[id]),
      tip: t(`Sheet.parameterTip.${id}`),
      offer: `check:${id}`,
    })),
    totals: fighter.pc ? [dodge, ...limitTotals(t, fighter)] : [dodge],
    skills: skillTotals(t, fighter),
    notices: fighter.pc ? limitNotices(t, fighter) : [],
  };
}
