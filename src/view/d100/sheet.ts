// The figures and notices on a sheet of the d100 game.
import { sum } from "../../rules/common/parts";
import { STATS } from "../../rules/d100/character";
import { COMBAT_SKILLS, termsOf } from "../../rules/d100/rollables";
import type { D100Fighter } from "../../rules/d100/state";
import { evasionParts, gearParts, hitParts, whyUnskilled } from "../../rules/d100/totals";
import { heavierThan } from "../../rules/d100/wearing";
import { plain } from "../../text/numbers";
import type { Translate } from "../../text/translate";
import type { RollableTotal, SheetFacts } from "../sheet-facts";
import { totalView } from "../viewer";
import type { D100Context } from "./plans";

function noticesOf(t: Translate, { statBlock }: D100Fighter): string[] {
  const { fixed, stats } = statBlock;
  const notices: string[] = [];
  const needsSkill = fixed.hit === null || fixed.evasion === null;
  const unskilled = needsSkill ? whyUnskilled(statBlock) : null;
  if (unskilled) notices.push(t(`Sheet.unskilled.${unskilled}`));
  for (const piece of heavierThan(statBlock, stats.strength)) notices.push(t("Sheet.tooHeavy", piece));
  return notices;
}

const GEAR_TOTALS = ["defence", "magic"] as const;

export function sheetFacts({ fight, fighter, viewer: { t } }: D100Context): SheetFacts {
  const { stats, skills } = fighter.statBlock;
  const check = (id: string, label: string, value: number): RollableTotal => ({
    label,
    value: plain(value),
    offer: `check:${id}`,
    tip: t("Sheet.checkTip", { value: plain(value) }),
  });
  const trained = COMBAT_SKILLS.filter((id) => fighter.statBlock[id] > 0).map((id) =>
    check(id, t(`Part.${id}`), sum(termsOf(fight, fighter, id)?.parts ?? [])),
  );
  return {
    stats: STATS.map((id) => check(id, t(`Part.${id}`), stats[id])),
    skills: [...trained, ...skills.map(({ id, name, value }) => check(id, name, value))],
    totals: [
      totalView(t, t("Total.hit"), hitParts(fight, fighter, { weapon: null, move: "still", target: null })),
      { ...totalView(t, t("Total.evasion"), evasionParts(fight, fighter, null)), offer: "check:evasion" },
      ...GEAR_TOTALS.map((id) => totalView(t, t(`Total.${id}`), gearParts(fight, fighter, id))),
      { ...totalView(t, t("Total.resistance"), gearParts(fight, fighter, "resistance")), offer: "check:resistance" },
    ],
    notices: noticesOf(t, fighter),
  };
}
