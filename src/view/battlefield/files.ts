// While the lines are apart, a rank is drawn as one lane for each distance at which its fighters stand.
import { otherSide, type Side } from "../../rules/common/fight";
import type { Viewer } from "../viewer";
import type { Standoff } from "./game-facts";
import type { StageLane } from "./stage";

/** With more, those who stand near each other share a lane. */
const MOST_LANES = 5;

interface File {
  lane: StageLane;
  advanced: number;
}

/** A shared lane stands where its foremost figure does. */
function splitRank(lane: StageLane, { advancedOf }: Standoff, grain: number): File[] {
  const stepOf = ({ id }: { id: string }): number => Math.floor(advancedOf(id) / grain);
  return [...new Set(lane.figures.map(stepOf))].map((step) => {
    const figures = lane.figures.filter((each) => stepOf(each) === step);
    return { lane: { ...lane, figures }, advanced: Math.max(...figures.map(({ id }) => advancedOf(id))) };
  });
}

function filesOf(ranks: StageLane[], standoff: Standoff): File[] {
  const split = (grain: number): File[] => ranks.flatMap((lane) => splitRank(lane, standoff, grain));
  // At the coarsest, a rank is still split into those behind where it began, and the rest.
  const files = [1, 2, 5, 10, 20, 50].map(split).find(({ length }) => length <= MOST_LANES) ?? split(Number.MAX_VALUE);
  // An empty rank is still there to drop a figure on, and goes along with the hindmost.
  const advanced = files.length > 0 ? Math.min(...files.map((file) => file.advanced)) : 0;
  return [...files, ...ranks.filter(({ figures }) => figures.length === 0).map((lane) => ({ lane, advanced }))];
}

/** One side's lanes from left to right, with their metres from the party's foremost fighter. */
export function lanesApart(side: Side, ranks: StageLane[], standoff: Standoff, { t }: Viewer): StageLane[] {
  const { span, foremost, leadOf } = standoff;
  const furthest = span - foremost[otherSide(side)];
  return filesOf(ranks, standoff)
    .map(({ lane, advanced }) => ({ lane, advanced, lead: leadOf(lane.rank, advanced) }))
    .sort((a, b) => (side === "foes" ? a.lead - b.lead : b.lead - a.lead))
    .map(({ lane, advanced, lead }) => {
      const metres = Math.abs((side === "foes" ? span - lead : lead) - foremost.party);
      return {
        ...lane,
        key: `${lane.key}/${advanced}`,
        distance: metres > 0 && lane.figures.length > 0 ? t("Relation.metres", { metres }) : null,
        progress: Math.max(0, Math.min(lead, furthest, span)) / span,
      };
    });
}

/** What is written over the ground between the two sides, while there is any. */
export function gapText({ span, foremost }: Standoff, { t }: Viewer): string | null {
  const metres = span - foremost.party - foremost.foes;
  return metres > 0 ? t("Relation.metres", { metres }) : null;
}
