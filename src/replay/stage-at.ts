// Puts the battlefield together as it stands at one step of a fight.
import type { FigureView } from "../view/battlefield/figure";
import type { StageLane, StageView, StageWords } from "../view/battlefield/stage";
import type { Formation } from "../view/log/recorded-stage";
import type { Step } from "../view/log/watch";
import type { Pictures } from "./pictures";

function withPictures(figure: FigureView, pictures: Pictures): FigureView {
  const { look, name, statuses } = figure;
  return {
    ...figure,
    look: { ...look, img: pictures.orInitial(look.img, name) },
    statuses: statuses.map((status) => ({ ...status, img: pictures.orInitial(status.img, status.name) })),
  };
}

/** `steps` end with the one that is shown. */
export function stageAt(
  steps: readonly Step[],
  words: StageWords,
  pictures: Pictures,
  isLively: boolean,
): StageView | null {
  const formation = steps.findLast((step) => step.formation)?.formation;
  if (!formation) return null;
  const figures = new Map(steps.flatMap((step) => step.figures ?? []).map((figure) => [figure.id, figure]));
  const actor = steps.at(-1)?.beat?.actor;
  const laneOf = (lane: Formation["sides"]["foes"][number]): StageLane => ({
    ...lane,
    figures: lane.figures
      .flatMap((id) => figures.get(id) ?? [])
      .map((figure) => ({ ...withPictures(figure, pictures), up: figure.id === actor })),
  });
  return {
    ...formation,
    backdrop: pictures.orBlank(formation.backdrop),
    sides: { foes: formation.sides.foes.map(laneOf), party: formation.sides.party.map(laneOf) },
    relations: [],
    inHand: null,
    joined: [],
    targets: null,
    isLively,
    words,
  };
}
