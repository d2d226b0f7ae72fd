// The figures and notices on a sheet of the d100 game.
import { sum } from "../../rules/common/parts";
import { STATS } from "../../rules/d100/character";
import { SCHOOLS } from "../../rules/d100/items";
import { COMBAT_SKILLS, termsOf } from "../../rules/d100/rollables";
import { evasionParts, gearParts, hitParts, magicParts, whyUnskilled } from "../../rules/d100/totals";
import { heavierThan } from "../../rules/d100/wearing";
import { plain } from "../../text/numbers";
import type { Field } from "../forms";
import type { RollableTotal, SheetFacts } from "../sheet-facts";
import { totalView } from "../viewer";
import type { D100Context } from "./plans";

function noticesOf({ fight, fighter: { statBlock }, viewer: { t } }: D100Context): string[] {
  const { fixed, stats } = statBlock;
  const notices: string[] = [];
  const needsSkill = fixed.hit === null || fixed.evasion === null;
  const unskilled = needsSkill ? whyUnskilled(statBlock) : null;
  if (unskilled) notices.push(t(`Sheet.unskilled.${unskilled}`));
  for (const piece of heavierThan(statBlock, stats.strength)) notices.push(t("Sheet.tooHeavy", piece));
  const limit = fight.settings.thiefWeight;
  for (const piece of limit > 0 && statBlock.thief > 0 ? heavierThan(statBlock, limit) : [])
    notices.push(t("Sheet.overThiefLimit", { ...piece, limit }));
  return notices;
}

/** A28: the table's weight limit sets the checkbox of A6. */
export function ruledInputs({ fight, fighter, viewer: { t } }: D100Context): Record<string, Partial<Field>> {
  const limit = fight.settings.thiefWeight;
  const overLimit = { value: fighter.statBlock.overLimit, locked: true, label: t("Sheet.thiefLimit", { limit }) };
  return limit > 0 ? { overLimit } : {};
}

/** A28: only the schools in which 魔術 differs. */
function schoolTotals({ fight, fighter, viewer: { t } }: D100Context): SheetFacts["totals"] {
  return SCHOOLS.filter((school) => fighter.statBlock.schools[school] !== 0).map((school) =>
    totalView(t, t("Total.school", { school: t(`Choice.school.${school}`) }), magicParts(fight, fighter, school)),
  );
}

const GEAR_TOTALS = ["defence", "magic"] as const;

export function sheetFacts(context: D100Context): SheetFacts {
  const { fight, fighter, viewer } = context;
  const { t } = viewer;
  const { stats, skills } = fighter.statBlock;
  const check = (id: string, label: string, value: number): RollableTotal => ({
    label,
    value: plain(value),
    offer: `check:${id}`,
    tip: t("Sheet.checkTip", { value: plain(value) }),
  });
  const learnt = COMBAT_SKILLS.filter((id) => fighter.statBlock[id] > 0);
  const trained = learnt.map((id) => ({
    ...check(id, t(`Part.${id}`), sum(termsOf(fight, fighter, id)?.parts ?? [])),
    basis: t("Sheet.level", { level: fighter.statBlock[id] }),
  }));
  return {
    levels: learnt.map((id) => t(`Sheet.skillLevel.${id}`, { level: fighter.statBlock[id] })),
    stats: STATS.map((id) => check(id, t(`Part.${id}`), stats[id])),
    skills: [...trained, ...skills.map(({ id, name, value }) => check(id, name, value))],
    totals: [
      totalView(t, t("Total.hit"), hitParts(fight, fighter, { weapon: null, move: "still", target: null })),
      { ...totalView(t, t("Total.evasion"), evasionParts(fight, fighter, null)), offer: "check:evasion" },
      ...GEAR_TOTALS.map((id) => totalView(t, t(`Total.${id}`), gearParts(fight, fighter, id))),
      { ...totalView(t, t("Total.resistance"), gearParts(fight, fighter, "resistance")), offer: "check:resistance" },
      ...schoolTotals(context),
    ],
    notices: noticesOf(context),
  };
}
